"""Reads the cases from the tables of TEST_PLAN.md, and writes their results back."""

import platform
import re
from datetime import date
from typing import NamedTuple

from blackjack_gui import __version__

from .helpers import ROOT

PLAN = ROOT / "TEST_PLAN.md"
PASS, FAIL, NOT_RUN = "Pass", "**Fail**", "Not run"
STOPPED = "An error stopped the case."

_CASES_BEGIN = "\n## The cases\n"
# A case is a row that starts with its number, and the rows under it whose first cell is empty.
_CASE = re.compile(r"^\| (\d+)\. (.*?) \|.*\n(?:\| \| .*\n)*", re.MULTILINE)
_VERDICT = re.compile(r"^(\| (\d+)\. .* \| )(.*) \|$", re.MULTILINE)
_ACTUAL = re.compile(r"^\| \| \*\*Actual\*\* \|.*\n", re.MULTILINE)
_LAST_RUN = re.compile(r"^\*\*Last run:\*\* .*$", re.MULTILINE)


class Step(NamedTuple):
    actions: str
    expected: str  # the rest of its row, which may be several cells


class Case(NamedTuple):
    number: int
    name: str
    steps: list[Step]

    @property
    def program(self):
        """The module that plays the case, if a person could not."""
        found = re.fullmatch(r"Run `.* -m (tests[.\w]+)`\.", self.steps[0].actions)
        return found and found[1]

    @property
    def needs_a_window(self):
        return not self.program or self.program.startswith("tests.view.")


class Result(NamedTuple):
    verdict: str
    step: int = 0  # for a failure: the place of the step that went wrong, and what was seen there
    actual: str = ""


def cases(plan):
    def step(row):
        _name, actions, expected = row.strip("|").split("|", 2)
        return Step(actions.strip(), expected.strip())

    tables = _ACTUAL.sub("", plan.partition(_CASES_BEGIN)[2])
    return [
        Case(int(found[1]), found[2], [step(row) for row in found[0].splitlines()])
        for found in _CASE.finditer(tables)
    ]


def verdicts(plan):
    first_page = plan.partition(_CASES_BEGIN)[0]
    return {int(number): verdict for _row, number, verdict in _VERDICT.findall(first_page)}


def with_results(plan, results):
    """`results` has a `Result` for each case's number."""

    def with_actual(found):
        rows, result = found[0].splitlines(keepends=True), results[int(found[1])]
        if result.verdict == FAIL:
            rows.insert(result.step + 1, f"| | **Actual** | {result.actual} |\n")
        return "".join(rows)

    first_page, _, tables = _ACTUAL.sub("", plan).partition(_CASES_BEGIN)
    first_page = _VERDICT.sub(lambda row: f"{row[1]}{results[int(row[2])].verdict} |", first_page)
    first_page = _LAST_RUN.sub(f"**Last run:** {summary(results)}", first_page)
    return first_page + _CASES_BEGIN + _CASE.sub(with_actual, tables)


def summary(results):
    found = [result.verdict for result in results.values()]
    return (
        f"{found.count(PASS)} of {len(found)} cases passed, on {date.today()}, with version"
        f" {__version__} of the game and Python {platform.python_version()} on {platform.system()}."
        + f" {found.count(FAIL)} failed." * (FAIL in found)
        + f" {found.count(NOT_RUN)} were not run, for want of a screen." * (NOT_RUN in found)
    )
