"""What is saved and when: every move, the options, and which match is on the table."""

import sqlite3
from pathlib import Path
from typing import Any

from ..model import Match
from ..options import Options
from . import database, record, tally
from .claims import Claims, MatchInUseError
from .database import SaveError
from .record import Record
from .save_file import HURRIED, SaveFile
from .statistics import Statistics


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._file = SaveFile(folder / database.FILE_NAME, self.notices)
        self._claims = Claims(folder)
        self._on_table: Record | None = None
        self._unsaved: list[Record] = []
        self._unsaved_settings: dict[str, object] = {}

    def options(self) -> Options:
        return Options.from_settings(self._file.attempt(_settings) or {})

    def save_options(self, **changes: object) -> None:
        self._unsaved_settings.update(changes)
        self._file.attempt(self._flush, HURRIED)

    def resume(self, seed: int | None = None) -> Record | None:
        """The table that was left, or with a seed, the unfinished match that has it."""
        return self._file.attempt(lambda db: self._resume(db, seed))

    def save(self, played: Record) -> None:
        self._on_table = played
        if played not in self._unsaved[-1:]:
            self._unsaved.append(played)
        self._file.attempt(self._flush, HURRIED)

    def tidy(self) -> None:
        """The slow chores, for a moment when nobody is waiting."""

        def chores(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            tally.fill_cache(db)

        self._file.attempt(chores, HURRIED)

    def statistics(self) -> Statistics:
        return self._file.demand(Statistics.read)

    def match(self, match_id: int) -> Match:
        found = self._file.demand(
            lambda db: match_id in record.ids(db) and record.read(db, match_id)
        )
        if not found:
            raise SaveError("That match is no longer in the history.")
        return found.match

    def clear(self) -> None:
        """Forget every match that is not being played, here or in another window."""
        self._file.demand(self._clear)

    def close(self) -> None:
        if self._on_table and self._on_table.id:
            self._unsaved_settings["table"] = self._on_table.id  # the last window to close wins
        self._file.attempt(self._flush)
        self._file.close()
        self._claims.release()

    def _resume(self, db: sqlite3.Connection, seed: int | None) -> Record | None:
        self._flush(db)
        if seed is None:
            rows = db.execute("SELECT id FROM matches WHERE id = ?", (_settings(db).get("table"),))
        else:
            rows = db.execute("SELECT id FROM matches WHERE seed = ? ORDER BY id", (seed,))
        for (match_id,) in rows.fetchall():
            is_ours = self._claims.take(match_id)  # first, so that it cannot change once read
            found = record.read(db, match_id)
            if is_ours and (seed is None or not found.match.is_over):
                return found
            if not found.match.is_over:
                raise MatchInUseError("Your match is open in another window.")
        return None

    def _flush(self, db: sqlite3.Connection) -> None:
        while self._unsaved:
            played = self._unsaved[0]
            with db:
                match_id, rows = record.write(db, played)
                self._claims.take(match_id)
                db.execute("REPLACE INTO settings VALUES ('table', ?)", (match_id,))
            played.id, played.stored = match_id, rows
            self._claims.release(keep=match_id)
            del self._unsaved[0]
        with db:
            for setting in self._unsaved_settings.items():
                db.execute("REPLACE INTO settings VALUES (?, ?)", setting)
        self._unsaved_settings.clear()

    def _clear(self, db: sqlite3.Connection) -> None:
        self._flush(db)
        current = self._on_table
        with db:
            db.execute("BEGIN IMMEDIATE")
            ours = current.id if current and not current.match.is_over else None
            theirs = filter(self._claims.is_taken_elsewhere, record.ids(db))
            record.delete_all_but(db, [ours, *theirs])
        self._claims.release(keep=current.id if current else None)
        db.execute("VACUUM")


def _settings(db: sqlite3.Connection) -> dict[str, Any]:
    return dict(db.execute("SELECT name, value FROM settings"))
