"""Decides what is allowed now, and turns each command into steps for the view."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from ..coach import Cell, Lesson, Review, today
from ..language import _
from ..model import Match, Move, Stack
from ..storage import MatchInUseError, Record, Store
from .drill import Drill
from .duel import Duel
from .history import History
from .steps import Phase, Step, Table

DOUBLE_CLICK = 0.5  # seconds; for so long after a click, a second one may be the same gesture


class View(Protocol):
    """What the controller needs of a window."""

    def play(self, steps: Sequence[Step]) -> None:
        """Drop whatever is playing, act these out, then call `Controller.settled`."""

    def notify(self, message: str) -> object:
        """Say this without getting in the way."""

    def warn(self, trouble: str) -> None:
        """Show why nothing can be saved, in place of the last such warning. Empty is all well."""


class Controller:
    """The view's only way to the game. It ignores any command that is not allowed now."""

    _view: View
    _duel: Duel

    def __init__(
        self, store: Store | None = None, stacks: Sequence[Stack] = (), speed: str | None = None
    ) -> None:
        """Without a store the game is practice. `speed` holds for this run only."""
        self.history = History(store)
        self._stacks = stacks
        self._table = Table()  # as it will lie when the view has settled
        self._phase = Phase.BUSY
        self._drill: Drill | None = None  # while it lies on the table, over the match
        self.options = self.history.options_at_launch
        if speed:
            self.assume(speed=speed)

    def hit(self) -> None:
        self._move(Move.HIT)

    def stand(self) -> None:
        self._move(Move.STAND)

    def deal(self) -> None:
        if self.can_deal:
            self._present(self._game.deal())

    def hint(self) -> None:
        if self.can_hint:
            self._present(self._duel.hint())

    def start(self, view: View, seed: int | None = None, todays: bool = False) -> None:
        """Opens the table that was left, or the match with this seed, or today's match."""
        self._view = view
        has_daily = todays and today.seed_of_today()
        try:
            if has_daily:
                self._open_todays_match(leaving=self.history.left_on_table())
            else:
                self._open(self.history.resume(seed), seed)
        except MatchInUseError as error:
            view.notify(_("{problem} This is a new one.").format(problem=error))
            self._open(None, None)
        if todays and not has_daily:
            self.play_todays_match()  # which says why there is none

    def new_match(self, seed: int | None = None) -> None:
        """If a match with this seed is unfinished, go on with it."""
        if seed == self.seed and not self._duel.match.is_over:
            self._open(self._duel.record, seed)
        else:
            self._open(None if seed is None else self.history.resume(seed), seed)

    def play_todays_match(self) -> None:
        """Begins it, goes on with it, or shows its ending again."""
        if today.seed_of_today():
            self._open_todays_match(leaving=self._duel.record)
        else:
            problem = _("There is no daily match, because this computer’s clock says it is {year}.")
            self._view.notify(problem.format(year=today.local_date().year))

    def back_to_paused_match(self) -> None:
        if not (paused := self.history.paused(self.options)):  # another window has had it
            return self.refresh()
        self.new_match(paused.match.seed)

    def follow_calendar(self) -> None:
        """A table that was left on the screen overnight now offers the new day's match."""
        if self._phase is not Phase.BUSY and self._shown_on != today.local_date():
            self.refresh()

    def refresh(self) -> None:
        """Shows the table again, as the day or the history has changed."""
        self._duel = Duel(self._duel.record, self.history, lambda: self.options)
        self._present(self._game.show())

    def start_drill(self, cells: Collection[Cell] = (), is_first: bool = False) -> None:
        """On the whole chart, or on these cells. A first one asks each part of a rule once."""
        lesson = Lesson(self.history.choices(), today.local_date(), cells=cells, is_first=is_first)
        self._drill = Drill(lesson, self.history)
        self._present(self._drill.deal())

    def practise_worst_habit(self) -> None:
        """At the end of a drill that has named one."""
        if self._drill:
            self.start_drill(self._drill.lesson.memory.habits()[0].cells)

    def end_drill(self) -> None:
        if self._drill:
            self._drill = None
            self._present(self._duel.show())

    @property
    def is_practice(self) -> bool:
        return not self.history.is_kept

    @property
    def is_correcting(self) -> bool:
        return self._duel.corrects

    @property
    def is_drilling(self) -> bool:
        return self._drill is not None

    @property
    def seed(self) -> int:
        return self._duel.match.seed

    @property
    def can_move(self) -> bool:
        return self._phase is Phase.CHOOSING

    @property
    def can_hint(self) -> bool:
        is_hinted = self._table.remark and self._table.remark.odds
        return self.can_move and not (is_hinted or self._drill)

    @property
    def can_deal(self) -> bool:
        return self._phase is Phase.HAND_OVER

    @property
    def can_review(self) -> bool:
        has_finished_hand = self._duel.match.rounds[0].outcome is not None
        return self._phase is not Phase.BUSY and not self._drill and has_finished_hand

    @property
    def is_match_over(self) -> bool:
        """Not until the view has shown it, or asking would give the result away."""
        is_unfolding = self._phase is Phase.BUSY and not self._drill
        return self._duel.match.is_over and not is_unfolding

    def settled(self) -> None:
        """The view has acted out the last step. Only now has any advice been seen."""
        self._phase = self._table.phase
        if not self._drill:
            self._duel.note_advice()

    def assume(self, **changes: Any) -> None:
        """Set options for this run only."""
        self.options = self.options._replace(**changes)

    def set_options(self, **changes: Any) -> None:
        before, now = self.options, self.options._replace(**changes)
        self.options = now
        self.history.save_options(**changes)
        has_new_coach = (now.coach, now.corrects) != (before.coach, before.corrects)
        if not self._table.hand:  # the game has not started
            return
        if has_new_coach:
            self._duel.is_hinted = False
        if has_new_coach or now.language != before.language:
            self._present(self._game.show())
        self.tell_news()

    def tell_news(self) -> None:
        """Passes on whatever has happened to the save."""
        self._view.warn(self.history.trouble)
        for news in self.history.take_news():
            self._view.notify(news)

    def review(self) -> Review:
        return self._duel.review()

    def result_to_share(self) -> str:
        return self._duel.result_to_share()

    def close(self) -> None:
        self.history.close()

    @property
    def _game(self) -> Duel | Drill:
        return self._drill or self._duel

    def _open_todays_match(self, leaving: Record | None) -> None:
        day = today.local_date()
        seed = today.todays_seed(day)
        resumed = self.history.resume(seed, day)
        if leaving and not leaving.match.is_over and leaving.match.seed != seed:
            self._note_paused(str(leaving.match.seed))
        self._open(resumed, seed)

    def _open(self, resumed: Record | None, seed: int | None) -> None:
        record = resumed or Record(Match(seed, self._stacks))
        if not today.day_of(record.match.seed):  # the player has come back, or moved on
            self._note_paused("")
        self._drill, self._duel = None, Duel(record, self.history, lambda: self.options)
        has_cards = bool(self._table.player)
        self._present(self._duel.show() if resumed else self._duel.begin(sweep=has_cards))

    def _note_paused(self, seed: str) -> None:
        if seed != self.options.paused_match:
            self.set_options(paused_match=seed)

    def _move(self, move: Move) -> None:
        if not self.can_move:
            return
        try:
            self._present(self._game.move(move))
        finally:  # Waiting for the disk comes after the first frame, but before any other input.
            if not (self._drill or self._duel.match.is_over):
                self._duel.save()
                self.tell_news()

    def _present(self, steps: list[Step]) -> None:
        self._table, self._phase = steps[-1].table, Phase.BUSY
        self._shown_on = today.local_date()
        self._view.play(steps)
        self.tell_news()
