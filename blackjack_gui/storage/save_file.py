"""Opens the save for one piece of work at a time, and has it mended if that meets damage."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..words import saving
from . import files, recovery, schema
from .errors import FAILURES, DamagedSaveError, SaveError, is_damage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_QUICK_TO_CHECK = 500_000  # bytes, or about 4,000 hands
_SMALLEST_PAGE = 512  # bytes; SQLite itself overlooks a last page that is cut short
# Places in a database's header, from sqlite.org/fileformat.html.
_LOG_MODE, _COMMITS, _PAGES, _FILE_ID = slice(18, 20), slice(24, 28), slice(28, 32), slice(68, 72)
_HEADER_START = b"SQLite format 3\0"


class SaveFile:
    """Opens the file anew each time, in case it was replaced or deleted. Any thread may use it.

    Its recoveries are limited, so that a failing disk is not filled with damaged files.
    """

    def __init__(self, path: Path, recoveries: int = 3) -> None:
        self.news: list[Callable[[], str]] = []  # worded later, when the language is known
        self._path, self._recoveries_left, self._is_checked = path, recoveries, False

    def use(self, work: Work[T], writes: bool = False) -> T:
        """Does the work. If that meets damage, it mends the save and does the work again."""
        if writes:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(files.lock(self._path)):
            try:
                return self._run(work, writes)
            except FAILURES as error:
                self._is_checked = False  # only a check can tell if a table has been garbled
                if not (is_damage(error) and self._recoveries_left):
                    raise
                self._recover(error)
            return self._run(work, writes)

    def _run(self, work: Work[T], writes: bool) -> T:
        if not files.size(self._path):
            if files.backup_of(self._path).exists():
                if self._path.is_symlink() and not self._path.exists():
                    raise SaveError(saving.LINK_IS_BROKEN)  # its drive may only be unplugged
                raise DamagedSaveError(saving.MISSING)
            with schema.in_memory() as empty:
                if not writes:
                    return work(empty)
                files.replace(self._path, empty)
        _drop_foreign_journals(self._path)
        with files.connect(self._path) as db:
            self._check(db)
            if writes:
                # EXTRA waits for the disk even to delete the journal, which is what ends a commit.
                db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
                with suppress(sqlite3.OperationalError):  # format 1's log may still be in use
                    db.execute("PRAGMA journal_mode = DELETE").fetchall()
                schema.upgrade(db)
            return work(db)

    def _check(self, db: sqlite3.Connection) -> None:
        if (version := schema.version(db)) > schema.VERSION:
            raise SaveError(saving.TOO_NEW)
        if not version or (size := files.size(self._path)) % _SMALLEST_PAGE:
            raise DamagedSaveError(saving.DAMAGED)
        # Damage is best found before anything is written. A long history would hold up the
        # launch, so its pages are checked a moment later, when its backup is made.
        if not self._is_checked:
            schema.check(db, every_page=size < _QUICK_TO_CHECK)
            self._is_checked = True

    def _recover(self, damage: Exception) -> None:
        """The save is replaced in one step, so after a crash the recovery simply starts again."""
        with schema.in_memory() as db:
            had_backup = recovery.rebuild(db, self._path, damage)
            damaged_file = files.replace(self._path, db, "damaged" if self._path.exists() else "")
        self.news.append(lambda: saving.recovered(damaged_file, had_backup))
        self._recoveries_left -= bool(damaged_file)


def _drop_foreign_journals(save: Path) -> None:
    """Deletes a journal or a log that a crash left, if another file has taken the save's place.

    SQLite cannot tell, and would write the old file's pages into the new one.
    """
    journal, log = files.beside(save, "-journal"), files.beside(save, "-wal")
    header = save.read_bytes()[:100] if files.size(journal) or files.size(log) else b""
    if header.startswith(_HEADER_START):  # otherwise they may have the page that mends it
        if files.size(log) and header[_LOG_MODE] != b"\2\2":
            log.unlink()
        if files.size(journal) and not _is_journal_of(header, journal.read_bytes()):
            journal.unlink()


def _is_journal_of(header: bytes, journal: bytes) -> bool:
    """A journal has the file's old length, and the old version of each page that was to change."""
    if _HEADER_START not in journal:
        return header[_PAGES] == journal[16:20]
    old_header = journal[journal.index(_HEADER_START) :]
    commits_since = int.from_bytes(header[_COMMITS]) - int.from_bytes(old_header[_COMMITS])
    return header[_FILE_ID] == old_header[_FILE_ID] and commits_since in (0, 1)
