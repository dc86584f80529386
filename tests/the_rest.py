"""Runs the game's other tests that need no window, for the test plan.

A rule can also break in a damaged save, an old one, a second window or a translation.
"""

import os
import re
import shutil
import subprocess
import sys

from .helpers import ROOT

# These are about the project, its packaging and its installer.
LEFT_OUT = "breaks", "build", "plan", "project", "start"


def report():
    command = [sys.executable, "-m", "pytest", "tests", "-q", "-x", "-rfE", "--tb=no"]
    command += ["-p", "no:cacheprovider", *([] if shutil.which("Xvfb") else ["-p", "no:xvfb"])]
    command += ["--ignore=tests/view", *(f"--ignore-glob=tests/test_{name}*" for name in LEFT_OUT)]
    # A few start the whole game, and may skip. A narrow terminal would cut off a failure's cause.
    variables = os.environ | {"WINDOW_TESTS_MUST_RUN": "", "COLUMNS": "300"}
    run = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, errors="replace")
    if not run.returncode:
        return "The other tests passed."
    failed = re.search(r"^(?:FAILED|ERROR) (.+)", run.stdout, re.MULTILINE)
    return f"The first to fail was {failed[1]}" if failed else "The other tests could not run."


if __name__ == "__main__":
    print(report())
