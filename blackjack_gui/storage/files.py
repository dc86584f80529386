"""The files of the data folder, and ways to change them that a crash cannot leave half done."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from .errors import is_busy

SAVE = "games.sqlite3"


def backup_of(save: Path) -> Path:
    return save.with_name("games-spare.sqlite3")


def log_of(save: Path) -> Path:
    """SQLite's write-ahead log, where a save of format 1 may have its latest moves."""
    return Path(f"{os.path.realpath(save)}-wal")


def claim_of(save: Path, match_id: int) -> Path:
    return save.with_name(f"match-{match_id}.lock")


def size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def connect(file: Path, seconds: float = 0.1) -> closing[sqlite3.Connection]:
    """Opens a database, which may be busy for so many seconds."""
    is_writable = os.access(file, os.W_OK) and os.access(log_of(file).parent, os.W_OK)
    if is_writable or not file.exists() or size(log_of(file)):
        db = sqlite3.connect(file, timeout=seconds)
    else:  # unless it is told that the file cannot change, SQLite makes files just to read format 1
        db = sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")
    return closing(db)


def lock(file: Path, seconds: float = 3) -> sqlite3.Connection:
    """Keeps other windows and threads from the file until the result is closed, or raises.

    It is SQLite's lock on an empty file, which works on every system, and which a crash releases.
    """
    held = sqlite3.connect(":memory:", timeout=seconds, check_same_thread=False)
    try:
        held.execute("ATTACH ? AS file", (bytes(file.with_suffix(".lock")),))
        held.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        if is_busy(error):  # otherwise no file can be made here, so nobody else is saving
            held.close()
            raise
    return held


def sweep_locks(save: Path) -> set[Path]:
    """Deletes the locks that nobody holds, and returns those of the matches in play."""
    for file in [*save.parent.glob("match-*.lock"), *save.parent.glob("games*.lock")]:
        with suppress(sqlite3.Error, OSError):
            lock(file, seconds=0).close()
            file.unlink()
    return set(save.parent.glob("match-*.lock"))


def replace(file: Path, db: sqlite3.Connection) -> None:
    """Makes the file, or its link's target, a copy of `db`: in one step, and on the disk."""
    target = Path(os.path.realpath(file))
    draft = target.with_suffix(".part")
    draft.unlink(missing_ok=True)
    try:
        with connect(draft) as copy:
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON")
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # it inherits format 1's mode
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write(file: Path, data: bytes) -> None:
    """Returns once the data is on the disk. If that fails, it leaves no file."""
    try:
        with file.open("wb") as opened:
            opened.write(data)
            opened.flush()
            os.fsync(opened.fileno())
    except OSError:
        file.unlink(missing_ok=True)
        raise


def set_aside(file: Path, why: str) -> Path:
    """Copies the file, byte for byte, to the first free name for what is `damaged` or `kept`."""
    names = (file.with_name(f"games-{why}-{number}.sqlite3") for number in count(1))
    aside = next(name for name in names if not name.exists())
    write(aside, file.read_bytes())
    return aside


def delete_copies(save: Path) -> None:
    """Deletes all that was set aside, the backup, and any draft that a crash has left."""
    for name in ("damaged-[0-9]*.sqlite3*", "kept-[0-9]*.sqlite3*", "spare.sqlite3", "spare.part"):
        for file in save.parent.glob(f"games-{name}"):
            file.unlink()


def drop_foreign_journals(save: Path) -> None:
    """Deletes a journal or a log that a crash left, if another file has taken the save's place.

    SQLite cannot tell, and would write the old file's pages into the new one. The positions below
    are from sqlite.org/fileformat.html.
    """
    journal, log = Path(f"{os.path.realpath(save)}-journal"), log_of(save)
    header = save.read_bytes()[:100] if (size(journal) or size(log)) and size(save) else b""
    if size(log) and header[18:20] != b"\2\2":  # which a file that uses a log has there
        log.unlink()
    if size(journal) and not (header and _is_journal_of(header, journal.read_bytes())):
        journal.unlink()


def _is_journal_of(header: bytes, journal: bytes) -> bool:
    first_page = journal.find(b"SQLite format 3\0")
    if first_page < 0:  # it has not changed yet, so it still gives the length that the journal does
        return header[28:32] == journal[16:20]
    # Each commit adds one to a counter in the first page, whose old version the journal has.
    now, before = (int.from_bytes(page[24:28]) for page in (header, journal[first_page:]))
    return now - before in (0, 1)
