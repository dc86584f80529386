"""The spare copy: a backup of the save, followed by a line for each change since it was made.

SQLite ignores whatever follows a database's last page. Adding a line there takes microseconds,
cannot harm the backup, and needs no tidying up, as the next backup replaces the whole file.
"""

import json
import os
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from . import database, record
from .database import COLUMNS, Rows, spare_of
from .job import Progress, counted

_MARK = b"\nchanged "

_UNLIKE_SPARE = """
SELECT id FROM (SELECT id, seed FROM main.matches EXCEPT SELECT id, seed FROM spare.matches)
UNION SELECT match_id FROM main.hands NATURAL LEFT JOIN spare.hands AS old WHERE old.id IS NULL
UNION SELECT match_id FROM main.hands WHERE match_id NOT IN (SELECT id FROM main.matches)
UNION SELECT match_id FROM spare.hands
    WHERE id NOT IN (SELECT id FROM main.hands) AND match_id IN (SELECT id FROM main.matches)
"""


def add_change(save: Path, change: Mapping[str, Rows]) -> None:
    """`change` has the new rows of each table. A failure only leaves the spare a little behind."""
    with suppress(OSError):
        _append(spare_of(save), _MARK + json.dumps(change, default=str).encode())


def changes(save: Path) -> dict[str, Rows]:
    """The rows that each table has gained since the backup, oldest first."""
    found: dict[str, Rows] = {table: [] for table in COLUMNS}
    for line in _read(spare_of(save)).split(_MARK)[1:]:
        with suppress(ValueError, KeyError, TypeError, AttributeError):  # torn by a power cut
            for table, rows in json.loads(line).items():
                width = len(COLUMNS[table].split())
                found[table] += (tuple(row) for row in rows if len(row) == width)
    return found


def check(db: sqlite3.Connection, save: Path, progress: Progress) -> None:
    """Raises if this snapshot of the save is damaged. What the spare has was checked before."""
    progress(0)
    database.check_pages(db)
    progress(0)
    db.execute("SELECT name, value FROM settings").fetchall()  # garbled text shows only when read
    for match_id in counted(_unchecked_matches(db, spare_of(save)), progress):
        record.read(db, match_id)


def end(save: Path) -> int:
    """Where the next line will go."""
    spare = spare_of(save)
    return spare.stat().st_size if spare.exists() else 0


def replace(db: sqlite3.Connection, save: Path, keep_from: int = 0) -> None:
    """Lines from the byte `keep_from` on are newer than `db`, and move to the new spare."""
    spare = spare_of(save)
    with database.drafted(db, save.parent) as draft:
        if keep_from:
            _append(draft, _read(spare, keep_from))
        draft.replace(spare)


def _unchecked_matches(db: sqlite3.Connection, spare: Path) -> list[int]:
    if spare.exists():
        with suppress(*database.FAILURES):  # a damaged spare vouches for nothing
            db.execute("ATTACH ? AS spare", (os.fsencode(spare),))
            try:
                return [match_id for (match_id,) in db.execute(_UNLIKE_SPARE).fetchall()]
            finally:
                db.execute("DETACH spare")
    query = "SELECT id FROM matches UNION SELECT match_id FROM hands"
    return [match_id for (match_id,) in db.execute(query)]


def _append(file: Path, data: bytes) -> None:
    if file.exists():
        with file.open("ab", buffering=0) as opened:
            opened.write(data)


def _read(file: Path, start: int = 0) -> bytes:
    try:
        with file.open("rb") as opened:
            opened.seek(start)
            return opened.read()
    except OSError:
        return b""
