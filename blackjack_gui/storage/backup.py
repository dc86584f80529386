"""Renews the backup, without ever losing what the old one has."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from . import files, record, schema
from .errors import FAILURES

_MOST_REPLAYED = 100  # matches in one check, which takes about a fifth of a second

# The backup's matches that the save lacks, wholly or in part, and a 0 if it lacks any answer.
_LACKED = """
SELECT match_id FROM backup.hands AS old WHERE NOT EXISTS (
    SELECT 1 FROM main.hands WHERE match_id = old.match_id AND number = old.number AND (
        moves GLOB old.moves || '?*'
        OR (moves, player_cards, dealer_cards) = (old.moves, old.player_cards, old.dealer_cards)))
UNION SELECT id FROM (SELECT id, seed FROM backup.matches EXCEPT SELECT id, seed FROM main.matches)
UNION SELECT 0 FROM (SELECT * FROM backup.answers EXCEPT SELECT * FROM main.answers)
"""


def renew(db: sqlite3.Connection, save: Path, may_set_aside: bool) -> Path | None:
    """Makes `db`, a copy of the save, the backup. It raises if `db` is damaged.

    An old backup that has more is first set aside, under the name that is returned. Unless
    `may_set_aside`, such a backup stays as it is.
    """
    backup, lacked, latest = files.backup_of(save), set(), 0
    schema.check(db)
    try:
        if files.size(backup):
            db.execute("ATTACH ? AS backup", (bytes(backup),))
            lacked = {match_id for (match_id,) in db.execute(_LACKED).fetchall()}
            (latest,) = db.execute("SELECT coalesce(max(id), 0) FROM backup.matches").fetchone()
    except FAILURES:  # then nobody can tell what it has
        files.set_aside(backup, "damaged")
    finally:
        with suppress(sqlite3.OperationalError):  # Windows replaces no file that is open
            db.execute("DETACH backup")
    # SQLite's check cannot see a wrong card, so what differs from the backup is played again.
    for match_id in [n for n in record.ids(db) if n in lacked or n >= latest][-_MOST_REPLAYED:]:
        record.read(db, match_id)
    if lacked and not may_set_aside:
        return None
    kept = files.set_aside(backup, "kept") if lacked else None
    files.replace(backup, db)
    return kept
