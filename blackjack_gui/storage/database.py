"""The SQLite file: its format, and telling a damaged one from one that is out of reach."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from ..model import BlackjackError

FILE_NAME = "games.sqlite3"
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

_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DAMAGED = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or a column is missing
    sqlite3.SQLITE_CONSTRAINT,
    None,  # text that is not UTF-8
)


class SaveError(BlackjackError):
    """The save file cannot be used."""


class NewerSaveError(SaveError):
    """A later version of the game wrote the file."""


class DamagedSaveError(SaveError):
    """The file is not a whole save."""


class BrokenMatchError(DamagedSaveError):
    """The file reads well, but a match in it breaks the rules."""

    def __init__(self, cause: str, remedy: str) -> None:
        """`remedy` is for programs: what a player can do to have the damage set aside."""
        super().__init__(cause)
        self.remedy = remedy


# SQLite's own message can quote the damaged bytes, which Python then fails to decode.
FAILURES = (SaveError, sqlite3.Error, OSError, UnicodeDecodeError)


@contextmanager
def reading(path: Path, wait: int) -> Iterator[sqlite3.Connection]:
    """One view of the save, which is neither made nor migrated. `wait` is in milliseconds."""
    if path.exists():
        with closing(connect(path, wait)) as db:
            db.execute("BEGIN")
            if not is_blank(db, path):
                yield db
                return
    with closing(scratch()) as db:
        upgrade(db)
        yield db


@contextmanager
def writing(path: Path, wait: int) -> Iterator[sqlite3.Connection]:
    if not path.exists():  # a player who deletes the save wants a fresh start
        path.parent.mkdir(parents=True, exist_ok=True)
        spare_of(path).unlink(missing_ok=True)
    with closing(connect(path, wait)) as db:
        prepare(db, path)
        yield db


@contextmanager
def snapshot(path: Path, wait: int) -> Iterator[sqlite3.Connection]:
    """A private copy for long work: while the save itself is read, no move can be saved."""
    with closing(scratch()) as copy:
        with reading(path, wait) as db:
            db.backup(copy)
        upgrade(copy)
        yield copy


def scratch() -> sqlite3.Connection:
    """With no name SQLite uses memory, then a temporary file that even a kill does not leave."""
    return sqlite3.connect("")


def connect(path: Path, wait: int) -> sqlite3.Connection:
    _drop_foreign_log(path)
    is_writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    if is_writable or not path.exists() or _size(_log(path)) or _size(_journal(path)):
        return sqlite3.connect(path, timeout=wait / 1000)
    # Otherwise SQLite must make files beside a save in WAL mode, just to read it.
    return sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)


def is_blank(db: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is yet to be set up. Raises if it is neither that nor a save we know."""
    found = version(db)
    if found > VERSION:
        raise NewerSaveError("it is from a newer version of the game")
    if found < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise DamagedSaveError("it is not a save of this game")
    if found < 1 and spare_of(path).exists():
        raise DamagedSaveError("it has been emptied")
    # SQLite pads a last page that is cut short with zeros, and says nothing.
    (page_size,) = db.execute("PRAGMA page_size").fetchone()
    if path.stat().st_size % page_size and not _size(_log(path)):
        raise DamagedSaveError("it is cut short")
    return found < 1


def prepare(db: sqlite3.Connection, path: Path) -> None:
    """Make the file ready for commits that survive a kill, and do not wait for the disk."""
    is_new = is_blank(db, path)
    if _log(path).exists():
        _leave_wal_mode(db)
    if not is_new:
        upgrade(db)  # this once we do wait for the disk, as there may be no spare yet
    db.executescript("PRAGMA synchronous = OFF; PRAGMA foreign_keys = ON")
    if is_new:  # with a spare from the start, even the first move has a second copy
        upgrade(db)
        with closing(sqlite3.connect(spare_of(path))) as spare:
            spare.execute("PRAGMA synchronous = OFF")
            upgrade(spare)


def version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def upgrade(db: sqlite3.Connection) -> None:
    if version(db) < VERSION:
        db.executescript(_SCHEMA)


def check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DamagedSaveError("it fails SQLite's check")


@contextmanager
def drafted(db: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A copy that has reached the disk, to be renamed. The caller must have `claims.turn`."""
    draft = folder / "games.part"
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF").fetchall()
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # a copy inherits WAL mode
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def flush_to_disk(path: Path, wait: int) -> None:
    with closing(connect(path, wait)) as db, path.open("r+b") as file:
        os.fsync(file.fileno())
        # On POSIX, closing a file drops this process's locks on it, so let no move be under way.
        db.execute("BEGIN IMMEDIATE")


def is_busy(error: Exception) -> bool:
    return _code(error) in _BUSY


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.DatabaseError):
        return _code(error) in _DAMAGED and not isinstance(error, sqlite3.ProgrammingError)
    return isinstance(error, DamagedSaveError | UnicodeDecodeError)


def cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)


def copy_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        shutil.copyfile(path, aside)
        if _size(_log(path)):
            shutil.copyfile(_log(path), _log(aside))
    except OSError:
        delete(aside)
        raise
    return aside


@cache  # each move asks, and making a path is slow
def spare_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-spare")


def files(path: Path) -> tuple[Path, ...]:
    """The file, and those that SQLite may keep beside it."""
    return path, _log(path), Path(f"{path}-shm"), _journal(path)


def delete(path: Path) -> None:
    for file in files(path):
        file.unlink(missing_ok=True)


def _leave_wal_mode(db: sqlite3.Connection) -> None:
    """Release 1.0 kept its moves in a log beside the file. While it is running, so must we."""
    try:
        db.execute("PRAGMA journal_mode = DELETE").fetchall()
    except sqlite3.OperationalError as error:
        if not is_busy(error):
            raise


def _drop_foreign_log(path: Path) -> None:
    """SQLite would apply a log that 1.0 left to any file that has since taken the save's place."""
    if _size(_log(path)):
        with suppress(OSError):
            with path.open("rb") as file:
                uses_no_log = file.read(20)[18:] == b"\1\1"
            if uses_no_log:
                _log(path).unlink()
                Path(f"{path}-shm").unlink()


@cache
def _log(path: Path) -> Path:
    return Path(f"{path}-wal")


def _journal(path: Path) -> Path:
    return Path(f"{path}-journal")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _code(error: Exception) -> int | None:
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return extended and extended & 0xFF
