"""Turns commands into moves, and moves into steps for the view."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeVar

from . import wording
from .coach import Review, advise, grade, match_chance, review
from .model import Match, Move, Stack
from .options import Options
from .steps import Phase, Script, Step, Table
from .storage import MatchInUseError, Record, SaveError, Statistics, Store, export_history

T = TypeVar("T")

DOUBLE_CLICK = 0.25  # seconds


class View(Protocol):
    def play(self, steps: Sequence[Step]) -> None:
        """Drop whatever is playing, act these out, then call `Controller.settled`."""

    def notify(self, message: str) -> None:
        """Say this without getting in the way."""


class Controller:
    """Ignores any command that is not allowed now: a disabled button does not stop a key."""

    _view: View
    _record: Record
    _table: Table

    def __init__(
        self,
        store: Store | None = None,
        stacks: Sequence[Stack] = (),
        speed: str | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Without a store the game is practice. `speed` holds for this run only."""
        self._store = store
        self._stacks = stacks
        self._clock = clock
        self._moved_at = -DOUBLE_CLICK
        self._phase = Phase.BUSY
        self._was_asked = False
        self.options = store.options() if store else Options()
        if speed:
            self.options = self.options._replace(speed=speed)

    @property
    def is_practice(self) -> bool:
        return self._store is None

    def start(self, view: View, seed: int | None = None) -> None:
        self._view = view
        try:
            self._open(self._store.resume(seed) if self._store else None, seed)
        except MatchInUseError as error:
            self._open(None, None)
            view.notify(f"{error} This is a new one.")

    def new_match(self, seed: int | None = None) -> None:
        """If a match with this seed is unfinished, go on with it."""
        self._moved_at = self._clock()
        self._open(None if seed is None else self._unfinished(seed), seed)

    def next_match(self) -> None:
        if self._accepts(Phase.MATCH_OVER):
            self._open(None, None)

    def hit(self) -> None:
        self._move(Move.HIT)

    def stand(self) -> None:
        self._move(Move.STAND)

    def deal(self) -> None:
        if self._accepts(Phase.HAND_OVER):
            self._record.match.deal()
            self._present(self._script().deal())

    def hint(self) -> None:
        if self._phase is Phase.CHOOSING and not self._table.advice:
            self._was_asked = True
            self._present(self._script().still())

    def settled(self) -> None:
        """The view has acted out the last step."""
        self._phase = self._table.phase
        coach_is_stale = self.options.coach != (self._table.match_chance is not None)
        if coach_is_stale and self._phase is not Phase.MATCH_OVER:
            self._present(self._script().still())

    def set_options(self, **changes: Any) -> None:
        self.options = self.options._replace(**changes)
        if self._store:
            self._store.save_options(**changes)
        if self._phase is not Phase.BUSY:
            self.settled()
        self._pass_on_notices()

    def review(self, match_id: int | None = None) -> Review:
        """Of a saved match, or of the one on the table."""
        if match_id is None:
            return review(self._record.match)
        return review(self._history(lambda store: store.match(match_id)))

    def statistics(self) -> Statistics:
        return self._history(Store.statistics)

    def clear_history(self) -> None:
        self._history(Store.clear)

    def export_history(self, file: Path) -> int:
        """Safe to call from another thread."""
        return export_history(self._saved().folder, file)

    def tidy(self) -> None:
        if self._store:
            self._store.tidy()
            self._pass_on_notices()

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _unfinished(self, seed: int) -> Record | None:
        if seed == self._record.match.seed and not self._record.match.is_over:
            return self._record
        return self._store.resume(seed) if self._store else None

    def _open(self, resumed: Record | None, seed: int | None) -> None:
        self._record = resumed or Record(Match(seed, self._stacks))
        self._was_asked = self._record.choice in self._record.coached
        self._present(self._script().still() if resumed else self._script().deal())

    def _move(self, move: Move) -> None:
        if self._accepts(Phase.CHOOSING):
            self._record.match.round.play(move)
            self._was_asked = False
            self._present(self._script().last_move())

    def _accepts(self, phase: Phase) -> bool:
        now = self._clock()
        if self._phase is not phase or now - self._moved_at < DOUBLE_CLICK:
            return False
        self._moved_at = now
        return True

    def _script(self) -> Script:
        return Script(self._record.match)

    def _present(self, steps: list[Step]) -> None:
        """Save first: what the player has seen is never lost."""
        *opening, (action, table) = steps
        self._table = self._with_coach(table)
        if self._table.advice:
            self._record.coached.add(self._record.choice)
        if self._store:
            self._store.save(self._record)
        self._phase = Phase.BUSY
        self._view.play([*opening, Step(action, self._table)])
        self._pass_on_notices()

    def _with_coach(self, table: Table) -> Table:
        game, always = self._record.match.round, self.options.coach
        if table.phase is Phase.CHOOSING and (always or self._was_asked):
            advice = advise(game.player.cards, game.dealer.cards[0])
            table = table._replace(advice=advice, notes=(wording.why(game.player, advice),))
        if always and table.phase is not Phase.MATCH_OVER:
            odds = table.advice and table.advice.odds(table.advice.best)
            points_before = table.points - (table.outcome.points if table.outcome else 0)
            words = map(wording.quiet_word, grade(game, points_before)[-1:])
            notes = (*table.notes, *filter(None, words))
            table = table._replace(match_chance=match_chance(table.points, odds), notes=notes)
        return table

    def _history(self, ask: Callable[[Store], T]) -> T:
        try:
            return ask(self._saved())
        finally:
            self._pass_on_notices()

    def _saved(self) -> Store:
        if self._store is None:
            raise SaveError("Practice keeps no history.")
        return self._store

    def _pass_on_notices(self) -> None:
        while self._store and self._store.notices:
            self._view.notify(self._store.notices.pop(0))
