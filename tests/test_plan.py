"""TEST_PLAN.md must stay true."""

import re

import pytest

from blackjack_gui.controller import Controller
from blackjack_gui.model import Hand, parse_stacks

from .helpers import ROOT
from .stage import Stage

PLAN = (ROOT / "TEST_PLAN.md").read_text("utf-8")


def rows(letter):
    lines = re.findall(rf"^\| ({letter}\d+ \|.*)\|$", PLAN, re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def test_each_requirement_has_a_case_and_each_case_a_requirement():
    traced = {name for case in rows("C") for name in case[1].split(", ")}
    assert traced == {requirement[0] for requirement in rows("R")} != set()


def test_each_case_has_an_id_of_its_own_and_all_its_parts():
    assert [case[0] for case in rows("C")] == [f"C{n + 1}" for n in range(len(rows("C")))]
    assert [case[0] for case in rows("C") if len(case) != 7 or not all(case)] == []


def test_each_test_that_the_plan_names_exists():
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "tests").rglob("test_*.py"))
    named = set(re.findall(r"`(test_\w+)`", PLAN))
    assert named - set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE)) == set()
    for name, *_, checks in rows("C"):
        programs = re.findall(r"`((?:\.ci|tests)/[\w/-]+)`", checks)
        assert "`test_" in checks or programs, name
        assert all((ROOT / program).exists() for program in programs), name


@pytest.mark.parametrize(
    "case", [case for case in rows("C") if case[5].startswith("You ")], ids=lambda case: case[0]
)
def test_the_plans_deck_gives_its_result(case):
    set_up, steps, expected = case[3:6]
    (deck,) = re.findall(r'--deck "(.*)"', set_up)
    stage = Stage(Controller(None, parse_stacks(deck), clock=Stage.clock()))
    for step in re.findall("Hit|Stand|Deal", steps):
        before = stage.table
        getattr(stage.controller, step.lower())()
        assert stage.table != before
    table = stage.table
    shown = [card for card in table.dealer if card]
    dealer = "hole card down" if None in table.dealer else f"{Hand(shown).total} in {len(shown)}"
    score = f"{table.points}–{10 - table.points}"
    assert (
        expected == f"You {Hand(table.player).total}, dealer {dealer}, {score}: “{table.headline}”"
    )
