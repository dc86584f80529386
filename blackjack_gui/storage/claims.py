"""Keeps two copies of the game from playing the same match, or replacing a file at once.

Each lock is SQLite's lock on an empty file. That works on every system, and a crash releases it.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..model import BlackjackError
from .errors import is_busy
from .job import Progress

_MOST_TRIES = 10  # to lock a file that other copies keep deleting


class MatchInUseError(BlackjackError):
    """Another copy of the game is playing the match, or the save that has it is busy."""


class Claims:
    """The matches that this copy of the game has locked."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[int, _Lock] = {}

    def take(self, match_id: int) -> bool:
        """False if another copy has the match."""
        if match_id in self._locks and not self._locks[match_id].is_held:
            self._locks.pop(match_id).release()  # its file, or the whole folder, was deleted
        if not self._locks:
            self.sweep()
        if match_id not in self._locks:
            lock = _Lock(self._file(match_id))
            if not lock.take():
                return False
            self._locks[match_id] = lock
        return True

    def is_taken_elsewhere(self, match_id: int) -> bool:
        """Whether another running game has the match. If its lock is free, this takes it."""
        return self._file(match_id).exists() and not self.take(match_id)

    def release(self, keep: int | None = None) -> None:
        for match_id in self._locks.keys() - {keep}:
            self._locks.pop(match_id).release()

    def sweep(self) -> None:
        """Delete the lock files that a crash left behind."""
        with suppress(OSError):
            for file in self._folder.iterdir():
                is_claim = file.name.startswith("match-") and file.suffix == ".lock"
                if is_claim and (lock := _Lock(file)).take():
                    lock.release()

    def _file(self, match_id: int) -> Path:
        return self._folder / f"match-{match_id}.lock"


@contextmanager
def turn(folder: Path, progress: Progress) -> Iterator[None]:
    """Wait until no other thread or copy of the game is replacing the save or its backup.

    A suspended copy can make this last for ever, so only a job may call it: a job can be cancelled.
    """
    with suppress(OSError):  # without the folder there is no lock, and a move may yet create it
        folder.mkdir(parents=True, exist_ok=True)
    lock = _Lock(folder / "games.lock")
    while not lock.take():
        progress(0)
        time.sleep(0.02)
    try:
        yield
    finally:
        lock.release()


class _Lock:
    """A lock on a deleted file keeps nobody out, since the next copy creates a new file.

    So only the holder deletes the file, and whoever locks it checks that it is still in its place.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._db: sqlite3.Connection | None = None
        self._locked: tuple[int, int] | None = None  # the identity of the file that was opened

    @property
    def is_held(self) -> bool:
        return bool(self._db and self._locked and self._locked == self._identity())

    def take(self) -> bool:
        for _ in range(_MOST_TRIES):
            self._locked = self._identity()  # None until a first try has created the file
            try:
                self._db = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
                # With EXCLUSIVE, two copies that ask at one instant could both be refused.
                self._db.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
            except sqlite3.Error as error:
                self._close()
                # Where no file can be made nobody can save, so there is nobody to keep out.
                return not is_busy(error)
            if self.is_held:
                return True
            self._close()
        return False

    def release(self) -> None:
        try:
            if self.is_held:
                self._file.unlink()
        except OSError:
            # Windows deletes no file that anyone has open, so there it is safe to unlock first.
            self._close()
            with suppress(OSError):
                self._file.unlink()
        self._close()

    def _identity(self) -> tuple[int, int] | None:
        """A new file may be given a deleted file's number, so its time counts as well."""
        try:
            status = self._file.stat()
        except OSError:
            return None
        return status.st_ino, status.st_ctime_ns

    def _close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None
