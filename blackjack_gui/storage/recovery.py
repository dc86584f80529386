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
_MATCHES = """
SELECT matches.id, tally, count(*), max(number), max(hands.id)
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
    db.executescript(_DELETE_LOOSE_ENDS)
    with db:
        schema.fill_in(db)
    return had_backup


def _mend_matches(db: sqlite3.Connection, last_backed_up: int, broken_id: int | None) -> None:
    """Cuts each doubtful match back to the hands that keep the rules."""
    for match_id, tally, hands, last_number, last_hand in db.execute(_MATCHES).fetchall():
        counts = summaries.parse(tally)
        is_counted = counts and counts.outcome and counts.hands == hands
        # Playing every match again would be slow. So one is believed if the backup has all of it,
        # or else if it has been counted, unless a match in this file has just broken the rules.
        is_believed = last_hand <= last_backed_up or (is_counted and not broken_id)
        if is_doubtful := not is_believed or hands != last_number or match_id == broken_id:
            played = record.replay(*record.stored(db, match_id))
            db.execute(_DELETE_AFTER, (match_id, len(played.stored) if played else 0))
        if is_doubtful or not is_counted:  # its tally may count hands that are lost
            db.execute("UPDATE matches SET tally = NULL WHERE id = ?", (match_id,))
