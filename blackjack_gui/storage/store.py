"""What is saved and when: every move, the options, drill answers, and the match on the table."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..coach import Answer
from ..language import _
from ..model import Match
from ..options import Options
from . import answers, claims, database, export, record, rescue, spare, tally_cache
from .claims import Claims, MatchInUseError
from .database import SaveError
from .job import Job, Progress, unwatched
from .record import Record
from .save_file import BRIEF, PATIENT, BusySaveError, SaveFile
from .statistics import Statistics
from .unsaved import Unsaved
from .upkeep import JOB_WAIT, Upkeep

T = TypeVar("T")

_RECENT_MATCHES = 200
_CHORES_REST = 2.0  # nobody waits for them, and cards may be flying


class Store:
    """The saved games in one folder. Call it from one thread; its jobs have threads of their own.

    What the player should be told is added to `notices`, for the caller to take.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._path = folder / database.FILE_NAME
        self._file = SaveFile(self._path, self.notices)
        self._claims = Claims(folder)
        self._unsaved = Unsaved(self._path, self._claims)
        self._on_table: Record | None = None
        self._cleared: Record | None = None  # it may still lie on the table, but is history no more
        self._jobs: list[Job[Any]] = []
        self._chores: Job[None] | None = None
        self._upkeep = Upkeep(self._path, self._file, self.notices)

    @property
    def recovery(self) -> Job[None] | None:
        """A recovery that is under way. Moves wait in memory for it; call `tidy` when it ends."""
        return self._file.recovery

    @property
    def chores(self) -> Job[None] | None:
        """The work that `tidy` started, while it runs."""
        return None if self._chores is None or self._chores.is_done else self._chores

    def options(self) -> Options:
        saved = self._file.attempt(_settings, writes=False)
        if saved is None and self.recovery:
            with suppress(*database.FAILURES):
                saved = rescue.settings(self._path)
        return Options.from_settings({**(saved or {}), **self._unsaved.settings})

    def save_options(self, **changes: object) -> None:
        chosen = {name: value for name, value in changes.items() if value is not None}
        self._unsaved.settings.update(chosen)
        self._flush()

    def resume(self, seed: int | None = None) -> Record | None:
        """The table that was left, or with a seed, the unfinished match that has it."""
        self._flush()
        waiting = [each for each in self._unsaved.records if seed in (None, each.match.seed)]
        if waiting:
            return waiting[-1] if seed is None or not waiting[-1].match.is_over else None
        try:
            return self._file.promptly(lambda db: self._resume(db, seed), writes=False)
        except SaveError as error:
            self._file.complain(error)
            if seed is not None and isinstance(error, BusySaveError):  # or it might start twice
                busy = _("The save file is busy, so that match cannot be opened yet.")
                raise MatchInUseError(busy) from error
            return None

    def save(self, played: Record) -> None:
        if played is self._cleared:
            return
        self._on_table = played
        self._unsaved.records = [*(r for r in self._unsaved.records if r is not played), played]
        self._flush()

    def save_answer(self, answer: Answer) -> None:
        self._unsaved.answers.append(answer)
        self._flush()

    def answers(self) -> list[Answer]:
        """As many of the latest as a drill remembers, oldest first."""
        return (self._file.attempt(answers.read, writes=False) or []) + self._unsaved.answers

    def tidy(self) -> Job[None]:
        """Start the slow chores, for a quiet moment: the check, the spare and the tallies."""
        self._flush()
        self._chores = self.chores or self._start(self._upkeep.chores, _CHORES_REST)
        return self._chores

    def statistics(self) -> Statistics:
        return self.start_statistics().result()

    def start_statistics(self) -> Job[Statistics]:
        """Its result raises a `SaveError` if the file cannot be read."""
        self._flush()
        chores = self.chores

        def read(progress: Progress) -> Statistics:
            if chores:
                chores.cancel()  # this job does the same work, and sooner
            return self._upkeep.statistics(progress)

        return self._start(read)

    def recent_statistics(self) -> Statistics:
        """Of the latest matches: as many as can be read in a moment, or none in trouble."""

        def read(db: sqlite3.Connection) -> Statistics:
            return Statistics.read(db, tally_cache.quick_to_read(db, _RECENT_MATCHES))

        return self._file.attempt(read, writes=False) or Statistics()

    def start_export(self, file: Path) -> Job[int]:
        """As `export_history`. A cancelled export leaves the file as it was."""

        def write(progress: Progress) -> int:
            with database.snapshot(self._path, JOB_WAIT) as db:
                database.check_pages(db)
                return export.write(db, self._path, file, progress)

        def write_mending(progress: Progress) -> int:
            try:
                return self._file.mending(write, progress)
            except SaveError as error:
                reason = error.__cause__ if isinstance(error.__cause__, Exception) else error
                raise export.unreadable(self._path, reason) from error

        self._flush()
        return self._start(write_mending)

    def match(self, match_id: int) -> Match:
        return self.recorded(match_id).match

    def recorded(self, match_id: int) -> Record:
        found = self._file.demand(
            lambda db: match_id in record.ids(db) and record.read(db, match_id), writes=False
        )
        if not found:
            raise SaveError(_("That match is no longer in the history."))
        return found

    def clear(self) -> None:
        """Forget the answers, and every match that is not being played in any window."""
        if chores := self.chores:
            chores.cancel()
        self._file.demand(self._clear)

    def close(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
        self._file.close()
        if self._on_table and self._on_table.id:
            self._unsaved.settings["table"] = self._on_table.id  # the last window to close wins
        self._on_table = None
        self._flush(PATIENT)
        self._file.close()  # that may have met damage
        self._upkeep.close()
        self._claims.release()
        self._claims.sweep()

    def _flush(self, wait: int = BRIEF) -> None:
        if self._unsaved:
            self._file.attempt(self._unsaved.write, wait)

    def _start(self, work: Callable[[Progress], T], rest: float = 0.5) -> Job[T]:
        job = Job(work, rest)
        self._jobs = [job, *(each for each in self._jobs if not each.is_done)]
        return job

    def _resume(self, db: sqlite3.Connection, seed: int | None) -> Record | None:
        if seed is None:
            rows = db.execute("SELECT id FROM matches WHERE id = ?", (_settings(db).get("table"),))
        else:
            rows = db.execute("SELECT id FROM matches WHERE seed = ? ORDER BY id", (seed,))
        for (match_id,) in rows.fetchall():
            is_ours = self._claims.take(match_id)  # first, so that it cannot change once read
            found = record.read(db, match_id)
            if is_ours and (seed is None or not found.match.is_over):
                return found
            if not found.match.is_over:
                raise MatchInUseError(_("Your match is open in another window."))
        return None

    def _clear(self, db: sqlite3.Connection) -> None:
        self._unsaved.write(db)
        current = self._on_table
        with claims.turn(self.folder, unwatched):
            with db:
                db.execute("BEGIN IMMEDIATE")
                database.spare_of(self._path).unlink(missing_ok=True)  # or it could bring all back
                ours = current.id if current and not current.match.is_over else None
                theirs = filter(self._claims.is_taken_elsewhere, record.ids(db))
                record.delete_all_but(db, [ours, *theirs])
                db.execute("DELETE FROM answers")
            self._cleared = current if current and current.match.is_over else None
            self._claims.release(keep=current.id if current else None)
            db.execute("VACUUM")
            spare.replace(db, self._path)


def _settings(db: sqlite3.Connection) -> dict[str, Any]:
    return dict(db.execute("SELECT name, value FROM settings"))
