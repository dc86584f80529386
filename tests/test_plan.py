"""TEST_PLAN.md and the list of other cases must stay true."""

import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from blackjack_gui import __version__

from . import check_shuffle, read_cards
from .helpers import ROOT
from .pack import PACK, published_order, with_symbols
from .plan import BY_NAME, NO_SCREEN, judged, play
from .plan_page import FAIL, NOT_RUN, PASS, PLAN, STOPPED, Result, cases, verdicts, with_results
from .view.plan_steps import inputs, options_of

TEXT = PLAN.read_text("utf-8")
CASES = cases(TEXT)


def test_each_case_is_on_the_first_page_and_has_a_rule_or_an_assumption_that_leads_to_it():
    numbers = [case.number for case in CASES]
    assert numbers == list(verdicts(TEXT)) == list(range(1, len(numbers) + 1)) != []
    names = re.findall(r"^\| (\d+\. .*?) \|", TEXT, re.MULTILINE)
    assert names[: len(numbers)] == names[len(numbers) :]
    traces = re.findall(r"\| (\d[\d, ]*) \|$", TEXT, re.MULTILINE)
    assert set(map(int, ", ".join(traces).split(", "))) == set(numbers)


def test_the_results_are_not_stale():
    """To mend this: python -m tests.plan"""
    may_be_left_out = set() if os.environ.get("WINDOW_TESTS_MUST_RUN") else {NOT_RUN}
    assert set(verdicts(TEXT).values()) - may_be_left_out == {PASS}
    assert re.search(rf" of {len(CASES)} cases passed.* version {__version__} ", TEXT)


def test_the_cases_in_the_window_show_all_52_cards():
    """So a card that the table alone draws wrongly is noticed too."""
    expected = " ".join(step.expected for case in CASES for step in case.steps).split()
    assert [card for card in PACK if with_symbols(card) not in expected] == []


def test_no_case_opens_the_markers_own_saves():
    starts = [options_of(step.actions) for case in CASES for step in case.steps]
    assert {options[0] for options in starts if options} == {"--deck", "--data-dir"}


def test_a_step_that_reads_two_ways_is_refused():
    hand = [("Click", "Hit"), ("Click", "Deal")]
    assert list(inputs("In each of 2 hands, click Hit, then Deal.")) == hand * 2
    assert list(inputs("Click Hit 2 times. Press D.")) == [*hand[:1] * 2, ("Press", "D")]
    for unclear in ("Click Hit, Hit, Deal (4 times).", "Click Hit, then Deal 4 times."):
        with pytest.raises(ValueError, match="cannot be followed"):
            list(inputs(unclear))


def test_the_plans_own_shuffle_gives_the_published_examples():
    assert published_order(1, 1)[:5] == ["3H", "AH", "2D", "10D", "8D"]
    assert published_order(1, 2)[:5] == ["AC", "5S", "KD", "8S", "5H"]


@pytest.mark.slow
def test_the_chi_square_test_notices_aces_that_sink_in_one_deck_of_ten():
    decks = [published_order(seed, 1) for seed in range(check_shuffle.NEW_MATCHES)]
    assert check_shuffle.is_even(decks)
    for deck in decks[::10]:
        deck.sort(key=lambda card: card[0] == "A")
    assert not check_shuffle.is_even(decks)


@pytest.mark.parametrize(
    ("part", "reading"),
    [
        (read_cards.PIPS, "7♥ with 8 pips"),
        (read_cards.CORNER_RANK, "8♥ in one corner and 7♥ in the other"),
    ],
)
def test_a_picture_that_is_only_partly_another_card_is_noticed(part, reading):
    seven, eight = (Image.open(ROOT / f"assets/cards/250/{name}.png") for name in ("7H", "8H"))
    with seven, eight:
        mixed = seven.convert("RGBA")
        mixed.paste(eight.convert("RGBA").crop(part), part)
    assert read_cards.read(mixed) == reading


RIGHT, WRONG = "20 | 18", "19 | 18"
TWO_STEPS = f"""**Last run:** never

| 1. Twenty | It wins | Pass |

## The cases

| 1. Twenty | Click Hit. | {RIGHT} |
| | **Actual** | From an old run. |
| | Click Stand. | {RIGHT} |
"""


@pytest.mark.parametrize(
    ("seen", "ending", "result"),
    [
        ([RIGHT, RIGHT], None, Result(PASS)),
        ([RIGHT, WRONG], "failure", Result(FAIL, 1, WRONG)),
        ([WRONG], "failure", Result(FAIL, 0, WRONG)),
        ([], "error", Result(FAIL, 0, STOPPED)),
        ([RIGHT], "failure", Result(FAIL, 1, STOPPED)),
        ([RIGHT], None, Result(FAIL, 1, STOPPED)),
        ([RIGHT, RIGHT], "error", Result(FAIL, 1, STOPPED)),
        ([], "skipped", Result(NOT_RUN)),
    ],
)
def test_an_actual_result_is_written_only_under_the_step_that_went_wrong(seen, ending, result):
    run, other = (ElementTree.Element("testcase", name=f"test[{number}]") for number in (1, 11))
    ElementTree.SubElement(other, "failure")
    for words in seen:
        ElementTree.SubElement(run, "property", name="seen", value=words)
    if ending:
        ElementTree.SubElement(run, ending, message="AssertionError: assert 'Deal' in set()")
    (case,) = cases(TWO_STEPS)
    assert judged(case, [other, run]) == result
    plan = with_results(TWO_STEPS, {1: result})
    assert (cases(plan), verdicts(plan)) == ([case], {1: result.verdict})
    assert f"{int(result.verdict == PASS)} of 1 cases passed" in plan
    actuals = re.findall(r"(Click \w+\.) .*\n\| \| \*\*Actual\*\* \| (.*) \|", plan)
    assert actuals == [(case.steps[result.step].actions, result.actual)] * (result.verdict == FAIL)


@pytest.mark.slow
def test_with_no_screen_a_case_that_needs_no_window_still_runs(capfd):
    chosen = CASES[0], next(case for case in CASES if case.program)
    outside_ci = os.environ | {"WINDOW_TESTS_MUST_RUN": ""}
    results = play(ROOT, chosen, [*NO_SCREEN, *BY_NAME], env=outside_ci)
    assert [result.verdict for result in results.values()] == [NOT_RUN, PASS]
    assert "Not run: case 1, The deal\nPass: case 27, One deck\n" in capfd.readouterr().out


@pytest.mark.slow
def test_the_plan_has_help_and_says_when_pytest_is_missing():
    def run(*arguments):
        without_packages = [sys.executable, "-S", "-m", "tests.plan", *arguments]
        return subprocess.run(without_packages, cwd=ROOT, capture_output=True, text=True)

    assert "--on-this-screen" in run("--help").stdout
    assert (run().returncode, run().stderr.startswith("The plan needs pytest.")) == (1, True)


def test_each_test_that_the_docs_name_exists():
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    named = set(re.findall(r"`(test_\w+)`", TEXT + (ROOT / "tests/README.md").read_text("utf-8")))
    assert named - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set() != named
