"""What the game says when something has happened to the save."""

import errno
import sqlite3
from pathlib import Path

from ..language import N_, _, ngettext

DAMAGED = N_("it is damaged")

# SQLite and the system explain themselves in English, so the usual causes are listed here.
_SQLITE_CAUSES = {
    # Translators: each cause ends a sentence such as "Cannot save to {path}: {cause}."
    sqlite3.SQLITE_FULL: N_("the disk is full"),
    sqlite3.SQLITE_READONLY: N_("it is read-only"),
    sqlite3.SQLITE_CANTOPEN: N_("it cannot be opened"),
    sqlite3.SQLITE_IOERR: N_("the disk reported an error"),
    sqlite3.SQLITE_BUSY: N_("another program is using it"),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: N_("the disk is full"),
    errno.EROFS: N_("it is read-only"),
    errno.EACCES: N_("you do not have permission"),
    errno.ENOENT: N_("there is no such folder"),
}

# Translators: each cause ends a sentence such as "Could not read {path}: {cause}."
MISSING = N_("it is missing")
BREAKS_THE_RULES = N_("a match in it breaks the rules")
LINK_IS_BROKEN = N_("it is a link to a file that is not there")
TOO_NEW = N_("it is from a newer version of the game, and is left untouched")
HOLDS_SAVED_GAMES = N_("that file holds saved games")

CANNOT_SAVE = N_(
    "Cannot save to {path}: {cause}. You can play on, but what you play is lost if you quit "
    "before saving works again."
)
CANNOT_READ = N_("Could not read {path}: {cause}.")
CANNOT_WRITE = N_("Could not write {path}: {cause}.")
CANNOT_CLEAR = N_("Could not clear the history in {path}: {cause}.")
CANNOT_BACK_UP = N_("Cannot keep a backup of {path}: {cause}.")
SAVE_IS_BUSY = N_("The save file is busy, so that match cannot be opened yet.")


def failure(sentence: str, path: object, error: Exception) -> str:
    """One of the sentences above, with the cause in the player's language if it is a usual one."""
    if isinstance(error, OSError):
        cause = _SYSTEM_CAUSES.get(error.errno, error.strerror)
    elif isinstance(error, UnicodeDecodeError):  # SQLite's message quoted damaged bytes
        cause = DAMAGED
    else:
        cause = _SQLITE_CAUSES.get(sqlite_code(error))
    return _(sentence).format(path=path, cause=_(cause or str(error)))


def sqlite_code(error: Exception | None) -> int:
    """SQLite's code for the kind of error, which is the lowest byte of its detailed code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def match_in_use() -> str:
    return _("Your match is open in another window.")


def recovered(damaged_file: Path | None, had_backup: bool) -> str:
    if damaged_file:
        news = _("The save was damaged, and has been mended. The damaged file is kept as {path}.")
    elif had_backup:
        news = _(
            "The save was missing, so it has come back from its backup. "
            "To start afresh, use Clear history."
        )
    else:
        news = _("The save was missing.")
    return f"{news.format(path=damaged_file)}\n{_losses(had_backup)}"


def mended_for_export(save: Path, damage: Exception, had_backup: bool) -> str:
    return f"{failure(CANNOT_READ, save, damage)}\n{_losses(had_backup)}"


def _losses(had_backup: bool) -> str:
    """A damaged file can lose rows without a trace, so this never promises that none were lost."""
    if had_backup:
        return _("What you played since the last backup may be missing.")
    return _("There was no whole backup, so some of your history may be missing.")


def replaced(save: Path, kept: Path) -> str:
    return _(
        "This save lacks games that were played here before. They are kept in {path}. "
        "To have them back, quit and put that file in the place of {name}."
    ).format(path=kept, name=save.name)


def unsaved(hands: int, answers: int, has_options: bool) -> list[str]:
    """A line for each kind of thing that quitting now would lose."""
    of_hands = ngettext("{count} hand is not saved.", "{count} hands are not saved.", hands)
    of_answers = ngettext(
        "{count} drill answer is not saved.", "{count} drill answers are not saved.", answers
    )
    lines = {of_hands: hands, of_answers: answers, _("Your options are not saved."): has_options}
    return [line for line, count in lines.items() if count]
