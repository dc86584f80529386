"""Breaks each rule in a copy of the game, and checks that a case of TEST_PLAN.md then fails."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from .helpers import DATA, ROOT
from .plan import PLAN, STOPPED, cases, judged, play, screen_options

CASE_TEST = "test_a_case_of_the_plan_gives_its_expected_result"
CAUGHT = "caught"

_FAULTS_CAUGHT = re.compile(r"^\*\*Faults caught:\*\* .*$", re.MULTILINE)


class Break(NamedTuple):
    rule: str
    name: str
    case: int
    file: str
    old: str
    new: str

    def path(self, project):
        return project / "blackjack_gui" / self.file

    def applies(self, project):
        path = self.path(project)
        return path.exists() and path.read_text("utf-8").count(self.old) == 1


def breaks():
    rules = tomllib.loads((DATA / "breaks.toml").read_text("utf-8"))
    return [Break(rule, name, **how) for rule in rules for name, how in rules[rule].items()]


def copy_project(folder):
    for name in ("assets", "blackjack_gui", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", PLAN.name):
        shutil.copy(ROOT / name, folder)


@contextmanager
def broken(copy, fault):
    path = fault.path(copy)
    path.write_text(path.read_text("utf-8").replace(fault.old, fault.new), "utf-8")
    try:
        yield
    finally:
        shutil.copy2(fault.path(ROOT), path)


def played(copy, chosen, options, **how_to_run):
    """These cases with their results. Play stops at the first that fails."""
    only = " or ".join(f"{CASE_TEST}[{case.number}]" for case in chosen)
    runs = play(copy, [*options, "-x", "-k", only], stdout=subprocess.DEVNULL, **how_to_run)
    return [judged(case, runs) for case in chosen]


def trial(copy, fault, options):
    """CAUGHT or else what is wrong, and the words with which the case failed."""
    if not fault.applies(copy):
        return "NO LONGER APPLIES", f"{fault.file} must have its old text exactly once."
    case = cases(PLAN.read_text("utf-8"))[fault.case - 1]
    # Python knows a cached module by its size and its second, which two breaks could share.
    uncached = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    with broken(copy, fault):
        (case,) = played(copy, [case], options, env=uncached)
    if case.verdict == "Pass":
        return "SURVIVED", f"Case {case.number} passed."
    seen = next(step.actual for step in case.steps if step.actual != step.expected)
    if seen == STOPPED or case.verdict == "Not run":  # any case would notice a crash
        return "CRASHED", "A break must leave a game that plays, but by a wrong rule."
    return CAUGHT, f"Case {case.number}: {seen}"


def main():
    options, faults, caught = screen_options("python -m tests.breaks", __doc__), breaks(), 0
    sys.stdout.reconfigure(errors="replace", line_buffering=True)  # not every terminal has ♠
    with tempfile.TemporaryDirectory() as work:
        copy_project(copy := Path(work))
        for case in played(copy, cases(PLAN.read_text("utf-8")), options):
            if case.verdict != "Pass":
                sys.exit(f"Case {case.number} does not pass even with nothing broken.")
        print("With nothing broken, every case passes.")
        for fault in faults:
            result, words = trial(copy, fault, options)
            print(f"{result}: {fault.rule}, {fault.name}\n    {words}")
            caught += result == CAUGHT
    line = (
        f"**Faults caught:** {caught} of {len(faults)} that were put into the game on purpose,"
        f" at least one for each rule and assumption, on {date.today()}."
    )
    PLAN.write_text(_FAULTS_CAUGHT.sub(line, PLAN.read_text("utf-8")), "utf-8", newline="\n")
    print(line.replace("**", ""))
    return int(caught < len(faults))


if __name__ == "__main__":
    sys.exit(main())
