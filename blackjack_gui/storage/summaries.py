"""Reads the summary of every match. Counting one is slow, so its counts are kept in `tally`."""

import json
import sqlite3
from contextlib import suppress

from ..coach import CELLS, Counts, Summary, review_hands, verdict
from ..coach.analysis import count
from ..model import MAX_SEED, STARTING_POINTS
from . import record
from .export import OnProgress
from .schema import IS_REPLAY

# A new tally, its match's id, and the id of that match's last hand when it was counted.
Tally = tuple[str, int, int]

_HANDS_IN_A_MOMENT = 300  # that can be counted in about a tenth of a second
_LAST_HAND = "(SELECT id FROM hands WHERE match_id = matches.id ORDER BY number DESC LIMIT 1)"
_MATCHES = f"""
SELECT id, seed, {IS_REPLAY}, coalesce(datetime(started_at, 'localtime'), ''),
    coalesce((SELECT date(day) FROM match_days WHERE match_id = matches.id), ''),
    CASE WHEN typeof(seed) = 'integer' AND seed BETWEEN 0 AND {MAX_SEED} THEN tally END,
    {_LAST_HAND}
FROM matches ORDER BY id DESC
"""
_NONSENSE = (ArithmeticError, LookupError, RecursionError, TypeError, ValueError)


def read(
    db: sqlite3.Connection, tallies: list[Tally], on_progress: OnProgress | None = None
) -> list[Summary]:
    """Oldest first. Each tally that it has to renew is added to `tallies`.

    Without `on_progress` it must be quick, so it leaves out what it cannot count in a moment.
    """
    rows, found, hands_counted = db.execute(_MATCHES).fetchall(), [], 0
    for match_id, seed, is_replay, started, day, tally, last_hand in rows:
        counts = _parsed(tally)
        if not counts and (on_progress or hands_counted < _HANDS_IN_A_MOMENT):
            played = record.read(db, match_id)
            counts = count(review_hands(played.match, played.coached))
            hands_counted += counts.hands
        if counts:
            found.append(Summary(seed, counts, match_id, bool(is_replay), started, day))
            if (fresh := " ".join(map(str, counts))) != tally:
                tallies.append((fresh, match_id, last_hand))
        if on_progress:
            on_progress(len(found) / len(rows))
    return found[::-1]


def keep(db: sqlite3.Connection, tallies: list[Tally]) -> None:
    """Saves each tally, unless its match has moved on since it was counted."""
    with db:
        db.executemany(f"UPDATE matches SET tally = ? WHERE id = ? AND {_LAST_HAND} = ?", tallies)


def _parsed(tally: str | None) -> Counts | None:
    """None if the tally is missing or makes no sense."""
    with suppress(*_NONSENSE):
        if tally:
            return _from_json(tally) if tally[0] == "[" else Counts(*map(int, tally.split()))
    return None


def _from_json(tally: str) -> Counts:
    """An older save's tally lists each move that was not the very best, with what it gave up."""
    (won, pushed, lost, unaided, _best, hints), worse_moves, _cells, *_more = json.loads(tally)
    mistakes = sum(
        verdict.is_mistake(CELLS[cell], move, millionths / 1e6)
        for move, cell, _cost, millionths, _is_coached in worse_moves
    )
    hands, points = won + pushed + lost, STARTING_POINTS + won - lost
    return Counts(*map(int, (hands, points, unaided + hints, mistakes, hints)))
