"""Keeps two copies of the game from playing the same match."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from ..model import BlackjackError
from .database import is_busy


class MatchInUseError(BlackjackError):
    """Another copy of the game is playing the match."""


class Claims:
    """A claim is SQLite's lock on an empty file: the same on every system, and gone in a crash."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[int, sqlite3.Connection] = {}

    def take(self, match_id: int) -> bool:
        """False if another copy has the match."""
        if match_id not in self._locks:
            lock = sqlite3.connect(self._file(match_id), timeout=0)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                lock.close()
                if is_busy(error):
                    return False
                raise OSError(str(error)) from error  # no fault of the save file
            self._locks[match_id] = lock
        return True

    def is_taken_elsewhere(self, match_id: int) -> bool:
        return self._file(match_id).exists() and not self.take(match_id)

    def release(self, keep: int | None = None) -> None:
        for match_id in self._locks.keys() - {keep}:
            self._locks.pop(match_id).close()
            with suppress(OSError):
                self._file(match_id).unlink()

    def _file(self, match_id: int) -> Path:
        return self._folder / f"match-{match_id}.lock"
