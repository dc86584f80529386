"""Gets a message to the player whether or not there is a terminal, and keeps the error log."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from typing import TextIO

from . import COMMAND, NAME, __version__
from .language import _
from .model import BlackjackError
from .resources import data_folder

_LOG_NAME = f"{COMMAND}.log"
_LOG_LIMIT = 32_000  # characters

_show: Callable[[str], object] | None = None


def say(message: str) -> None:
    if not _print(message, sys.stdout):
        _dialog(message)


def fail(message: str, in_dialog: bool = False) -> None:
    """`in_dialog` is for a launch from an icon, where standard error exists but nobody sees it."""
    if not _print(message, sys.stderr) or (in_dialog and not sys.stderr.isatty()):
        _dialog(message)


def log(error: BaseException, data_dir: Path | None, headline: str) -> str:
    """Write the details down, and return what to tell the player."""
    import tempfile
    import traceback

    entry = f"{time.ctime()}: {NAME} {__version__}, Python {sys.version} on {sys.platform}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    cause = _("The cause: {cause}").format(cause=str(error) or type(error).__name__)
    message, where = f"{headline}\n\n{cause}", _("The details are in {file}")
    with suppress(OSError, ImportError):
        folder = data_folder(data_dir)
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / _LOG_NAME
        earlier = file.read_text("utf-8", "replace") if file.exists() else ""
        file.write_text((earlier + entry)[-_LOG_LIMIT:], "utf-8", "replace")
        return f"{message}\n\n{where.format(file=file)}"
    with suppress(OSError), tempfile.NamedTemporaryFile(suffix=_LOG_NAME, delete=False) as spare:
        spare.write(entry.encode("utf-8", "replace"))
        return f"{message}\n\n{where.format(file=spare.name)}"
    return message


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


def use_dialog(show: Callable[[str], object]) -> None:
    """Names the way to show a message when there is no terminal to print it in."""
    global _show
    _show = show


def _dialog(message: str) -> None:
    if _show:
        with suppress(Exception):  # no Tk, a broken one, or no display
            _show(message)
            return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, NAME, 0)
