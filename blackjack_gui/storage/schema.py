"""The save's tables: setting them up, bringing an older format up to date, and checking them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..words import saving
from . import files, migration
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
            migration.fill_in(db)
            db.execute(f"PRAGMA user_version = {VERSION}")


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
