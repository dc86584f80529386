"""What the view is given: steps to act out, each with a frozen picture of the table after it."""

from enum import Enum, auto
from typing import NamedTuple

from ..coach import Advice
from ..coach.progress import Calendar
from ..language import _
from ..model import ALL_POINTS, Card, Match, Move, Outcome, Reason
from ..words import play


class Phase(Enum):
    """What the table is waiting for."""

    BUSY = auto()
    CHOOSING = auto()
    HAND_OVER = auto()
    MATCH_OVER = auto()  # or a drill


class Action(Enum):
    """What happens on the way from one picture of the table to the next."""

    SHOW = auto()
    PAUSE = auto()
    DEAL_CARD = auto()
    DRAW_CARD = auto()
    TURN_HOLE = auto()
    ANNOUNCE = auto()
    MOVE_POINT = auto()
    END_MATCH = auto()
    SWEEP = auto()
    DECIDE_MATCH = auto()  # a moment to take in the last hand, before the ending
    JUDGE = auto()  # an answer in a drill


class Offer(Enum):
    """What an ending may offer, in the order of its buttons."""

    FIVE_RULES = auto()
    TODAY = auto()
    BACK = auto()  # to the match that was left for today's
    COPY_RESULT = auto()
    TRY_AGAIN = auto()
    PRACTISE = auto()
    NEXT_DRILL = auto()
    END_DRILL = auto()
    NEW_MATCH = auto()
    REVIEW = auto()


class Remark(NamedTuple):
    """What the coach says in its panel: a hint, a correction or praise."""

    verdict: str
    reasons: tuple[str, ...]
    is_right: bool | None = None  # of the move that was made; None for a hint
    odds: Advice | None = None  # for a hint
    advised: Move | None = None  # for a hint, unless either move is right


class Ending(NamedTuple):
    """The result of a match or a drill."""

    title: str
    offers: tuple[Offer, ...]  # the first is the best next step
    marks: tuple[bool, ...] = ()  # whether each hand was played with no mistake
    has_won: bool = False
    has_star: bool = False
    comment: str = ""
    to_practise: str = ""
    date: str = ""
    calendar: Calendar | None = None


class Quiz(NamedTuple):
    """How far a drill has come."""

    length: int
    marks: tuple[bool, ...]  # whether each answer so far was right


class Table(NamedTuple):
    """All that the player may see at one moment, and nothing more."""

    seed: int = 0
    hand: int = 0  # its number in the match, or the question's in a drill
    points: int = 0  # the player's
    player: tuple[Card, ...] = ()
    dealer: tuple[Card | None, ...] = ()  # None is the hole card, face down
    phase: Phase = Phase.BUSY
    outcome: Outcome | None = None
    headline: str = ""
    notes: tuple[str, ...] = ()
    footer: str = ""  # for the foot of the felt, unless a note needs the room
    is_cheering: bool = False  # for the player's Blackjack, until the result
    welcome: tuple[str, ...] = ()  # the game explained, for a newcomer
    remark: Remark | None = None
    ending: Ending | None = None
    quiz: Quiz | None = None
    hint_costs_star: bool = False
    is_today_waiting: bool = False

    @property
    def advised(self) -> Move | None:
        return self.remark.advised if self.remark else None

    @property
    def dealer_points(self) -> int:
        return ALL_POINTS - self.points


class Step(NamedTuple):
    """An action, and the table as it lies after it."""

    action: Action
    table: Table


class Script:
    """Tells, a step at a time, what the model has already settled."""

    def __init__(self, match: Match, ending: Ending | None = None) -> None:
        self._match = match
        self._round = match.round
        self._ending = ending
        self._steps: list[Step] = []
        self._table = Table(seed=match.seed, hand=len(match.rounds), points=match.points_before[-1])

    def deal(self, sweep: bool = False) -> list[Step]:
        """`sweep` is for a table that still has the last hand's cards on it."""
        first, second = self._round.player.cards[:2]
        up = self._round.dealer.cards[0]
        self._add(Action.SWEEP if sweep else Action.SHOW, self._table)
        self._add(Action.DEAL_CARD, self._table._replace(player=(first,)))
        self._add(Action.DEAL_CARD, self._table._replace(dealer=(up,)))
        self._add(Action.DEAL_CARD, self._table._replace(player=(first, second)))
        self._add(Action.DEAL_CARD, self._table._replace(dealer=(up, None)))
        return self._finish()

    def last_move(self) -> list[Step]:
        cards = self._round.player.cards
        table = self._table._replace(player=cards, dealer=(self._round.dealer.cards[0], None))
        if self._round.moves[-1] is Move.HIT:  # with no headline, as the card flies across there
            self._add(Action.SHOW, table._replace(player=cards[:-1]))
            self._add(Action.DRAW_CARD, self._table._replace(player=cards))
        else:
            self._table = table
        return self._finish()

    def show(self) -> list[Step]:
        """The table as it lies, with nothing to act out."""
        steps = self.last_move() if self._round.moves else self.deal()
        return [Step(Action.SHOW, steps[-1].table)]

    def _finish(self) -> list[Step]:
        if reason := self._round.reason:
            if self._round.hole_is_shown:
                self._dealers_turn(reason)
            self._result(reason)
        else:
            total = play.total(self._round.player)
            question = _("You have {total}. Hit or stand?").format(total=total)
            self._add(Action.SHOW, self._table._replace(headline=question, phase=Phase.CHOOSING))
        return self._steps

    def _dealers_turn(self, reason: Reason) -> None:
        player, cards = self._round.player, self._round.dealer.cards
        if reason is Reason.DEALER_BLACKJACK:
            table = self._table._replace(headline=_("The dealer checks for Blackjack…"))
        elif player.is_blackjack:
            headline = _("Blackjack! Now the dealer plays.")
            table = self._table._replace(headline=headline, is_cheering=True)
        else:
            headline = _("You stand on {total}. Dealer’s turn.").format(total=play.total(player))
            notes = play.lines(play.forced_stand(player))
            table = self._table._replace(headline=headline, notes=notes)
        self._add(Action.SHOW, table)
        if self._round.moves[-1:] != (Move.STAND,):
            self._add(Action.PAUSE, self._table)  # time to take in a turn that ended by itself
        self._add(Action.TURN_HOLE, self._table._replace(dealer=cards[:2]))
        for count in range(3, len(cards) + 1):
            self._add(Action.PAUSE, self._table)
            self._add(Action.DRAW_CARD, self._table._replace(dealer=cards[:count]))

    def _result(self, reason: Reason) -> None:
        hands = self._round.player, self._round.dealer
        result, rules = play.result(*hands, reason), play.house_rules_at_work(*hands, reason)
        told = self._table._replace(
            outcome=reason.outcome, headline=result, notes=play.lines(rules), is_cheering=False
        )
        self._add(Action.ANNOUNCE, told)
        if reason.outcome is not Outcome.PUSH:
            self._add(Action.MOVE_POINT, told._replace(points=self._match.player_points))
        if self._match.is_over:
            ending = self._table._replace(headline=play.cause(*hands, reason), ending=self._ending)
            if reason is Reason.DEALER_BLACKJACK and not self._round.player.is_blackjack:
                ending = ending._replace(notes=())  # the headline says enough beside a result
            self._add(Action.DECIDE_MATCH, ending)
            self._add(Action.END_MATCH, ending._replace(phase=Phase.MATCH_OVER))
        else:
            self._add(Action.SHOW, self._table._replace(phase=Phase.HAND_OVER))

    def _add(self, action: Action, table: Table) -> None:
        self._table = table
        self._steps.append(Step(action, table))
