"""A log-out or a shut-down, which Tk would otherwise let end the game with no warning."""

import os
import signal
import sys
import threading
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


def on_log_out(root: tk.Tk, leave: Callable[[], object]) -> None:
    """Windows asks each window. Other systems send a signal."""
    if sys.platform == "win32":
        root.protocol("WM_SAVE_YOURSELF", leave)


@contextmanager
def on_signal(root: tk.Tk, *put_away: Callable[[], object]) -> Iterator[None]:
    """Within this block, a signal to stop runs `put_away` and ends the process.

    Python handles a signal only when it next runs, and a waiting Tk would never let it run. So each
    signal is also written to a pipe, which Tk watches. Only the main thread can handle signals.
    """

    def end(_pipe: object, _mask: int) -> None:
        try:
            for step in put_away:
                step()
        finally:
            os._exit(0)  # at once, as a file chooser may be waiting in an event loop of its own

    with ExitStack() as undo:
        if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
            reader, writer = os.pipe()
            undo.callback(os.close, reader)
            undo.callback(os.close, writer)
            os.set_blocking(writer, False)
            undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer))
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                former = signal.signal(number, lambda *_details: None)
                undo.callback(signal.signal, number, former or signal.SIG_DFL)
            root.tk.createfilehandler(reader, tk.READABLE, end)
            undo.callback(root.tk.deletefilehandler, reader)
        yield
