"""Decides what is allowed now, and turns each command into steps for the view."""

import time
from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ..coach import CELLS, Answer, Cell, Lesson, Question, Review, review, rule_for, today
from ..coach.memory import Attempt, Memory
from ..language import _
from ..model import Match, Move, Stack
from ..options import Options
from ..storage import Job, MatchInUseError, Record, SaveError, Statistics, Store, export_history
from . import history
from .drill import Drill
from .duel import WELCOME_HANDS, Duel
from .steps import Phase, Step, Table

T = TypeVar("T")

DOUBLE_CLICK = 0.5  # seconds; for so long after a click, a second one may be the same gesture


class View(Protocol):
    """What the controller needs of a window."""

    def play(self, steps: Sequence[Step]) -> None:
        """Drop whatever is playing, act these out, then call `Controller.settled`."""

    def notify(self, message: str) -> None:
        """Say this without getting in the way."""


class Controller:
    """The view's only way to the game. It ignores any command that is not allowed now."""

    _view: View
    _duel: Duel

    def __init__(
        self,
        store: Store | None = None,
        stacks: Sequence[Stack] = (),
        speed: str | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """Without a store the game is practice. `speed` holds for this run only.

        `clock` is accepted for programs that pass one. No command depends on the time.
        """
        self._store = store
        self._stacks = stacks
        self._table = Table(seed=0, hand=0, points=0)  # as it will lie when the view has settled
        self._phase = Phase.BUSY
        self._drill: Drill | None = None  # while it lies on the table, over the match
        self.options = store.options() if store else Options()
        if speed:
            self.assume(speed=speed)

    @property
    def is_practice(self) -> bool:
        return self._store is None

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
            resumed = self._store.resume(seed) if self._store else None
        except MatchInUseError as error:
            resumed = seed = None
            view.notify(_("{problem} This is a new one.").format(problem=error))
        if not self.options.has_finished_match:
            self._note_experience(resumed)
        self._open(resumed, seed)

    def new_match(self, seed: int | None = None) -> None:
        """If a match with this seed is unfinished, go on with it."""
        resumed = None if seed is None else self._unfinished(seed)
        if self._duel.record.match.is_over and not self.options.has_finished_match:
            self.set_options(has_finished_match=True)
        self._open(resumed, seed)

    def find_todays_seed(self) -> Job[int]:
        """For `new_match`. The search can take a good part of a second, so it is a job."""
        return Job(lambda progress: today.search(date.today(), lambda: progress(0)), rest=0.1)

    def hit(self) -> None:
        self._move(Move.HIT)

    def stand(self) -> None:
        self._move(Move.STAND)

    def deal(self) -> None:
        if self.can_deal:
            self._count_hands(0 if self._drill else self._table.hand)
            self._present(self._game.deal())

    def hint(self) -> None:
        if self.can_hint:
            self._duel.is_hinted = True
            self._present(self._duel.still())

    def consult_chart(self) -> Cell | None:
        """The cell of the choice on the table, if there is one. Seeing it counts as a hint."""
        cell = None if self._drill else self._duel.look_up()
        return cell if self.can_move else None  # or it would tell of cards that are still to fall

    def start_drill(self, cells: Collection[Cell] = (), questions: Sequence[Question] = ()) -> None:
        """On the whole chart, or on only these cells or these questions."""
        recent = self.recent_statistics()
        lesson = Lesson({}, self._choices(recent), date.today(), None, cells, questions)
        save = partial(self._save_answer, history.now(recent))
        self._drill = Drill(lesson, save, cells, len(questions))
        self._present(self._drill.deal())

    def practise_weak_rule(self) -> None:
        """At the end of a drill that found one."""
        if rule := self._table.quiz and self._table.quiz.weak_rule:
            self.start_drill([cell for cell in CELLS if rule_for(cell) is rule])

    def memory(self) -> Memory:
        """What the player knows, from matches and drills together."""
        return Memory(self._choices(self.recent_statistics()), date.today())

    def end_drill(self) -> None:
        if self._drill:
            self._drill = None
            self._present(self._duel.still())

    def settled(self) -> None:
        """The view has acted out the last step."""
        self._phase = self._table.phase

    def assume(self, **changes: Any) -> None:
        """Set options for this run only, before it starts."""
        self.options = self.options._replace(**changes)

    def set_options(self, **changes: Any) -> None:
        before, self.options = self.options, self.options._replace(**changes)
        if self._store:
            self._store.save_options(**changes)
        has_new_coach = (self.options.coach, self.options.corrects) != (
            before.coach,
            before.corrects,
        )
        if self._table.hand and (has_new_coach or self.options.language != before.language):
            self._duel.is_hinted &= not has_new_coach
            self._present(self._game.still())
        self.pass_on_notices()

    def review(self, match_id: int | None = None) -> Review:
        """Of a saved match, or of the one on the table."""
        if match_id is None:
            return self._duel.review()
        played = self._history(lambda store: store.recorded(match_id))
        return review(played.match, played.coached)

    @property
    def _game(self) -> Duel | Drill:
        return self._drill or self._duel

    def _count_hands(self, finished: int) -> None:
        if finished >= WELCOME_HANDS and not self.options.knows_the_game:
            self.set_options(knows_the_game=True)

    def _note_experience(self, resumed: Record | None) -> None:
        """An earlier release saved no note of the player's experience, so go by their matches."""
        recent = self.recent_statistics()
        self._count_hands(sum(recent.hands))
        finished = sum(bool(each.tally.outcome) for each in recent.matches)
        if finished > bool(resumed and resumed.match.is_over):  # the one on the table is still new
            self.set_options(has_finished_match=True)

    def _choices(self, recent: Statistics) -> list[Answer | Attempt]:
        answers = self._store.answers() if self._store else []
        return history.choices(recent, answers, self.options.drill_moments)

    def _save_answer(self, moment: history.Moment, answer: Answer) -> None:
        if self._store:
            self._store.save_answer(answer)
            self.set_options(drill_moments=history.with_moment(self.options.drill_moments, moment))

    def _unfinished(self, seed: int) -> Record | None:
        if seed == self.seed and not self._duel.record.match.is_over:
            return self._duel.record
        return self._store.resume(seed) if self._store else None

    def _open(self, resumed: Record | None, seed: int | None) -> None:
        record = resumed or Record(Match(seed, self._stacks))
        self._drill = None
        self._duel = duel = Duel(record, self._store, lambda: self.options)
        self._present(duel.still() if resumed else duel.opening(sweep=bool(self._table.player)))

    def _move(self, move: Move) -> None:
        if self.can_move:
            self._present(self._game.move(move))

    def _present(self, steps: list[Step]) -> None:
        self._table, self._phase = steps[-1].table, Phase.BUSY
        self._view.play(steps)
        self.pass_on_notices()

    # That is all of the game. The members below only pass the view's requests on to the store.

    def start_statistics(self) -> Job[Statistics]:
        return self._history(Store.start_statistics)

    def recent_statistics(self) -> Statistics:
        """Quick however long the history is, and empty in practice."""
        return self._store.recent_statistics() if self._store else Statistics()

    def start_clear(self) -> Job[None]:
        return self._history(Store.start_clear)

    def start_export(self, file: Path) -> Job[int]:
        return self._history(lambda store: store.start_export(file))

    def tidy(self) -> None:
        """Start the save's maintenance: its check, backup and cache. For a quiet moment."""
        if self._store:
            self._store.tidy()
            self.pass_on_notices()

    @property
    def chores(self) -> Job[None] | None:
        """That maintenance, while it is under way."""
        return self._store.chores if self._store else None

    @property
    def recovery(self) -> Job[None] | None:
        """The rescue of a damaged save, while it is under way."""
        return self._store.recovery if self._store else None

    def pass_on_notices(self) -> None:
        while self._store and self._store.notices:
            self._view.notify(self._store.notices.pop(0))

    @property
    def troubles(self) -> Collection[str]:
        """The notices about saving that are still true."""
        return self._store.troubles if self._store else ()

    def take_error(self) -> Exception | None:
        """One that the store did not expect, and that nobody has been told of."""
        return self._store.errors.pop(0) if self._store and self._store.errors else None

    def finish_saving(self, seconds: float) -> int:
        """Returns the number of finished hands that quitting now would lose."""
        return self._store.finish_saving(seconds) if self._store else 0

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _history(self, ask: Callable[[Store], T]) -> T:
        try:
            return ask(self._saved())
        finally:
            self.pass_on_notices()

    def _saved(self) -> Store:
        if self._store is None:
            raise SaveError(_("Practice keeps no history."))
        return self._store

    # The game no longer uses these. They stay for programs written for an earlier release.

    def next_match(self) -> None:
        if self._phase is Phase.MATCH_OVER:
            self.new_match()

    def statistics(self) -> Statistics:
        return self._history(Store.statistics)

    def clear_history(self) -> None:
        self._history(Store.clear)

    def export_history(self, file: Path) -> int:
        """Safe to call from another thread."""
        return export_history(self._saved().folder, file)
