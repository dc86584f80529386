"""Keeps the details of each unexpected error in a file."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from .. import COMMAND, NAME, __version__
from ..language import _
from ..resources import data_folder

_LOG_NAME = f"{COMMAND}.log"
_LOG_LIMIT = 32_000  # characters


def log(error: BaseException, data_dir: Path | None) -> str:
    """Writes the details down, and returns what to tell the player of the cause."""
    import traceback

    entry = f"{time.ctime()}: {NAME} {__version__}, Python {sys.version} on {sys.platform}\n"
    entry += "".join(traceback.format_exception(error)) + "\n"
    cause = _("The cause: {cause}").format(cause=str(error) or type(error).__name__)
    with suppress(OSError, ImportError):
        folder = data_folder(data_dir)
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / _LOG_NAME
        earlier = file.read_text("utf-8", "replace") if file.exists() else ""
        file.write_text((earlier + entry)[-_LOG_LIMIT:], "utf-8", "replace")
        return cause + "\n\n" + _("The details are in {file}").format(file=file)
    return cause
