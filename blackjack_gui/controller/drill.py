"""A drill as it is played on the table: real cards, one question at a time."""

from collections.abc import Callable, Collection

from ..coach import Answer, Cell, Lesson, Rule, advise, rule_for
from ..coach.lesson import MOST_GIVEN
from ..coach.memory import LEARNED
from ..language import _, ngettext
from ..model import Hand, Move
from ..words import primer, reasons
from .steps import Action, Phase, Quiz, Step, Table


class Drill:
    """Asks a lesson's questions and judges the answers, in the same steps as a match."""

    def __init__(
        self,
        lesson: Lesson,
        save: Callable[[Answer], object],
        cells: Collection[Cell] = (),
        mistakes: int = 0,
        is_first: bool = False,
    ) -> None:
        """The drill names its topic from the `cells` or the number of `mistakes` that it is on."""
        self._lesson = lesson
        self._save, self._is_first = save, is_first
        self._cells, self._mistakes = {Cell(*cell) for cell in cells}, mistakes
        self._answers: list[Answer] = []
        self._judged: Answer | None = None  # while its verdict is on the table

    def deal(self) -> list[Step]:
        self._judged = None
        asked = self._table()
        table = Table(0, asked.hand, 0, quiz=self._quiz())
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
        self._answers.append(answer)
        self._save(answer)
        return [Step(Action.JUDGE, self._table())]

    def show(self) -> list[Step]:
        return [Step(Action.SHOW, self._table())]

    def _quiz(self) -> Quiz:
        marks = tuple(answer.is_right for answer in self._answers)
        return Quiz(self._lesson.length, marks, topic=self._topic())

    def _topic(self) -> str:
        """Other hands are always mixed in, or the answer would be the same every time."""
        if self._is_first:
            return _("One hand for each part of the five rules.")
        if self._mistakes > MOST_GIVEN:
            return _("Your costliest mistakes in that match, mixed with similar hands.")
        if self._mistakes:
            return ngettext(
                "Your {count} mistake in that match, mixed with similar hands.",
                "Your {count} mistakes in that match, mixed with similar hands.",
                self._mistakes,
            ).format(count=self._mistakes)
        rules = {rule_for(cell) for cell in self._cells}
        if len(rules) != 1:
            return _("Hands from all five rules, and more of any that you find hard.")
        if len(self._cells) == 1:
            topic = _("{position}, mixed with similar hands.")
            return topic.format(position=reasons.position(*self._cells))
        (rule,) = rules
        topic = _("Rule {number}, “{name}”, mixed with similar hands.")
        return topic.format(number=rule.value, name=reasons.rule_name(rule))

    def _table(self) -> Table:
        quiz = self._quiz()
        table = Table(0, len(self._answers), 0, quiz=quiz)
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
            footer=primer.soft_hand(Hand(question.cards)),
        )

    def _score(self, table: Table, quiz: Quiz) -> Table:
        lesson = self._lesson
        score = _("You got {right} of {count} right")
        missed = tuple(each.cell for each in self._answers if not each.is_right)
        firmness = lesson.firmness()
        return table._replace(
            phase=Phase.DRILL_OVER,
            headline=score.format(right=lesson.right, count=lesson.length),
            quiz=quiz._replace(
                firmness=tuple(firmness.items()),
                missed=missed,
                weak_rule=_weakest(firmness, missed) if missed else None,
            ),
        )


def _weakest(firmness: dict[Rule, float | None], missed: Collection[Cell]) -> Rule | None:
    """Of the rules that have been met but not learned. One that was just missed comes first."""
    shaky = {rule: each for rule, each in firmness.items() if each is not None and each < LEARNED}
    just_missed = set(map(rule_for, missed))
    return min(shaky, key=lambda rule: (rule not in just_missed, shaky[rule]), default=None)


def _verdict(table: Table, answer: Answer) -> Table:
    advice = advise(answer.cards, answer.up)
    if answer.is_right:
        headline = _("Right: hit.") if advice.should_hit else _("Right: stand.")
    else:
        headline = _("Hitting is better.") if advice.should_hit else _("Standing is better.")
    return table._replace(
        player=answer.cards,
        dealer=(answer.up, None),
        phase=Phase.HAND_OVER,
        headline=headline,
        notes=reasons.reason(Hand(answer.cards), answer.up, advice),
        advice=None if answer.is_right else advice,
        footer="" if answer.is_right else _("Press Deal to go on."),
    )
