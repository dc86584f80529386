"""The SQLite file: its format, and telling a damaged one from one that is out of reach."""

import shutil
import sqlite3
from itertools import count
from pathlib import Path

from ..model import BlackjackError

FILE_NAME = "games.sqlite3"
VERSION = 1

_SCHEMA = f"""
PRAGMA journal_mode = WAL;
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
PRAGMA user_version = {VERSION};
COMMIT;
"""

# With these a commit survives a kill without waiting for the disk. `Store.tidy` checkpoints.
_CONNECTION_SETTINGS = """
PRAGMA synchronous = NORMAL;
PRAGMA wal_autocheckpoint = 0;
PRAGMA foreign_keys = ON;
PRAGMA cache_size = -256;
"""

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
        """`remedy` makes the game read the match, and so set the damage aside."""
        super().__init__(cause)
        self.remedy = remedy


FAILURES = (SaveError, sqlite3.Error, OSError)


def is_blank(db: sqlite3.Connection, path: Path) -> bool:
    """Whether the file is yet to be set up. Raises if it is neither that nor a save we know."""
    version, tables, page_size = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master), page_size"
        " FROM pragma_user_version, pragma_page_size"
    ).fetchone()
    if version > VERSION:
        raise NewerSaveError("it is from a newer version of the game")
    if version < VERSION and tables:
        raise DamagedSaveError("it is not a save of this game")
    # SQLite pads a last page that is cut short with zeros, and says nothing.
    if path.stat().st_size % page_size and not _size(_log(path)):
        raise DamagedSaveError("it is cut short")
    return bool(version < VERSION)


def prepare(db: sqlite3.Connection, path: Path) -> None:
    blank = is_blank(db, path)
    db.executescript(_CONNECTION_SETTINGS + (_SCHEMA if blank else ""))


def is_busy(error: Exception) -> bool:
    return _code(error) in _BUSY


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.DatabaseError):
        return _code(error) in _DAMAGED
    return isinstance(error, DamagedSaveError)


def cause(error: Exception) -> str:
    return (isinstance(error, OSError) and error.strerror) or str(error)


def copy_aside(path: Path) -> Path:
    """Call this before closing the file, as closing folds the write-ahead log into it."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    shutil.copyfile(path, aside)
    if _size(_log(path)):
        shutil.copyfile(_log(path), _log(aside))
    return aside


def files(path: Path) -> tuple[Path, ...]:
    return path, _log(path), Path(f"{path}-shm")


def delete(path: Path) -> None:
    for file in files(path):
        file.unlink(missing_ok=True)


def _log(path: Path) -> Path:
    return Path(f"{path}-wal")


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _code(error: Exception) -> int | None:
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return extended and extended & 0xFF
