"""A match as it is played on the table: saved at every move, and with the coach beside it."""

from collections.abc import Callable
from functools import cached_property

from ..coach import Cell, Review, advise, grade, review
from ..coach.today import day_of
from ..language import _
from ..model import DEALER_STANDS_ON, Hand, Move, Outcome
from ..options import Options
from ..storage import Record
from ..words import play, primer, reasons
from .ending import Ending
from .history import History
from .steps import Phase, Script, Step, Table

WELCOME_HANDS = 3
BEGINNERS_HANDS = 5  # as many as the shortest match has


class Duel:
    """Makes moves in a match, and answers each with the steps that show it."""

    def __init__(
        self, record: Record, history: History, options: Callable[[], Options], earlier_hands: int
    ) -> None:
        self.record, self._match = record, record.match
        self._history, self._options, self._earlier_hands = history, options, earlier_hands
        self._day = None if self._match.stacks else day_of(self._match.seed)
        self._is_hinted = record.choice in record.coached  # for the choice on the table

    @property
    def has_finished_hand(self) -> bool:
        return self._match.rounds[0].outcome is not None

    @property
    def corrects(self) -> bool:
        """Whether the coach speaks up after a mistake. Unless told, it does so for a learner."""
        options = self._options()
        if options.corrects is None:
            return not options.coach and self._is_learner
        return options.corrects

    def begin(self, sweep: bool) -> list[Step]:
        self._save()
        return self._steps(lambda script: script.deal(sweep))

    def resume(self) -> list[Step]:
        if self._is_advised and not self._is_hinted:
            self._save()
        return self.show()

    def deal(self) -> list[Step]:
        self._match.deal()
        return self.begin(sweep=True)

    def move(self, move: Move) -> list[Step]:
        self._match.round.play(move)
        self._is_hinted = False
        self._save()
        return self._steps(Script.last_move)

    def hint(self) -> list[Step]:
        self._is_hinted = True
        self._save()
        return self.show()

    def change_coach(self) -> None:
        self._is_hinted = False
        if self._is_advised:
            self._save()

    def show(self) -> list[Step]:
        """The table as it lies, with nothing to animate."""
        return self._steps(Script.show)

    def look_up(self) -> Cell | None:
        """The chart's cell for the choice on the table, which then counts as made with a hint."""
        game = self._match.round
        if game.outcome:
            return None
        self.record.coached.add(self.record.choice)
        self._history.save(self.record)
        return Cell.of(game.player, game.dealer.cards[0])

    def review(self) -> Review:
        return review(self._match, self.record.coached)

    def result_to_share(self) -> str:
        return self._ending().to_share()

    def _save(self) -> None:
        """It comes before the steps, so that what the player has seen is never lost."""
        if self._is_advised:
            self.record.coached.add(self.record.choice)
        self._history.save(self.record)

    def _steps(self, tell: Callable[[Script], list[Step]]) -> list[Step]:
        ending = self._ending() if self._match.is_over else None
        *opening, (action, last) = tell(Script(self._match, ending.summary() if ending else ()))
        last = self._with_coach(last)
        if ending and last.summary:
            offers = ending.offers(self._is_beginner)
            last = last._replace(offers=offers, next_step=ending.next_step(offers))
            last = last._replace(outlook=ending.outlook())
        is_flawless = bool(ending and ending.review.is_flawless)
        steps = [*opening, (action, last)]
        return [Step(action, self._explained(table, is_flawless)) for action, table in steps]

    @property
    def _is_advised(self) -> bool:
        return not self._match.round.outcome and (self._is_hinted or self._options().coach)

    @property
    def _is_beginner(self) -> bool:
        return self._earlier_hands < BEGINNERS_HANDS

    @cached_property
    def _is_learner(self) -> bool:
        return self._history.progress().is_learner

    @cached_property
    def _is_replay(self) -> bool:
        return self._history.is_replay(self.record)

    def _with_coach(self, table: Table) -> Table:
        """Adds the advice for the choice on the table, and a word on the last one."""
        game, notes = self._match.round, self._word_on_last_move()
        if table.phase is Phase.MATCH_OVER:  # the first note is the last hand's result
            return table._replace(notes=(table.notes[0], *notes, *table.notes[1:]))
        if self._is_advised:
            up = game.dealer.cards[0]
            advice = advise(game.player.cards, up)
            notes = (*reasons.reason(game.player, up, advice), *notes)
            table = table._replace(advice=advice)
        return table._replace(notes=(*notes, *table.notes))

    def _word_on_last_move(self) -> tuple[str, ...]:
        """After a mistake, or a right move that a learner would take for one, as it lost."""
        game, options = self._match.round, self._options()
        if not game.moves or (options.corrects is False and not options.coach):
            return ()
        last = grade(game, self._match.points_before[-1])[-1]
        has_stood_low = last.move is Move.STAND and game.player.total < DEALER_STANDS_ON
        looks_wrong = game.player.is_bust or (has_stood_low and game.outcome is Outcome.LOSE)
        if not ((last.is_mistake or looks_wrong) and (options.coach or self.corrects)):
            return ()
        if last.is_mistake:
            return (reasons.correction(last, has_won=game.outcome is Outcome.WIN),)
        if game.player.is_bust:
            return (_("That was the right move, and an unlucky card."),)
        return (_("Standing was the right move, though it lost this time."),)

    def _ending(self) -> Ending:
        if not self._history.is_kept:
            return Ending(self.review())
        progress = self._history.progress()
        self._is_learner, self._is_replay = (
            progress.is_learner,
            self._history.is_replay(self.record),
        )
        return Ending(self.review(), progress, self._is_replay)

    def _primer(self, table: Table) -> tuple[str, ...]:
        if table.advice or table.summary or not (table.outcome or table.phase is Phase.CHOOSING):
            return ()
        player = Hand(table.player)
        if not self._is_beginner:
            return () if table.outcome else primer.dropped_ace(player)
        dealer = Hand(() if None in table.dealer else filter(None, table.dealer))
        earlier = self._match.rounds[:-1]
        return primer.lines(player, dealer, table.outcome, earlier, bool(table.welcome))

    def _explained(self, table: Table, is_flawless: bool) -> Table:
        """Adds what the script does not know: who is playing, and what kind of match this is."""
        if self._earlier_hands + table.hand <= WELCOME_HANDS and not self._options().knows_the_game:
            table = table._replace(welcome=play.welcome())
        lines = self._primer(table)
        footer = play.daily_line(self._day) if self._day else ""
        if self._is_replay:
            footer = _("This is a replay, so it will not count.")
        is_flawless &= bool(table.summary)  # or it would tell early that the match is over
        return table._replace(primer=lines, footer=footer, is_flawless=is_flawless)
