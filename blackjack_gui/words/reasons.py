"""The five rules in words, and why the coach advises what it does."""

from collections import Counter
from collections.abc import Iterable

from ..coach import ACE, Advice, Cell, Decision, Habit, Rule, rule_move
from ..coach.memory import GETTING_THERE, LEARNED
from ..coach.strategy import Part, part_of
from ..coach.verdict import is_close_call
from ..language import N_, _, ngettext, pgettext
from ..model import Card, Hand, Move
from . import play

_NAMES = {
    Rule.LOW: N_("Low totals"),
    Rule.HIGH: N_("High totals"),
    Rule.STRONG_DEALER: N_("The dealer shows a strong card"),
    Rule.WEAK_DEALER: N_("The dealer shows a weak card"),
    Rule.SOFT: N_("Soft hands"),
}
# Each rule, and the reason for it.
_RULES = {
    Rule.LOW: (N_("Hit on 11 or less."), N_("No card can bust you.")),
    Rule.HIGH: (N_("Stand on 17 or more."), N_("Most cards would bust you.")),
    Rule.STRONG_DEALER: (
        N_("Hit on 12 to 16 when the dealer shows 7, 8, 9, 10 or an ace."),
        N_("With such a card the dealer usually reaches 17 or more, so you need more."),
    ),
    Rule.WEAK_DEALER: (
        N_("Stand on 12 to 16 when the dealer shows 2 to 6.\nBut hit on 12 against a 2 or 3."),
        N_("With such a card the dealer often busts, though less often with a 2 or 3."),
    ),
    Rule.SOFT: (
        N_(
            "With a soft hand instead: hit on 17 or less, and stand on 18 or more.\n"
            "But hit on 18 against a 9 or 10."
        ),
        N_("A hand is soft while an ace in it counts 11. It cannot bust: the ace can drop to 1."),
    ),
}
# The reason for each part of a rule, as it is given for one hand.
_WHY = {
    Part(Rule.LOW, Move.HIT, False): _RULES[Rule.LOW][1],
    Part(Rule.HIGH, Move.STAND, False): _RULES[Rule.HIGH][1],
    Part(Rule.STRONG_DEALER, Move.HIT, False): N_(
        "A dealer who shows {card} usually reaches 17 or more."
    ),
    Part(Rule.WEAK_DEALER, Move.STAND, False): N_("A dealer who shows {card} often busts."),
    Part(Rule.WEAK_DEALER, Move.HIT, True): N_(
        "Against {card}, 12 is the exception: few cards would bust it."
    ),
    Part(Rule.SOFT, Move.HIT, False): N_("No card can bust you, as the ace can drop to 1."),
    Part(Rule.SOFT, Move.STAND, False): N_(
        "Another card could drop the ace to 1, and leave you less."
    ),
    Part(Rule.SOFT, Move.HIT, True): N_("A dealer who shows {card} usually beats 18."),
}
# By the right move. The first of each pair is for where the reason names the dealer's card.
_HINTS = {
    Move.HIT: (N_("Hit on {total}."), N_("Hit on {total} against {card}.")),
    Move.STAND: (N_("Stand on {total}."), N_("Stand on {total} against {card}.")),
}
_CORRECTIONS = {
    Move.HIT: (
        N_("Hitting on {total} was better."),
        N_("Hitting on {total} against {card} was better."),
    ),
    Move.STAND: (
        N_("Standing on {total} was better."),
        N_("Standing on {total} against {card} was better."),
    ),
}
_IN_SPITE_OF_A_WIN = {
    Move.HIT: N_("That worked this time. But hitting on {total} against {card} wins more often."),
    Move.STAND: N_(
        "That worked this time. But standing on {total} against {card} wins more often."
    ),
}
# By the rule and the move that breaks it.
_HABITS = {
    (Rule.LOW, Move.STAND): N_("Standing on 11 or less"),
    (Rule.HIGH, Move.HIT): N_("Hitting on 17 or more"),
    (Rule.STRONG_DEALER, Move.STAND): N_("Standing on 12 to 16 against a 7 or higher"),
    (Rule.WEAK_DEALER, Move.HIT): N_("Hitting on 12 to 16 against a 2 to 6"),
    (Rule.WEAK_DEALER, Move.STAND): N_("Standing on 12 against a 2 or 3"),
    (Rule.SOFT, Move.HIT): N_("Hitting on soft 18 or more"),
    (Rule.SOFT, Move.STAND): N_("Standing too soon on a soft hand"),
}


def rule_name(rule: Rule) -> str:
    return _(_NAMES[rule])


def rule_summary(rule: Rule) -> str:
    """The rule's one wording, wherever it appears."""
    return _(_RULES[rule][0])


def rule_reason(rule: Rule) -> str:
    return _(_RULES[rule][1])


def reason(hand: Hand, up: Card, advice: Advice) -> tuple[str, str]:
    """Two short sentences: the move for these cards, and why."""
    return _explained(Cell.of(hand, up), advice)


def why(cell: Cell) -> str:
    """The one reason that applies to this cell."""
    return _told(_(_WHY[part_of(cell)]), cell)


def correction(mistake: Decision, has_won: bool) -> str:
    """A learner believes the cards, so a mistake that won is not called worse outright."""
    if has_won:
        return _told(_(_IN_SPITE_OF_A_WIN[rule_move(mistake.cell)]), mistake.cell)
    return play.sentences(_of_the_move(_CORRECTIONS, mistake.cell), why(mistake.cell))


def position(cell: Cell) -> str:
    name = _("Soft {total} against {card}") if cell.is_soft else _("{total} against {card}")
    return name.format(total=cell.total, card=_up_card(cell))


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
    return _told(_("You have {total} against {card}. Hit or stand?"), cell)


def firmness(share: float | None) -> str:
    """How well a rule is known, in a word."""
    if share is None:
        return _("Not practised yet")
    if share >= LEARNED:
        return _("Learned")
    return _("Getting there") if share >= GETTING_THERE else _("Needs practice")


def habit_name(habit: Habit) -> str:
    return _(_HABITS[habit.rule, habit.move])


def _explained(cell: Cell, advice: Advice) -> tuple[str, str]:
    if is_close_call(cell, advice):
        close_call = _("With these cards, {total} against {card} is a close call.")
        return _("Either move is right."), _told(close_call, cell)
    return _of_the_move(_HINTS, cell), why(cell)


def _of_the_move(sentences: dict[Move, tuple[str, str]], cell: Cell) -> str:
    rule, move, is_exception = part_of(cell)
    short, with_card = sentences[move]
    depends_on_card = is_exception or rule in (Rule.STRONG_DEALER, Rule.WEAK_DEALER)
    return _told(_(short if depends_on_card else with_card), cell)


def _told(sentence: str, cell: Cell) -> str:
    return sentence.format(total=play.soft_or_hard(cell.total, cell.is_soft), card=_up_card(cell))


def _up_card(cell: Cell) -> str:
    """English says "a 7" but "an 8", and an ace goes by its name."""
    if cell.up == ACE:
        # Translators: these three fill {card}, which always follows "against" or "shows".
        return pgettext("the dealer’s card", "an ace")
    if cell.up == 8:
        return pgettext("the dealer’s card", "an 8")
    return pgettext("the dealer’s card", "a {value}").format(value=cell.up)
