"""Runs the game's other tests that bear on its rules, for the test plan.

A rule can also break in a damaged save, an old one, a second window, a page or a translation.
"""

import os
import re
import shutil
import subprocess
import sys

from .helpers import ROOT

# These are about the project, its packaging and its installer.
LEFT_OUT = "breaks", "build", "plan", "project", "start"
# The tests of the window are skipped where there is no Xvfb.
OF_THE_WINDOW = (
    *("input", "table", "learning", "teaching", "star"),
    *("pages", "dialogs", "saving", "with_any_settings"),
)


def _is_wanted(path):
    name = path.stem.removeprefix("test_")
    if path.parent.name == "view":
        return name in OF_THE_WINDOW
    return path.parent.name != "tests" or not name.startswith(LEFT_OUT)


def report():
    paths = [path for path in (ROOT / "tests").glob("**/test_*.py") if _is_wanted(path)]
    command = [sys.executable, "-m", "pytest", *sorted(paths), "-q", "-x", "-rfE", "--tb=no"]
    command += ["-p", "no:cacheprovider", *([] if shutil.which("Xvfb") else ["-p", "no:xvfb"])]
    # A narrow terminal would cut off a test's name.
    variables = os.environ | {"WINDOW_TESTS_MUST_RUN": "", "COLUMNS": "300"}
    run = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, errors="replace")
    if not run.returncode:
        return "The other tests passed."
    if failed := re.search(r"^(?:FAILED|ERROR) (\S+)::test_(\w+)", run.stdout, re.MULTILINE):
        return f"It is no longer true that {failed[2].replace('_', ' ')}. See {failed[1]}."
    if failed := re.search(r"^(?:FAILED|ERROR) (\S+)", run.stdout, re.MULTILINE):
        return f"The tests in {failed[1]} could not run."
    return "The other tests could not run."


if __name__ == "__main__":
    print(report())
