"""The better move, and the chance of winning the match."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model import ALL_POINTS, BLACKJACK, MAX_PLAYER_CARDS, BlackjackError, Card, Hand, Move
from . import table
from .odds import Odds

_NEAR_TIE = 0.01  # in worth: about half a percent of hands turned from lost to won


class PositionError(BlackjackError, ValueError):
    """A position that cannot occur, or that leaves the player no choice."""


class Advice(NamedTuple):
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
    def is_near_tie(self) -> bool:
        return abs(self._hit_advantage) < _NEAR_TIE

    def odds(self, move: Move) -> Odds:
        return self.hit if move is Move.HIT else self.stand

    @property
    def _hit_advantage(self) -> float:
        weight = _weight()
        return self.hit.worth(weight) - self.stand.worth(weight)


def advise(cards: Iterable[Card], up: Card) -> Advice:
    """The odds for the player's cards against the up card of a dealer who has no Blackjack."""
    hand = Hand(cards)
    if len(hand.cards) < 2:
        raise PositionError("The player is dealt two cards.")
    if len({*hand.cards, up}) <= len(hand.cards):
        raise PositionError(f"{hand} against {up} has a card twice, and there is one deck.")
    if hand.total >= BLACKJACK or len(hand.cards) >= MAX_PLAYER_CARDS:
        raise PositionError(f"{hand} leaves the player no choice.")
    return Advice(*table.look_up((card.value for card in hand.cards), up.value))


def hand_odds() -> Odds:
    """The odds of a hand before the deal, under best play."""
    return table.whole_hand()


def match_chance(points: int, hand: Odds | None = None) -> float:
    """The chance of winning the match with best play: between hands, or in one with these odds."""
    if points not in range(ALL_POINTS + 1):
        raise PositionError(f"The player has 0 to {ALL_POINTS} points, not {points}.")
    if hand is not None:
        return sum(
            chance * match_chance(points + change)
            for chance, change in zip(hand, (1, 0, -1), strict=True)
        )
    return (_weight() ** points - 1) / (_weight() ** ALL_POINTS - 1)


def _weight() -> float:
    odds = hand_odds()
    return odds.lose / odds.win
