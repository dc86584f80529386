"""Works out what format 3 adds, for the rows of an older save."""

import re
import sqlite3

from ..coach import ANSWERS_REMEMBERED
from ..coach.old_records import last_move_within
from . import record

_DAYS = "INSERT OR IGNORE INTO match_days SELECT id, date(started_at, 'localtime') FROM matches"
# For an answer of which only the day is known: after the last match begun by then.
_PLACES_BY_DAY = """
INSERT OR IGNORE INTO answer_places
SELECT answer.id, match_id, number, length(moves)
FROM (SELECT id, day FROM answers ORDER BY id DESC LIMIT ?) AS answer JOIN hands ON hands.id = (
    SELECT id FROM hands WHERE moves != '' AND match_id = (
        SELECT max(match_id) FROM match_days WHERE day <= answer.day
    ) ORDER BY number DESC LIMIT 1
)
"""


def fill_in(db: sqlite3.Connection) -> None:
    """Gives each match a day and each answer a place, unless it has one already."""
    db.execute(_DAYS)
    # Format 2 may have a setting with a "match id:mistakes so far" for each of the latest answers.
    setting = db.execute("SELECT value FROM settings WHERE name = 'drill_moments'").fetchall()
    moments = re.findall(r"([0-9]{1,9}):([0-9]{1,9})", str(setting))
    places = {each: _place(db, *map(int, each)) for each in set(moments)}
    latest = db.execute("SELECT id FROM answers ORDER BY id DESC LIMIT ?", (len(moments),))
    rows = [(*row, *places[each]) for row, each in zip(latest, moments[::-1], strict=False)]
    db.executemany("INSERT OR IGNORE INTO answer_places VALUES (?, ?, ?, ?)", rows)
    db.execute(_PLACES_BY_DAY, (ANSWERS_REMEMBERED,))
    db.execute("DELETE FROM settings WHERE name IN ('drill_moments', 'has_finished_match')")


def _place(db: sqlite3.Connection, match_id: int, mistakes: int) -> tuple[int, int, int]:
    played = record.replay(*record.stored(db, match_id))  # None if the answer came before any match
    return (match_id, *last_move_within(played.match, mistakes)) if played else (0, 0, 0)
