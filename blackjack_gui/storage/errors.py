"""The ways in which a save can fail: damaged, busy, out of reach, or from a newer version."""

import errno
import sqlite3

from ..language import N_, _
from ..model import BlackjackError


class SaveError(BlackjackError):
    """The save file cannot be used."""


class NewerSaveError(SaveError):
    """A later version of the game wrote the file."""


class DamagedSaveError(SaveError):
    """The file is not a whole save."""


class BrokenMatchError(DamagedSaveError):
    """SQLite can read the file, but a match in it breaks the rules."""

    def __init__(self, cause: str, remedy: str) -> None:
        """`remedy` is for programs: what a player can do to start a recovery."""
        super().__init__(cause)
        self.remedy = remedy


# All that a file or a disk can cause. Any other exception is a bug in the game.
# SQLite's own message can quote the damaged bytes, which Python then fails to decode.
FAILURES = (SaveError, sqlite3.Error, OSError, UnicodeDecodeError)

_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
# Python gives no code when it finds text in the file that is not UTF-8.
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, None)
_REFUSED = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)

# SQLite and the system explain themselves in English, so the usual causes are listed here.
# Translators: each cause ends a sentence such as "Cannot save to {path}: {cause}."
_SQLITE_CAUSES: dict[int | None, str] = {
    sqlite3.SQLITE_FULL: N_("the disk is full"),
    sqlite3.SQLITE_READONLY: N_("it is read-only"),
    sqlite3.SQLITE_CANTOPEN: N_("it cannot be opened"),
    sqlite3.SQLITE_IOERR: N_("the disk reported an error"),
    **dict.fromkeys(_BUSY, N_("another program is using it")),
    **dict.fromkeys(_DAMAGED, N_("parts of it cannot be read")),
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: N_("No space left on device"),
    errno.EACCES: N_("Permission denied"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENOENT: N_("No such file or directory"),
}


def is_busy(error: Exception) -> bool:
    return _code(error) in _BUSY


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.Error):
        return _code(error) in _DAMAGED and not is_refused_statement(error)
    return isinstance(error, DamagedSaveError | UnicodeDecodeError)


def is_refused_statement(error: Exception) -> bool:
    """Whether the SQL does not fit the file. Either of the two could be at fault."""
    is_misuse = isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError)
    return is_misuse or _code(error) in _REFUSED


def cause(error: Exception) -> str:
    """A few words to end a notice with, in the player's language if the cause is a usual one."""
    if isinstance(error, OSError):
        known = _SYSTEM_CAUSES.get(error.errno)
        return _(known) if known else error.strerror or str(error)
    known = _SQLITE_CAUSES.get(_code(error))
    is_from_sqlite = isinstance(error, sqlite3.Error | UnicodeDecodeError)
    return _(known) if known and is_from_sqlite else str(error)


def _code(error: Exception) -> int | None:
    """SQLite's code for the kind of error, which is the lowest byte of its detailed code."""
    detailed: int | None = getattr(error, "sqlite_errorcode", None)
    return detailed and detailed & 0xFF
