"""Installs the game and its test tools in .venv, and runs the test plan. Options go to the plan."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python3")


def main():
    print("Setting up the game and its test tools in .venv...", flush=True)
    # run.py sets up and then calls pytest, which runs no test when it is asked for its version.
    if failure := subprocess.call([sys.executable, str(ROOT / "tests/run.py"), "--version"]):
        return failure
    # A variable such as PYTHONPATH could bring in the packages of some other Python.
    plain = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    command = [str(PYTHON), "-m", "tests.plan", *sys.argv[1:]]
    return subprocess.call(command, cwd=str(ROOT), env=plain)


if __name__ == "__main__":
    sys.exit(main())
