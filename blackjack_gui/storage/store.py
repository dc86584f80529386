"""What is saved and when: every move, the options, drill answers, and the match on the table.

What the first picture does not need is imported where it is used.
"""

import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ..coach import Answer
from ..coach.questions import Attempt
from ..language import _
from ..model import Match
from ..options import Options
from . import answers, opening, paths, record
from .claims import Claims, MatchInUseError
from .errors import FAILURES, DamagedSaveError, SaveError, cause
from .job import Job, Progress
from .record import Record
from .save_file import BRIEF, CLEAN_UP, PATIENT, BusySaveError, RecoveringError, SaveFile
from .unsaved import Unsaved
from .upkeep import JOB_WAIT, Upkeep

if TYPE_CHECKING:
    from .statistics import Statistics

T = TypeVar("T")

_RECENT_MATCHES = 200
_MAINTENANCE_REST = 2.0  # more than other jobs, as nobody waits for it and cards may be moving
_LAST_SAVE = 0.8  # seconds that closing may spend on what waits in memory


class Store:
    """The saved games in one folder. Call it from one thread; its jobs have threads of their own.

    What the player should be told is added to `notices`, and an unexpected error in work that
    nobody waits for to `errors`. Both are for the caller to take. Only `statistics` and `clear`
    can wait long.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        self._path = folder / paths.FILE_NAME
        self._file = SaveFile(self._path, self.notices)
        self.errors: list[Exception] = self._file.errors
        self._claims = Claims(folder)
        self._unsaved = Unsaved(self._path, self._claims)
        self._on_table: Record | None = None
        self._jobs: list[Job[Any]] = []
        self._maintenance: Job[None] | None = None
        self._upkeep = Upkeep(self._path, self._file, self.notices)

    @property
    def troubles(self) -> Collection[str]:
        """Those of the notices given so far whose trouble has not ended yet."""
        return set(filter(None, [*self._file.troubles.values(), self._upkeep.trouble]))

    @property
    def recovery(self) -> Job[None] | None:
        """A recovery that is under way. Moves wait in memory for it; call `tidy` when it ends."""
        return self._file.recovery

    @property
    def chores(self) -> Job[None] | None:
        """The maintenance that `tidy` started, while it runs."""
        return None if self._maintenance is None or self._maintenance.is_done else self._maintenance

    def options(self) -> Options:
        def rescued() -> dict[str, Any]:
            from . import rescue

            return rescue.settings(self._path)

        saved = {}
        try:
            saved = self._read(_settings, rescued)
        except SaveError as error:
            self._file.complain(error)
        return Options.from_settings({**saved, **self._unsaved.settings})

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

        def saved(db: sqlite3.Connection) -> Record | None:
            column, value = ("id", _settings(db).get("table")) if seed is None else ("seed", seed)
            rows = db.execute(f"SELECT id FROM matches WHERE {column} = ? ORDER BY id", (value,))
            return self._take([each for (each,) in rows], partial(record.read, db), seed)

        def rescued() -> Record | None:
            from . import rescue

            table = rescue.settings(self._path).get("table") if seed is None else None
            found = rescue.records(self._path, table, seed)
            return self._take(list(found), found.__getitem__, seed)

        try:
            return self._read(saved, rescued)
        except SaveError as error:
            self._file.complain(error)
            if seed is not None and isinstance(error, BusySaveError):  # or it might start twice
                busy = _("The save file is busy, so that match cannot be opened yet.")
                raise MatchInUseError(busy) from error
            return None

    def save(self, played: Record) -> None:
        self._on_table = played
        self._unsaved.records = [*(r for r in self._unsaved.records if r is not played), played]
        self._flush()

    def save_answer(self, answer: Answer) -> None:
        self._unsaved.answers.append(answer)
        self._flush()

    def choices(self) -> list[Answer | Attempt]:
        """The latest that the player made, in matches and drills together, oldest first."""
        from . import choices

        return [*(self._file.attempt(choices.read, writes=False) or ()), *self._unsaved.answers]

    def earlier_play(self, played: Record, most: int) -> tuple[int, bool]:
        """The hands played in other matches, counted up to `most`, and whether this is a replay."""
        read = partial(record.earlier_play, record=played, most=most)
        return self._file.attempt(read, writes=False) or (0, False)

    def tidy(self) -> Job[None]:
        """Start maintenance, at a quiet moment: check the save, back it up, and fill the cache."""
        self._flush()
        self._maintenance = self.chores or self._start(self._upkeep.chores, _MAINTENANCE_REST)
        return self._maintenance

    def start_statistics(self) -> Job["Statistics"]:
        """Its result raises a `SaveError` if the file cannot be read."""
        self._retry()
        return self._start_before_maintenance(self._upkeep.statistics)

    def recent_statistics(self) -> "Statistics":
        """Of as many of the latest matches as are quick to read. Empty if none can be read."""
        from . import tally_cache
        from .statistics import Statistics

        def read(db: sqlite3.Connection) -> Statistics:
            return Statistics.read(db, tally_cache.quick_to_read(db, _RECENT_MATCHES))

        return self._file.attempt(read, writes=False) or Statistics()

    def start_export(self, file: Path) -> Job[int]:
        """Write the history as CSV. A cancelled export leaves `file` as it was.

        Unlike `export_history`, this recovers a damaged save.
        """
        from . import export

        def write(progress: Progress) -> int:
            with opening.snapshot(self._path, JOB_WAIT) as db:
                opening.check_pages(db)
                return export.write(db, self._path, file, progress)

        def write_mending(progress: Progress) -> int:
            try:
                return self._file.mending(write, progress)
            except SaveError as error:
                raise export.unreadable(self._path, _reason(error)) from error

        self._retry()
        return self._start(write_mending)

    def recorded(self, match_id: int) -> Record:
        from . import rescue

        found = self._read(
            lambda db: record.read(db, match_id) if match_id in record.ids(db) else None,
            lambda: rescue.records(self._path, match_id).get(match_id),
            PATIENT,
        )
        if not found:
            raise SaveError(_("That match is no longer in the history."))
        return found

    def start_clear(self) -> Job[None]:
        """Delete the answers, the damaged files, and every match that no window is playing.

        Its result raises a `SaveError` if that cannot be done.
        """
        from . import clearing

        def clear(progress: Progress) -> None:
            work = partial(clearing.clear, self._path, self._unsaved, lambda: self._on_table)
            try:
                self._file.mending(work, progress)
            except SaveError as error:
                text = _("Could not clear the history in {path}: {cause}.")
                reason = cause(_reason(error))
                raise SaveError(text.format(path=self._path, cause=reason)) from error

        self._retry()
        self._claims.release(keep=self._on_table.id if self._on_table else None)
        return self._start_before_maintenance(clear)

    def finish_saving(self, seconds: float) -> int:
        """Try for about so long to save what waits in memory. Returns the finished hands left."""
        if self._unsaved:
            self._file.insist(self._unsaved.write, seconds)
        return self._unsaved.finished_hands

    def close(self) -> None:
        """Returns within about two seconds, even if a job is stuck."""
        for job in self._jobs:
            job.cancel(0)
        deadline = time.monotonic() + 2 * CLEAN_UP
        while self._jobs:
            self._jobs.pop().wait(max(0, deadline - time.monotonic()))
        if self._on_table and self._on_table.id:
            self._unsaved.settings["table"] = self._on_table.id  # the last window to close wins
        self._on_table = None
        try:
            self.finish_saving(_LAST_SAVE)
        finally:
            self._file.close()
            self._claims.release()
            self._claims.sweep()
        self._upkeep.close()

    def _flush(self) -> None:
        if self._unsaved:
            self._file.attempt(self._unsaved.write)

    def _retry(self) -> None:
        self._file.allow_retry()
        self._flush()

    def _read(
        self, saved: Callable[[sqlite3.Connection], T], rescued: Callable[[], T], wait: int = BRIEF
    ) -> T:
        """Read the save. If it is damaged, rescue just this much rather than wait for it all."""
        try:
            return self._file.promptly(saved, wait, writes=False)
        except (RecoveringError, DamagedSaveError) as error:
            self._file.complain(error)
            with suppress(*FAILURES):
                return rescued()
            raise

    def _take(
        self, ids: list[int], read: Callable[[int], Record], seed: int | None
    ) -> Record | None:
        """Lock the first of these matches that can be resumed."""
        for match_id in ids:
            is_ours = self._claims.take(match_id)  # first, so that it cannot change once read
            found = read(match_id)
            if is_ours and (seed is None or not found.match.is_over):
                self._unsaved.mark_saved(found)
                return found
            if not found.match.is_over:
                raise MatchInUseError(_("Your match is open in another window."))
        return None

    def _start_before_maintenance(self, work: Callable[[Progress], T]) -> Job[T]:
        """The player is waiting for this work, so maintenance is cancelled to let it go first."""
        maintenance = self.chores

        def go_first(progress: Progress) -> T:
            if maintenance:
                maintenance.cancel()
            return work(progress)

        return self._start(go_first)

    def _start(self, work: Callable[[Progress], T], rest: float = 0.5) -> Job[T]:
        job = Job(work, rest)
        self._jobs = [job, *(each for each in self._jobs if not each.is_done)]
        return job

    # The game no longer uses these. They stay for programs written for an earlier release.

    def answers(self) -> list[Answer]:
        """As many of the latest as a drill remembers, oldest first."""
        return (self._file.attempt(answers.read, writes=False) or []) + self._unsaved.answers

    def statistics(self) -> "Statistics":
        return self.start_statistics().result()

    def match(self, match_id: int) -> Match:
        return self.recorded(match_id).match

    def clear(self) -> None:
        """As `start_clear`, but waits for it."""
        self.start_clear().result()


def _settings(db: sqlite3.Connection) -> dict[str, Any]:
    return dict(db.execute("SELECT name, value FROM settings"))


def _reason(error: SaveError) -> Exception:
    """The failure itself, without the sentence that `SaveFile` has put it in."""
    return error.__cause__ if isinstance(error.__cause__, Exception) else error
