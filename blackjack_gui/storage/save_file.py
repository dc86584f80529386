"""Opens the save for one piece of work at a time, and has it mended if that meets damage."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..words import saving
from . import files, journal, recovery, schema
from .errors import FAILURES, DamagedSaveError, SaveError, is_damage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_QUICK_TO_CHECK = 500_000  # bytes, or about 4,000 hands
_LENGTH = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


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
                self._is_checked = (
                    False  # a garbled table fails in a way that only a check explains
                )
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
        journal.drop_if_foreign(self._path)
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
        size = files.size(self._path) + files.size(files.beside(self._path, "-wal"))
        if not version or size < db.execute(_LENGTH).fetchone()[0]:  # SQLite overlooks a small cut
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
