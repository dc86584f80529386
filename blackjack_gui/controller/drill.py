"""A drill as it is played on the table: real cards, one question at a time."""

from ..coach import Answer, Lesson, Question
from ..coach.strategy import part_of
from ..language import _
from ..model import Hand, Move
from ..words import play, primer, reasons
from . import coaching, ending
from .history import History
from .steps import Action, Phase, Quiz, Step, Table


class Drill:
    """Asks a lesson's questions and judges the answers, in the same steps as a match."""

    def __init__(self, lesson: Lesson, history: History) -> None:
        self.lesson, self._history = lesson, history
        self._answers: list[Answer] = []
        self._is_judged = False  # while the last answer's verdict is on the table
        self._has_grown = False  # by a question, so that the hand just missed can come again

    def deal(self) -> list[Step]:
        self._is_judged = False
        asked = self._table()
        if asked.ending:
            return [Step(Action.SHOW, asked)]
        table = Table(hand=asked.hand, quiz=asked.quiz)
        steps = [Step(Action.SWEEP, table)]
        for count in range(1, len(asked.player) + 1):  # to each side in turn
            table = table._replace(player=asked.player[:count])
            steps.append(Step(Action.DEAL_CARD, table))
            if count <= len(asked.dealer):
                table = table._replace(dealer=asked.dealer[:count])
                steps.append(Step(Action.DEAL_CARD, table))
        return [*steps, Step(Action.SHOW, asked)]

    def move(self, move: Move) -> list[Step]:
        length = self.lesson.length
        self._answers.append(self.lesson.answer(move))
        self._has_grown = self.lesson.length > length and not self._answers[-1].is_right
        self._history.save_answer(self._answers[-1])
        self._is_judged = True
        return [Step(Action.JUDGE, self._table())]

    def show(self) -> list[Step]:
        return [Step(Action.SHOW, self._table())]

    def _table(self) -> Table:
        marks = tuple(answer.is_right for answer in self._answers)
        table = Table(hand=len(marks), quiz=Quiz(self.lesson.length, marks))
        if self._is_judged:
            last = self._answers[-1]
            again = _("This hand will come again.") if self._has_grown else ""
            return _asking(table, last)._replace(
                phase=Phase.HAND_OVER,
                headline="",
                remark=coaching.verdict(last.cell, last.is_right, again),
            )
        if self.lesson.is_over:
            return self._ending(table)
        return _asking(table, self.lesson.question)._replace(hand=len(marks) + 1)

    def _ending(self, table: Table) -> Table:
        """Its cards are a hand that shows the habit to practise, or else the last question."""
        worst = [habit.part for habit in self.lesson.memory.habits()[:1]]
        misses = (each for each in self._answers if not each.is_right)
        missed = [each for each in misses if part_of(each.cell) in worst]
        shown = (missed or self._answers)[-1]
        older = _("Your costliest mistake was before this drill.") if worst else ""
        return _asking(table, shown)._replace(
            phase=Phase.MATCH_OVER,
            headline=reasons.verdict(shown.cell, is_right=False) if missed else older,
            notes=(),
            ending=ending.of_drill(self.lesson, self._history.is_today_waiting()),
        )


def _asking(table: Table, question: Question | Answer) -> Table:
    return table._replace(
        player=question.cards,
        dealer=(question.up, None),
        phase=Phase.CHOOSING,
        headline=reasons.question(question.cell),
        notes=play.lines(primer.soft_hand(Hand(question.cards))),
    )
