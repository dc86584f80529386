"""TEST_PLAN.md and the list of other cases must stay true."""

import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from blackjack_gui import __version__

from .helpers import ROOT
from .plan import PLAN, STOPPED, cases, with_results

TEXT = PLAN.read_text("utf-8")


def test_each_case_has_all_its_parts_and_a_rule_or_an_assumption_that_leads_to_it():
    numbers = [case.number for case in cases(TEXT)]
    assert numbers == [str(n + 1) for n in range(TEXT.count("#### Case"))] != []
    assert sum(len(case.steps) for case in cases(TEXT)) == TEXT.count("- Expected:")
    traces = re.findall(r"\| (\d[\d, ]*) \|$", TEXT, re.MULTILINE)
    assert set(", ".join(traces).split(", ")) == set(numbers)


def test_the_results_are_not_stale():
    """The window's test compares the screen with `expected`. To mend this: python -m tests.plan"""
    for case in cases(TEXT):
        assert [step.actual for step in case.steps] == [step.expected for step in case.steps]
        assert case.verdict == "Pass"
    count = len(cases(TEXT))
    assert re.search(rf"{count} of {count} cases passed.* version {__version__} ", TEXT)


RIGHT, WRONG, NOT_TRIED = "You: 20.", "You: 19.", "This step was not tried."
TWO_STEPS = f"""**Last run:** never

#### Case 1: Twenty

- Steps: Click Hit.
- Expected: {RIGHT}
- Actual: From an old run.
- Then: Click Stand.
- Expected: {RIGHT}
- Actual: From an old run.
- Verdict: Pass
"""


@pytest.mark.parametrize(
    ("seen", "ending", "actuals", "verdict"),
    [
        ([RIGHT, RIGHT], None, [RIGHT, RIGHT], "Pass"),
        ([RIGHT, WRONG], "failure", [RIGHT, WRONG], "**Fail**"),
        ([WRONG], "failure", [WRONG, NOT_TRIED], "**Fail**"),
        ([], "error", [STOPPED, NOT_TRIED], "**Fail**"),
        ([RIGHT], "failure", [RIGHT, STOPPED], "**Fail**"),
        ([RIGHT, RIGHT], "error", [RIGHT, STOPPED], "**Fail**"),
        ([], "skipped", [NOT_TRIED, NOT_TRIED], "Not run"),
    ],
)
def test_each_step_gets_its_own_result_in_plain_words(seen, ending, actuals, verdict):
    run, other = (ElementTree.Element("testcase", name=f"test[{number}]") for number in (1, 11))
    ElementTree.SubElement(other, "failure")
    for words in seen:
        ElementTree.SubElement(run, "property", name="seen", value=words)
    if ending:
        ElementTree.SubElement(run, ending, message="AssertionError: assert 'Deal' in set()")
    plan = with_results(TWO_STEPS, [other, run])
    (case,) = cases(plan)
    assert ([step.actual for step in case.steps], case.verdict) == (actuals, verdict)
    assert f"{int(verdict == 'Pass')} of 1 cases passed" in plan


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
