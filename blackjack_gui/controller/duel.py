"""A match as it is played on the table: saved at every move, and with the coach beside it."""

from collections.abc import Callable

from ..coach import Cell, Review, advise, grade, match_chance, review
from ..model import Move, Outcome
from ..options import Options
from ..storage import Record, Store
from . import reasons, wording
from .steps import Phase, Script, Step, Table

WELCOME_HANDS = 3


class Duel:
    """Makes moves in a match, and answers each with the steps that show it."""

    def __init__(self, record: Record, store: Store | None, options: Callable[[], Options]) -> None:
        self.record = record
        self._match = record.match
        self._store = store
        self._options = options
        self.is_hinted = record.choice in record.coached  # for the choice on the table

    @property
    def has_finished_hand(self) -> bool:
        return self._match.rounds[0].outcome is not None

    def opening(self, sweep: bool) -> list[Step]:
        return self._told(lambda script: script.deal(sweep))

    def deal(self) -> list[Step]:
        self._match.deal()
        return self.opening(sweep=True)

    def move(self, move: Move) -> list[Step]:
        self._match.round.play(move)
        self.is_hinted = False
        return self._told(Script.last_move)

    def still(self) -> list[Step]:
        return self._told(Script.still)

    def look_up(self) -> Cell | None:
        game = self._match.round
        if game.outcome:
            return None
        self.record.coached.add(self.record.choice)
        self._save()
        return Cell.of(game.player, game.dealer.cards[0])

    def review(self) -> Review:
        return review(self._match, self.record.coached)

    def _told(self, tell: Callable[[Script], list[Step]]) -> list[Step]:
        """Saves first: what the player has seen is never lost."""
        if self._is_advised:
            self.record.coached.add(self.record.choice)
        self._save()
        steps = tell(Script(self._match, self._summary()))
        if not self._options().knows_the_game and len(self._match.rounds) <= WELCOME_HANDS:
            welcome = wording.welcome()
            steps = [Step(action, table._replace(welcome=welcome)) for action, table in steps]
        *opening, (action, table) = steps
        return [*opening, Step(action, self._with_coach(table))]

    def _save(self) -> None:
        if self._store:
            self._store.save(self.record)

    @property
    def _is_advised(self) -> bool:
        return not self._match.round.outcome and (self.is_hinted or self._options().coach)

    def _with_coach(self, table: Table) -> Table:
        game = self._match.round
        if self._is_advised:
            up = game.dealer.cards[0]
            advice = advise(game.player.cards, up)
            table = table._replace(advice=advice, notes=reasons.reason(game.player, up, advice))
        if table.phase is Phase.MATCH_OVER:
            return table
        if self._options().coach:
            odds = table.advice and table.advice.odds(table.advice.best)
            table = table._replace(match_chance=match_chance(table.points, odds))
        return table._replace(notes=(*table.notes, *self._correction()))

    def _correction(self) -> tuple[str, ...]:
        """A word on the last move, if it was costly and the player wants to hear of that."""
        options, game = self._options(), self._match.round
        if not (game.moves and (options.coach or options.corrects)):
            return ()
        last = grade(game, self._match.points_before[-1])[-1]
        if not (word := wording.quiet_word(last)):
            return ()
        rule, _figures = reasons.reason(last.hand, last.up, last.advice)
        return (word,) if options.coach or self._is_advised else (rule, word)

    def _summary(self) -> tuple[str, ...]:
        return wording.summary(self.review(), self._results()) if self._match.is_over else ()

    def _results(self) -> list[Outcome]:
        """The latest matches' results, if this match is the last of those that count."""
        if not self._store:
            return []
        recent = self._store.recent_statistics()
        finished = [each.id for each in recent.matches if each.tally.outcome and not each.is_replay]
        return recent.results if finished[-1:] == [self.record.id] else []
