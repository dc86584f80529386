"""Plays each case of TEST_PLAN.md, and writes the results into the plan."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from datetime import date
from importlib.util import find_spec
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from blackjack_gui import __version__

from .helpers import ROOT

PLAN = ROOT / "TEST_PLAN.md"
PICTURES = ROOT / "assets/screenshots"

_CASE = re.compile(r"^#### Case (\d+): (.*)\n\n((?:- .*\n)+?)- Verdict: (.*)$", re.MULTILINE)
_STEP = re.compile(r"^- (?:Steps|Then): (.*)\n- Expected: (.*)\n- Actual: (.*)$", re.MULTILINE)
_LAST_RUN = re.compile(r"^\*\*Last run:\*\* .*$", re.MULTILINE)

STOPPED = "An error stopped the case."


class Step(NamedTuple):
    actions: str
    expected: str
    actual: str


class Case(NamedTuple):
    number: str
    title: str
    steps: list[Step]
    verdict: str

    def __str__(self):
        lines = [f"#### Case {self.number}: {self.title}", ""]
        for place, step in enumerate(self.steps):
            lines.append(f"- {'Then' if place else 'Steps'}: {step.actions}")
            lines += [f"- Expected: {step.expected}", f"- Actual: {step.actual}"]
        return "\n".join([*lines, f"- Verdict: {self.verdict}"])


def cases(plan):
    return [
        Case(number, title, [Step(*each) for each in _STEP.findall(steps)], verdict)
        for number, title, steps, verdict in _CASE.findall(plan)
    ]


def judged(case, runs):
    """The case with its actual results and its verdict, from pytest's JUnit report."""
    ours = [run for run in runs if run.get("name").endswith(f"[{case.number}]")]
    seen = [each.get("value") for run in ours for each in run.iter("property")]
    if any(each.tag in ("failure", "error") for run in ours for each in run):
        verdict = "**Fail**"
        # If nothing that was seen is wrong, the cause is an error. Its Python is for the terminal.
        if seen == [step.expected for step in case.steps[: len(seen)]]:
            seen = [*seen[: len(case.steps) - 1], STOPPED]
    else:
        verdict = "Pass" if seen else "Not run"
    actuals = chain(seen, repeat("This step was not tried."))
    steps = [step._replace(actual=next(actuals)) for step in case.steps]
    return case._replace(steps=steps, verdict=verdict)


def with_results(plan, runs):
    plan = _CASE.sub(lambda found: str(judged(*cases(found[0]), runs)), plan)
    verdicts = [case.verdict for case in cases(plan)]
    last_run = (
        f"**Last run:** {verdicts.count('Pass')} of {len(verdicts)} cases passed,"
        f" on {date.today()}, with version {__version__} of the game and Python"
        f" {platform.python_version()} on {platform.system()}."
    )
    return _LAST_RUN.sub(last_run, plan)


def screen_options(program, description):
    """Reads the command line and checks the machine. Returns pytest's options for the screen."""
    parser = argparse.ArgumentParser(prog=program, description=description)
    parser.add_argument(
        "--on-this-screen",
        action="store_true",
        help="open the game on your own desktop, as always happens on Windows and macOS",
    )
    is_on_desktop = parser.parse_args().on_this_screen or sys.platform != "linux"
    if missing := [name for name in ("pytest", "hypothesis", "PIL") if not find_spec(name)]:
        sys.exit(
            f'The plan needs {missing[0]}. Install it with: python -m pip install -e ".[test]"'
        )
    if not (is_on_desktop or shutil.which("Xvfb")):
        sys.exit("Install Xvfb, or add --on-this-screen to play the cases on your own desktop.")
    if is_on_desktop:
        print("The game will open once for each case. Leave the mouse and keyboard alone.")
    return ["--on-this-screen", "-p", "no:xvfb"] * is_on_desktop


def play(project, options, **how_to_run):
    """Plays the cases of the project in that folder, and returns the entries of the report."""
    with tempfile.TemporaryDirectory() as work:
        report = Path(work, "junit.xml")
        command = [sys.executable, "-m", "pytest", "-q", "tests/view/test_rule_cases.py", *options]
        command += [f"--junitxml={report}", "-o", "junit_family=xunit1"]
        subprocess.run(command, cwd=project, check=False, **how_to_run)
        # There is no report if the game is so broken that it cannot even be imported.
        return list(ElementTree.parse(report).iter("testcase")) if report.exists() else []


def main():
    runs = play(ROOT, [*screen_options("python -m tests.plan", __doc__), "--take-pictures"])
    plan = with_results(PLAN.read_text("utf-8"), runs)
    PLAN.write_text(plan, "utf-8", newline="\n")
    print(_LAST_RUN.search(plan)[0].replace("**", ""), f"The results are in {PLAN.name}.")
    return int(any(case.verdict != "Pass" for case in cases(plan)))


if __name__ == "__main__":
    sys.exit(main())
