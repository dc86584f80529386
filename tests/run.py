"""Installs the game and its test tools in .venv, and runs the tests. Options go to pytest.

It is a script because no one line of commands works in every system's terminal.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "assets/start"))

import set_up  # noqa: E402
from installed import PLAIN  # noqa: E402


def main():
    try:
        set_up.insist_on_a_suitable_python()
    except OSError as error:
        sys.exit(f"The tests could not be set up. {error}")
    os.chdir(ROOT)
    python = str(ROOT / ".venv" / set_up.VENV_PYTHON)
    try:
        set_up.run([python, "-I", "-c", "import pip, tkinter"], PLAIN)
    except OSError:  # there is no .venv yet, or its Python has changed
        need([sys.executable, "-I", "-m", "venv", "--clear", ".venv"], PLAIN)
    # Not an editable install: Python can misread or skip the file that would point to this folder.
    pip = [python, "-I", "-m", "pip", "install", "--quiet"]
    variables = set_up.pip_environment(python)
    need([*pip, ".[test]"], variables)
    for extra in set_up.EXTRAS:  # without sound or speech, only their tests are skipped
        subprocess.call([*pip, "--only-binary=:all:", f".[{extra}]"], env=variables)
    return subprocess.call([python, "-m", "pytest", *sys.argv[1:]], env=PLAIN)


def need(command, variables):
    if subprocess.call(command, env=variables):
        sys.exit("The tests could not be set up. The lines above say why.")


if __name__ == "__main__":
    sys.exit(main())
