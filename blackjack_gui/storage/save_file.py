"""The connection to the save file. Whatever goes wrong becomes a notice, and play goes on."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from . import database, record
from .database import BrokenMatchError, NewerSaveError, SaveError

T = TypeVar("T")

# How long to wait for a busy file, in milliseconds. A move that cannot wait is saved later.
PATIENT = 1000
HURRIED = 5


class SaveFile:
    def __init__(self, path: Path, notices: list[str]) -> None:
        self._path = path
        self._notices = notices
        self._db: sqlite3.Connection | None = None
        self._refusal = ""  # why the file is never to be touched again
        self._has_complained = False

    def attempt(self, work: Callable[[sqlite3.Connection], T], wait: int = PATIENT) -> T | None:
        """For work that the player did not ask for: only the first failure is worth a notice."""
        try:
            return self.demand(work, wait)
        except SaveError as error:
            if not self._has_complained:
                self._has_complained = True
                self._notices.append(str(error))
            return None

    def demand(self, work: Callable[[sqlite3.Connection], T], wait: int = PATIENT) -> T:
        """Raises a `SaveError` in plain words."""
        if self._refusal:
            raise SaveError(self._refusal)
        try:
            try:
                return work(self._connect(wait))
            except database.FAILURES as error:
                if not (database.is_damage(error) and self._set_damage_aside(error)):
                    raise
            return work(self._connect(wait))
        except database.FAILURES as error:
            self.close()
            raise SaveError(self._explain(error)) from error

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _connect(self, wait: int) -> sqlite3.Connection:
        if self._db is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path, timeout=wait / 1000)
            database.prepare(self._db, self._path)
        self._db.execute(f"PRAGMA busy_timeout = {wait}")
        return self._db

    def _explain(self, error: Exception) -> str:
        if isinstance(error, NewerSaveError) or database.is_damage(error):
            self._refusal = f"Playing without saving. {self._path} is left untouched: {error}."
            return self._refusal
        if database.is_busy(error):
            return f"Another program is using {self._path}. The next move will try to save again."
        return f"Cannot save to {self._path}: {database.cause(error)}. You can play on."

    def _set_damage_aside(self, error: Exception) -> bool:
        try:
            aside = database.copy_aside(self._path)
            self.close()
            if isinstance(error, BrokenMatchError) and self._drop_broken_matches():
                rest = "Every match in it that was whole is still in your history."
            else:
                self.close()
                database.delete(self._path)
                rest = "A new one has been started."
        except OSError:
            return False
        self._notices.append(f"The save file was damaged, and is kept as {aside}. {rest}")
        return True

    def _drop_broken_matches(self) -> bool:
        """False if the file turns out to be beyond rescue."""
        try:
            with self._connect(PATIENT) as db:
                whole = []
                for match_id in record.ids(db):
                    with suppress(BrokenMatchError):
                        whole.append(record.read(db, match_id).id)
                record.delete_all_but(db, whole)
        except database.FAILURES as error:
            if database.is_damage(error):
                return False
            raise
        return True
