"""The five rules in words, and why the coach advises what it does."""

from ..coach import ACE, Advice, Cell, Rule, rule_move
from ..coach.strategy import Part, part_of
from ..coach.verdict import is_close_call
from ..language import N_, _, pgettext
from ..model import Move
from . import play

# Each rule, and the reason for it.
_RULES = {
    Rule.LOW: (N_("Hit on 11 or less."), N_("No card can bust you.")),
    Rule.HIGH: (N_("Stand on hard 17 or more."), N_("Most cards would bust you.")),
    Rule.STRONG_DEALER: (
        N_("Hit on 12 to 16 against 7 to ace."),
        N_("That dealer usually reaches 17 or more, which would beat you."),
    ),
    Rule.WEAK_DEALER: (
        N_("Stand on hard 12 to 16 against 2 to 6, but hit on 12 against a 2 or 3."),
        N_("That dealer often busts, though less often with a 2 or 3."),
    ),
    Rule.SOFT: (
        N_(
            "Hit on soft 17 or less.\n"
            "Stand on soft 18 or more, but hit on soft 18 against a 9 or 10."
        ),
        N_("No card can bust a soft hand, but from 18 few cards improve it."),
    ),
}
# Each part of a rule as a piece of advice that is true by itself, and the reason for it.
_PARTS = {
    Part(Rule.LOW, Move.HIT, False): _RULES[Rule.LOW],
    Part(Rule.HIGH, Move.STAND, False): _RULES[Rule.HIGH],
    Part(Rule.STRONG_DEALER, Move.HIT, False): (
        _RULES[Rule.STRONG_DEALER][0],
        N_("A dealer who shows {card} usually reaches 17 or more."),
    ),
    Part(Rule.WEAK_DEALER, Move.STAND, False): (
        _RULES[Rule.WEAK_DEALER][0],
        N_("A dealer who shows {card} often busts."),
    ),
    Part(Rule.WEAK_DEALER, Move.HIT, True): (
        N_("Hit on 12 against a 2 or 3."),
        N_("Most cards cannot bust 12, and the dealer busts less often than with a 4 to 6."),
    ),
    Part(Rule.SOFT, Move.HIT, False): (
        N_("Hit on soft 17 or less."),
        N_("No card can bust you, as your ace can drop to 1."),
    ),
    Part(Rule.SOFT, Move.STAND, False): (
        N_("Stand on soft 18 or more, except soft 18 against a 9 or 10."),
        N_("Another card is more likely to lower your total than to raise it."),
    ),
    Part(Rule.SOFT, Move.HIT, True): (
        N_("Hit on soft 18 against a 9 or 10."),
        N_("A dealer who shows {card} usually beats 18, and no card can bust you."),
    ),
}
_HINTS = {
    Move.HIT: N_("Hit on {total} against {card}."),
    Move.STAND: N_("Stand on {total} against {card}."),
}
_CLOSE_CALLS = {
    Move.HIT: N_(
        "The rule is to hit on {total} against {card}, but with these cards it is a close call."
    ),
    Move.STAND: N_(
        "The rule is to stand on {total} against {card}, but with these cards it is a close call."
    ),
}
_PRAISE = {
    Move.HIT: N_("Hitting on {total} against {card} was right."),
    Move.STAND: N_("Standing on {total} against {card} was right."),
}
_CORRECTIONS = {
    Move.HIT: N_("Hitting on {total} against {card} was better."),
    Move.STAND: N_("Standing on {total} against {card} was better."),
}


def rule_summary(rule: Rule) -> str:
    """The rule's one wording, wherever it appears."""
    return _(_RULES[rule][0])


def rule_reason(rule: Rule) -> str:
    return _(_RULES[rule][1])


def advice(part: Part) -> str:
    """The one wording of what to practise, wherever a habit is named."""
    return _(_PARTS[part][0])


def why(cell: Cell) -> str:
    """The one reason that applies to this cell."""
    return _about(cell, _(_PARTS[part_of(cell)][1]))


def hint(cell: Cell, odds: Advice) -> tuple[str, str]:
    """The move for these cards, and why."""
    if is_close_call(cell, odds):
        return _("Either move is right."), _about(cell, _(_CLOSE_CALLS[rule_move(cell)]))
    return answer(cell), why(cell)


def trade_off(odds: Advice) -> str:
    """For where one of the figures on show favours the other move. Otherwise it is empty."""
    worse = Move.STAND if odds.should_hit else Move.HIT
    win, _tie, lose = (round(100 * share) for share in odds.odds(odds.best))
    other_win, _tie, other_lose = (round(100 * share) for share in odds.odds(worse))
    if win < other_win:
        return _("This move wins a little less often, but it also loses less often.")
    if lose > other_lose:
        return _("This move loses more often, but it also wins more often.")
    return ""


def verdict(cell: Cell, is_right: bool) -> str:
    return _about(cell, _((_PRAISE if is_right else _CORRECTIONS)[rule_move(cell)]))


def answer(cell: Cell) -> str:
    return _about(cell, _(_HINTS[rule_move(cell)]))


def question(cell: Cell) -> str:
    return _about(cell, _("You have {total} against {card}. Hit or stand?"))


def _about(cell: Cell, sentence: str) -> str:
    return sentence.format(total=play.soft_or_hard(cell.total, cell.is_soft), card=_up_card(cell))


def _up_card(cell: Cell) -> str:
    """English says "a 7" but "an 8", and an ace goes by its name."""
    if cell.up == ACE:
        # Translators: these three fill {card}, which always follows "against" or "shows".
        return pgettext("the dealer’s card", "an ace")
    if cell.up == 8:
        return pgettext("the dealer’s card", "an 8")
    return pgettext("the dealer’s card", "a {value}").format(value=cell.up)
