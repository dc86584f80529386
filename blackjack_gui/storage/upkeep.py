"""The slow work that a job does on a snapshot: the check, the spare, and the tallies."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ..language import _
from . import claims, database, spare, tally_cache
from .database import SaveError
from .job import Job, Progress, part
from .save_file import BusySaveError, SaveFile
from .statistics import Statistics

JOB_WAIT = 250  # milliseconds for a busy file; a job cannot be cancelled while it waits
_LAST_REFRESH = 0.25  # seconds that closing may spend on the spare


class Upkeep:
    """Remembers what this run has already done, so that it is done once."""

    def __init__(self, path: Path, file: SaveFile, notices: list[str]) -> None:
        self._path = path
        self._file = file
        self._notices = notices
        self._is_checked = False
        self._tallies_are_current = False  # so only missing ones need counting
        self._spare_failure: Exception | None = None

    def chores(self, progress: Progress) -> None:
        def work(progress: Progress) -> None:
            with self._refreshed(part(progress, 0, 0.3)) as db:
                self._count(db, part(progress, 0.3, 1))

        was_failing = self._spare_failure
        try:
            self._file.mending(work, progress)
        except BusySaveError:
            return  # the next quiet moment will do
        except SaveError as error:
            self._file.complain(error)
        if self._spare_failure and not was_failing and not self._file.is_in_trouble:
            text = _("Cannot keep a spare copy of the save in {path}: {cause}.")
            cause = database.cause(self._spare_failure)
            self._notices.append(text.format(path=self._path.parent, cause=cause))

    def statistics(self, progress: Progress) -> Statistics:
        """Never of a file that has not been checked, whose cached tallies could hide damage."""

        def read(progress: Progress) -> Statistics:
            snapshot = database.snapshot(self._path, JOB_WAIT)
            with snapshot if self._is_checked else self._refreshed(part(progress, 0, 0.3)) as db:
                self._count(db, part(progress, 0.3, 0.98))
                return Statistics.read(db)

        return self._file.mending(read, progress)

    def close(self) -> None:
        """After a very short run the spare may be missing, or be of a save that was replaced."""

        def refresh(progress: Progress) -> None:
            with self._refreshed(progress):
                pass

        if not self._is_checked and self._path.exists():
            job = Job(refresh)
            job.wait(_LAST_REFRESH)
            job.cancel()  # whatever went wrong, the next run will meet it and say so

    @contextmanager
    def _refreshed(self, progress: Progress) -> Iterator[sqlite3.Connection]:
        """A snapshot that has passed its check, and has become the spare."""
        with ExitStack() as stack:
            with claims.turn(self._path.parent, progress):
                end = spare.end(self._path)
                db = stack.enter_context(database.snapshot(self._path, JOB_WAIT))
                spare.check(db, self._path, progress)
                self._is_checked = True
                self._put_on_disk(db, end)
            yield db

    def _put_on_disk(self, db: sqlite3.Connection, end: int) -> None:
        try:
            if self._path.exists() and self._path.stat().st_size:
                spare.replace(db, self._path, keep_from=end)
                database.flush_to_disk(self._path, JOB_WAIT)
            self._spare_failure = None
        except database.FAILURES as error:
            self._spare_failure = None if database.is_busy(error) else error

    def _count(self, db: sqlite3.Connection, progress: Progress) -> None:
        tally_cache.rebuild(db, self._path, progress, only_missing=self._tallies_are_current)
        self._tallies_are_current = True
