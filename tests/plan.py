"""Plays each case of TEST_PLAN.md in the real window, and writes the results into the plan."""

import argparse
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from datetime import date
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from blackjack_gui import __version__

from .helpers import ROOT

PLAN = ROOT / "TEST_PLAN.md"
PICTURES = ROOT / "assets/screenshots"

_CASE = re.compile(
    r"^#### Case (\d+): (.*)\n\n"
    r"- Steps: (.*)\n- Expected: (.*)\n- Actual: (.*)\n- Verdict: (.*)$",
    re.MULTILINE,
)
_LAST_RUN = re.compile(r"^\*\*Last run:\*\* .*$", re.MULTILINE)


class Case(NamedTuple):
    number: str
    title: str
    steps: str
    expected: str
    actual: str
    verdict: str


def cases(plan):
    return [Case(*found) for found in _CASE.findall(plan)]


def result_of(case, runs):
    """A case's actual result and its verdict, from the entries of pytest's JUnit report."""
    ours = [run for run in runs if run.get("name").endswith(f"[{case.number}]")]
    seen = [each.get("value") for run in ours for each in run.iter("property")]
    faults = [each for run in ours for each in run if each.tag in ("failure", "error")]
    if faults:
        return (seen or [faults[0].get("message").splitlines()[0]])[0], "**Fail**"
    return (seen[0], "Pass") if seen else ("The case did not run.", "Not run")


def with_results(plan, runs):
    def rewritten(found):
        actual, verdict = result_of(Case(*found.groups()), runs)
        return f"{found[0].partition('- Actual: ')[0]}- Actual: {actual}\n- Verdict: {verdict}"

    plan = _CASE.sub(rewritten, plan)
    verdicts = [case.verdict for case in cases(plan)]
    last_run = (
        f"**Last run:** {verdicts.count('Pass')} of {len(verdicts)} cases passed,"
        f" on {date.today()}, with version {__version__} of the game and Python"
        f" {platform.python_version()} on {platform.system()}."
    )
    return _LAST_RUN.sub(last_run, plan)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.plan", description=__doc__)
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
    with tempfile.TemporaryDirectory() as work:
        report = Path(work, "junit.xml")
        command = [sys.executable, "-m", "pytest", "-q", "tests/view/test_rule_cases.py"]
        command += [f"--junitxml={report}", "-o", "junit_family=xunit1", "--take-pictures"]
        command += ["--on-this-screen", "-p", "no:xvfb"] * is_on_desktop
        subprocess.run(command, cwd=ROOT, check=False)
        runs = list(ElementTree.parse(report).iter("testcase"))
    plan = with_results(PLAN.read_text("utf-8"), runs)
    PLAN.write_text(plan, "utf-8", newline="\n")
    print(_LAST_RUN.search(plan)[0].replace("**", ""), f"The results are in {PLAN.name}.")
    return int(any(case.verdict != "Pass" for case in cases(plan)))


if __name__ == "__main__":
    sys.exit(main())
