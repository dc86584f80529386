"""Opens the save for one piece of work at a time, and has it mended if that meets damage."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..language import _
from . import files, recovery, schema
from .errors import FAILURES, DamagedSaveError, SaveError, is_damage

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_QUICK_TO_CHECK = 500_000  # bytes, or about 4,000 hands
_MOST_RECOVERIES = 3  # in one run, so that a failing disk is not filled with damaged files
_LENGTH = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class SaveFile:
    """Opens the file anew each time, in case it was replaced or deleted. Any thread may use it."""

    def __init__(self, path: Path, news: list[str]) -> None:
        self._path, self._news = path, news
        self._is_checked, self._recoveries = False, 0

    def use(self, work: Work[T], writes: bool = False) -> T:
        """Does the work. If that meets damage, it mends the save and does the work again."""
        if writes:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(files.lock(self._path)):
            try:
                return self._run(work, writes)
            except FAILURES as error:
                if not is_damage(error):
                    raise
                self.recover(error)
            return self._run(work, writes)

    def recover(self, damage: Exception) -> None:
        if self._recoveries == _MOST_RECOVERIES:
            raise damage
        is_kept = self._path.exists()
        self._news.append(recovery.recover(self._path, damage))
        self._recoveries += is_kept

    def _run(self, work: Work[T], writes: bool) -> T:
        with opened(self._path, makes_it=writes) as db:
            # Damage is best found before anything is written. A long history would hold up the
            # launch, so it is checked a moment later, when its backup is made.
            if not self._is_checked and files.size(self._path) < _QUICK_TO_CHECK:
                schema.check(db)
            self._is_checked = True
            if writes:
                # EXTRA waits for the disk even to delete the journal, which is what ends a commit.
                db.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
                with suppress(sqlite3.OperationalError):  # format 1's log may still be in use
                    db.execute("PRAGMA journal_mode = DELETE").fetchall()
                schema.upgrade(db)
            return work(db)


@contextmanager
def opened(
    save: Path, makes_it: bool = False, seconds: float = 0.1
) -> Iterator[sqlite3.Connection]:
    """The save, once it is known to be one. If there has never been one, it is an empty one."""
    files.drop_foreign_journals(save)
    if not files.size(save):
        if files.backup_of(save).exists():
            if save.is_symlink() and not save.exists():  # its drive may only be unplugged
                raise SaveError(_("it is a link to a file that is not there"))
            raise DamagedSaveError(_("it is missing"))
        with schema.in_memory() as empty:
            if not makes_it:
                yield empty
                return
            files.replace(save, empty)
    with files.connect(save, seconds) as db:
        if schema.version(db) > schema.VERSION:
            raise SaveError(_("it is from a newer version of the game, and is left untouched"))
        (length,) = db.execute(_LENGTH).fetchone()  # SQLite itself overlooks a cut last page
        if not schema.version(db) or files.size(save) + files.size(files.log_of(save)) < length:
            raise DamagedSaveError(_("it is damaged"))
        yield db
