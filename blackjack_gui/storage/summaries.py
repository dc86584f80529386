"""Reads the summary of every match. Counting one is slow, so its counts are kept in `tally`."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from ..coach import Counts, Summary, analysis, old_records, today
from ..model import MAX_SEED
from . import record, schema
from .errors import NONSENSE

# Slow work calls this often, with the share that is done. It stops the work by raising.
OnProgress = Callable[[float], object]
Tally = tuple[str, int, int]  # its text, its match's id, and the save's highest hand id at the time

_HANDS_IN_A_MOMENT = 300  # that can be counted in about a tenth of a second
# A garbled seed is cast to a number, and loses its tally, so that counting meets the damage.
_MATCHES = f"""
SELECT id, CAST(seed AS INT), {schema.IS_REPLAY}, coalesce(datetime(started_at, 'localtime'), ''),
    coalesce(date(day), ''), CASE WHEN seed BETWEEN 0 AND {MAX_SEED} THEN tally END
FROM matches LEFT JOIN match_days ON match_id = id WHERE {{which}} ORDER BY id DESC
"""


def read(
    db: sqlite3.Connection, which: str, tallies: list[Tally], on_progress: OnProgress | None
) -> list[Summary]:
    """The matches that meet this condition in SQL, oldest first. New tallies go in `tallies`.

    Without `on_progress` it counts for a moment, and then only daily matches, for the streak.
    """
    (last_hand,) = db.execute("SELECT max(id) FROM hands").fetchone()
    rows, found, hands_counted = db.execute(_MATCHES.format(which=which)).fetchall(), [], 0
    for match_id, seed, is_replay, started, day, tally in rows:
        counts = parse(tally)
        has_time = on_progress or hands_counted < _HANDS_IN_A_MOMENT
        if not counts and (has_time or today.day_of(seed)):
            played = record.read(db, match_id)
            counts = analysis.count(analysis.review_hands(played.match, played.coached))
            hands_counted += counts.hands
        if counts:
            found.append(Summary(seed, counts, match_id, bool(is_replay), started, day))
        if counts and on_progress:
            if (fresh := " ".join(map(str, counts))) != tally:
                tallies.append((fresh, match_id, last_hand))
            on_progress(len(found) / len(rows))
    return found[::-1]


def keep(db: sqlite3.Connection, tallies: list[Tally]) -> None:
    """Saves each tally, unless its match has moved on since it was counted."""
    is_unmoved = "? >= (SELECT max(id) FROM hands WHERE match_id = matches.id)"
    with db:
        db.executemany(f"UPDATE matches SET tally = ? WHERE id = ? AND {is_unmoved}", tallies)


@cache
def parse(tally: object) -> Counts | None:
    """None if the tally is missing or makes no sense."""
    with suppress(*NONSENSE):
        if str(tally).startswith("["):
            return old_records.counts_from_json(str(tally))
        return Counts(*map(int, str(tally).split()))
    return None
