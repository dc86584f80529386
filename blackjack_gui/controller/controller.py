"""Decides what is allowed now, and turns each command into steps for the view."""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from ..coach import CELLS, Cell, Lesson, Question, Review, rule_for, today
from ..language import _
from ..model import Match, Move, Stack
from ..storage import MatchInUseError, Record, Store
from .drill import Drill
from .duel import BEGINNERS_HANDS, Duel
from .history import History
from .steps import Phase, Step, Table

DOUBLE_CLICK = 0.5  # seconds; for so long after a click, a second one may be the same gesture


class View(Protocol):
    """What the controller needs of a window."""

    def play(self, steps: Sequence[Step]) -> None:
        """Drop whatever is playing, act these out, then call `Controller.settled`."""

    def notify(self, message: str) -> None:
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
        self._hands_this_run = 0
        self._stacks = stacks
        self._table = Table(seed=0, hand=0, points=0)  # as it will lie when the view has settled
        self._phase = Phase.BUSY
        self._drill: Drill | None = None  # while it lies on the table, over the match
        self.options = self.history.options()
        if speed:
            self.assume(speed=speed)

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
        return self._duel.record.match.seed

    @property
    def can_move(self) -> bool:
        return self._phase is Phase.CHOOSING

    @property
    def can_hint(self) -> bool:
        return self.can_move and not (self._table.advice or self._drill)

    @property
    def can_deal(self) -> bool:
        return self._phase is Phase.HAND_OVER

    @property
    def can_review(self) -> bool:
        return self._phase is not Phase.BUSY and not self._drill and self._duel.has_finished_hand

    @property
    def is_match_over(self) -> bool:
        """Not until the view has shown it, or asking would give the result away."""
        is_unfolding = self._phase is Phase.BUSY and not self._drill
        return self._duel.record.match.is_over and not is_unfolding

    @property
    def is_match_listed(self) -> bool:
        """Whether Past matches would lead back to the match on the table."""
        return not self.is_practice and self._duel.has_finished_hand

    def start(self, view: View, seed: int | None = None) -> None:
        self._view = view
        try:
            resumed = self.history.resume(seed)
        except MatchInUseError as error:
            resumed = seed = None
            view.notify(_("{problem} This is a new one.").format(problem=error))
        self._open(resumed, seed)

    def new_match(self, seed: int | None = None) -> None:
        """If a match with this seed is unfinished, go on with it."""
        self._open(None if seed is None else self._unfinished(seed), seed)

    def play_todays_match(self) -> None:
        self.new_match(today.todays_seed(today.local_date()))

    def follow_calendar(self) -> None:
        """An ending that was left on the screen overnight now offers the new day's match."""
        if self._phase is Phase.MATCH_OVER and self._shown_on != today.local_date():
            self._present(self._duel.show())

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

    def consult_chart(self) -> Cell | None:
        """The cell of the choice on the table, if there is one. Seeing it counts as a hint."""
        cell = None if self._drill else self._duel.look_up()
        return cell if self.can_move else None  # or it would tell of cards that are still to fall

    def start_drill(
        self,
        cells: Collection[Cell] = (),
        questions: Sequence[Question] = (),
        is_first: bool = False,
    ) -> None:
        """On the whole chart, or on these cells or questions. A first one asks each rule once."""
        progress = self.history.progress()
        lesson = Lesson(
            progress.choices, progress.today, cells=cells, questions=questions, is_first=is_first
        )
        self._drill = Drill(lesson, self.history.save_answer, cells, len(questions), is_first)
        self._present(self._drill.deal())

    def practise_weak_rule(self) -> None:
        """At the end of a drill that found one."""
        if rule := self._table.quiz and self._table.quiz.weak_rule:
            self.start_drill([cell for cell in CELLS if rule_for(cell) is rule])

    def end_drill(self) -> None:
        if self._drill:
            self._drill = None
            self._present(self._duel.show())

    def settled(self) -> None:
        """The view has acted out the last step."""
        self._phase = self._table.phase

    def assume(self, **changes: Any) -> None:
        """Set options for this run only, before it starts."""
        self.options = self.options._replace(**changes)

    def set_options(self, **changes: Any) -> None:
        before, self.options = self.options, self.options._replace(**changes)
        self.history.save_options(**changes)
        now = self.options
        has_new_coach = (now.coach, now.corrects) != (before.coach, before.corrects)
        if not self._table.hand:  # the game has not started
            return
        if has_new_coach:
            self._duel.change_coach()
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

    def _unfinished(self, seed: int) -> Record | None:
        if seed == self.seed and not self._duel.record.match.is_over:
            return self._duel.record
        return self.history.resume(seed)

    def _open(self, resumed: Record | None, seed: int | None) -> None:
        record = resumed or Record(Match(seed, self._stacks))
        if self._table.hand:
            self._hands_this_run += len(self._duel.record.match.rounds)
        earlier = self.history.hands_played(BEGINNERS_HANDS, but=record)
        if self.is_practice:
            earlier = self._hands_this_run
        self._drill = None
        self._duel = duel = Duel(record, self.history, lambda: self.options, earlier)
        self._present(duel.resume() if resumed else duel.begin(sweep=bool(self._table.player)))

    def _move(self, move: Move) -> None:
        if self.can_move:
            self._present(self._game.move(move))

    def _present(self, steps: list[Step]) -> None:
        self._table, self._phase = steps[-1].table, Phase.BUSY
        self._shown_on = today.local_date()
        self._view.play(steps)
        self.tell_news()
