"""The save's tables: setting them up, bringing an older format up to date, and checking them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..language import _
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
SET = """
INSERT INTO settings VALUES (?, ?)
ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE value IS NOT excluded.value
"""
_COLUMNS = "SELECT tbl_name, each.name FROM sqlite_master, pragma_table_info(tbl_name) AS each"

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


def copied(original: sqlite3.Connection, copy: sqlite3.Connection) -> sqlite3.Connection:
    """Fills `copy`, brings it up to date, and returns it."""
    original.backup(copy)
    upgrade(copy)
    return copy


def check(db: sqlite3.Connection) -> None:
    """Raises if the file fails SQLite's own check, or lacks a table or a column."""
    with in_memory() as new:
        is_lacking = version(db) == VERSION and {*new.execute(_COLUMNS)} - {*db.execute(_COLUMNS)}
    if is_lacking or db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DamagedSaveError(_("it is damaged"))
