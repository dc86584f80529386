"""The five rules in words, and why the coach advises what it does."""

from ..coach import ACE, Advice, Cell, Habit, Rule, cell_advice, rule_for, rule_move
from ..language import N_, _, percent, percentages
from ..model import Card, Hand, Move

_NAMES = {
    Rule.LOW: N_("Hit low totals"),
    Rule.HIGH: N_("Stand on high totals"),
    Rule.STRONG_DEALER: N_("Against a strong card"),
    Rule.WEAK_DEALER: N_("Against a weak card"),
    Rule.SOFT: N_("Soft hands"),
}
_SUMMARIES = {
    Rule.LOW: N_("Always hit 11 or less."),
    Rule.HIGH: N_("Always stand on hard 17 or more."),
    Rule.STRONG_DEALER: N_("Hit hard 12 to 16 against a 7, 8, 9, 10 or ace."),
    Rule.WEAK_DEALER: N_("Stand on hard 12 to 16 against a 2 to 6, but hit 12 against a 2 or 3."),
    Rule.SOFT: N_("Hit soft 17 or less and stand from 18, but hit 18 against a 9 or 10."),
}
# By the rule and the move that it gives.
_PARTS = {
    (Rule.LOW, Move.HIT): _SUMMARIES[Rule.LOW],
    (Rule.HIGH, Move.STAND): _SUMMARIES[Rule.HIGH],
    (Rule.STRONG_DEALER, Move.HIT): N_("Against a 7 or higher, hit until 17."),
    (Rule.WEAK_DEALER, Move.HIT): N_("Against a 2 or 3, hit hard 12."),
    (Rule.WEAK_DEALER, Move.STAND): N_("Against a 4, 5 or 6, stand from hard 12."),
    (Rule.SOFT, Move.HIT): N_("Always hit soft 17 or less."),
    (Rule.SOFT, Move.STAND): N_("Always stand on soft 19 or more."),
}
# By the rule and the move that breaks it.
_HABITS = {
    (Rule.LOW, Move.STAND): N_("Standing on 11 or less"),
    (Rule.HIGH, Move.HIT): N_("Hitting hard 17 or more"),
    (Rule.STRONG_DEALER, Move.STAND): N_("Standing on 12 to 16 against a 7 or higher"),
    (Rule.WEAK_DEALER, Move.HIT): N_("Hitting 12 to 16 against a weak card"),
    (Rule.WEAK_DEALER, Move.STAND): N_("Standing on 12 against a 2 or 3"),
    (Rule.SOFT, Move.HIT): N_("Hitting soft 18 or more"),
    (Rule.SOFT, Move.STAND): N_("Standing too soon on a soft hand"),
}
# Hard and then soft. English says "a 7" but "an 8", and an ace goes by its name.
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
    return _(_SUMMARIES[rule])


def rule_sentence(cell: Cell) -> str:
    """The part of the rule that applies here."""
    rule, move = rule_for(cell), rule_move(cell)
    if rule is Rule.SOFT and cell.total == 18:
        if move is Move.HIT:
            return _("Against a 9 or 10, hit soft 18.")
        return _("Stand on soft 18, but not against a 9 or 10.")
    if rule is Rule.WEAK_DEALER and move is Move.STAND and cell.up in (2, 3):
        return _("Against a 2 or 3, stand from hard 13.")
    return _(_PARTS[rule, move])


def reason(hand: Hand, up: Card, advice: Advice) -> tuple[str, str]:
    """Two lines: the rule, and the figures that decide it."""
    return _verdict(Cell.of(hand, up), advice), _figures(advice)


def cell_reason(cell: Cell) -> tuple[str, str]:
    advice = cell_advice(cell)
    return _verdict(cell, advice), _figures(advice)


def position(cell: Cell) -> str:
    return _told(_POSITIONS, cell)


def question(cell: Cell) -> str:
    return _told(_QUESTIONS, cell)


def firmness(share: float | None) -> str:
    """How well a rule is known, in a word."""
    if share is None:
        return _("Not asked yet")
    return (
        _("Firm") if share >= 0.8 else _("Getting there") if share >= 0.4 else _("Needs practice")
    )


def habit_name(habit: Habit) -> str:
    return _(_HABITS[habit.rule, habit.move])


def _told(sentences: dict[int | None, tuple[str, str]], cell: Cell) -> str:
    hard, soft = sentences.get(cell.up, sentences[None])
    return _(soft if cell.is_soft else hard).format(total=cell.total, up=cell.up)


def _verdict(cell: Cell, advice: Advice) -> str:
    if advice.best is rule_move(cell):
        if not advice.is_near_tie:
            return rule_sentence(cell)
        sentence = _("{rule} Here it is a near tie, so either will do.")
    elif advice.should_hit:
        sentence = _("{rule} But hit with these exact cards; little is at stake.")
    else:
        sentence = _("{rule} But stand with these exact cards; little is at stake.")
    return sentence.format(rule=rule_sentence(cell))


def _figures(advice: Advice) -> str:
    """Wins or losses, whichever does more for the better move, rounded as the table shows them."""
    hit_wins, _hit_pushes, hit_loses = percentages(advice.hit)
    stand_wins, _stand_pushes, stand_loses = percentages(advice.stand)
    side = 1 if advice.should_hit else -1
    more_wins, fewer_losses = side * (hit_wins - stand_wins), side * (stand_loses - hit_loses)
    if more_wins >= fewer_losses:
        sentence = _("Hitting wins {hit} of the time, and standing wins {stand}.")
        hit, stand = hit_wins, stand_wins
    else:
        sentence = _("Hitting loses {hit} of the time, and standing loses {stand}.")
        hit, stand = hit_loses, stand_loses
    return sentence.format(hit=percent(hit / 100), stand=percent(stand / 100))
