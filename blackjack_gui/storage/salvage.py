"""Copies whatever can still be read of a file into another database."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from . import files, schema
from .errors import NONSENSE, is_busy

OLD_LINE = b"\nchanged "  # release 1.3 added each move after its backup's last page, as JSON
_MOST_MISSES = 2048  # failed reads in a row, after which the rest of a table is given up
# The index has the seeds too, in case the table's own page is lost.
_MATCHES_FROM_INDEX = """
INSERT OR IGNORE INTO matches (id, seed, started_at)
SELECT id, seed, (SELECT min(played_at) FROM main.hands WHERE match_id = found.id)
FROM other.matches AS found INDEXED BY matches_by_seed ORDER BY seed
"""


@contextmanager
def attached(db: sqlite3.Connection, file: Path) -> Iterator[None]:
    """Within this block the file is `other`. If it is no database, each query on it fails."""
    if files.size(file):
        attempt(db, "ATTACH ? AS other", bytes(file))
    try:
        yield
    finally:
        attempt(db, "DETACH other")  # Windows replaces no file that is open


def attempt(db: sqlite3.Connection, query: str, *values: object) -> list[Any] | None:
    """Its rows, or None if it fails. But a busy file raises, as waiting would give more."""
    try:
        with db:
            return db.execute(query, values).fetchall()
    except (sqlite3.Error, *NONSENSE) as error:
        if is_busy(error):
            raise
        return None


def add_rows(db: sqlite3.Connection, file: Path) -> None:
    """Adds the attached file's settings, and those of its rows whose ids `db` does not have."""
    for table in schema.TABLES:
        if attempt(db, f"SELECT 1 FROM other.{table} LIMIT 0") is not None:
            _add_table(db, table)
    attempt(db, _MATCHES_FROM_INDEX)
    for line in file.read_bytes().split(OLD_LINE)[1:] if file.exists() else ():
        with suppress(sqlite3.Error, *NONSENSE), db:
            changed = json.loads(line)
            for table in schema.TABLES:
                for row in changed.get(table, ()):
                    db.execute(f"REPLACE INTO {table} VALUES ({','.join('?' * len(row))})", row)


def _add_table(db: sqlite3.Connection, table: str) -> None:
    """Takes ever more rows at once, and steps over each damaged page in ever longer strides."""
    is_new = "1" if table == "settings" else f"rowid NOT IN (SELECT rowid FROM main.{table})"
    query = f"""REPLACE INTO {table} SELECT * FROM other.{table}
        WHERE rowid >= ?1 AND rowid < ?1 + ?2 AND {is_new} LIMIT ?2"""
    start, rows, misses = 0, 1, 0
    while misses < _MOST_MISSES and start < 2**62:
        if attempt(db, query, start, rows) is not None:
            start, rows, misses = start + rows, 2 * rows, 0
        elif rows > 1:
            rows = 1
        else:
            start, misses = start + 1 + misses // 256, misses + 1
