"""Plays each case of TEST_PLAN.md, and writes the results into the plan."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

from .helpers import ROOT
from .plan_page import FAIL, NOT_RUN, PASS, PLAN, STOPPED, Result, cases, summary, with_results

CASE_TEST = "tests/view/test_rule_cases.py::test_a_case_of_the_plan_gives_its_expected_result"
ON_THIS_SCREEN = ["--on-this-screen", "-p", "no:xvfb"]
NO_SCREEN = ["-p", "no:xvfb"]
# Every look at the window copies the whole screen, so this one is as small as it can be while the
# pointer, in the middle, still misses every window. pyproject.toml says why it must.
SMALL_SCREEN = ["-o", "xvfb_width=1300", "-o", "xvfb_height=1840"]
BY_NAME = ["-q", "-p", "tests.plan", "-o", "console_output_style=classic"]


def _is_of(case, test_name):
    return test_name.endswith(f"[{case.number}]")


def judged(case, runs):
    """The case's result, from the entries of pytest's JUnit report."""
    ours = [run for run in runs if _is_of(case, run.get("name"))]
    endings = {each.tag for run in ours for each in run}
    seen = [each.get("value") for run in ours for each in run.iter("property")]
    for place, (step, actual) in enumerate(zip(case.steps, seen, strict=False)):
        if actual != step.expected:
            return Result(FAIL, place, actual)
    if "skipped" in endings:
        return Result(NOT_RUN)
    if len(seen) < len(case.steps) or endings & {"failure", "error"}:
        # Nothing that was seen is wrong, so the cause is an error. Its Python is for the terminal.
        return Result(FAIL, min(len(seen), len(case.steps) - 1), STOPPED)
    return Result(PASS)


def command_line(program, description):
    parser = argparse.ArgumentParser(prog=program, description=description)
    parser.add_argument(
        "--on-this-screen",
        action="store_true",
        help="open the game on your own desktop, as always happens on Windows and macOS",
    )
    return parser


def screen_options(is_on_this_screen):
    """Checks the machine, and returns pytest's options for the screen."""
    needed = "pytest", "hypothesis", "PIL", "platformdirs"
    if missing := [name for name in needed if not find_spec(name)]:
        sys.exit(f"The plan needs {missing[0]}. To set it up, run: python3 tests/run_plan.py")
    if is_on_this_screen or sys.platform != "linux":
        print("The game will open for most cases. Leave the mouse and keyboard alone.")
        return ON_THIS_SCREEN
    if shutil.which("Xvfb"):
        return SMALL_SCREEN
    print("The cases that need a window cannot run. Install Xvfb, or add --on-this-screen.")
    return NO_SCREEN


def play(project, chosen, options, **how_to_run):
    """Plays these cases in the project in that folder. Returns each one's result, by its number."""
    with tempfile.TemporaryDirectory() as work:
        report = Path(work, "junit.xml")
        command = [sys.executable, "-m", "pytest", "-q", *options]
        command += [f"--junitxml={report}", "-o", "junit_family=xunit1"]
        command += [f"{CASE_TEST}[{case.number}]" for case in chosen]
        subprocess.run(command, cwd=project, check=False, **how_to_run)
        # There is no report if the game is so broken that it cannot even be imported.
        runs = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
    return {case.number: judged(case, runs) for case in chosen}


def pytest_report_teststatus(report):
    """With `BY_NAME`, pytest asks this what to print in place of its dot for a case."""
    if report.when != "call":
        return None
    case = next(each for each in cases(PLAN.read_text("utf-8")) if _is_of(each, report.nodeid))
    verdict = {"passed": "Pass", "failed": "FAIL", "skipped": NOT_RUN}[report.outcome]
    return report.outcome, f"{verdict}: case {case.number}, {case.name}\n", verdict


def main():
    arguments = command_line("python -m tests.plan", __doc__).parse_args()
    options, plan = screen_options(arguments.on_this_screen), PLAN.read_text("utf-8")
    in_a_window = [case for case in cases(plan) if case.needs_a_window]
    lanes = [([case for case in cases(plan) if not case.needs_a_window], NO_SCREEN)]
    if options == SMALL_SCREEN:  # each lane then has a screen of its own
        lanes.append(([in_a_window.pop()], options))
    lanes.append((in_a_window, [*options, "--take-pictures"]))
    print("The cases take about seven minutes, and each is named as it ends.", flush=True)
    with ThreadPoolExecutor() as pool:
        played = [pool.submit(play, ROOT, chosen, [*how, *BY_NAME]) for chosen, how in lanes]
    results = {number: result for lane in played for number, result in lane.result().items()}
    PLAN.write_text(with_results(plan, results), "utf-8", newline="\n")
    print(summary(results), f"The results are in {PLAN.name}.")
    return int(any(result.verdict == FAIL for result in results.values()))


if __name__ == "__main__":
    sys.exit(main())
