"""The player's saved games, as play and the pages use them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from ..coach import Answer, Progress, Review, review, today
from ..language import _
from ..options import Options
from ..storage import Record, SaveError, Store
from ..storage.errors import FAILURES
from ..storage.export import OnProgress
from ..words import saving

_NOT_WORTH_ASKING = {"table", "geometry", "maximised"}  # settings that the player did not choose


class History:
    """Practice has no store, and so keeps nothing and has nothing to tell.

    The methods that take `on_progress` are slow, and may be called from another thread.
    """

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._has_told_of_backup = False

    @property
    def is_kept(self) -> bool:
        return self._store is not None

    @property
    def trouble(self) -> str:
        """Why nothing can be saved, for as long as that lasts."""
        return self._store.trouble if self._store else ""

    def take_news(self) -> Iterator[str]:
        while self._store and self._store.news:
            yield self._store.news.pop(0)

    def options(self) -> Options:
        return self._store.options() if self._store else Options(corrects=False)

    def save(self, record: Record) -> None:
        if self._store:
            self._store.save(record)

    def save_answer(self, answer: Answer) -> None:
        if self._store:
            self._store.save_answer(answer)

    def save_options(self, **changes: object) -> None:
        if self._store:
            self._store.save_options(**changes)

    def unsaved(self) -> list[str]:
        """Tries once more to save, and says what quitting now would still lose."""
        if not (store := self._store):
            return []
        store.flush()
        hands = sum(
            row not in played.stored and bool(game.moves or game.outcome)
            for played, rows in store.unsaved_matches.items()
            for game, row in zip(played.match.rounds, rows, strict=True)
        )
        has_options = bool(store.unsaved_settings.keys() - _NOT_WORTH_ASKING)
        return saving.unsaved(hands, len(store.unsaved_answers), has_options)

    def close(self) -> None:
        if self._store:
            self._store.close()

    def resume(self, seed: int | None = None, day: date | None = None) -> Record | None:
        """The table that was left, or the unfinished match with this seed.

        With a `day` too, it is the first match with that seed begun then, even if that is over.
        """
        if not (store := self._store):
            return None
        if seed is None:
            found = store.recorded()
        else:
            ids = store.ids(seed, day)
            found = store.recorded(ids[0] if day else ids[-1]) if ids else None
        if not found or (found.match.is_over and seed is not None and not day):
            return None
        store.put_on_table(found)
        if seed is not None:
            store.save_options(table=found.id)
        return found

    def is_replay(self, record: Record) -> bool:
        """Whether an earlier match had the same seed."""
        ids = self._store.ids(record.match.seed) if self._store else []
        return len(ids) > 1 and ids[0] != record.id

    def is_today_waiting(self) -> bool:
        """Whether there is a daily match that has not been finished today."""
        if not (self._store and (seed := today.seed_of_today())):
            return False
        begun = map(self._store.recorded, self._store.ids(seed, today.local_date()))
        return not any(each and each.match.is_over for each in begun)

    def hands_played(self, most: int, but: Record) -> int:
        return self._store.hands_played(most, but) if self._store else 0

    def progress(self) -> Progress:
        store = self._store
        return Progress(store.summaries(), store.choices) if store else Progress()

    def review(self, match_id: int) -> Review:
        if not (played := self._store and self._store.recorded(match_id)):
            raise SaveError(_("That match is no longer in the history."))
        return review(played.match, played.coached)

    def count(self, on_progress: OnProgress) -> Progress:
        """As `progress`, but it takes the time to count a history that has never been counted."""
        with self._store_or(saving.CANNOT_READ) as store:
            return Progress(store.count(on_progress), store.choices)

    def export(self, file: Path, on_progress: OnProgress) -> int:
        with self._store_or(saving.CANNOT_READ) as store:
            return store.export(file, on_progress)

    def clear(self, on_progress: OnProgress) -> None:
        with self._store_or(saving.CANNOT_CLEAR) as store:
            store.clear()
        self.maintain(on_progress)

    def maintain(self, on_progress: OnProgress) -> None:
        """Checks the save, renews its backup, and counts the matches that have changed."""
        if not (store := self._store):
            return
        try:
            store.back_up()
            store.count(on_progress)
        except FAILURES as error:
            if not (self._has_told_of_backup or store.trouble):
                self._has_told_of_backup = True
                store.news.append(saving.failure(saving.CANNOT_BACK_UP, store.path, error))

    @contextmanager
    def _store_or(self, complaint: str) -> Iterator[Store]:
        if not self._store:
            raise SaveError(_("Practice keeps no history."))
        try:
            yield self._store
        except FAILURES as error:
            raise SaveError(saving.failure(complaint, self._store.path, error)) from error
