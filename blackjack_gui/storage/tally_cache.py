"""Fills the statistics' cache, where each match has a "tally": its counts of hands and mistakes.

It writes a few matches at a time, so that it never keeps a move from being saved.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from . import opening, record, tally
from .errors import FAILURES
from .job import Progress, counted, part
from .record import Record

_BATCH = 25  # matches in one transaction
_WAIT = 20  # milliseconds for a busy save
_HANDS_IN_A_MOMENT = 150  # about 0.05 s of counting


def rebuild(
    snapshot: sqlite3.Connection, save: Path, progress: Progress, only_missing: bool
) -> None:
    """Count from the snapshot, and keep each tally both there and in the save."""
    query = "SELECT id, tally FROM matches WHERE tally IS NULL OR NOT ? ORDER BY id DESC"
    cached = counted(snapshot.execute(query, (only_missing,)).fetchall(), part(progress, 0, 0.02))
    outdated = [match_id for match_id, text in cached if not tally.parse(text)]
    batch = []
    for match_id in counted(outdated, part(progress, 0.02, 1)):
        played = record.read(snapshot, match_id)
        progress(0)  # replaying and counting are both slow, so the job may rest between them
        batch.append((played, tally.dump(tally.count(played))))
        if len(batch) == _BATCH or match_id == outdated[-1]:
            _keep(snapshot, batch)
            with suppress(*FAILURES):  # what is not cached now is counted again later
                if save.exists():
                    with opening.writing(save, _WAIT) as db:
                        _keep(db, batch)
            batch.clear()


def quick_to_read(db: sqlite3.Connection, most: int) -> int:
    """How many of the latest matches have tallies, or can be counted in a moment."""
    hands = 0
    latest = db.execute("SELECT id, tally FROM matches ORDER BY id DESC LIMIT ?", (most,))
    for place, (match_id, text) in enumerate(latest.fetchall()):
        if not tally.parse(text):
            hands += len(record.stored(db, match_id)[1])
            if place and hands > _HANDS_IN_A_MOMENT:
                return place
    return most


def _keep(db: sqlite3.Connection, batch: list[tuple[Record, str]]) -> None:
    with opening.transaction(db):
        for played, text in batch:
            # A match may have moved on since the snapshot was taken.
            if record.stored(db, played.id or 0) == (played.match.seed, played.stored):
                db.execute("UPDATE matches SET tally = ? WHERE id = ?", (text, played.id))
