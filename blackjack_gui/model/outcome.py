"""How a hand ends for the player, and why."""

from enum import Enum


class Outcome(Enum):
    """How a hand or a match ends for the player."""

    WIN = "win"
    PUSH = "push"
    LOSE = "lose"

    @property
    def points(self) -> int:
        """What the player takes from the dealer."""
        return {Outcome.WIN: 1, Outcome.PUSH: 0, Outcome.LOSE: -1}[self]


class Reason(Enum):
    """The rule that decided a hand."""

    DEALER_BLACKJACK = "dealer Blackjack"
    PLAYER_BUST = "player bust"
    DEALER_BUST = "dealer bust"
    HIGHER_TOTAL = "higher total"
    LOWER_TOTAL = "lower total"
    EQUAL_TOTALS = "equal totals"

    @property
    def outcome(self) -> Outcome:
        if self in (Reason.DEALER_BUST, Reason.HIGHER_TOTAL):
            return Outcome.WIN
        return Outcome.PUSH if self is Reason.EQUAL_TOTALS else Outcome.LOSE
