"""What Review says."""

from typing import NamedTuple

from ..coach import Decision, HandReview, Review
from ..language import _, ngettext, number
from ..model import Move, Outcome
from . import ending, play, reasons


class DecisionWords(NamedTuple):
    """Where a move was made, what the coach thinks of it, and why."""

    verdict: str
    why: str
    is_right: bool | None = None  # None where there was no choice


def headline(review: Review) -> str:
    hands = len(review.hands)
    if review.outcome is None:
        text = ngettext(
            "This match has had {count} hand so far.",
            "This match has had {count} hands so far.",
            hands,
        )
    elif review.outcome is Outcome.WIN:
        text = ngettext(
            "You won the match in {count} hand.", "You won the match in {count} hands.", hands
        )
    else:
        text = ngettext(
            "You lost the match in {count} hand.", "You lost the match in {count} hands.", hands
        )
    return text.format(count=number(hands))


def your_play(review: Review, has_star: bool) -> str:
    if has_star:
        return _("Flawless play")
    if review.is_flawless:
        return _("No mistakes, but a replay earns no star")
    if review.counts.hints and not review.mistakes:
        return _("No mistakes, with hints")
    return play.mistakes(len(review.mistakes))


def hands_to_look_at(review: Review) -> list[int]:
    return [place for place, hand in enumerate(review.hands, 1) if hand.mistakes]


def hand_that_mattered_most(review: Review) -> int:
    """Of the mistakes, one that really lost points comes before one that only risked more."""

    def weight(place: int) -> tuple[bool, int, float]:
        hand = review.hands[place - 1]
        return bool(hand.mistakes), max(0, hand.points_lost), hand.cost * bool(hand.mistakes)

    return max(range(1, len(review.hands) + 1), key=weight)


def the_cards(review: Review) -> str:
    """Whether they were kind, judged by how the coach fares with the very same decks."""
    has_won = review.outcome is Outcome.WIN
    if review.day:
        chosen = _("These cards were chosen so that the five rules win in the end.")
        return play.sentences(chosen, ending.close_call_that_lost(review))
    if review.outcome is None:
        return _("Finish it to learn whether the cards were kind.")
    if review.coach_outcome is Outcome.LOSE:
        if has_won:
            return _("This win was luck: with the same cards, the coach would have lost.")
        if review.mistakes:
            return _("The coach would have lost with these cards too, but mistakes cost matches.")
        return _("The cards were unkind: with them, even the coach would have lost.")
    if review.coach_outcome is None:
        return _("With the same cards, the coach would never finish.")
    if has_won:
        return _("The cards were kind: with them, the coach would have won too.")
    if review.mistakes:
        return _("The cards were kind: with them, the coach would have won.")
    return _("A close call went against you. With the same cards, the coach would have won.")


def of_hand(hand: HandReview, place: int) -> tuple[str, str, list[DecisionWords]]:
    """Its name, its result, and its decisions."""
    name = _("Hand {number}").format(number=place)
    result = play.result(hand.player, hand.dealer, hand.reason)
    rules = play.house_rules_at_work(hand.player, hand.dealer, hand.reason)
    decisions: list[DecisionWords] = []
    for words in map(_of_decision, hand.decisions):
        is_said = any(words.why == earlier.why for earlier in decisions)
        decisions.append(words._replace(why="") if is_said else words)
    return name, result, decisions or [DecisionWords(_("You had no choice to make."), rules)]


def luck(hand: HandReview) -> str:
    """What the cards made of a mistake, which is a matter apart from the choice."""
    if not hand.mistakes:
        return ""
    if hand.points_lost < 0:
        return _("You were lucky this time. The right move does better in the long run.")
    if not hand.points_lost:
        return _("It made no difference this time. The right move does better in the long run.")
    if hand.outcome_by_rules is Outcome.WIN:
        return _("This cost you the hand: the five rules would have won it.")
    return _("This cost you a point: the five rules would have tied.")


def _of_decision(made: Decision) -> DecisionWords:
    is_hit = made.move is Move.HIT
    if made.is_mistake:
        verdict = (
            _("You hit. Standing was better.") if is_hit else _("You stood. Hitting was better.")
        )
    elif made.is_close_call:
        verdict = _("You hit: a close call.") if is_hit else _("You stood: a close call.")
    else:
        verdict = _("You hit: the right move.") if is_hit else _("You stood: the right move.")
    position = reasons.position(made.cell)
    if made.is_coached:
        position = _("{position} (with a hint)").format(position=position)
    verdict = _("{position}. {verdict}").format(position=position, verdict=verdict)
    either = _("With these cards, either move is right.")
    why = either if made.is_close_call else reasons.why(made.cell)
    return DecisionWords(verdict, why, not made.is_mistake)
