"""Saving, the history and maintenance, so that the controller has only to play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from ..coach import Answer
from ..language import _
from ..options import Options
from ..storage import Record, SaveError, Store

if TYPE_CHECKING:
    from ..coach.progress import Progress
    from ..storage import Statistics

BEGINNERS_HANDS = 5  # as many as the shortest match has


class Status(NamedTuple):
    """How saving stands at one moment."""

    is_maintenance_due: bool = False
    is_working: bool = False  # on another thread, so the status may change by itself
    recovered: float | None = None  # the share that is done, while a damaged save is recovered
    troubles: frozenset[str] = frozenset()  # those of the notices that are still true
    errors: tuple[Exception, ...] = ()  # unexpected ones, each given only once


class Saves:
    """What the game needs of its saves. This kind is for practice, and keeps nothing."""

    is_practice = True

    def __init__(self) -> None:
        self.notify: Callable[[str], object] | None = None
        self._hands_by_seed: dict[int, int] = {}

    @property
    def store(self) -> Store:
        """For what only a history can do: statistics, past matches, exporting and clearing."""
        raise SaveError(_("Practice keeps no history."))

    def options(self) -> Options:
        return Options(corrects=False)

    def resume(self, seed: int | None) -> Record | None:
        return None

    def save(self, record: Record) -> None:
        self._hands_by_seed[record.match.seed] = len(record.match.rounds)

    def save_options(self, **changes: Any) -> None: ...

    def save_answer(self, answer: Answer) -> None: ...

    def earlier_play(self, record: Record) -> tuple[int, bool]:
        """The hands played in other matches, and whether this one is a replay."""
        return sum(self._hands_by_seed.values()), False

    def progress(self, statistics: "Statistics | None" = None) -> "Progress":
        """From these statistics, or else from the latest matches, which are quick to read."""
        from ..coach.progress import Progress

        return Progress()

    def maintain(self) -> None: ...

    def status(self) -> Status:
        return Status()

    def pass_on_notices(self) -> None: ...

    def finish_saving(self, seconds: float) -> int:
        """Returns the number of finished hands that quitting now would lose."""
        return 0

    def close(self) -> None: ...


class StoredSaves(Saves):
    """The kind that has a `Store`."""

    is_practice = False

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._is_maintenance_due = True  # once after the launch, and after each match
        self._was_recovering = False

    @property
    def store(self) -> Store:
        return self._store

    def options(self) -> Options:
        return self._store.options()

    def resume(self, seed: int | None) -> Record | None:
        return self._store.resume(seed)

    def save(self, record: Record) -> None:
        self._is_maintenance_due |= record.match.is_over
        self._store.save(record)

    def save_options(self, **changes: Any) -> None:
        self._store.save_options(**changes)

    def save_answer(self, answer: Answer) -> None:
        self._store.save_answer(answer)

    def earlier_play(self, record: Record) -> tuple[int, bool]:
        return self._store.earlier_play(record, most=BEGINNERS_HANDS)

    def progress(self, statistics: "Statistics | None" = None) -> "Progress":
        from ..coach.progress import Progress

        played = (statistics or self._store.recent_statistics()).played
        return Progress(played, self._store.choices)

    def maintain(self) -> None:
        """Start the save's check, backup and cache. It is for a quiet moment."""
        self._is_maintenance_due = False
        self._store.tidy()
        self.pass_on_notices()

    def status(self) -> Status:
        store, recovery = self._store, self._store.recovery
        if self._was_recovering and not recovery:
            self.maintain()  # which saves the moves that waited for the recovery
        self._was_recovering = recovery is not None
        is_working = bool(store.recovery or store.chores or recovery)
        self.pass_on_notices()  # after that, so that work which has ended has left no news behind
        errors = tuple(store.errors.pop(0) for _error in store.errors[:])
        share = recovery.share if recovery else None
        return Status(
            self._is_maintenance_due, is_working, share, frozenset(store.troubles), errors
        )

    def pass_on_notices(self) -> None:
        while self.notify and self._store.notices:
            self.notify(self._store.notices.pop(0))

    def finish_saving(self, seconds: float) -> int:
        return self._store.finish_saving(seconds)

    def close(self) -> None:
        self._store.close()
