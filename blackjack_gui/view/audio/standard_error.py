"""Keeps the audio drivers' complaints off the terminal.

On Linux they write straight to descriptor 2, so that is pointed at the null device for a while.
Python's own messages get a copy of it, so that they are seen even if a driver never returns.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr

_lock = threading.Lock()
_undo = ExitStack()
_users = 0


@contextmanager
def silenced() -> Iterator[None]:
    """Two threads may be in here at once. The first silences it, and the last puts it back."""
    global _users
    with _lock:
        if not _users and sys.platform == "linux" and sys.stderr:
            _silence()
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            if not _users:
                _undo.close()


def _silence() -> None:
    copy = _undo.enter_context(os.fdopen(os.dup(2), "w", 1))
    if sys.stderr is sys.__stderr__:
        _undo.enter_context(redirect_stderr(copy))
    _undo.callback(os.dup2, copy.fileno(), 2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    os.close(nowhere)
