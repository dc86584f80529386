"""The breaks that test the plan must keep up with the game and with the plan."""

import ast
import re

import pytest

from .breaks import CAUGHT, Break, breaks, copy_project, faults_caught, trial
from .helpers import ROOT
from .plan import ON_THIS_SCREEN
from .plan_page import PLAN

TEXT = PLAN.read_text("utf-8")


def test_each_break_still_applies_and_leaves_valid_python():
    assert [fault.name for fault in breaks() if not fault.applies(ROOT)] == []
    for fault in breaks():
        if fault.file.endswith(".py"):
            source = fault.paths(ROOT)[0].read_text("utf-8")
            ast.parse(source.replace(fault.old, fault.new), filename=fault.name)


def test_each_rule_has_a_break_and_lists_the_case_that_catches_it():
    rows = re.findall(r"^\| ([RAC]\d+) \|.*\| ([\d, ]+) \|$", TEXT, re.MULTILINE)
    listed = {rule: numbers.split(", ") for rule, numbers in rows}
    assert {fault.rule for fault in breaks()} == set(listed)
    assert [fault.name for fault in breaks() if str(fault.case) not in listed[fault.rule]] == []


def test_the_plan_says_that_it_catches_every_break():
    """To mend this: python -m tests.breaks"""
    assert f"it caught {len(breaks())} of all {len(breaks())} in its list" in TEXT


def test_the_plan_is_told_how_it_did_on_faults_that_were_chosen_blind():
    faults = [Break("R1", "A fault", 1, blind=blind) for blind in ("", "caught", *["missed"] * 2)]
    assert re.search("3 faults.* 1 at the first try.* caught 2 of all 4", faults_caught(2, faults))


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
    assert trial(tmp_path, fault, ON_THIS_SCREEN)[0] == result
    assert fault.paths(tmp_path)[0].read_bytes() == fault.paths(ROOT)[0].read_bytes()
