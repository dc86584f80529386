"""The game's side of its talk with the launcher, assets/start/start.py.

The launcher starts the game either to play or for a trial, and says which in a variable. Then it
waits for a line on standard error. If the game ends without one, the launcher sets it up again.
"""

import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import tkinter as tk

_PURPOSE = "BLACKJACK_DUEL_LAUNCHER"
OPENED, NEEDS_NO_WINDOW = "[the table is open]", "[this needs no window]"
_LONGEST_TRIAL = 120  # seconds, after which the game counts as hung


def is_waiting() -> bool:
    return _PURPOSE in os.environ


def wants_a_trial() -> bool:
    return os.environ.get(_PURPOSE) == "trial"


def answer(line: str) -> None:
    """Tells a waiting launcher that the game has started, and reports its own errors from now."""
    if os.environ.pop(_PURPOSE, None):
        print(line, file=sys.stderr, flush=True)


def try_out(play: Callable[[list[str]], object]) -> None:
    """Calls `play` with options that draw the table at once, and keep it from the saved games."""
    import faulthandler
    from tempfile import TemporaryDirectory

    from .root import NoDisplayError

    faulthandler.dump_traceback_later(_LONGEST_TRIAL, exit=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as saves:
        try:
            play(["--speed=off", f"--data-dir={saves}"])
        except NoDisplayError:  # it has loaded, which is all that can be seen without a screen
            answer(OPENED)


def watch(root: "tk.Tk") -> None:
    """Answers the launcher once the window is drawn. In a trial, it stays hidden and closes."""
    if wants_a_trial():
        root.withdraw()
        root.report_callback_exception = _fail_the_trial
        then = root.quit
    elif is_waiting():
        then = _leave_the_console
    else:
        return

    def opened() -> None:
        answer(OPENED)
        then()

    root.after(0, root.after_idle, opened)  # a timer runs only once the event loop does


def _fail_the_trial(_kind: type, error: BaseException, _trace: object) -> None:
    import traceback

    traceback.print_exception(error)
    os._exit(1)  # an exception would only be reported again


def _leave_the_console() -> None:
    """On Windows the launcher now ends, and its console stays open as long as anyone uses it."""
    if sys.platform == "win32":
        import ctypes

        sys.stdout = sys.stderr = None  # as in any windowed program, so messages go to dialogs
        ctypes.windll.kernel32.FreeConsole()
