"""The save's tables: setting them up, bringing an older format up to date, and checking them."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..coach import ANSWERS_REMEMBERED
from ..coach.old_records import last_move_within
from ..words import saving
from . import files, record
from .errors import DamagedSaveError

VERSION = 3

# Each format has only added to the one before, so this sets up a new save and migrates an old one.
_SCHEMA = """
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seed INTEGER NOT NULL,
    started_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    tally TEXT
);
CREATE INDEX IF NOT EXISTS matches_by_seed ON matches (seed);
CREATE TABLE IF NOT EXISTS hands (
    id INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    player_cards TEXT NOT NULL,
    dealer_cards TEXT NOT NULL,
    moves TEXT NOT NULL,
    coached TEXT NOT NULL,
    played_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    UNIQUE (match_id, number)
);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value NOT NULL);
CREATE TABLE IF NOT EXISTS answers (
    id INTEGER PRIMARY KEY,
    cards TEXT NOT NULL,
    up_card TEXT NOT NULL,
    move TEXT NOT NULL,
    day TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS match_days (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    day TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS answer_places (
    answer_id INTEGER PRIMARY KEY REFERENCES answers ON DELETE CASCADE,
    match_id INTEGER NOT NULL,
    hand INTEGER NOT NULL,
    moves INTEGER NOT NULL
);
"""

TABLES = "matches", "hands", "settings", "answers", "match_days", "answer_places"
_COLUMNS = "SELECT tbl_name, each.name FROM sqlite_master, pragma_table_info(tbl_name) AS each"
_FAULTS = """
SELECT 1 FROM pragma_integrity_check WHERE integrity_check != 'ok'
UNION ALL SELECT 1 FROM hands WHERE match_id NOT IN (SELECT id FROM matches) LIMIT 1
"""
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

# A condition on a row of `matches`: it is a replay if an earlier one had the same seed.
IS_REPLAY = "id > (SELECT min(id) FROM matches AS first WHERE first.seed = matches.seed)"


def version(db: sqlite3.Connection) -> int:
    """The format's number, or 0 for a file that has not been set up."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    """Brings the tables up to date in one transaction, so a crash leaves the old format whole."""
    if version(db) < VERSION:
        with db:
            db.executescript(_SCHEMA)
            fill_in(db)
            db.execute(f"PRAGMA user_version = {VERSION}")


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


@contextmanager
def in_memory() -> Iterator[sqlite3.Connection]:
    """An empty, private save."""
    with files.connect(Path(":memory:")) as db:
        upgrade(db)
        yield db


def check(db: sqlite3.Connection, every_page: bool = True) -> None:
    """Raises if the file lacks a table or a column, or fails SQLite's own checks."""
    with in_memory() as new:
        faults = version(db) == VERSION and {*new.execute(_COLUMNS)} - {*db.execute(_COLUMNS)}
    if faults or (every_page and db.execute(_FAULTS).fetchall()):
        raise DamagedSaveError(saving.DAMAGED)
