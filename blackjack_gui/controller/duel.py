"""A match as it is played on the table: saved at every move, and with the coach beside it."""

from collections.abc import Callable

from ..coach import Cell, Review, advise, grade, match_chance, review
from ..coach.today import day_of
from ..model import Move
from ..options import Options
from ..storage import Record
from . import primer, reasons, wording
from .saves import BEGINNERS_HANDS, Saves
from .steps import Phase, Script, Step, Table

WELCOME_HANDS = 3


class Duel:
    """Makes moves in a match, and answers each with the steps that show it."""

    def __init__(self, record: Record, saves: Saves, options: Callable[[], Options]) -> None:
        self.record = record
        self._match = record.match
        self._saves = saves
        self._options = options
        self._day = day_of(self._match.seed)
        self._earlier_hands, self._is_replay = saves.earlier_play(record)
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
        """The table as it lies, with nothing to animate."""
        return self._told(Script.still)

    def look_up(self) -> Cell | None:
        """The chart's cell for the choice on the table, which then counts as made with a hint."""
        game = self._match.round
        if game.outcome:
            return None
        self.record.coached.add(self.record.choice)
        self._saves.save(self.record)
        return Cell.of(game.player, game.dealer.cards[0])

    def review(self) -> Review:
        return review(self._match, self.record.coached)

    def _told(self, tell: Callable[[Script], list[Step]]) -> list[Step]:
        """Saves first, so that what the player has seen is never lost."""
        if self._is_advised:
            self.record.coached.add(self.record.choice)
        self._saves.save(self.record)
        played = self.review() if self._match.is_over else None
        *opening, (action, last) = tell(Script(self._match, self._ending(played)))
        steps = [*opening, Step(action, self._with_coach(last))]
        return [Step(action, self._explained(table, played)) for action, table in steps]

    @property
    def _is_advised(self) -> bool:
        return not self._match.round.outcome and (self.is_hinted or self._options().coach)

    def _with_coach(self, table: Table) -> Table:
        """Adds the advice for the choice on the table, and a word on the last one."""
        game = self._match.round
        if table.phase is Phase.MATCH_OVER:
            return table
        notes = self._correction()
        if self._is_advised:
            up = game.dealer.cards[0]
            advice = advise(game.player.cards, up)
            notes = (*reasons.reason(game.player, up, advice), *notes[:1])
            table = table._replace(advice=advice)
        if self._options().coach:  # for other programs; the game does not show this figure
            odds = table.advice and table.advice.odds(table.advice.best)
            table = table._replace(match_chance=match_chance(table.points, odds))
        footer = reasons.hard_and_soft() if notes else ""
        return table._replace(notes=(*notes, *table.notes), footer=footer)

    def _correction(self) -> tuple[str, ...]:
        """If the last move was a mistake, and the player wants to hear of those."""
        options, game = self._options(), self._match.round
        if not (game.moves and (options.coach or options.corrects)):
            return ()
        last = grade(game, self._match.points_before[-1])[-1]
        if not last.is_mistake:
            return ()
        rule, why = reasons.reason(last.hand, last.up, last.advice)
        return wording.sentences(wording.quiet_word(last), why), rule

    def _explained(self, table: Table, played: Review | None) -> Table:
        """Adds what the script does not know: who is playing, and what kind of match this is."""
        if self._earlier_hands + table.hand <= WELCOME_HANDS and not self._options().knows_the_game:
            table = table._replace(welcome=wording.welcome())
        earlier, is_beginner = self._match.rounds[:-1], self._earlier_hands < BEGINNERS_HANDS
        table = table._replace(primer=primer.lines(table, earlier, is_beginner))
        if self._day and not table.footer:
            table = table._replace(footer=wording.daily_line(self._day))
        if played and table.summary:
            offers_rules = is_beginner and bool(played.mistakes)
            table = table._replace(is_flawless=played.is_flawless, offers_rules=offers_rules)
        return table

    def _ending(self, played: Review | None) -> tuple[str, ...]:
        if not played:
            return ()
        progress = self._saves.progress()
        is_latest = [each.seed for each in progress.finished[-1:]] == [played.seed]
        run = progress.runs()[0] if is_latest and not self._is_replay else 0
        return wording.ending(played, run, is_first=self._earlier_hands < BEGINNERS_HANDS)
