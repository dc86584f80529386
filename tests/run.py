"""Installs the game and its test tools in .venv, and runs the tests. Options go to pytest.

It is a script because no one line of commands works in every system's terminal.
"""

import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).resolve().parents[1]


def main():
    start = SimpleNamespace(**runpy.run_path(str(ROOT / "assets/start/start.py")))
    try:
        start.insist_on_a_suitable_python()
    except start.SetUpError as error:
        sys.exit(str(error))
    os.chdir(ROOT)
    python = str(start.python_in(ROOT / ".venv"))
    if not (start.is_suitable(python) and succeeds(python, "-m", "pip", "--version")):
        need(sys.executable, "-m", "venv", "--clear", ".venv")
    # Not an editable install: Python can misread or skip the file that would point to this folder.
    pip = [python, "-m", "pip", "install", "--quiet"]
    need(*pip, ".[test]")
    for command in start.commands_for_extras(pip):
        subprocess.call(command)  # without sound or speech, only their tests are skipped
    return subprocess.call([python, "-m", "pytest", *sys.argv[1:]])


def succeeds(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


def need(*command):
    if subprocess.call(command):
        sys.exit("The tests could not be set up. The lines above say why.")


if __name__ == "__main__":
    sys.exit(main())
