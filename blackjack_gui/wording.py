"""The sentences that the table and the coach say."""

from collections.abc import Sequence

from .coach import Advice, Decision
from .model import (
    BLACKJACK,
    DEALER_STANDS_ON,
    MAX_PLAYER_CARDS,
    Card,
    Hand,
    Move,
    Outcome,
    Reason,
)

HOUSE_RULES = (
    "Dealer stands on 17  ·  Dealer’s Blackjack always wins  ·  You hold five cards at most"
)

_REASONS = {
    Reason.DEALER_BLACKJACK: "Dealer has Blackjack.",
    Reason.PLAYER_BUST: "You bust with {player}.",
    Reason.DEALER_BUST: "Dealer busts with {dealer}.",
    Reason.HIGHER_TOTAL: "Your {player} beats the dealer’s {dealer}.",
    Reason.LOWER_TOTAL: "Dealer’s {dealer} beats your {player}.",
    Reason.EQUAL_TOTALS: "You both have {player}.",
}
_POINTS = {
    Outcome.WIN: "You win a point.",
    Outcome.PUSH: "A push: no point moves.",
    Outcome.LOSE: "You lose a point.",
}
MOVES = {Move.HIT: "Hit", Move.STAND: "Stand"}
MOVING = {Move.HIT: "Hitting", Move.STAND: "Standing"}


def total(hand: Hand) -> str:
    if hand.is_blackjack:
        return "Blackjack"
    return f"soft {hand.total}" if hand.is_soft and hand.total < BLACKJACK else str(hand.total)


def visible_total(cards: Sequence[Card | None]) -> str:
    hand = Hand(card for card in cards if card)
    if None in cards:
        return f"{hand.total} + ?"
    if hand.is_bust:
        return f"bust {hand.total}"
    return total(hand) if len(cards) > 1 else str(hand.total)


def result(player: Hand, dealer: Hand, reason: Reason) -> str:
    why = _REASONS[reason].format(player=player.total, dealer=dealer.total)
    return f"{why} {_POINTS[reason.outcome]}"


def house_rules_at_work(player: Hand, dealer: Hand, reason: Reason) -> str:
    """Why a hand went as it did, where a player might otherwise suspect a bug."""
    if reason is Reason.PLAYER_BUST:
        return ""
    if reason is Reason.DEALER_BLACKJACK:
        if player.is_blackjack:
            return "The dealer’s Blackjack beats even yours."
        return "The dealer’s Blackjack wins at once, whatever you hold."
    rules = [forced_stand(player)]
    if len(dealer.cards) > MAX_PLAYER_CARDS:
        rules.append("The dealer has no card limit.")
    elif dealer.is_soft and dealer.total == DEALER_STANDS_ON:
        rules.append("The dealer stands on soft 17.")
    return " ".join(rules).strip()


def forced_stand(player: Hand) -> str:
    if player.is_blackjack:
        return "Your Blackjack counts as a plain 21."
    if player.total == BLACKJACK:
        return "21 stands by itself."
    if len(player.cards) == MAX_PLAYER_CARDS:
        return "Five cards is your limit, so you stand."
    return ""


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


def quiet_word(decision: Decision) -> str:
    if decision.is_best or decision.advice.is_near_tie:
        return ""
    better = f"{MOVING[decision.advice.best]} on {total(decision.hand)} was better"
    return f"{better}, by {points(decision.cost)} of match chance."


def points(chance: float) -> str:
    """A difference between two chances, in percentage points."""
    return f"{chance * 100:.1f} points" if chance >= 0.0005 else "under 0.1 points"


def seed(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def share(part: int, whole: int) -> str:
    """Rounded, but never up to a perfect score."""
    return f"{min(part / whole, 1 if part == whole else 0.99):.0%}"
