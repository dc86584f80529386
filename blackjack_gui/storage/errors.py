"""The ways in which a save can fail."""

import sqlite3

from ..model import BlackjackError
from ..words.saving import sqlite_code


class SaveError(BlackjackError):
    """The save cannot be used."""


class DamagedSaveError(SaveError):
    """The file is missing or damaged. `match_id` names a match in it that breaks the rules."""

    def __init__(self, cause: str, match_id: int | None = None) -> None:
        super().__init__(cause)
        self.match_id = match_id


class MatchInUseError(BlackjackError):
    """Another window is playing the match, or the save that has it is busy."""


class ExportError(BlackjackError):
    """The history was not written."""


# All that a file or a disk can cause. SQLite's own message can quote damaged bytes, which Python
# then fails to decode.
FAILURES = (SaveError, sqlite3.Error, OSError, UnicodeDecodeError)
# All that Python can raise at a garbled value.
NONSENSE = (ArithmeticError, AttributeError, BlackjackError, LookupError, TypeError, ValueError)


def is_busy(error: Exception | None) -> bool:
    return sqlite_code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    """A constraint counts, as the game's own rows break one only in a garbled table."""
    is_plain = isinstance(error, DamagedSaveError | UnicodeDecodeError | sqlite3.IntegrityError)
    return is_plain or sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
