"""A log-out or a shut-down, which Tk would otherwise let end the game with no warning."""

import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable


def on_shutdown(root: tk.Tk, *put_away: Callable[[], object]) -> None:
    """From now on, a log-out or a signal to stop runs `put_away` and ends the process.

    Python handles a signal only when it next runs, and a waiting Tk would never let it run. So each
    signal is also written to a pipe, which Tk watches.
    """

    def end(*_details: object) -> None:
        try:
            for step in put_away:
                step()
        finally:
            os._exit(0)  # at once, as a file chooser may be waiting in an event loop of its own

    if sys.platform == "win32":  # which asks each window, and sends no signal
        root.protocol("WM_SAVE_YOURSELF", end)
    else:
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            signal.signal(number, lambda *_details: None)
        root.tk.createfilehandler(reader, tk.READABLE, end)
