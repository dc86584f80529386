"""Runs the game as a program of its own."""

import os
import subprocess
import sys
import textwrap

from .helpers import ROOT

_PROGRAM = """
import sys
{before}
from blackjack_gui.cli import main
sys.exit(main())
"""

# `window` and `root` are there for the script, which runs once the first hand is on its way.
_WHEN_OPEN = """
from blackjack_gui.controller import Controller
start = Controller.start
def start_and_go_on(controller, window, *arguments, **named):
    start(controller, window, *arguments, **named)
    names = {{"controller": controller, "window": window, "root": window.root}}
    window.root.after(1, lambda: exec({script!r}, names))
Controller.start = start_and_go_on
"""


def command(*arguments, before="", when_open=""):
    before = textwrap.dedent(before)
    if when_open:
        before += _WHEN_OPEN.format(script=textwrap.dedent(when_open))
    program = _PROGRAM.format(before=before)
    return [sys.executable, "-W", "error", "-c", program, *map(str, arguments)]


def run(*arguments, before="", when_open="", **environment):
    return subprocess.run(
        command(*arguments, before=before, when_open=when_open),
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
        check=False,
    )
