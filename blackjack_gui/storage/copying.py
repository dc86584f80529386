"""Copies of the save, made so that a crash or a power cut never leaves half of one in use."""

import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path

from . import opening, paths
from .job import Progress, unwatched
from .paths import log_of

_LONGEST_READ = 2  # seconds


@contextmanager
def drafted(db: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A copy that has reached the disk, to be renamed. The caller must hold `claims.turn`."""
    draft = folder / "games.part"
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON")  # see `sync`
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # a copy inherits WAL mode
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def once_closed(change: Callable[[], object], progress: Progress = unwatched) -> None:
    """Replace or delete a file. Windows refuses while anyone is reading it, so this tries again."""
    give_up_at = time.monotonic() + _LONGEST_READ
    while True:
        try:
            change()
            return
        except PermissionError:
            if time.monotonic() > give_up_at:
                raise
        progress(1)
        time.sleep(0.02)


def copy_aside(path: Path) -> Path:
    """Keep a damaged save, byte for byte, under the first name that is free."""
    names = (paths.damaged_copy(path, number) for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        shutil.copyfile(path, aside)
        if paths.size(log_of(path)):
            shutil.copyfile(log_of(path), log_of(aside))
    except OSError:
        paths.delete(aside)
        raise
    return aside


def delete_damaged_copies(path: Path) -> None:
    for aside in path.parent.glob(paths.damaged_copy(path, "[0-9]*").name):
        once_closed(partial(paths.delete, aside))


def flush_to_disk(path: Path, wait: int) -> None:
    with closing(opening.connect(path, wait)) as db, path.open("r+b") as file:
        sync(file.fileno())
        # On Linux and macOS, closing a file drops every lock that this process has on it.
        # Taking the write lock first makes sure that no move is being saved at that moment.
        db.execute("BEGIN IMMEDIATE")


def sync(descriptor: int) -> None:
    """Wait until what was written to this open file would survive a power cut."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there `fsync` gets only as far as the drive's own memory
        import fcntl

        with suppress(OSError):  # some file systems can do no more than `fsync`
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
