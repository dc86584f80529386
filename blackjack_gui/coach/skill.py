"""How well someone plays, measured by what their mistakes give up and not by how the cards fell."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..model import STARTING_POINTS, Move
from .advice import PositionError, hand_odds, win_weight
from .analysis import HandReview
from .strategy import Cell, Rule, rule_for, rule_move

LEARNED, GETTING_THERE = 0.8, 0.3  # the firmness of a rule that earns each name


class Habit(NamedTuple):
    """One way of breaking one rule, such as standing where `Rule.STRONG_DEALER` says hit."""

    rule: Rule
    move: Move  # the wrong one
    cells: tuple[Cell, ...]  # where it happened, the costliest first
    times: int
    strength: float | None  # the player's without this habit, which only `Statistics` fills in


class CellRecord(NamedTuple):
    """How many times a player has chosen in one cell of the chart, and how many went wrong.

    Only for programs written for an earlier release.
    """

    met: int
    wrong: int


def habits(mistakes: Iterable[tuple[Cell, float]]) -> list[Habit]:
    """Sorts mistakes, each given as its cell and its cost, into habits. The costliest is first."""
    costs: dict[Cell, float] = defaultdict(float)
    kinds: dict[tuple[Rule, Move], list[Cell]] = defaultdict(list)
    for cell, cost in mistakes:
        costs[cell] += cost
        wrong_move = Move.STAND if rule_move(cell) is Move.HIT else Move.HIT
        kinds[rule_for(cell), wrong_move].append(cell)
    costliest = sorted(costs, key=lambda cell: -costs[cell])
    found = [
        Habit(*kind, tuple(cell for cell in costliest if cell in cells), len(cells), None)
        for kind, cells in kinds.items()
    ]
    return sorted(found, key=lambda habit: -sum(costs[cell] for cell in habit.cells))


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
