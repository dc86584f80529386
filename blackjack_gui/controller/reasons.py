"""The five rules in words, and why the coach advises what it does."""

from collections import Counter
from collections.abc import Iterable

from ..coach import ACE, Advice, Cell, Habit, Rule, cell_advice, rule_for, rule_move
from ..coach.skill import GETTING_THERE, LEARNED
from ..coach.verdict import is_close_call
from ..language import N_, _, ngettext
from ..model import Card, Hand, Move

_NAMES = {
    Rule.LOW: N_("Low totals"),
    Rule.HIGH: N_("High totals"),
    Rule.STRONG_DEALER: N_("The dealer shows a strong card"),
    Rule.WEAK_DEALER: N_("The dealer shows a weak card"),
    Rule.SOFT: N_("Soft hands"),
}
_WORDINGS = {
    Rule.LOW: N_("Always hit 11 or less."),
    Rule.HIGH: N_("Always stand on hard 17 or more."),
    Rule.STRONG_DEALER: N_("When the dealer shows 7, 8, 9, 10 or an ace, hit hard 12 to 16."),
    Rule.WEAK_DEALER: N_(
        "When the dealer shows 2 to 6, stand on hard 12 to 16, but hit 12 against a 2 or 3."
    ),
    Rule.SOFT: N_(
        "Hit soft 17 or less. Stand on soft 18 or more, but hit 18 when the dealer shows 9 or 10."
    ),
}
_REASONS = {
    Rule.LOW: N_("No card can bust you, so hitting is free."),
    Rule.HIGH: N_("Most cards would bust you, so keep what you have."),
    Rule.STRONG_DEALER: N_("That dealer usually reaches 17 or more, so your hand must improve."),
    Rule.WEAK_DEALER: N_("That dealer busts often, so let the dealer take the risk."),
    Rule.SOFT: N_("No card can bust a soft hand, so hit until it is good enough to keep."),
}
_EXCEPTIONS = {
    Rule.WEAK_DEALER: N_(
        "A 2 or 3 busts the dealer less often, and only a card worth 10 busts your 12."
    ),
    Rule.SOFT: N_("A dealer who shows 9 or 10 usually beats 18."),
}
# By the rule and the move that breaks it.
_HABITS = {
    (Rule.LOW, Move.STAND): N_("Standing on 11 or less"),
    (Rule.HIGH, Move.HIT): N_("Hitting hard 17 or more"),
    (Rule.STRONG_DEALER, Move.STAND): N_("Standing on hard 12 to 16 against a 7 or higher"),
    (Rule.WEAK_DEALER, Move.HIT): N_("Hitting hard 12 to 16 against a 2 to 6"),
    (Rule.WEAK_DEALER, Move.STAND): N_("Standing on hard 12 against a 2 or 3"),
    (Rule.SOFT, Move.HIT): N_("Hitting soft 18 or more"),
    (Rule.SOFT, Move.STAND): N_("Standing too soon on a soft hand"),
}
# Each pair is for a hard hand and then for a soft one.
# English says "a 7" but "an 8", and an ace goes by its name.
_POSITIONS = {
    ACE: (N_("Hard {total} against an ace"), N_("Soft {total} against an ace")),
    8: (N_("Hard {total} against an 8"), N_("Soft {total} against an 8")),
    None: (N_("Hard {total} against a {up}"), N_("Soft {total} against a {up}")),
}
_QUESTIONS = {
    ACE: (
        N_("You have {total} against an ace. Hit or stand?"),
        N_("You have soft {total} against an ace. Hit or stand?"),
    ),
    8: (
        N_("You have {total} against an 8. Hit or stand?"),
        N_("You have soft {total} against an 8. Hit or stand?"),
    ),
    None: (
        N_("You have {total} against a {up}. Hit or stand?"),
        N_("You have soft {total} against a {up}. Hit or stand?"),
    ),
}


def rule_name(rule: Rule) -> str:
    return _(_NAMES[rule])


def rule_summary(rule: Rule) -> str:
    """The rule's one wording, wherever it appears."""
    return _(_WORDINGS[rule])


def rule_reasons(rule: Rule) -> list[str]:
    """The reason for the rule, and then the reason for its "but", if it has one."""
    return [_(each[rule]) for each in (_REASONS, _EXCEPTIONS) if rule in each]


def rule_sentence(cell: Cell) -> str:
    """The rule that applies here."""
    return rule_summary(rule_for(cell))


def reason(hand: Hand, up: Card, advice: Advice) -> tuple[str, str]:
    """Two lines: the rule, and why it is right for these cards."""
    return _explained(Cell.of(hand, up), advice)


def cell_reason(cell: Cell) -> tuple[str, str]:
    return _explained(cell, cell_advice(cell))


def hard_and_soft() -> str:
    return _("A hand is soft while an ace in it counts 11. Any other hand is hard.")


def position(cell: Cell) -> str:
    return _told(_POSITIONS, cell)


def answer(cell: Cell) -> str:
    sentence = _("{position}: hit") if rule_move(cell) is Move.HIT else _("{position}: stand")
    return sentence.format(position=position(cell))


def missed(cells: Iterable[Cell]) -> list[str]:
    """A line for each different hand, with its right answer."""
    lines = []
    for cell, count in Counter(cells).items():
        line = ngettext("{answer} (missed {count} time)", "{answer} (missed {count} times)", count)
        lines.append(line.format(answer=answer(cell), count=count) if count > 1 else answer(cell))
    return lines


def question(cell: Cell) -> str:
    return _told(_QUESTIONS, cell)


def firmness(share: float | None) -> str:
    """How well a rule is known, in a word."""
    if share is None:
        return _("Not practised yet")
    if share >= LEARNED:
        return _("Learned")
    return _("Getting there") if share >= GETTING_THERE else _("Needs practice")


def habit_name(habit: Habit) -> str:
    return _(_HABITS[habit.rule, habit.move])


def _told(sentences: dict[int | None, tuple[str, str]], cell: Cell) -> str:
    hard, soft = sentences.get(cell.up, sentences[None])
    return _(soft if cell.is_soft else hard).format(total=cell.total, up=cell.up)


def _explained(cell: Cell, advice: Advice) -> tuple[str, str]:
    close_call = _("But this is a close call, so either move is right.")
    return rule_sentence(cell), close_call if is_close_call(cell, advice) else why(cell)


def why(cell: Cell) -> str:
    """The one reason that applies to this cell."""
    rule, move = rule_for(cell), rule_move(cell)
    if rule is Rule.SOFT and move is Move.STAND:
        return _("That is good enough: another card is more likely to lower it than to raise it.")
    is_exception = move is Move.HIT and (rule is Rule.WEAK_DEALER or cell[:2] == (18, True))
    return _(_EXCEPTIONS[rule] if is_exception else _REASONS[rule])
