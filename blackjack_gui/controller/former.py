"""Members of `Controller` that the game no longer uses, for programs written for 1.0 and 1.1."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .. import storage
from ..storage import Job, Store
from .saves import Saves

T = TypeVar("T")


class FormerMembers:
    """A reader of the game can skip this class."""

    saves: Saves

    @property
    def chores(self) -> Job[None] | None:
        return None if self.saves.is_practice else self.saves.store.chores

    @property
    def recovery(self) -> Job[None] | None:
        return None if self.saves.is_practice else self.saves.store.recovery

    def tidy(self) -> None:
        self.saves.maintain()

    def pass_on_notices(self) -> None:
        self.saves.pass_on_notices()

    def statistics(self) -> "storage.Statistics":
        return self._ask(Store.statistics)

    def start_statistics(self) -> Job["storage.Statistics"]:
        return self._ask(Store.start_statistics)

    def recent_statistics(self) -> "storage.Statistics":
        return (
            storage.Statistics() if self.saves.is_practice else self._ask(Store.recent_statistics)
        )

    def clear_history(self) -> None:
        self._ask(Store.clear)

    def start_export(self, file: Path) -> Job[int]:
        return self._ask(lambda store: store.start_export(file))

    def export_history(self, file: Path) -> int:
        """Safe to call from another thread."""
        return storage.export_history(self.saves.store.folder, file)

    def _ask(self, question: Callable[[Store], T]) -> T:
        try:
            return question(self.saves.store)
        finally:
            self.pass_on_notices()
