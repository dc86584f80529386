"""TEST_PLAN.md and the list of other cases must stay true."""

import re
import subprocess
import sys
from xml.etree import ElementTree

from blackjack_gui import __version__

from .helpers import ROOT
from .plan import PLAN, cases, with_results

TEXT = PLAN.read_text("utf-8")


def test_each_case_has_all_its_parts_and_a_rule_or_an_assumption_that_leads_to_it():
    numbers = [case.number for case in cases(TEXT)]
    assert numbers == [str(n + 1) for n in range(TEXT.count("#### Case"))] != []
    traces = re.findall(r"\| (\d[\d, ]*) \|$", TEXT, re.MULTILINE)
    assert set(", ".join(traces).split(", ")) == set(numbers)


def test_the_results_are_not_stale():
    """The window's test compares the screen with `expected`. To mend this: python -m tests.plan"""
    assert [c.number for c in cases(TEXT) if (c.actual, c.verdict) != (c.expected, "Pass")] == []
    count = len(cases(TEXT))
    assert re.search(rf"{count} of {count} cases passed.* version {__version__} ", TEXT)


def test_each_case_gets_its_own_result():
    runs = ElementTree.fromstring("""<runs>
        <testcase name="test[1]">
            <properties><property name="seen" value="You hold 20"/></properties></testcase>
        <testcase name="test[2]"><failure message="a blank banner"/></testcase>
        <testcase name="test[3]"><skipped message="no Xvfb"/></testcase>
    </runs>""")
    plan = with_results(TEXT, runs)
    assert [(case.actual, case.verdict) for case in cases(plan)[:3]] == [
        ("You hold 20", "Pass"),
        ("a blank banner", "**Fail**"),
        ("The case did not run.", "Not run"),
    ]
    assert f"1 of {len(cases(TEXT))} cases passed" in plan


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
