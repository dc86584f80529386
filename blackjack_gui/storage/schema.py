"""The save's tables, and bringing an older format up to date."""

import sqlite3
from contextlib import closing
from typing import Any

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

COLUMNS = {
    "matches": "id, seed, started_at, tally",
    "hands": "id, match_id, number, player_cards, dealer_cards, moves, coached, played_at",
    "settings": "name, value",
    "answers": "id, cards, up_card, move, day",
    "match_days": "match_id, day",
    "answer_places": "answer_id, match_id, hand, moves",
}
_ADDED_IN = {"answers": 2, "match_days": 3, "answer_places": 3}  # the others are from format 1

# A condition on a row of `matches`: it is a replay if an earlier one had the same seed.
IS_REPLAY = "id > (SELECT min(id) FROM matches AS first WHERE first.seed = matches.seed)"

Rows = list[tuple[Any, ...]]


def version(db: sqlite3.Connection) -> int:
    """The format's number, or 0 for a file that has not been set up."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    """In one transaction, so that a crash leaves the old format whole."""
    if (found := version(db)) < VERSION:
        with db:
            db.executescript(_SCHEMA)
            if found:
                from .migration import fill_in  # not at every launch

                fill_in(db)
            db.execute(f"PRAGMA user_version = {VERSION}")


def tables(db: sqlite3.Connection) -> set[str]:
    """The tables that a save of this format should have."""
    found = version(db)
    return {table for table in COLUMNS if _ADDED_IN.get(table, 1) <= found}


def has_every_column(db: sqlite3.Connection) -> bool:
    query = "SELECT name, dflt_value FROM pragma_table_info(?)"
    with closing(sqlite3.connect(":memory:")) as new:
        upgrade(new)
        return all(
            set(new.execute(query, (table,))) <= set(db.execute(query, (table,)))
            for table in tables(db)
        )
