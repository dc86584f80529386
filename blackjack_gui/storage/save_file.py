"""Reaching the save. Damage starts a recovery, other trouble is told once, and play goes on."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from ..language import _
from . import opening
from .errors import FAILURES, DamagedSaveError, NewerSaveError, SaveError, cause, is_busy, is_damage
from .job import Job, JobCancelledError, Progress, part, unwatched
from .recovery import fingerprint, recover

T = TypeVar("T")

# How long to wait for a busy file, in milliseconds. A move that cannot wait is saved later.
PATIENT = 1000
BRIEF = 100
HURRIED = 5

CLEAN_UP = 0.2  # seconds that closing waits for a cancelled job to remove its files

_SHORT_RECOVERY = 0.12  # seconds that the window may wait for a recovery
_MOST_RECOVERIES = 3  # in one run: a failing disk must not be filled with damaged files
_MOST_TRIES = 4  # of one piece of work, if the file changes under each recovery
_RETRY_AFTER = 12  # uses of the save, about four hands, before a failed recovery is tried again


class BusySaveError(SaveError):
    """The save is locked or being recovered, and will be back."""


class RecoveringError(BusySaveError):
    """The save is being recovered, and the caller could not wait for that."""

    def __init__(self) -> None:
        super().__init__(_("The save file is being recovered. Try again in a moment."))


class SaveFile:
    """Opens the file anew for each piece of work, in case it was replaced or deleted meanwhile."""

    def __init__(self, path: Path, notices: list[str]) -> None:
        self._path = path
        self._notices = notices
        self.troubles: dict[type[SaveError], str] = {}  # the notices since the last good save
        self.errors: list[Exception] = []
        self._errors_seen: set[str] = set()
        self._recovery: Job[None] | None = None
        self._recoveries = 0
        self._last_damaged: object = None  # the fingerprint that the last recovery started from
        self._obstacle: Exception | None = None  # why the last recovery failed
        self._uses_until_retry = 0
        self._starting = threading.Lock()
        self._at_work: set[int] = set()  # the threads of this game that are using the save

    @property
    def recovery(self) -> Job[None] | None:
        return None if self._recovery is None or self._recovery.is_done else self._recovery

    @property
    def is_in_trouble(self) -> bool:
        return bool(self.troubles)

    def attempt(
        self, work: Callable[[sqlite3.Connection], T], wait: int = BRIEF, writes: bool = True
    ) -> T | None:
        """For work that must not stop play, such as saving a move. A failure gives None."""
        with self._complaining(writes):
            return self.promptly(work, wait, writes)
        return None

    def promptly(
        self, work: Callable[[sqlite3.Connection], T], wait: int = BRIEF, writes: bool = True
    ) -> T:
        """Raises rather than hold up the window. A file that has just failed gets little time."""

        def give_up(share: float) -> None:
            raise RecoveringError

        if self.recovery:
            raise RecoveringError
        wait = HURRIED if self.troubles and wait == BRIEF else wait
        return self.mending(lambda progress: self._run(work, wait, writes), give_up)

    def insist(self, write: Callable[[sqlite3.Connection], None], seconds: float) -> None:
        """As `attempt`, but waits for up to so long, whether for a recovery or for a busy file."""
        deadline = time.monotonic() + seconds

        def give_up_in_time(share: float) -> None:
            if time.monotonic() > deadline:
                raise RecoveringError

        def run(progress: Progress) -> None:
            self._run(write, max(HURRIED, int((deadline - time.monotonic()) * 1000)), writes=True)

        self.allow_retry()
        with self._complaining(writes=True):
            self.mending(run, give_up_in_time)

    def mending(self, work: Callable[[Progress], T], progress: Progress) -> T:
        """Do the work. If it meets damage, have the file recovered and do the work again.

        `progress` is called while this waits for a recovery, and can end the wait by raising.
        """
        remaining = progress
        for _try in range(_MOST_TRIES):
            while (recovery := self.recovery) and not recovery.wait(_SHORT_RECOVERY):
                progress(recovery.share / 2)
                remaining = part(progress, 0.5, 1)
            file_number = fingerprint(self._path)[:1]  # it changes when the file is replaced
            self._at_work.add(threading.get_ident())
            try:
                return work(remaining)
            except FAILURES as error:
                if fingerprint(self._path)[:1] != file_number:
                    continue  # the failure was in a file that has been replaced since
                if not (is_damage(error) and self._start_recovery(error)):
                    raise self._explained(error) from error
            finally:
                self._at_work.discard(threading.get_ident())
        raise RecoveringError

    def allow_retry(self) -> None:
        """The player has asked for something, so a failed recovery is worth trying at once."""
        self._uses_until_retry = 0

    def complain(self, error: SaveError) -> None:
        """One notice for each kind of trouble, until saving works. A recovery gives its own."""
        if isinstance(error, BusySaveError) and self._at_work:
            return  # it is one of our own jobs that has the file, not "another program"
        if not isinstance(error, RecoveringError) and type(error) not in self.troubles:
            self.troubles[type(error)] = str(error)
            self._notices.append(str(error))

    @contextmanager
    def reporting_bugs(self) -> Iterator[None]:
        """For a job whose result nobody asks for: adds an unexpected error to `errors`, once."""
        try:
            yield
        except (*FAILURES, JobCancelledError):
            raise
        except Exception as error:
            self._note_bug(error)
            raise

    def close(self) -> None:
        if (recovery := self.recovery) and not recovery.wait(_SHORT_RECOVERY):
            recovery.cancel(CLEAN_UP)

    @contextmanager
    def _complaining(self, writes: bool) -> Iterator[None]:
        try:
            yield
        except SaveError as error:
            self.complain(error)
        except Exception as error:  # a bug of ours must not stop play either
            self._note_bug(error)
        else:
            if writes:
                self.troubles.clear()

    def _note_bug(self, error: Exception) -> None:
        if repr(error) not in self._errors_seen:
            self._errors_seen.add(repr(error))
            self.errors.append(error)

    def _run(self, work: Callable[[sqlite3.Connection], T], wait: int, writes: bool) -> T:
        with (opening.writing if writes else opening.reading)(self._path, wait) as db:
            return work(db)

    def _explained(self, error: Exception) -> SaveError:
        kind = SaveError
        if isinstance(error, NewerSaveError):
            kind = NewerSaveError
            text = _(
                "Playing without saving. {path} is from a newer version of the game, "
                "and is left untouched."
            )
        elif is_damage(error):
            kind = DamagedSaveError
            text = _(
                "Playing without saving. {path} is damaged and is left untouched, "
                "as it could not be recovered: {cause}."
            )
            error = self._obstacle or error
        elif is_busy(error):
            kind = BusySaveError
            text = _("Another program is using {path}. The next move will try to save again.")
        else:
            text = _("Cannot save to {path}: {cause}. You can play on.")
        return kind(text.format(path=self._path, cause=cause(error)))

    def _start_recovery(self, damage: Exception) -> bool:
        """False if there have been too many, or if one has only just failed on this very file."""
        with self._starting:
            if not self.recovery:
                damaged = fingerprint(self._path)
                self._uses_until_retry -= 1
                has_just_failed = damaged == self._last_damaged and self._uses_until_retry > 0
                if has_just_failed or self._recoveries == _MOST_RECOVERIES:
                    return False
                self._last_damaged, self._uses_until_retry = damaged, _RETRY_AFTER
                self._recovery = Job(lambda progress: self._recover(damaged, damage, progress))
        return True

    def _recover(self, damaged: object, damage: Exception, progress: Progress) -> None:
        self._obstacle = None
        try:
            with self.reporting_bugs():
                news = recover(self._path, damaged, damage, progress)
        except FAILURES as error:
            self._obstacle = error  # whoever meets the damage next will say so
            return
        if news:
            self._recoveries += 1
            self._last_damaged = None
            self.troubles.pop(DamagedSaveError, None)
            self._notices.append(news)

    # Kept for programs written for release 1.1. The game no longer uses what follows.

    def demand(
        self, work: Callable[[sqlite3.Connection], T], wait: int = PATIENT, writes: bool = True
    ) -> T:
        """Waits for any recovery, however long. Raises a `SaveError` in plain words."""
        return self.mending(lambda progress: self._run(work, wait, writes), unwatched)
