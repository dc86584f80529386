"""The backup, or "spare": a copy of the save, then a line of JSON for each change since.

SQLite ignores whatever follows a database's last page. Adding a line there is quick, cannot harm
the copy, and needs no cleaning up, because the next backup replaces the whole file.

Lines are added, and the file is replaced, only under the save's write lock. So no line can go
into a backup that is just being thrown away.
"""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path

from . import copying, opening, paths, record
from .errors import FAILURES
from .job import Progress, counted, unwatched
from .paths import backup_of
from .schema import COLUMNS, Rows

_MARK = b"\nchanged "
_WAIT = 250  # milliseconds for a busy save

# Matches that are new, that have a new hand, that have hands but no row, and that have lost a hand.
_UNLIKE_BACKUP = """
SELECT id FROM (SELECT id, seed FROM main.matches EXCEPT SELECT id, seed FROM backup.matches)
UNION SELECT match_id FROM main.hands NATURAL LEFT JOIN backup.hands AS old WHERE old.id IS NULL
UNION SELECT match_id FROM main.hands WHERE match_id NOT IN (SELECT id FROM main.matches)
UNION SELECT match_id FROM backup.hands
    WHERE id NOT IN (SELECT id FROM main.hands) AND match_id IN (SELECT id FROM main.matches)
"""


def add_change(save: Path, change: Mapping[str, Rows]) -> bool:
    """Add a line with these rows of each table. False if it could not be written.

    If there is no backup yet, this starts one that has only lines.
    """
    try:
        _append(backup_of(save), _MARK + json.dumps(change, default=str).encode())
    except OSError:
        return False
    return True


def changes(save: Path) -> dict[str, Rows]:
    """The rows of each table that the lines hold, oldest first."""
    found: dict[str, Rows] = {table: [] for table in COLUMNS}
    for change in filter(None, _parsed_lines(save)):
        for table, rows in change.items():
            found[table] += rows
    return found


def has_torn_line(save: Path) -> bool:
    """Whether a power cut or a full disk has left a line that cannot be read."""
    return None in _parsed_lines(save)


def check(db: sqlite3.Connection, save: Path, progress: Progress) -> None:
    """Raises if this snapshot of the save is damaged.

    Replaying a match is slow, so one that is the same in the backup is not checked a second time.
    """
    progress(0)
    opening.check_pages(db)
    progress(0)
    db.execute("SELECT name, value FROM settings").fetchall()  # garbled text shows only when read
    for match_id in counted(_unchecked_matches(db, backup_of(save)), progress):
        record.read(db, match_id)


def end(save: Path) -> int:
    """The byte at which the next line will start."""
    return paths.size(backup_of(save))


def replace(
    db: sqlite3.Connection, save: Path, keep_from: int | None = None, progress: Progress = unwatched
) -> None:
    """Make `db` the backup. Lines from the byte `keep_from` on are newer than `db`, and stay."""
    backup = backup_of(save)
    with copying.drafted(db, save.parent) as draft:
        if keep_from is None:  # only a program written for release 1.1 leaves it out
            copying.once_closed(lambda: draft.replace(backup), progress)
        elif save.exists():
            with closing(opening.connect(save, _WAIT)) as live, opening.transaction(live):
                # The player may have deleted the save since `db` was copied, and begun a new one.
                # Then their first matches differ. An empty `db` is safe if every line is kept.
                first = _first_match(db)
                if first == _first_match(live) or not (first or keep_from):
                    _append(draft, b"".join(_MARK + line for line in _lines(backup, keep_from)))
                    copying.once_closed(lambda: draft.replace(backup), progress)


def _first_match(db: sqlite3.Connection) -> Rows:
    return db.execute("SELECT id, seed, started_at FROM matches ORDER BY id LIMIT 1").fetchall()


def _unchecked_matches(db: sqlite3.Connection, backup: Path) -> list[int]:
    if backup.exists():
        with suppress(*FAILURES):  # if the backup is damaged too, every match is checked
            db.execute("ATTACH ? AS backup", (os.fsencode(backup),))
            try:
                return [match_id for (match_id,) in db.execute(_UNLIKE_BACKUP).fetchall()]
            finally:
                db.execute("DETACH backup")
    query = "SELECT id FROM matches UNION SELECT match_id FROM hands"
    return [match_id for (match_id,) in db.execute(query)]


def _parsed_lines(save: Path) -> Iterator[dict[str, Rows] | None]:
    """None stands for a line that cannot be read."""
    widths = {table: len(columns.split()) for table, columns in COLUMNS.items()}
    with suppress(OSError):
        for line in _lines(backup_of(save)):
            try:
                yield {
                    table: [tuple(row) for row in rows if len(row) == widths[table]]
                    for table, rows in json.loads(line).items()
                    if table in widths
                }
            except (ValueError, TypeError, AttributeError):
                yield None


def _lines(file: Path, start: int = 0) -> list[bytes]:
    if not file.exists():
        return []
    with file.open("rb") as opened:
        opened.seek(start)
        return opened.read().split(_MARK)[1:]


def _append(file: Path, data: bytes) -> None:
    with file.open("ab") as opened:
        opened.write(data)
