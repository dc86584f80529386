"""Reads every row that a damaged file will still give."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from . import opening, schema
from .errors import FAILURES, is_busy
from .job import Progress
from .schema import COLUMNS, Rows

_WAIT = 100  # milliseconds for a busy file
_BATCH = 256  # rows
_MOST_MISSES = 2048  # failed reads in a row, after which the rest of a table is given up
_BYTES_PER_HAND = 100  # roughly, which is enough for a progress bar


def read(file: Path, progress: Progress, tables: Iterable[str] = COLUMNS) -> dict[str, Rows]:
    """The rows of each table. Raises only if the file is busy, as waiting would then give more."""
    found: dict[str, Rows] = {table: [] for table in COLUMNS}
    try:
        if size := file.stat().st_size:
            with closing(opening.connect(file, _WAIT)) as db:
                db.text_factory = lambda text: text.decode(errors="replace")
                db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file cut short
                db.execute("SELECT count(*) FROM sqlite_master").fetchall()  # fails if hopeless
                for table in tables:
                    for batch in _batches(db, table):
                        found[table] += batch
                        progress(min(1, len(found["hands"]) * _BYTES_PER_HAND / size))
    except FAILURES as error:
        if is_busy(error):
            raise
    return found


def is_undamaged(file: Path) -> bool:
    try:
        file.stat()  # raises if it is missing, where connecting would create it
        with closing(opening.connect(file, _WAIT)) as db:
            opening.check_pages(db)
            return schema.version(db) > 0
    except FAILURES:
        return False


def _batches(db: sqlite3.Connection, table: str) -> Iterator[Rows]:
    """At a damaged page, tries one row at a time until it finds the next that can be read."""
    query = f"SELECT rowid, {COLUMNS[table]} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT ?"
    start, size, misses = 0, _BATCH, 0
    while misses < _MOST_MISSES:
        try:
            rows = db.execute(query, (start, size)).fetchall()
        except (*FAILURES, OverflowError) as error:
            if is_busy(error):
                raise
            if size == 1:  # even one row fails, so step over it, in ever longer strides
                start, misses = start + 1 + misses // _BATCH, misses + 1
            size = 1
            continue
        if not rows or rows[-1][0] < start:
            return
        yield [row[1:] for row in rows]
        start, size, misses = rows[-1][0] + 1, min(2 * size, _BATCH), 0
