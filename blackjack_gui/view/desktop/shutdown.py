"""A log-out or a shut-down, which Tk would otherwise let end the game with no warning."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable


def on_log_out(root: tk.Tk, leave: Callable[[], object]) -> None:
    """Windows asks each window. Other systems send a signal."""
    if sys.platform == "win32":
        root.protocol("WM_SAVE_YOURSELF", leave)


def on_signal(root: tk.Tk, *put_away: Callable[[], object]) -> None:
    """Python handles a signal only when it next runs, and a waiting Tk would never let it run.

    So each signal is also written to a pipe, which Tk watches.
    """
    if sys.platform == "win32":
        return

    def end(_pipe: object, _mask: int) -> None:
        try:
            for step in put_away:
                step()
        finally:
            os._exit(0)  # at once, as a file chooser may be waiting in an event loop of its own

    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer)
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda *_details: None)
    root.tk.createfilehandler(reader, tk.READABLE, end)
