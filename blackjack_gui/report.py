"""Gets a message to the player whether or not there is a terminal."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from . import NAME
from .model import BlackjackError


def say(message: str) -> None:
    if not _print(message, sys.stdout):
        _dialog(message)


def fail(message: str, in_dialog: bool = False) -> None:
    """`in_dialog` is for a launch from an icon, where standard error exists but nobody sees it."""
    if not _print(message, sys.stderr) or (in_dialog and not sys.stderr.isatty()):
        _dialog(message)


@contextmanager
def dialogs_if_no_terminal() -> Iterator[None]:
    """A windowed program has no standard streams, so show what would have been printed."""
    text = io.StringIO()
    try:
        with redirect_stdout(sys.stdout or text), redirect_stderr(sys.stderr or text):
            yield
    finally:
        if text.getvalue():
            _dialog(text.getvalue())


@contextmanager
def standard_output() -> Iterator[TextIO]:
    """Standard output with line endings left alone, as CSV needs."""
    if sys.stdout is None:
        raise BlackjackError("There is no standard output here. Name a file instead.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")
    try:
        yield sys.stdout
    finally:
        try:
            sys.stdout.flush()
        except OSError:  # or Python fails once more, noisily, as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print(message: str, stream: TextIO | None) -> bool:
    if stream is None:
        return False
    encoding = stream.encoding or "utf-8"
    print(message.encode(encoding, "backslashreplace").decode(encoding), file=stream)
    return True


def _dialog(message: str) -> None:
    with suppress(Exception):  # no Tk, a broken one, or no display
        from .view.root import show_alone

        return show_alone(message)
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, NAME, 0)
