"""The save's tables, and bringing an older format up to date."""

import sqlite3
from contextlib import closing
from typing import Any

VERSION = 2

# Each format has only added to the one before, so this sets up a new save and migrates an old one.
_SCHEMA = f"""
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
PRAGMA user_version = {VERSION};
COMMIT;
"""

COLUMNS = {
    "matches": "id, seed, started_at, tally",
    "hands": "id, match_id, number, player_cards, dealer_cards, moves, coached, played_at",
    "settings": "name, value",
    "answers": "id, cards, up_card, move, day",
}

Rows = list[tuple[Any, ...]]


def version(db: sqlite3.Connection) -> int:
    """The format's number, or 0 for a file that has not been set up."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    if version(db) < VERSION:
        db.executescript(_SCHEMA)


def tables(db: sqlite3.Connection) -> set[str]:
    """The tables that a save of this format should have."""
    return {0: set(), 1: COLUMNS.keys() - {"answers"}}.get(version(db), set(COLUMNS))


def has_every_column(db: sqlite3.Connection) -> bool:
    query = "SELECT name, dflt_value FROM pragma_table_info(?)"
    with closing(sqlite3.connect(":memory:")) as new:
        upgrade(new)
        return all(
            set(new.execute(query, (table,))) <= set(db.execute(query, (table,)))
            for table in tables(db)
        )
