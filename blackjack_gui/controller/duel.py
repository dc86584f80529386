"""A match as it is played on the table: saved at every move, and with the coach beside it."""

from collections.abc import Callable
from functools import cached_property

from ..coach import Review, grade, review, today
from ..language import _, day_and_month
from ..model import Hand, Move
from ..options import Options
from ..storage import Record
from ..words import play, primer, results
from . import coaching, ending
from .history import History
from .steps import Ending, Phase, Remark, Script, Step, Table

WELCOME_HANDS = 3
BEGINNERS_HANDS = 5  # as many as the shortest match has


class Duel:
    """Makes moves in a match, and answers each with the steps that show it."""

    def __init__(self, record: Record, history: History, options: Callable[[], Options]) -> None:
        self.record, self.match = record, record.match
        self._history, self._options = history, options
        self._earlier_hands = history.hands_played(BEGINNERS_HANDS, but=record)
        self._is_beginner = self._earlier_hands < BEGINNERS_HANDS
        self._has_erred = False
        for hand in range(1, len(self.match.rounds) + 1):
            self._grade(hand)
        self.is_hinted = record.choice in record.coached  # for the choice on the table

    def begin(self, sweep: bool) -> list[Step]:
        self.save()
        return self._dressed(self._script().deal(sweep))

    def deal(self) -> list[Step]:
        self.match.deal()
        return self.begin(sweep=True)

    def move(self, move: Move) -> list[Step]:
        """Unless it ends the match, the caller saves it once its first frame is on the screen."""
        self.match.round.play(move)
        self._grade(len(self.match.rounds))
        self.is_hinted = False
        if self.match.is_over:  # its ending counts it with the rest of the history
            self.save()
        return self._dressed(self._script().last_move())

    def hint(self) -> list[Step]:
        self.is_hinted = True
        return self.show()

    def show(self) -> list[Step]:
        return self._dressed(self._script().show())

    def note_advice(self) -> None:
        if self._is_advised and self.record.choice not in self.record.coached:
            self.record.coached.add(self.record.choice)
            self.save()

    def save(self) -> None:
        self._history.save(self.record)

    def review(self) -> Review:
        return review(self.match, self.record.coached)

    def result_to_share(self) -> str:
        return results.to_share(self.review(), self._is_replay, self._history.progress().calendar)

    @property
    def corrects(self) -> bool:
        """Whether the coach speaks up after a mistake. Unless told, it does so for a learner."""
        options = self._options()
        if options.corrects is None:
            return not options.coach and self._is_learner
        return options.corrects

    @property
    def _is_advised(self) -> bool:
        return not self.match.round.outcome and (self.is_hinted or self._options().coach)

    @cached_property
    def _is_learner(self) -> bool:
        return self._history.progress().is_learner

    @cached_property
    def _is_replay(self) -> bool:
        return self._history.is_replay(self.record)

    @cached_property
    def _is_today_waiting(self) -> bool:
        return self.match.seed != today.seed_of_today() and self._history.is_today_waiting()

    def _grade(self, hand: int) -> None:
        hinted = [choice for number, choice in self.record.coached if number == hand]
        self._made = grade(self.match.rounds[hand - 1], self.match.points_before[hand - 1], hinted)
        self._has_erred |= any(each.is_mistake for each in self._made)

    def _script(self) -> Script:
        return Script(self.match, self._ending() if self.match.is_over else None)

    def _ending(self) -> Ending:
        progress = self._history.progress() if self._history.is_kept else None
        self._is_learner = not progress or progress.is_learner
        has_paused = bool(self._history.paused(self._options()))
        return ending.of_match(self.review(), progress, self._is_replay, has_paused)

    def _dressed(self, steps: list[Step]) -> list[Step]:
        """Adds what the script does not know: the coach, the player, and the kind of match."""
        action, last = steps[-1]
        steps[-1] = Step(action, last._replace(remark=self._remark()))
        return [Step(action, self._explained(table)) for action, table in steps]

    def _remark(self) -> Remark | None:
        game = self.match.round
        if self._is_advised:
            return coaching.hint(game.player, game.dealer.cards[0])
        if self.match.is_over or not (game.moves and (self._options().coach or self.corrects)):
            return None
        return coaching.after_move(self._made[-1], game, self._is_learner)

    def _explained(self, table: Table) -> Table:
        if table.ending:
            return table
        is_new = self._earlier_hands + table.hand <= WELCOME_HANDS
        is_welcomed = is_new and not self._options().knows_the_game
        is_helped = self.record.coached or self._is_advised
        return table._replace(
            welcome=play.welcome() if is_welcomed else (),
            notes=table.notes + self._primer(table, with_sums=is_welcomed),
            footer=self._footer(table),
            hint_costs_star=not (is_helped or self._has_erred or self._is_replay),
            is_today_waiting=not is_welcomed and self._is_today_waiting,
        )

    def _primer(self, table: Table, with_sums: bool) -> tuple[str, ...]:
        if not (self._is_beginner and (table.outcome or table.phase is Phase.CHOOSING)):
            return ()
        player = Hand(table.player)
        dealer = Hand(() if None in table.dealer else filter(None, table.dealer))
        return primer.lines(player, dealer, table.outcome, self.match.rounds[:-1], with_sums)

    def _footer(self, table: Table) -> str:
        day = today.day_of_match(self.match)
        if self._is_replay:
            return _("This is a replay, so it will not count.")
        if day and table.hand == 1:
            return _("This match’s cards were chosen so that the five rules win in the end.")
        if day:
            return _("The daily match of {date}").format(date=day_and_month(day))
        return _(play.HOUSE_RULES) if self._is_beginner else ""
