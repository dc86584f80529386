"""Reads whatever a damaged file still gives."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import files, schema
from .errors import NONSENSE, is_busy

Rows = list[tuple[Any, ...]]

OLD_LINE = b"\nchanged "  # release 1.3 added each move after its backup's last page, as JSON
_MOST_MISSES = 2048  # failed reads in a row, after which the rest of a table is given up


def read(file: Path) -> tuple[dict[str, Rows], bool]:
    """Each table's rows, of which a later replaces an earlier, and whether the file is whole."""
    rows: dict[str, Rows] = {table: [] for table in schema.TABLES}
    if not files.size(file):
        return rows, False
    with files.connect(file) as db:
        db.text_factory = str  # which is quicker, and refuses a row with garbled text
        _try(db, "PRAGMA writable_schema = ON")  # which lets SQLite read a file that is cut short
        is_whole = _try(db, "PRAGMA quick_check(1)") == [("ok",)]
        # The index has the seeds too, in case the table's own page is lost.
        rows["matches"] += _try(db, "SELECT id, seed, '', NULL FROM matches ORDER BY seed") or []
        for (table,) in _try(db, "SELECT name FROM sqlite_master") or []:
            if table in rows:
                rows[table] += _readable_rows(db, table)
    for line in file.read_bytes().split(OLD_LINE)[1:]:
        with suppress(*NONSENSE):
            for table, changed in json.loads(line).items():
                rows[table] += map(tuple, changed)
    for table, width in schema.TABLES.items():
        # A page that is cut short reads as blanks, and only a match's tally may be blank.
        filled = width - (table == "matches")
        rows[table] = [row for row in rows[table] if len(row) == width and None not in row[:filled]]
    return rows, is_whole


def _readable_rows(db: sqlite3.Connection, table: str) -> Rows:
    """Reads in ever larger batches, and steps over each damaged page in ever longer strides."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT ?"
    rows: Rows = []
    start, batch, misses = 0, 1, 0
    while misses < _MOST_MISSES and (found := _try(db, query, start, batch)) != []:
        if found and found[-1][0] >= start:
            rows += (row[1:] for row in found)
            start, batch, misses = found[-1][0] + 1, 2 * batch, 0
        elif batch > 1:
            batch = 1
        else:
            start, misses = start + 1 + misses // 256, misses + 1
    return rows


def _try(db: sqlite3.Connection, query: str, *values: int) -> Rows | None:
    """None if it fails. But a busy file raises, as waiting would give more."""
    try:
        return db.execute(query, values).fetchall()
    except (sqlite3.Error, *NONSENSE) as error:
        if is_busy(error):
            raise
        return None
