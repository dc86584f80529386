"""Sorts a player's mistakes into habits."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..model import Move
from .strategy import Cell, Rule, rule_for, rule_move


class Habit(NamedTuple):
    """One way of breaking one rule, such as standing where `Rule.STRONG_DEALER` says hit."""

    rule: Rule
    move: Move  # the wrong one
    cells: tuple[Cell, ...]  # where it happened, the costliest first
    times: int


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
        Habit(*kind, tuple(cell for cell in costliest if cell in cells), len(cells))
        for kind, cells in kinds.items()
    ]
    return sorted(found, key=lambda habit: -sum(costs[cell] for cell in habit.cells))
