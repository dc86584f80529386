"""TEST_PLAN.md must stay true."""

import re
from xml.etree import ElementTree

from .helpers import ROOT
from .plan import PLAN, report, result_of, rows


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


def test_the_report_gives_each_case_its_own_result():
    runs = ElementTree.fromstring("""<runs>
        <testcase name="test_the_plans_deck_gives_its_result[C1]">
            <properties><property name="seen" value="You 20"/></properties></testcase>
        <testcase name="test_the_plans_deck_gives_its_result[C2]">
            <failure message="a blank banner"/></testcase>
        <testcase name="test_the_plans_deck_gives_its_result[C3]">
            <skipped message="no Xvfb"/></testcase>
    </runs>""")
    results = [result_of(case, runs) for case in rows("C")[:3]]
    assert results == [("You 20", "pass"), ("a blank banner", "FAIL"), ("no Xvfb", "not run")]
    assert "| You 20 | pass |" in report(runs)
