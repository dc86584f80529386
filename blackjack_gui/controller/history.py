"""The player's saved games, as play and the pages use them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from ..coach import Answer, Attempt, Progress, Review, Summary, review, today
from ..language import _
from ..options import Options
from ..storage import MatchInUseError, Record, SaveError, Store
from ..storage.errors import FAILURES, is_busy
from ..storage.summaries import OnProgress
from ..words import saving

# Settings that the player did not choose.
_NOT_WORTH_ASKING = {"geometry", "maximised", "news", "paused_match"}


class History:
    """Practice has no store, and so keeps nothing and has nothing to tell.

    The methods that take `on_progress` are slow, and may be called from another thread.
    """

    def __init__(self, store: Store | None) -> None:
        self._store = store
        self._backup_trouble: Exception | None = None
        self._counted: list[Summary] = []  # as the last maintenance found them
        self._practised: set[Record] = set()  # so that practice, too, stops explaining itself
        settings = store.settings() if store else {"corrects": False}
        self.options_at_launch = Options.from_settings(settings)
        if store and (left := settings.get("news")):  # the last run ended before telling it
            store.news.append(lambda: str(left))
            store.save_options(news="")

    @property
    def is_kept(self) -> bool:
        return self._store is not None

    @property
    def trouble(self) -> str:
        """Why nothing can be saved, or else why there is no backup, for as long as that lasts."""
        if (store := self._store) and store.trouble:
            self._backup_trouble = None  # it has the same cause, and one notice is enough
            return saving.failure(saving.CANNOT_SAVE, store.path, store.trouble)
        if store and self._backup_trouble:
            return saving.failure(saving.CANNOT_BACK_UP, store.path, self._backup_trouble)
        return ""

    def take_news(self) -> Iterator[str]:
        while self._store and self._store.news:
            yield self._store.news.pop(0)()

    def save(self, record: Record) -> None:
        if self._store:
            self._store.save(record)
        else:
            self._practised.add(record)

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

    def left_on_table(self) -> Record | None:
        return self._store.recorded() if self._store else None

    def resume(self, seed: int | None = None, day: date | None = None) -> Record | None:
        """The table that was left, or the unfinished match with this seed.

        With a `day` too, it is the first match with that seed begun then, even if that is over.
        """
        if not (store := self._store):
            return None
        earlier_trouble = store.trouble
        found = store.recorded() if seed is None else _with_seed(store, seed, day)
        if seed is not None and store.trouble is not earlier_trouble and is_busy(store.trouble):
            raise MatchInUseError(_(saving.SAVE_IS_BUSY))  # or a match in it would start again
        if not found or (found.match.is_over and seed is not None and not day):
            return None
        store.put_on_table(found)
        if seed is not None:
            store.save(found)  # so that the next launch opens on it
        return found

    def paused(self, options: Options) -> Record | None:
        """The match that was left for today's, unless it has since been finished or deleted."""
        found = self._store and _with_seed(self._store, options.paused_match, None)
        return found if found and not found.match.is_over else None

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
        practised = sum(len(each.match.rounds) for each in self._practised - {but})
        return self._store.hands_played(most, but) if self._store else practised

    def progress(self) -> Progress:
        store = self._store
        return Progress(_summaries(store, self._counted), store.choices) if store else Progress()

    def choices(self) -> list[Answer | Attempt]:
        """The latest, in matches and drills together. This is quicker than `progress`."""
        return self._store.choices() if self._store else []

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

    def clear(self, on_progress: OnProgress, paused: Record | None = None) -> None:
        with self._store_or(saving.CANNOT_CLEAR) as store:
            store.clear(on_progress, paused)
            store.news.clear()  # it may name a file that has just gone
        self.maintain(on_progress)

    def maintain(self, on_progress: OnProgress) -> None:
        """Checks the save, renews its backup, and counts the matches that have changed."""
        if not (store := self._store):
            return
        try:
            store.back_up()
            self._backup_trouble = None
        except FAILURES as error:
            self._backup_trouble = error
        with suppress(*FAILURES):  # Statistics will try again, and say why it cannot
            self._counted = store.count(on_progress)

    @contextmanager
    def _store_or(self, complaint: str) -> Iterator[Store]:
        if not self._store:
            raise SaveError(_("Practice keeps no history."))
        try:
            yield self._store
        except FAILURES as error:
            raise SaveError(saving.failure(complaint, self._store.path, error)) from error


def _with_seed(store: Store, seed: int | str, day: date | None) -> Record | None:
    """The latest match with this seed, or the first that was begun on this day."""
    ids = store.ids(seed, day)
    found = store.recorded(ids[0] if day else ids[-1]) if ids else None
    for waiting, rows in store.unsaved_matches.items():
        if found and (waiting.match.seed, rows) == (found.match.seed, found.stored):
            return waiting  # and not a copy of it, or both would be saved
    return found


def _summaries(store: Store, counted: list[Summary]) -> list[Summary]:
    """Every match's. A finished match cannot change, so those in `counted` are not read again."""
    if not (finished := [each for each in counted if each.counts.outcome]):
        return store.summaries()
    unfinished = (each.id for each in counted if not each.counts.outcome)
    ends = finished[0], finished[-1]
    fresh = store.summaries(counted[-1].id, and_ids=(*unfinished, *(each.id for each in ends)))
    if not all(each in fresh for each in ends):  # the history has since been cleared or replaced
        return store.summaries()
    by_id = {each.id: each for each in (*finished, *fresh)}
    return [by_id[match_id] for match_id in sorted(by_id)]
