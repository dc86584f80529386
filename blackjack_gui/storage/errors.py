"""The ways in which a save can fail."""

import sqlite3

from ..model import BlackjackError


class SaveError(BlackjackError):
    """The save cannot be used."""


class DamagedSaveError(SaveError):
    """The file is missing, or is not a whole save."""


class BrokenMatchError(DamagedSaveError):
    """SQLite can read the file, but a match in it breaks the rules."""


class MatchInUseError(BlackjackError):
    """Another window is playing the match."""


class ExportError(BlackjackError):
    """The history was not written."""


# All that a file or a disk can cause. SQLite's own message can quote damaged bytes, which Python
# then fails to decode.
FAILURES = (SaveError, sqlite3.Error, OSError, UnicodeDecodeError)


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    is_ours = isinstance(error, DamagedSaveError | UnicodeDecodeError)
    return is_ours or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _code(error: Exception) -> int:
    """SQLite's code for the kind of error, which is the lowest byte of its detailed code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
