"""What waits in memory until the save file takes it."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from ..coach import Answer
from . import answers, record, spare
from .claims import Claims
from .errors import FAILURES
from .opening import transaction
from .record import Record
from .schema import COLUMNS, Rows

_SET = """
INSERT INTO settings VALUES (?, ?)
ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE value IS NOT excluded.value
"""


class Unsaved:
    """The matches, settings and answers still to be saved. It is false when there are none."""

    def __init__(self, save: Path, claims: Claims) -> None:
        self._save = save
        self._claims = claims
        self.records: list[Record] = []
        self.settings: dict[str, object] = {}
        self.answers: list[Answer] = []
        # How far each match had got when it was last saved, to tell whether a move has followed.
        self._saved_at: WeakKeyDictionary[Record, tuple[int, int]] = WeakKeyDictionary()
        # The ids of what is in the save, but not yet in the backup.
        self._matches_to_back_up: set[int] = set()
        self._answers_to_back_up: set[int] = set()

    def __bool__(self) -> bool:
        return bool(self.records or self.settings or self.answers)

    @property
    def finished_hands(self) -> int:
        return sum(map(record.unsaved_hands, self.records))

    def mark_saved(self, played: Record) -> None:
        self._saved_at[played] = played.choice

    def forget(self, played: Record) -> None:
        """The match is being cleared. Only a further move in it would have it saved again."""
        self.mark_saved(played)
        played.id = None

    def write(self, db: sqlite3.Connection) -> None:
        """One transaction for each match, so that a disk that is nearly full takes what it can."""
        while self.records:
            self._write_match(db, self.records[0])
            written = self.records.pop(0)
            if not self.records:  # it is the one on the table, so the player has left the others
                self._claims.release(keep=written.id)
        if self:
            self._write_rest(db)

    def _write_match(self, db: sqlite3.Connection, played: Record) -> None:
        with transaction(db):
            if self._was_deleted(db, played):
                self.forget(played)
                return
            match_id, rows = record.write(db, played)
            self._claims.take(match_id)
            db.execute(_SET, ("table", match_id))
        played.id, played.stored = match_id, rows
        self.mark_saved(played)
        self._matches_to_back_up.add(match_id)
        self._back_up(db)

    def _was_deleted(self, db: sqlite3.Connection, played: Record) -> bool:
        """Whether saving the match would bring back what the player has cleared or deleted."""
        if self._saved_at.get(played) != played.choice:
            return False
        if played.id is None:
            return True
        is_missing = record.stored(db, played.id)[0] != played.match.seed
        # A save with other matches may be a copy that was put back. A match in play joins that.
        return is_missing and (played.match.is_over or not record.ids(db))

    def _write_rest(self, db: sqlite3.Connection) -> None:
        with transaction(db):
            db.executemany(_SET, self.settings.items())
            answers.write(db, self.answers)
            query = "SELECT id FROM answers ORDER BY id DESC LIMIT ?"
            added = db.execute(query, (len(self.answers),)).fetchall()
        self.settings.clear()
        self.answers.clear()
        self._answers_to_back_up.update(answer_id for (answer_id,) in added)
        self._back_up(db)

    def _back_up(self, db: sqlite3.Connection) -> None:
        """Add a line of JSON to the backup.

        It holds the whole match and every setting, so it does not depend on earlier lines.
        If it cannot be written now, the next line holds its rows too.
        """
        with suppress(*FAILURES), transaction(db):
            change = {
                "matches": _rows(db, "matches", "id", self._matches_to_back_up),
                "hands": _rows(db, "hands", "match_id", self._matches_to_back_up),
                "match_days": _rows(db, "match_days", "match_id", self._matches_to_back_up),
                "settings": db.execute("SELECT name, value FROM settings").fetchall(),
                "answers": _rows(db, "answers", "id", self._answers_to_back_up),
                "answer_places": _rows(db, "answer_places", "answer_id", self._answers_to_back_up),
            }
            if spare.add_change(self._save, change):
                self._matches_to_back_up.clear()
                self._answers_to_back_up.clear()


def _rows(db: sqlite3.Connection, table: str, column: str, ids: set[int]) -> Rows:
    query = f"SELECT {COLUMNS[table]} FROM {table} WHERE {column} = ?"
    return [row for each in sorted(ids) for row in db.execute(query, (each,))]
