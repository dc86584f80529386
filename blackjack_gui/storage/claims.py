"""Keeps two copies of the game from playing the same match, or replacing a file at once.

A claim is SQLite's lock on an empty file: the same on every system, and gone in a crash.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..model import BlackjackError
from .database import is_busy
from .job import Progress


class MatchInUseError(BlackjackError):
    """Another copy of the game is playing the match, or the save that has it is busy."""


class Claims:
    """The matches that this copy of the game has taken."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[int, _Lock] = {}

    def take(self, match_id: int) -> bool:
        """False if another copy has the match."""
        if match_id in self._locks and not self._locks[match_id].file.exists():
            self._locks.pop(match_id).release()  # the folder was deleted under it
        if not self._locks:
            self.sweep()
        if match_id not in self._locks:
            lock = _Lock(self._file(match_id))
            if not lock.take():
                return False
            self._locks[match_id] = lock
        return True

    def is_taken_elsewhere(self, match_id: int) -> bool:
        return self._file(match_id).exists() and not self.take(match_id)

    def release(self, keep: int | None = None) -> None:
        for match_id in self._locks.keys() - {keep}:
            self._locks.pop(match_id).release()

    def sweep(self) -> None:
        """Delete the files of claims that ended in a crash."""
        with suppress(OSError):
            for file in self._folder.iterdir():
                is_claim = file.name.startswith("match-") and file.suffix == ".lock"
                if is_claim and (lock := _Lock(file)).take():
                    lock.release()

    def _file(self, match_id: int) -> Path:
        return self._folder / f"match-{match_id}.lock"


@contextmanager
def turn(folder: Path, progress: Progress) -> Iterator[None]:
    """Wait until no other thread or copy of the game is replacing the save or the spare."""
    lock = _Lock(folder / "games.lock")
    while not lock.take():
        progress(0)
        time.sleep(0.02)
    try:
        yield
    finally:
        lock.release()


class _Lock:
    def __init__(self, file: Path) -> None:
        self.file = file
        self._db: sqlite3.Connection | None = None

    def take(self) -> bool:
        """Where no file can be made nobody can save, so there is nobody to keep out."""
        try:
            self._db = sqlite3.connect(self.file, timeout=0, check_same_thread=False)
            self._db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._close()
            return not is_busy(error)
        return True

    def release(self) -> None:
        self._close()
        with suppress(OSError):
            self.file.unlink()

    def _close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None
