"""What a player's drill answers show that they know. It is worked out afresh, and never saved."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from .questions import Answer
from .strategy import Cell, Rule, rule_for, rule_move

# Leitner's boxes: a right answer moves a cell to the next box, where it rests for more days before
# it is due again, and a wrong one sends it back to the first. Half of all guesses are right, so it
# takes two right answers in a row to earn any rest.
_DAYS_OF_REST = (0, 0, 1, 3, 7, 14)
_LAST_BOX = len(_DAYS_OF_REST) - 1

# A rule's firmness rests on its latest answers, and is not full until there are a few.
FEWEST_ANSWERS, _MOST_ANSWERS = 3, 8
_DAYS_TO_FADE_BY_HALF = 30


class _Place(NamedTuple):
    box: int
    since: date

    def is_due(self, day: date) -> bool:
        return (day - self.since).days not in range(_DAYS_OF_REST[self.box])


class Memory:
    """The box that each cell is in, and how firm each rule is, after these answers in turn."""

    def __init__(self, answers: Iterable[Answer], today: date) -> None:
        self._today = today
        self._places: dict[Cell, _Place] = {}
        self._missed: list[Cell] = []  # and not yet mastered; the latest miss is last
        self._marks: dict[Rule, list[tuple[bool, date]]] = defaultdict(list)
        for answer in answers:
            self.add(answer)

    def add(self, answer: Answer) -> None:
        cell = answer.cell
        is_right = answer.move == rule_move(cell)
        self._marks[rule_for(cell)].append((is_right, answer.day))
        place = self._places.get(cell) or _Place(0, answer.day)
        if cell in self._missed and (not is_right or place.box == _LAST_BOX):
            self._missed.remove(cell)
        if not is_right:
            self._places[cell] = _Place(0, answer.day)
            self._missed.append(cell)
        elif place.is_due(answer.day):
            self._places[cell] = _Place(min(place.box + 1, _LAST_BOX), answer.day)

    def is_due(self, cell: Cell) -> bool:
        return cell not in self._places or self._places[cell].is_due(self._today)

    def misses_due(self) -> list[Cell]:
        """The latest miss first."""
        return list(filter(self.is_due, reversed(self._missed)))

    def firmness(self, rule: Rule) -> float | None:
        """From 0 to 1. A wrong answer cancels a right one, so that guessing comes to nothing."""
        marks = self._marks[rule][-_MOST_ANSWERS:]
        if not marks:
            return None
        score = sum(self._freshness(day) * (1 if is_right else -1) for is_right, day in marks)
        return max(0.0, score / max(len(marks), FEWEST_ANSWERS))

    def _freshness(self, day: date) -> float:
        days = max(0, (self._today - day).days)  # the clock may have been set back
        return float(0.5 ** (days / _DAYS_TO_FADE_BY_HALF))
