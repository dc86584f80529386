"""How well someone plays, measured by what their mistakes give up and not by how the cards fell."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model import STARTING_POINTS, Move
from .advice import PositionError, hand_odds, win_weight
from .analysis import HandReview
from .strategy import Cell, Rule


class Habit(NamedTuple):
    """One way of breaking one rule, such as standing where `Rule.STRONG_DEALER` says hit."""

    rule: Rule
    move: Move  # the wrong one
    cells: tuple[Cell, ...]  # where it happened, the costliest first
    times: int
    strength: float | None  # the player's, without this habit; None if it is too soon to tell


class CellRecord(NamedTuple):
    """How many times a player has chosen in one cell of the chart, and how many went wrong.

    Only for programs written for an earlier release.
    """

    met: int
    wrong: int


def strength(hands: Iterable[HandReview]) -> float:
    """The share of matches that play like this would win."""
    lost = [sum(decision.worth_lost for decision in hand.decisions) for hand in hands]
    if not lost:
        raise PositionError("Strength is measured on finished hands, and there are none.")
    return strength_at(sum(lost) / len(lost))


def strength_at(worth_lost: float) -> float:
    """The share of matches won by a player who gives up so much worth in an average hand.

    >>> round(strength_at(0), 4), round(strength_at(0.02), 4)
    (0.3713, 0.3241)
    """
    # Best play's hand is worth exactly 0, so this player's is worth -worth_lost. Supposing that
    # they push as often as best play does, just one split into wins and losses has that worth.
    decided = 1 - hand_odds().push
    win = max(0.0, (decided - worth_lost) / (1 + win_weight()))
    lose = decided - win
    # The gambler's ruin formula, which is this short when both sides start level.
    return win**STARTING_POINTS / (win**STARTING_POINTS + lose**STARTING_POINTS)
