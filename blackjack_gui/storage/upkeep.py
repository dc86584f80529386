"""Maintenance: checking the save, renewing its backup, and filling the statistics' cache."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..language import _
from . import claims, copying, opening, paths, spare
from .errors import FAILURES, SaveError, cause, is_busy, is_damage
from .job import Job, Progress, part
from .save_file import CLEAN_UP, BusySaveError, SaveFile

if TYPE_CHECKING:
    from .statistics import Statistics

JOB_WAIT = 250  # milliseconds for a busy file; a job cannot be cancelled while it waits
_LAST_BACKUP = 0.25  # seconds that closing may spend on the backup


class Upkeep:
    """Works on a snapshot, in a job. It remembers what this run has done, so as to do it once."""

    def __init__(self, path: Path, file: SaveFile, notices: list[str]) -> None:
        self._path = path
        self._file = file
        self._notices = notices
        self.trouble: str | None = None  # the notice that backups fail, for as long as they do
        self._is_checked = False
        self._is_backed_up = False
        self._cache_is_checked = False  # so only matches with nothing cached need counting
        self._backup_failure: Exception | None = None

    def chores(self, progress: Progress) -> None:
        """One round of maintenance."""

        def work(progress: Progress) -> None:
            with self._backed_up(part(progress, 0, 0.3)) as db:
                self._fill_cache(db, part(progress, 0.3, 1))

        try:
            with self._file.reporting_bugs():
                self._file.mending(work, progress)
        except BusySaveError:
            return  # the next quiet moment will do
        except SaveError as error:
            self._file.complain(error)
        if self._backup_failure and not self.trouble and not self._file.is_in_trouble:
            text = _("Cannot keep a backup of the save in {path}: {cause}.")
            self.trouble = text.format(path=self._path.parent, cause=cause(self._backup_failure))
            self._notices.append(self.trouble)

    def statistics(self, progress: Progress) -> "Statistics":
        """Checks the save first, once in a run, because the cached counts could hide damage."""
        from .statistics import Statistics

        def read(progress: Progress) -> Statistics:
            snapshot = opening.snapshot(self._path, JOB_WAIT)
            with snapshot if self._is_checked else self._backed_up(part(progress, 0, 0.3)) as db:
                self._fill_cache(db, part(progress, 0.3, 0.98))
                return Statistics.read(db)

        return self._file.mending(read, progress)

    def close(self) -> None:
        """After a very short run the backup may be missing, or be of a save that was replaced."""

        def back_up(progress: Progress) -> None:
            with self._file.reporting_bugs(), self._backed_up(progress):
                pass

        if not self._is_backed_up and self._path.exists():
            job = Job(back_up)
            job.wait(_LAST_BACKUP)
            job.cancel(CLEAN_UP)  # if the file is in trouble, the next run will find it and say so

    @contextmanager
    def _backed_up(self, progress: Progress) -> Iterator[sqlite3.Connection]:
        """A snapshot that has passed its check, and has become the backup."""
        with ExitStack() as stack:
            with claims.turn(self._path.parent, progress):
                end = spare.end(self._path)
                db = stack.enter_context(opening.snapshot(self._path, JOB_WAIT))
                spare.check(db, self._path, progress)
                self._is_checked = True
                self._put_on_disk(db, end, progress)
            yield db

    def _put_on_disk(self, db: sqlite3.Connection, end: int, progress: Progress) -> None:
        try:
            if paths.size(self._path):
                spare.replace(db, self._path, end, progress)
            if paths.size(self._path):  # asked again, as opening a deleted save would create it
                copying.flush_to_disk(self._path, JOB_WAIT)
                self._is_backed_up = True
            self._backup_failure = self.trouble = None
        except FAILURES as error:
            if not (is_busy(error) or is_damage(error)):  # the next move deals with those
                self._backup_failure = error

    def _fill_cache(self, db: sqlite3.Connection, progress: Progress) -> None:
        from . import tally_cache

        tally_cache.rebuild(db, self._path, progress, only_missing=self._cache_is_checked)
        self._cache_is_checked = True
