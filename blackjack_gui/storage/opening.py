"""Opens the save, and checks that it is one. `wait` is how many milliseconds it may be busy."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ..language import _
from . import paths, schema
from .errors import DamagedSaveError, NewerSaveError, SaveError, is_busy, is_refused_statement
from .paths import backup_of, log_of


@contextmanager
def reading(path: Path, wait: int) -> Iterator[sqlite3.Connection]:
    """The save as it is at one moment. A missing save reads as empty, and is not created."""
    if _exists(path):
        with using(connect(path, wait)) as db:
            db.execute("BEGIN")
            if not is_blank(db, path):
                yield db
                return
    with using(scratch()) as db:
        schema.upgrade(db)
        yield db


@contextmanager
def writing(path: Path, wait: int) -> Iterator[sqlite3.Connection]:
    if not _exists(path):  # a player who deletes the save wants a fresh start
        path.parent.mkdir(parents=True, exist_ok=True)
        backup_of(path).unlink(missing_ok=True)
    with using(connect(path, wait)) as db:
        prepare(db, path)
        yield db


@contextmanager
def snapshot(path: Path, wait: int) -> Iterator[sqlite3.Connection]:
    """A private copy for long work, because no move can be saved while the save itself is read."""
    with using(scratch()) as copy:
        with reading(path, wait) as db:
            db.backup(copy)
        schema.upgrade(copy)
        yield copy


@contextmanager
def using(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Closes `db` afterwards. If SQLite refuses a statement, finds out whose fault that is."""
    with closing(db):
        try:
            yield db
        except sqlite3.Error as error:
            if not is_refused_statement(error):
                raise
            check_pages(db)
            raise RuntimeError(f"The save is whole, so the game's SQL is wrong: {error}") from error


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Holds the save's write lock, which one thread of one copy of the game can have at a time."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def scratch() -> sqlite3.Connection:
    """An empty database with no name. SQLite keeps it where not even a crash leaves a file."""
    return sqlite3.connect("")


def connect(path: Path, wait: int) -> sqlite3.Connection:
    _drop_foreign_log(path)
    is_writable = os.access(path, os.W_OK) and os.access(paths.target_of(path).parent, os.W_OK)
    if is_writable or not path.exists() or any(map(paths.size, paths.files(path)[1:])):
        return sqlite3.connect(path, timeout=wait / 1000)
    # Unless it is told that the file cannot change, SQLite must create files just to read format 1.
    return sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)


def is_blank(db: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is yet to be set up. Raises if it is neither that nor a save we know.

    Call it in a transaction, or another copy could set the file up between two of the checks.
    """
    found = schema.version(db)
    if found > schema.VERSION:
        raise NewerSaveError(_("it is from a newer version of the game"))
    if found < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise DamagedSaveError(_("it is not a save of this game"))
    if found < 1 and backup_of(path).exists():
        raise DamagedSaveError(_("it has been emptied"))
    # SQLite fills a last page that is cut short with zeros, and reports nothing.
    (page_size,) = db.execute("PRAGMA page_size").fetchone()
    if path.stat().st_size % page_size and not paths.size(log_of(path)):
        raise DamagedSaveError(_("it is cut short"))
    return found < 1


def prepare(db: sqlite3.Connection, path: Path) -> None:
    """Make the file ready for commits that survive a crash, but do not wait for the disk."""
    with db:
        db.execute("BEGIN")
        is_new = is_blank(db, path)
    db.execute("PRAGMA fullfsync = ON")  # see `copying.sync`
    if log_of(path).exists():
        _leave_wal_mode(db)
    if not is_new:
        schema.upgrade(db)  # a migration does wait for the disk, as format 1 has no backup
    db.executescript("PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON")
    if is_new:
        schema.upgrade(db)
        _start_backup(db, path)


def check_pages(db: sqlite3.Connection) -> None:
    """Raises if the file fails SQLite's own check, or lacks a table or a column."""
    try:
        is_whole = db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        is_whole = is_whole and schema.has_every_column(db)
    except sqlite3.Error as error:
        if not is_refused_statement(error):
            raise
        is_whole = False
    if not is_whole:
        raise DamagedSaveError(_("parts of it cannot be read"))


def _exists(path: Path) -> bool:
    """A link that has lost its target is not a deleted save: its drive may just be unplugged."""
    if path.exists():
        return True
    if path.is_symlink() and backup_of(path).exists():
        raise SaveError(_("it is a link to a file that is not there"))
    return False


def _start_backup(db: sqlite3.Connection, path: Path) -> None:
    """A backup of the empty save, so that a recovery can tell that it has every move."""
    with transaction(db):
        if not backup_of(path).exists():  # a copy that started at the same moment may have made it
            with closing(sqlite3.connect(backup_of(path))) as backup:
                backup.execute("PRAGMA synchronous = OFF")
                schema.upgrade(backup)


def _leave_wal_mode(db: sqlite3.Connection) -> None:
    """Move the log's changes into the file. While release 1.0 has it open, the log must stay."""
    try:
        db.execute("PRAGMA journal_mode = DELETE").fetchall()
    except sqlite3.OperationalError as error:
        if not is_busy(error):
            raise


def _drop_foreign_log(path: Path) -> None:
    """SQLite would apply a log that 1.0 left to any file that has since taken the save's place."""
    if paths.size(log_of(path)):
        with suppress(OSError):
            with path.open("rb") as file:
                uses_no_log = file.read(20)[18:] == b"\1\1"  # the header has 2, 2 in WAL mode
            if uses_no_log:
                _save, log, index, _journal = paths.files(path)
                log.unlink()
                index.unlink()
