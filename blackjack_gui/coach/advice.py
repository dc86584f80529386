"""The better move, and the chance of winning the match."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model import ALL_POINTS, BLACKJACK, MAX_PLAYER_CARDS, BlackjackError, Card, Hand, Move
from .odds import Odds, hand_odds, look_up, position_key

NEAR_TIE = 0.01  # a margin of worth as small as turning one hand in 200 from lost to won


class PositionError(BlackjackError, ValueError):
    """A position that cannot occur, or that leaves the coach nothing to judge."""


class Advice(NamedTuple):
    """The odds of both moves in one position.

    >>> advice = advise(["10S", "6D"], "7H")
    >>> advice.best.name, round(advice.hit.win, 2), round(advice.stand.win, 2)
    ('HIT', 0.28, 0.26)
    """

    hit: Odds  # with best play afterwards
    stand: Odds
    bust: float  # the chance that the next card busts the player

    @property
    def should_hit(self) -> bool:
        return self._hit_advantage > 0

    @property
    def best(self) -> Move:
        return Move.HIT if self.should_hit else Move.STAND

    @property
    def margin(self) -> float:
        """The worth (see `Odds.worth`) that the worse move gives up."""
        return abs(self._hit_advantage)

    @property
    def is_near_tie(self) -> bool:
        return self.margin < NEAR_TIE

    def odds(self, move: Move | str) -> Odds:
        return self.hit if Move(move) is Move.HIT else self.stand

    def worth_lost(self, move: Move) -> float:
        """What this move gives up: nothing if it is the better one, and otherwise the margin."""
        return 0.0 if move == self.best else self.margin

    @property
    def _hit_advantage(self) -> float:
        weight = win_weight()
        return self.hit.worth(weight) - self.stand.worth(weight)


def advise(cards: Iterable[Card | str] | Hand, up: Card | str) -> Advice:
    """The odds for the player's cards against the up card of a dealer who has no Blackjack."""
    if isinstance(cards, Card):
        cards = [cards]  # a card is a tuple, and would pass for a hand of its rank and its suit
    elif isinstance(cards, str | Hand):
        cards = str(cards).replace(",", " ").split()
    hand, up = Hand(map(_card, cards)), _card(up)
    if len(hand.cards) < 2:
        raise PositionError("The player is dealt two cards.")
    if len({*hand.cards, up}) <= len(hand.cards):
        raise PositionError(f"{hand} against {up} has a card twice, and there is one deck.")
    if hand.total >= BLACKJACK or len(hand.cards) >= MAX_PLAYER_CARDS:
        raise PositionError(f"{hand} leaves the player no choice.")
    return Advice(*look_up(position_key((card.value for card in hand.cards), up.value)))


def match_chance(points: int, hand: Odds | None = None) -> float:
    """The chance of winning the match with best play: between hands, or in one with these odds.

    >>> round(match_chance(5), 6)
    0.371258
    """
    if points not in range(ALL_POINTS + 1):
        raise PositionError(f"Points are a whole number from 0 to {ALL_POINTS}, not {points!r}.")
    if hand is None:
        # The gambler's ruin formula: the chance of reaching all the points before reaching none.
        return (win_weight() ** points - 1) / (win_weight() ** ALL_POINTS - 1)
    if points in (0, ALL_POINTS):
        raise PositionError(f"At {points} points the match is over, so no hand is in play.")
    won, tied, lost = map(match_chance, (points + 1, points, points - 1))
    return hand.win * won + hand.push * tied + hand.lose * lost


def win_weight() -> float:
    """How many losses a win is worth: best play's losses divided by its wins."""
    odds = hand_odds()
    return odds.lose / odds.win


def _card(card: Card | str) -> Card:
    """Reading even a `Card` from its text catches one made with an unknown rank or suit."""
    return Card.parse(str(card))
