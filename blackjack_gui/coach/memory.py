"""What a player knows of the five rules, from their choices in matches and drills together."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from .questions import Answer, Attempt
from .strategy import CELLS, Cell, Part, Rule, cell_advice, part_of, rule_for

PARTS = tuple(dict.fromkeys(map(part_of, CELLS)))

# Leitner's boxes: a right answer moves a cell to the next box, where it rests for more days before
# it is due again, and a wrong one sends it back to the first. Half of all guesses are right, so it
# takes two right answers in a row to earn any rest.
_DAYS_OF_REST = (0, 0, 1, 3, 7, 14)
_LAST_BOX = len(_DAYS_OF_REST) - 1
_RIGHT_TO_MEND = 2

Row = tuple[Part, int]  # the cells that teach the same thing, such as hard 15 against 7 to ace


class Habit(NamedTuple):
    """Breaking one part of the five rules, such as standing on 12 to 16 against a strong card."""

    part: Part
    cells: tuple[Cell, ...]  # where it happened, the costliest first


class _Place(NamedTuple):
    box: int
    since: date

    def is_due(self, day: date) -> bool:
        return (day - self.since).days not in range(_DAYS_OF_REST[self.box])


def row_of(cell: Cell) -> Row:
    return part_of(cell), cell.total


class Memory:
    """What these choices show, oldest first.

    A mistake leaves a weak spot, which is mended by two right choices in a row on that total.
    """

    def __init__(self, answers: Iterable[Answer | Attempt], today: date) -> None:
        self._today = today
        self._places: dict[Cell, _Place] = {}
        self._missed: list[Cell] = []  # and not yet mastered; the latest miss is last
        self._unmended: dict[Row, list[Cell]] = {}  # a cell for each mistake
        self._right_in_a_row: Counter[Row] = Counter()
        self._parts_right: dict[Part, bool] = {}  # by the latest choice in each
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer | Attempt) -> None:
        cell, is_right = answer.cell, answer.is_right
        self._move_between_boxes(cell, is_right, answer.day)
        self._parts_right[part_of(cell)] = is_right
        row = row_of(cell)
        self._right_in_a_row[row] = self._right_in_a_row[row] + 1 if is_right else 0
        if not is_right:
            self._unmended.setdefault(row, []).append(cell)
        elif self._right_in_a_row[row] == _RIGHT_TO_MEND:
            self._unmended.pop(row, None)

    def is_due(self, cell: Cell) -> bool:
        return cell not in self._places or self._places[cell].is_due(self._today)

    def misses_due(self) -> list[Cell]:
        """The latest miss first."""
        return list(filter(self.is_due, reversed(self._missed)))

    def weak_spots(self) -> dict[Cell, float]:
        """The cells with mistakes still to mend, and what those gave up. The costliest is first."""
        times = Counter(cell for cells in self._unmended.values() for cell in cells)
        costs = {cell: count * cell_advice(cell).margin for cell, count in times.items()}
        return dict(sorted(costs.items(), key=lambda item: -item[1]))

    def habits(self) -> list[Habit]:
        """The costliest is first."""
        costs, by_part = self.weak_spots(), defaultdict(list)
        for cell in costs:
            by_part[part_of(cell)].append(cell)
        found = (Habit(part, tuple(cells)) for part, cells in by_part.items())
        return sorted(found, key=lambda habit: -sum(costs[cell] for cell in habit.cells))

    def missing_parts(self) -> list[Part]:
        """Those that were never met, or were wrong the last time."""
        return [part for part in PARTS if not self._parts_right.get(part)]

    def rules_to_learn(self) -> set[Rule]:
        """Those with a weak spot or a missing part."""
        return {part.rule for part in self.missing_parts()} | set(map(rule_for, self.weak_spots()))

    def _move_between_boxes(self, cell: Cell, is_right: bool, day: date) -> None:
        place = self._places.get(cell) or _Place(0, day)
        if cell in self._missed and (not is_right or place.box == _LAST_BOX):
            self._missed.remove(cell)
        if not is_right:
            self._places[cell] = _Place(0, day)
            self._missed.append(cell)
        elif place.is_due(day):
            self._places[cell] = _Place(min(place.box + 1, _LAST_BOX), day)
