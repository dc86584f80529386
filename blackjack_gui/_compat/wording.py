"""`wording` as earlier releases had it: today's sentences, and those that the game has dropped."""

from collections.abc import Sequence

from ..coach import Advice, Decision, Review
from ..controller import reasons
from ..controller.ending import Ending
from ..controller.wording import *  # noqa: F403
from ..language import percent
from ..model import BLACKJACK, DEALER_STANDS_ON, Card, Hand, Move, Outcome

MOVING = {Move.HIT: "Hitting", Move.STAND: "Standing"}


def visible_total(cards: Sequence[Card | None]) -> str:
    hand = Hand(filter(None, cards))
    if None in cards:
        return f"{hand.total} + ?"
    if hand.is_blackjack:
        return "Blackjack"
    is_soft = hand.is_soft and len(cards) > 1 and hand.total < BLACKJACK
    return f"{'bust ' * hand.is_bust}{'soft ' * is_soft}{hand.total}"


def why(hand: Hand, advice: Advice) -> str:
    if advice.is_near_tie:
        return f"A near tie, so either will do: {_compare(advice)}."
    risk = (
        f"You would bust {advice.bust:.0%} of the time" if advice.bust else "No card can bust you"
    )
    link = "but" if advice.should_hit == bool(advice.bust) else "and"
    if hand.total >= DEALER_STANDS_ON:
        return f"{risk}, {link} {_compare(advice)}."
    if advice.should_hit:
        return f"{risk}, {link} standing wins only if the dealer busts: {advice.stand.win:.0%}."
    return f"{risk}, {link} if you stand the dealer busts {advice.stand.win:.0%} of the time."


def _compare(advice: Advice) -> str:
    """Quote wins or losses, whichever does more for the better move."""
    best, other = advice.best, Move.STAND if advice.should_hit else Move.HIT
    ours, theirs = advice.odds(best), advice.odds(other)
    if ours.win - theirs.win >= theirs.lose - ours.lose:
        verb, figures = "wins", (ours.win, theirs.win)
    else:
        verb, figures = "loses", (ours.lose, theirs.lose)
    first, second = (f"{figure:.{1 if advice.is_near_tie else 0}%}" for figure in figures)
    return (
        f"{MOVING[best]} {verb} {first} of the time, against {second} for {MOVING[other]}".lower()
    )


def points(chance: float) -> str:
    """A difference between two chances, in percentage points."""
    return f"{chance * 100:.1f} points" if chance >= 0.0005 else "under 0.1 points"


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def match_chance(chance: float) -> str:
    return f"Your chance of winning the match: {percent(chance)}"


def change(before: float, after: float) -> str:
    """Two chances, with a decimal place if they would otherwise look the same."""
    places = int(before != after and percent(before) == percent(after))
    return f"{percent(before, places)} → {percent(after, places)}"


def summary(review: Review, results: Sequence[Outcome]) -> tuple[str, ...]:
    return Ending(review).summary()


def quiet_word(decision: Decision) -> str:
    return reasons.correction(decision, has_won=False) if decision.is_mistake else ""


def share(part: int, whole: int) -> str:
    """Rounded, but never up to a perfect score."""
    return percent(min(part / whole, 1 if part == whole else 0.99))


def best_moves(best: int, unaided: int) -> str:
    return share(best, unaided) if unaided else "–"
