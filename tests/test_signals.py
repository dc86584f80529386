"""A program that calls `main` gets its signals back."""

import sys

import pytest

from .helpers import WIN
from .process import run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

PROGRAM = """
    import atexit, os, signal
    numbers = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
    for number in numbers:
        signal.signal(number, print)
    os.set_blocking(own := os.pipe()[1], False)
    signal.set_wakeup_fd(own)
    handlers = lambda: set(map(signal.getsignal, numbers))
    atexit.register(lambda: print(handlers() == {print}, signal.set_wakeup_fd(-1) == own))
"""


@pytest.mark.slow
def test_the_callers_handlers_are_back_after_a_game(screen):
    result = run("--deck", WIN, before=PROGRAM, when_open="window.quit()")
    assert (result.stdout, result.stderr) == ("True True\n", "")


def test_the_callers_handlers_are_back_after_an_export(tmp_path):
    result = run("--data-dir", tmp_path, "--export-history", tmp_path / "a.csv", before=PROGRAM)
    assert (result.stdout, result.stderr) == ("True True\n", "")
