"""What Review says."""

from typing import NamedTuple

from ...coach import Cell, Decision, HandReview, Question, Review
from ...controller import reasons, wording
from ...language import _, ngettext, number
from ...model import Move, Outcome


class Figure(NamedTuple):
    """A large figure and its caption. `trend` is above 0 for good news, and below for bad."""

    figure: str
    caption: str
    trend: float = 0


class DecisionWords(NamedTuple):
    """Where a move was made, what the coach thinks of it, and why."""

    position: str
    verdict: str
    rule: str
    figures: str


def is_mistake(made: Decision) -> bool:
    """A near tie is none, and nor is following a rule that these very cards overturn."""
    return not made.is_best and Question(made.hand.cards, made.up).is_fair


def headline(review: Review) -> str:
    hands = len(review.hands)
    if review.outcome is None:
        text = ngettext("The match so far: {count} hand", "The match so far: {count} hands", hands)
    elif review.outcome is Outcome.WIN:
        text = ngettext(
            "You won the match in {count} hand", "You won the match in {count} hands", hands
        )
    else:
        text = ngettext(
            "You lost the match in {count} hand", "You lost the match in {count} hands", hands
        )
    return text.format(count=number(hands))


def coach_line(review: Review) -> str:
    praise = "" if any(map(is_mistake, review.decisions)) else _("You made no mistakes.")
    hands = review.coach_hands
    if review.outcome is None:
        text = _("Finish the match to see how the coach would have done.")
    elif review.coach_outcome is Outcome.WIN:
        text = ngettext(
            "With the same decks, the coach would have won in {count} hand.",
            "With the same decks, the coach would have won in {count} hands.",
            hands,
        )
    elif review.coach_outcome is Outcome.LOSE:
        text = ngettext(
            "With the same decks, the coach would have lost in {count} hand.",
            "With the same decks, the coach would have lost in {count} hands.",
            hands,
        )
    else:
        text = _("With the same decks, the coach would never finish.")
    return wording.sentences(praise, text.format(count=number(hands)))


def figures(review: Review) -> list[Figure]:
    """Best moves, and then how mistakes and luck took the match chance from start to end."""
    unaided = review.unaided
    best = sum(each.is_best for each in unaided)
    if not unaided:
        caption = _("No moves of your own")
    elif len(unaided) < len(review.decisions):
        caption = _("Best moves: {best} of {count} made without the coach")
    else:
        caption = _("Best moves: {best} of {count}")
    moves = Figure(
        wording.best_moves(best, len(unaided)), caption.format(best=best, count=len(unaided))
    )
    start, *_between, end = review.chances
    # The two steps go in whichever order keeps the chance between them a real one.
    is_luck_first = review.cost > start and end + review.cost <= 1
    middle = end + review.cost if is_luck_first else max(0, start - review.cost)
    steps = (start, middle), (middle, end)
    by_mistakes, by_luck = steps[::-1] if is_luck_first else steps
    mistakes = Figure(
        wording.change(*by_mistakes), _("What mistakes did to your chance"), -review.cost
    )
    luck_caption = _("What good luck did") if review.luck >= 0 else _("What bad luck did")
    luck = Figure(wording.change(*by_luck), luck_caption, review.luck)
    return [moves, luck, mistakes] if is_luck_first else [moves, mistakes, luck]


def of_hand(hand: HandReview, place: int) -> tuple[str, str, list[DecisionWords]]:
    """Its name, its result, and its decisions."""
    name = _("Hand {number}").format(number=place)
    result = wording.result(hand.player, hand.dealer, hand.reason)
    rules = wording.house_rules_at_work(hand.player, hand.dealer, hand.reason)
    no_choice = DecisionWords(_("You had no choice to make."), "", rules, "")
    return name, result, list(map(_of_decision, hand.decisions)) or [no_choice]


def _of_decision(made: Decision) -> DecisionWords:
    if made.is_best and made.move is Move.HIT:
        verdict = _("You hit: the best move.")
    elif made.is_best:
        verdict = _("You stood: the best move.")
    elif not is_mistake(made):
        is_hit = made.move is Move.HIT
        verdict = _("You hit: a close call.") if is_hit else _("You stood: a close call.")
    elif made.move is Move.HIT:
        verdict = _("You hit, a mistake. Match chance: {change}")
    else:
        verdict = _("You stood, a mistake. Match chance: {change}")
    position = reasons.position(Cell.of(made.hand, made.up))
    return DecisionWords(
        _("{position} (coached)").format(position=position) if made.is_coached else position,
        verdict.format(change=wording.change(made.chance_before, made.chance_after)),
        *reasons.reason(made.hand, made.up, made.advice),
    )
