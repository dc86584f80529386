"""What waits in memory until the save file takes it."""

import sqlite3
from pathlib import Path

from ..coach import Answer
from . import answers, record, spare
from .claims import Claims
from .database import Rows
from .record import Record

_SET = """
INSERT INTO settings VALUES (?, ?)
ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE value IS NOT excluded.value
"""


class Unsaved:
    """False when nothing is waiting, as it is straight after each move unless there is trouble."""

    def __init__(self, save: Path, claims: Claims) -> None:
        self._save = save
        self._claims = claims
        self.records: list[Record] = []
        self.settings: dict[str, object] = {}
        self.answers: list[Answer] = []

    def __bool__(self) -> bool:
        return bool(self.records or self.settings or self.answers)

    def write(self, db: sqlite3.Connection) -> None:
        """One transaction for each match, so that a disk that is nearly full takes what it can."""
        while self.records:
            self._write_match(db, self.records[0])
            del self.records[0]
        if self:
            self._write_rest(db)
            self.settings.clear()
            self.answers.clear()

    def _write_match(self, db: sqlite3.Connection, played: Record) -> None:
        with db:
            last = _begin(db, "hands")
            match_id, rows = record.write(db, played)
            self._claims.take(match_id)
            db.execute(_SET, ("table", match_id))
            change = {
                "matches": db.execute("SELECT * FROM matches WHERE id = ?", (match_id,)).fetchall(),
                "hands": _after(db, "hands", last),
                "settings": [("table", match_id)],
            }
        played.id, played.stored = match_id, rows
        self._claims.release(keep=match_id)
        spare.add_change(self._save, change)

    def _write_rest(self, db: sqlite3.Connection) -> None:
        with db:
            last = _begin(db, "answers")
            db.executemany(_SET, self.settings.items())
            answers.write(db, self.answers)
            change = {"settings": [*self.settings.items()], "answers": _after(db, "answers", last)}
        spare.add_change(self._save, change)


def _begin(db: sqlite3.Connection, table: str) -> int:
    """Start a transaction, and return the table's last id."""
    db.execute("BEGIN IMMEDIATE")
    return db.execute(f"SELECT max(id) FROM {table}").fetchone()[0] or 0


def _after(db: sqlite3.Connection, table: str, last: int) -> Rows:
    return db.execute(f"SELECT * FROM {table} WHERE id > ?", (last,)).fetchall()
