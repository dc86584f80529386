"""The breaks that test the plan must keep up with the game and with the plan."""

import ast
import re

import pytest

from .breaks import CAUGHT, Break, breaks, copy_project, trial
from .helpers import ROOT
from .plan import PLAN

TEXT = PLAN.read_text("utf-8")


def test_each_break_still_applies_and_leaves_valid_python():
    assert [fault.name for fault in breaks() if not fault.applies(ROOT)] == []
    for fault in breaks():
        source = fault.path(ROOT).read_text("utf-8")
        ast.parse(source.replace(fault.old, fault.new), filename=fault.name)


def test_each_rule_has_a_break_and_lists_the_case_that_catches_it():
    rows = re.findall(r"^\| ([RA]\d+) \|.*\| ([\d, ]+) \|$", TEXT, re.MULTILINE)
    listed = {rule: numbers.split(", ") for rule, numbers in rows}
    assert {fault.rule for fault in breaks()} == set(listed)
    assert [fault.name for fault in breaks() if str(fault.case) not in listed[fault.rule]] == []


def test_the_plan_says_that_it_catches_every_break():
    """To mend this: python -m tests.breaks"""
    assert f"**Faults caught:** {len(breaks())} of {len(breaks())} " in TEXT


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("[STARTING_POINTS]", "[4]", CAUGHT),
        ("[STARTING_POINTS]", "[5]", "SURVIVED"),
        ("[STARTING_POINTS]", "[no_such_name]", "CRASHED"),
        ("[STARTING_POINTS]", "[", "CRASHED"),
        ("no such text", "[4]", "NO LONGER APPLIES"),
    ],
)
def test_only_a_break_that_shows_in_a_case_counts_as_caught(screen, tmp_path, old, new, result):
    copy_project(tmp_path)
    fault = Break("R1", "Other starting points", 1, "model/match.py", old, new)
    on_this_tests_screen = ["--on-this-screen", "-p", "no:xvfb"]
    assert trial(tmp_path, fault, on_this_tests_screen)[0] == result
    assert fault.path(tmp_path).read_bytes() == fault.path(ROOT).read_bytes()
