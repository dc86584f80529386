"""One drill, from its first question to its score."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from random import Random

from ..model import IllegalMoveError, Move
from .memory import Memory
from .questions import ANSWERS_REMEMBERED, Answer, Attempt, Question, deal_question
from .strategy import Cell, part_of, rule_move
from .syllabus import LENGTH, Syllabus

_MOST_RETURNS = 2  # of one cell in one drill
_GAP = 2  # questions between a miss and its return, so that the answer is recalled and not echoed


class Lesson:
    """A drill's questions and its score, with no display and no storage.

    `answers` are the player's earlier choices, oldest first, and their mistakes are asked most.
    `cells` narrows it to a part of the chart.
    `is_first` makes it one question for each part of the five rules, and more if a miss returns.

    >>> lesson = Lesson(answers=[], today=date(2030, 1, 1))
    >>> while not lesson.is_over:
    ...     answer = lesson.answer(lesson.question.best)
    >>> lesson.right, lesson.length
    (20, 20)
    """

    def __init__(
        self,
        answers: Sequence[Answer | Attempt],
        today: date,
        *,
        seed: int | None = None,
        cells: Collection[Cell] = (),
        is_first: bool = False,
    ) -> None:
        self.asked = 0  # and answered
        self.right = 0
        self._today = today
        self._random = Random(seed)
        self.memory = Memory(answers[-ANSWERS_REMEMBERED:], today)
        self._misses: Counter[Cell] = Counter()
        self._syllabus = syllabus = Syllabus(self.memory, self._random)
        if cells:
            drawn = syllabus.around(set(map(Cell._make, cells)))
        else:
            drawn = syllabus.each_part() if is_first else syllabus.whole_chart()
        plan = [deal_question(cell, self._random) for cell in drawn]
        opening = [plan.pop(0)] if cells else []  # what the player asked to drill
        self._random.shuffle(plan)
        self._plan = opening + plan

    @property
    def length(self) -> int:
        return len(self._plan)

    @property
    def is_over(self) -> bool:
        return self.asked == self.length

    @property
    def question(self) -> Question:
        """The one to ask now."""
        if self.is_over:
            raise IllegalMoveError("The drill is over.")
        return self._plan[self.asked]

    def answer(self, move: Move) -> Answer:
        """Record the player's move, and go on to the next question."""
        answer = Answer(*self.question, Move(move), self._today)
        self.memory.add(answer)
        self.asked += 1
        if answer.is_right:
            self.right += 1
        else:
            self._misses[answer.cell] += 1
            self._bring_back(answer.cell)
        self._put_off(answer.cell)
        return answer

    def _bring_back(self, cell: Cell) -> None:
        """Ask a missed cell again with new cards. If there is no room, the next drill asks it."""
        is_coming = any(question.cell == cell for question in self._plan[self.asked :])
        if is_coming or self._misses[cell] > _MOST_RETURNS:
            return
        again = deal_question(cell, self._random)
        if self.length + (2 if self.is_over else 1) <= LENGTH:  # at the end it also needs a spacer
            self._plan.insert(self.asked + _GAP, again)
        elif spare := list(filter(self._is_spare, range(self.asked, self.length))):
            # Best is a place after the gap, and then one with the same answer, to keep the balance.
            def unfitness(place: int) -> tuple[bool, bool]:
                return place < self.asked + _GAP, self._plan[place].best is not rule_move(cell)

            self._plan[min(spare, key=unfitness)] = again

    def _put_off(self, cell: Cell) -> None:
        """Never ask about a cell straight after its answer has been on the table."""
        if self.is_over or self.question.cell != cell:
            return
        others = (n for n in range(self.asked, self.length) if self._plan[n].cell != cell)
        if place := next(others, None):
            self._plan.insert(self.asked, self._plan.pop(place))
        else:
            (neighbour,) = self._syllabus.neighbours([each.cell for each in self._plan], 1)
            self._plan.insert(self.asked, deal_question(neighbour, self._random))
            del self._plan[LENGTH:]

    def _is_spare(self, place: int) -> bool:
        """Whether this question can go: it is neither a return nor the only one of its part."""
        parts = [part_of(each.cell) for each in self._plan]
        return self._plan[place].cell not in self._misses and parts.count(parts[place]) > 1
