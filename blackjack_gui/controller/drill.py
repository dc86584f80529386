"""A drill as it is played on the table: real cards, one question at a time."""

from collections.abc import Callable

from ..coach import Answer, Lesson, advise
from ..language import _
from ..model import Hand, Move
from . import reasons
from .steps import Action, Phase, Quiz, Step, Table


class Drill:
    """Asks a lesson's questions and judges the answers, in the same steps as a match."""

    def __init__(self, lesson: Lesson, save: Callable[[Answer], object]) -> None:
        self._lesson = lesson
        self._save = save
        self._marks: tuple[bool, ...] = ()
        self._judged: Answer | None = None  # while its verdict is on the table

    def deal(self) -> list[Step]:
        self._judged = None
        asked = self._table()
        table = Table(0, asked.hand, 0, quiz=Quiz(self._lesson.length, self._marks))
        steps = [Step(Action.SWEEP, table)]
        for count in range(1, len(asked.player) + 1):  # to each side in turn
            table = table._replace(player=asked.player[:count])
            steps.append(Step(Action.DEAL_CARD, table))
            if count <= len(asked.dealer):
                table = table._replace(dealer=asked.dealer[:count])
                steps.append(Step(Action.DEAL_CARD, table))
        return [*steps, Step(Action.SHOW, asked)]

    def move(self, move: Move) -> list[Step]:
        self._judged = answer = self._lesson.answer(move)
        self._marks += (answer.is_right,)
        self._save(answer)
        return [Step(Action.JUDGE, self._table())]

    def still(self) -> list[Step]:
        return [Step(Action.SHOW, self._table())]

    def _table(self) -> Table:
        quiz = Quiz(self._lesson.length, self._marks)
        table = Table(seed=0, hand=len(self._marks), points=0, quiz=quiz)
        if self._judged:
            return _verdict(table, self._judged)
        if self._lesson.is_over:
            return self._score(table, quiz)
        question = self._lesson.question
        return table._replace(
            hand=table.hand + 1,
            player=question.cards,
            dealer=(question.up, None),
            phase=Phase.CHOOSING,
            headline=reasons.question(question.cell),
        )

    def _score(self, table: Table, quiz: Quiz) -> Table:
        lesson = self._lesson
        score = _("You got {right} of {count} right")
        return table._replace(
            phase=Phase.DRILL_OVER,
            headline=score.format(right=lesson.right, count=lesson.length),
            quiz=quiz._replace(firmness=tuple(lesson.firmness().items())),
        )


def _verdict(table: Table, answer: Answer) -> Table:
    advice = advise(answer.cards, answer.up)
    if answer.is_right:
        headline = _("Right: hit.") if advice.should_hit else _("Right: stand.")
    else:
        headline = _("No: hit is better.") if advice.should_hit else _("No: stand is better.")
    rule, figures = reasons.reason(Hand(answer.cards), answer.up, advice)
    return table._replace(
        player=answer.cards,
        dealer=(answer.up, None),
        phase=Phase.HAND_OVER,
        headline=headline,
        notes=(rule,) if answer.is_right else (rule, figures),
        advice=None if answer.is_right else advice,
    )
