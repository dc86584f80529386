"""What a player knows of the five rules, from their choices in matches and drills together."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from ..model import Move
from .habits import Habit, habits
from .questions import Answer, Attempt
from .strategy import CELLS, Cell, Part, Rule, cell_advice, part_of, rule_for, rule_move

PARTS = tuple(dict.fromkeys(map(part_of, CELLS)))

# Leitner's boxes: a right answer moves a cell to the next box, where it rests for more days before
# it is due again, and a wrong one sends it back to the first. Half of all guesses are right, so it
# takes two right answers in a row to earn any rest.
_DAYS_OF_REST = (0, 0, 1, 3, 7, 14)
_LAST_BOX = len(_DAYS_OF_REST) - 1
_RIGHT_TO_MEND = 2

# A rule's firmness rests on its latest choices, and is not full until there are a few.
_LEARNED = 0.8  # the firmness at which a drill stops dwelling on a rule
FEWEST_ANSWERS, _MOST_ANSWERS = 3, 8
_DAYS_TO_FADE_BY_HALF = 30


class _Place(NamedTuple):
    box: int
    since: date

    def is_due(self, day: date) -> bool:
        return (day - self.since).days not in range(_DAYS_OF_REST[self.box])


class _Row(NamedTuple):
    """The cells of the chart that teach the same thing, such as hard 15 against a 7 or higher."""

    rule: Rule
    right_move: Move
    total: int


def row_of(cell: Cell) -> _Row:
    return _Row(rule_for(cell), rule_move(cell), cell.total)


class Memory:
    """What these choices show, oldest first.

    A mistake leaves a weak spot, which is mended by two right choices in a row on that total.
    """

    def __init__(self, answers: Iterable[Answer | Attempt], today: date) -> None:
        self._today = today
        self._places: dict[Cell, _Place] = {}
        self._missed: list[Cell] = []  # and not yet mastered; the latest miss is last
        self._marks: dict[Rule, list[tuple[bool, date]]] = defaultdict(list)
        self._unmended: dict[_Row, list[Cell]] = {}  # a cell for each mistake
        self._right_in_a_row: Counter[_Row] = Counter()
        self._parts_right: dict[Part, bool] = {}  # by the latest choice in each
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer | Attempt) -> None:
        cell, is_right = answer.cell, answer.is_right
        self._marks[rule_for(cell)].append((is_right, answer.day))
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
        costs = {cell: n * cell_advice(cell).margin for cell, n in Counter(self._to_mend()).items()}
        return dict(sorted(costs.items(), key=lambda item: -item[1]))

    def habits(self) -> list[Habit]:
        return habits(self._to_mend())

    def missing_parts(self) -> list[Part]:
        """Those that were never met, or were wrong the last time."""
        return [part for part in PARTS if not self._parts_right.get(part)]

    def firmness(self, rule: Rule) -> float | None:
        """From 0 to 1, or None if never met."""
        marks = self._marks[rule][-_MOST_ANSWERS:]
        if not marks:
            return None
        # A wrong choice cancels a right one, so that guessing comes to nothing.
        scores = [self._freshness(day) * (1 if is_right else -1) for is_right, day in marks]
        balance = sum(scores) / max(len(marks), FEWEST_ANSWERS)
        # But a player who has just seen the light need not wait for old mistakes to drop out.
        latest = scores[-FEWEST_ANSWERS:]
        return max(0.0, balance, sum(latest) / FEWEST_ANSWERS if min(latest) > 0 else 0)

    def is_learned(self, rule: Rule) -> bool:
        """A weak spot or a missing part keeps a rule unlearned, however firm it is."""
        has_gap = any(each is rule for each, *_ in (*self._unmended, *self.missing_parts()))
        return not has_gap and (self.firmness(rule) or 0) >= _LEARNED

    def _to_mend(self) -> list[Cell]:
        return [cell for cells in self._unmended.values() for cell in cells]

    def _move_between_boxes(self, cell: Cell, is_right: bool, day: date) -> None:
        place = self._places.get(cell) or _Place(0, day)
        if cell in self._missed and (not is_right or place.box == _LAST_BOX):
            self._missed.remove(cell)
        if not is_right:
            self._places[cell] = _Place(0, day)
            self._missed.append(cell)
        elif place.is_due(day):
            self._places[cell] = _Place(min(place.box + 1, _LAST_BOX), day)

    def _freshness(self, day: date) -> float:
        days = max(0, (self._today - day).days)  # the clock may have been set back
        return float(0.5 ** (days / _DAYS_TO_FADE_BY_HALF))
