"""Builds a whole save from the backup, and from whatever a damaged file adds to it."""

import sqlite3
from pathlib import Path

from . import files, record, salvage, schema, summaries

# A garbled byte can change a match's seed or its cards, but hardly both.
_IS_ANOTHER_HISTORY = """
SELECT 1 FROM other.hands AS saved JOIN main.hands AS old USING (match_id, number)
JOIN other.matches AS a ON a.id = match_id JOIN main.matches AS b ON b.id = match_id
WHERE a.seed != b.seed AND saved.player_cards != old.player_cards LIMIT 1
"""
# Playing every match again would be slow, so a recovery does that only for the latest hands that
# the backup lacks. Any other match is played again when it is next read.
_MATCHES = """
SELECT matches.id, tally, count(*), max(number),
    max(hands.id) > max(?, (SELECT max(id) FROM hands) - 2000)
FROM matches JOIN hands ON match_id = matches.id GROUP BY matches.id
"""
_DELETE_AFTER = "DELETE FROM hands WHERE match_id = ? AND number NOT BETWEEN 1 AND ?"
_DELETE_LOOSE_ENDS = """
DELETE FROM hands WHERE match_id NOT IN (SELECT id FROM matches);
DELETE FROM matches WHERE id NOT IN (SELECT match_id FROM hands);
"""


def rebuild(db: sqlite3.Connection, save: Path, damage: Exception | None = None) -> bool:
    """Fills the empty `db`, and returns whether it had a whole backup. It changes neither file."""
    db.execute("PRAGMA writable_schema = ON")  # which lets SQLite read a file that is cut short
    with salvage.attached(db, backup := files.backup_of(save)):
        had_backup = salvage.attempt(db, "PRAGMA other.quick_check(1)") == [("ok",)]
        salvage.add_rows(db, backup)
    with salvage.attached(db, save):
        if salvage.attempt(db, _IS_ANOTHER_HISTORY):  # that backup is set aside when it is renewed
            db.executescript("".join(f"DELETE FROM {table};" for table in schema.TABLES))
            had_backup = False
        (last_backed_up,) = db.execute("SELECT coalesce(max(id), 0) FROM hands").fetchone()
        salvage.add_rows(db, save)
    _mend_matches(db, last_backed_up, broken_id=getattr(damage, "match_id", None))
    schema.fill_in(db)
    db.executescript(_DELETE_LOOSE_ENDS)  # which also commits
    return had_backup


def _mend_matches(db: sqlite3.Connection, last_backed_up: int, broken_id: int | None) -> None:
    """Cuts each doubtful match back to the hands that keep the rules."""
    matches = db.execute(_MATCHES, (last_backed_up,)).fetchall()
    for match_id, tally, hands, last_number, is_latest in matches:
        if is_latest or hands != last_number or match_id == broken_id:
            played = record.replay(*record.stored(db, match_id))
            hands = len(played.stored) if played else 0
            db.execute(_DELETE_AFTER, (match_id, hands))
        counts = summaries.parse(tally)
        if not (counts and counts.outcome and counts.hands == hands):  # it may count lost hands
            db.execute("UPDATE matches SET tally = NULL WHERE id = ?", (match_id,))
