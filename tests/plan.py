"""Runs TEST_PLAN.md, and writes each case's actual result: `python -m tests.plan [REPORT.md]`."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.etree import ElementTree

from blackjack_gui import NAME, __version__

from .helpers import ROOT

PLAN = (ROOT / "TEST_PLAN.md").read_text("utf-8")


def rows(letter):
    lines = re.findall(rf"^\| ({letter}\d+ \|.*)\|$", PLAN, re.MULTILINE)
    return [[cell.strip() for cell in line.split("|")] for line in lines]


def result_of(case, runs):
    """A case's actual result and its verdict, from the runs of a JUnit report."""
    names = re.findall(r"`(test_\w+)`", case[6])
    ours = [run for run in runs if run.get("name").partition("[")[0] in names]
    ours = [run for run in ours if run.get("name").endswith(f"[{case[0]}]")] or ours
    if not ours:
        return f"Not part of the suite: run {case[6]}", "not run"
    seen = [each.get("value") for run in ours for each in run.iter("property")]
    faults = [each for run in ours for each in run if each.tag in ("failure", "error")]
    skips = [each for run in ours for each in run.iter("skipped")]
    if faults:
        return (seen or [faults[0].get("message").splitlines()[0]])[0], "FAIL"
    if len(skips) == len(ours):
        return skips[0].get("message"), "not run"
    counted = f"As expected in {len(ours) - len(skips)} of {len(ours)} checks"
    return (seen or [f"{counted}; the rest were skipped" if skips else counted])[0], "pass"


def report(runs):
    results = [(case, *result_of(case, runs)) for case in rows("C")]
    verdicts = [verdict for *_, verdict in results]
    totals = ", ".join(f"{each}: {verdicts.count(each)}" for each in ("pass", "FAIL", "not run"))
    lines = [
        f"# Test report: {NAME} {__version__}\n",
        f"{time.strftime('%Y-%m-%d %H:%M')}, Python {sys.version.split()[0]} on {sys.platform}. "
        f"Of {len(results)} cases, {totals}.\n",
        "| Id | Purpose | Expected result | Actual result | Verdict |\n|---|---|---|---|---|",
    ]
    for case, actual, verdict in results:
        lines.append(
            f"| {case[0]} | {case[2]} | {case[5]} | {actual.replace('|', '/')} | {verdict} |"
        )
    return "\n".join(lines) + "\n"


def main(file="test-report.md", *pytest_options):
    with tempfile.TemporaryDirectory() as work:
        junit = Path(work, "junit.xml")
        options = f"--junitxml={junit}", "-o", "junit_family=xunit1", *pytest_options
        status = subprocess.run([sys.executable, "-m", "pytest", "-q", *options], cwd=ROOT)
        runs = list(ElementTree.parse(junit).iter("testcase"))
    Path(file).write_text(report(runs), "utf-8")
    print(f"The report is in {file}")
    return status.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
