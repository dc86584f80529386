"""Reaching the save. Damage starts a recovery, other trouble is told once, and play goes on."""

import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from ..language import _, ngettext, number
from . import claims, database, rescue, spare
from .database import NewerSaveError, SaveError
from .job import Job, Progress, part, unwatched

T = TypeVar("T")

# How long to wait for a busy file, in milliseconds. A move that cannot wait is saved later.
PATIENT = 1000
BRIEF = 100
HURRIED = 5

_SHORT_RECOVERY = 0.12  # seconds that the window may wait for one
_MOST_RECOVERIES = 3  # in one run: a failing disk must not be filled with damaged files


class BusySaveError(SaveError):
    """The save is locked or being recovered, and will be back."""


class SaveFile:
    """Opens the file for each piece of work, so one that was replaced or deleted is met afresh."""

    def __init__(self, path: Path, notices: list[str]) -> None:
        self._path = path
        self._notices = notices
        self._troubles: set[type[SaveError]] = set()  # told since the last good save
        self._recovery: Job[None] | None = None
        self._recoveries = 0
        self._last_damaged: object = None
        self._obstacle: Exception | None = None  # to the last recovery
        self._starting = threading.Lock()

    @property
    def recovery(self) -> Job[None] | None:
        return None if self._recovery is None or self._recovery.is_done else self._recovery

    @property
    def is_in_trouble(self) -> bool:
        return bool(self._troubles)

    def attempt(
        self, work: Callable[[sqlite3.Connection], T], wait: int = BRIEF, writes: bool = True
    ) -> T | None:
        """For work that the player did not ask for: a failure gives None, and perhaps a notice."""
        try:
            result = self.promptly(work, wait, writes)
        except SaveError as error:
            self.complain(error)
            return None
        if writes:
            self._troubles.clear()
        return result

    def promptly(
        self, work: Callable[[sqlite3.Connection], T], wait: int = BRIEF, writes: bool = True
    ) -> T:
        """Raises rather than hold up the window. A file that has just failed gets little time."""

        def give_up(share: float) -> None:
            raise BusySaveError(_("The save file is being recovered. Try again in a moment."))

        if self.recovery:
            give_up(0)
        wait = HURRIED if self._troubles and wait == BRIEF else wait
        return self.mending(lambda progress: self._run(work, wait, writes), give_up)

    def demand(
        self, work: Callable[[sqlite3.Connection], T], wait: int = PATIENT, writes: bool = True
    ) -> T:
        """Waits for any recovery. Raises a `SaveError` in plain words."""
        return self.mending(lambda progress: self._run(work, wait, writes), unwatched)

    def mending(self, work: Callable[[Progress], T], progress: Progress) -> T:
        """Do the work. If it meets damage, have the file recovered and do the work again."""
        rest = progress
        while True:
            while (recovery := self.recovery) and not recovery.wait(_SHORT_RECOVERY):
                progress(recovery.share / 2)
                rest = part(progress, 0.5, 1)
            try:
                return work(rest)
            except database.FAILURES as error:
                if not (database.is_damage(error) and self._start_recovery(error)):
                    raise self._explained(error) from error

    def complain(self, error: SaveError) -> None:
        """One notice for each kind of trouble in a spell. A recovery gives its own."""
        if not self.recovery and type(error) not in self._troubles:
            self._troubles.add(type(error))
            self._notices.append(str(error))

    def close(self) -> None:
        if (recovery := self.recovery) and not recovery.wait(_SHORT_RECOVERY):
            recovery.cancel()

    def _run(self, work: Callable[[sqlite3.Connection], T], wait: int, writes: bool) -> T:
        with (database.writing if writes else database.reading)(self._path, wait) as db:
            return work(db)

    def _explained(self, error: Exception) -> SaveError:
        kind = SaveError
        if isinstance(error, NewerSaveError):
            kind = NewerSaveError
            text = _(
                "Playing without saving. {path} is from a newer version of the game, "
                "and is left untouched."
            )
        elif database.is_damage(error):
            text = _(
                "Playing without saving. {path} is damaged and is left untouched, "
                "as it could not be recovered: {cause}."
            )
            error = self._obstacle or error
        elif database.is_busy(error):
            kind = BusySaveError
            text = _("Another program is using {path}. The next move will try to save again.")
        else:
            text = _("Cannot save to {path}: {cause}. You can play on.")
        return kind(text.format(path=self._path, cause=database.cause(error)))

    def _start_recovery(self, damage: Exception) -> bool:
        """False if it has been tried on this very file, and failed."""
        with self._starting:
            if not self.recovery:
                state = _state(self._path)
                if state == self._last_damaged or self._recoveries == _MOST_RECOVERIES:
                    return False
                self._last_damaged = state
                self._recovery = Job(lambda progress: self._recover(damage, state, progress))
        return True

    def _recover(self, damage: Exception, state: object, progress: Progress) -> None:
        try:
            self._replace_damaged(damage, state, progress)
        except database.FAILURES as error:
            self._obstacle = error  # whoever meets the damage next will say so
            if database.is_busy(error):
                self._last_damaged = None

    def _replace_damaged(self, damage: Exception, state: object, progress: Progress) -> None:
        """The save is replaced in one step, so after a kill the recovery just starts again."""
        path = self._path
        with claims.turn(path.parent, progress), closing(database.scratch()) as db:
            rescued = rescue.rebuild(path, db, damage, progress)
            with database.drafted(db, path.parent) as draft:
                if _state(path) != state:  # another copy of the game, or the player, came first
                    return
                aside = database.copy_aside(path)
                try:
                    for file in database.files(path)[1:]:
                        file.unlink(missing_ok=True)
                    draft.replace(path)
                except OSError:
                    aside.unlink()
                    raise
            self._recoveries += 1
            self._notices.append(_news(aside, rescued.matches))
            with suppress(*database.FAILURES):  # the old spare is still good
                spare.replace(db, path)


def _state(path: Path) -> object:
    """Differs once the file has been written or replaced."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return ()


def _news(aside: Path, matches: int) -> str:
    text = _(
        "The save file was damaged, so a new one has been started. The old one is kept as {path}."
    )
    if matches:
        text = ngettext(
            "The save file was damaged. {count} match was recovered. The old file is kept as "
            "{path}.",
            "The save file was damaged. {count} matches were recovered. The old file is kept as "
            "{path}.",
            matches,
        )
    return text.format(path=aside, count=number(matches))
