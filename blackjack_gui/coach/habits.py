"""Sorts a player's mistakes into habits."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .strategy import Cell, Part, cell_advice, part_of


class Habit(NamedTuple):
    """Breaking one part of the five rules, such as standing on 12 to 16 against a strong card."""

    part: Part
    cells: tuple[Cell, ...]  # where it happened, the costliest first


def habits(mistakes: Iterable[Cell]) -> list[Habit]:
    """The costliest is first."""
    times = Counter(mistakes)
    costs = {cell: count * cell_advice(cell).margin for cell, count in times.items()}
    by_part: dict[Part, list[Cell]] = defaultdict(list)
    for cell in sorted(costs, key=lambda cell: -costs[cell]):
        by_part[part_of(cell)].append(cell)
    found = (Habit(part, tuple(cells)) for part, cells in by_part.items())
    return sorted(found, key=lambda habit: -sum(costs[cell] for cell in habit.cells))
