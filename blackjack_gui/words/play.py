"""The sentences that the table says about a match."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from ..coach import Advice, Odds, Review, today
from ..language import N_, _, ngettext, number, pgettext, short_date
from ..model import (
    BLACKJACK,
    DEALER_STANDS_ON,
    MAX_PLAYER_CARDS,
    Hand,
    Move,
    Outcome,
    Reason,
)

HOUSE_RULES = N_(
    "The dealer takes cards until reaching 17  ·  Dealer’s Blackjack always wins  ·  "
    "Your limit is five cards"
)
MOVES = {Move.HIT: N_("Hit"), Move.STAND: N_("Stand")}

_REASONS = {
    Reason.DEALER_BLACKJACK: N_("Dealer has Blackjack."),
    Reason.PLAYER_BUST: N_("You bust with {player}."),
    Reason.DEALER_BUST: N_("Dealer busts with {dealer}."),
    Reason.HIGHER_TOTAL: N_("Your {player} beats the dealer’s {dealer}."),
    Reason.LOWER_TOTAL: N_("Dealer’s {dealer} beats your {player}."),
    Reason.EQUAL_TOTALS: N_("You both have {player}."),
}
_POINTS = {
    Outcome.WIN: N_("You win a point."),
    Outcome.PUSH: N_("A push: no point moves."),
    Outcome.LOSE: N_("You lose a point."),
}


def sentences(*each: str) -> str:
    # Translators: two sentences, one after the other.
    both = _("{first} {second}")
    said = list(filter(None, each)) or [""]
    return reduce(lambda first, second: both.format(first=first, second=second), said)


def listed(items: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(items)


def total(hand: Hand) -> str:
    if hand.is_blackjack:
        return pgettext("within a sentence", "Blackjack")
    return soft_or_hard(hand.total, hand.is_soft and hand.total < BLACKJACK)


def soft_or_hard(total: int, is_soft: bool) -> str:
    # Translators: it fills {total} in sentences such as "You have {total}." and "Hit on {total}."
    return _("soft {total}").format(total=total) if is_soft else str(total)


def result(player: Hand, dealer: Hand, reason: Reason) -> str:
    cause = _(_REASONS[reason])
    if player.is_blackjack and reason is Reason.HIGHER_TOTAL:
        cause = _("Your Blackjack beats the dealer’s {dealer}.")
    cause = cause.format(player=player.total, dealer=dealer.total)
    return sentences(cause, _(_POINTS[reason.outcome]))


def house_rules_at_work(player: Hand, dealer: Hand, reason: Reason) -> str:
    """Why a hand went as it did, where a player might otherwise suspect a bug."""
    if reason is Reason.PLAYER_BUST:
        return ""
    if reason is Reason.DEALER_BLACKJACK:
        if player.is_blackjack:
            return _("The dealer’s Blackjack beats even yours.")
        return _("The dealer’s Blackjack wins at once, whatever you hold.")
    has_won_with_blackjack = player.is_blackjack and reason.outcome is Outcome.WIN
    return sentences("" if has_won_with_blackjack else forced_stand(player), _dealers_rule(dealer))


def forced_stand(player: Hand) -> str:
    if player.is_blackjack:
        return _("Your Blackjack counts as a plain 21.")
    if player.total == BLACKJACK:
        return _("On 21 you stand automatically.")
    if len(player.cards) == MAX_PLAYER_CARDS:
        return _("Five cards is your limit, so you stand.")
    return ""


def _dealers_rule(dealer: Hand) -> str:
    if len(dealer.cards) > MAX_PLAYER_CARDS:
        return _("The dealer has no card limit.")
    if dealer.is_soft and dealer.total == DEALER_STANDS_ON:
        return _("The dealer stands on soft 17.")
    return ""


def welcome() -> tuple[str, ...]:
    return (
        _("Get closer to 21 than the dealer, without going over."),
        _("An ace counts 11 or 1. Jacks, queens and kings count 10."),
        _("Each chip is a point. Take all ten chips to win the match."),
    )


def verdict(advice: Advice) -> str:
    return _("Coach: hit") if advice.should_hit else _("Coach: stand")


def hint_figure(odds: Odds) -> float:
    """One figure for a move. With a push as half a win, the advised move's is never the lower."""
    return odds.win + odds.push / 2


def how_you_played(review: Review) -> str:
    """It starts from what went right."""
    choices, right = len(review.decisions), len(review.decisions) - len(review.mistakes)
    if not choices:
        return _("The cards decided every hand.")
    if right == choices:
        played = ngettext(
            "{count} choice and no mistakes.", "{count} choices and no mistakes.", choices
        )
    else:
        played = ngettext(
            "You got {right} of {count} choice right.",
            "You got {right} of {count} choices right.",
            choices,
        )
    return played.format(right=number(right), count=number(choices))


def your_play(review: Review) -> str:
    played = how_you_played(review)
    return _("A flawless match: {play}").format(play=played) if review.is_flawless else played


def close_call_that_lost(review: Review) -> str:
    """Why a match that the five rules win was lost with no mistake. Otherwise it is empty."""
    costly = [place for place, hand in enumerate(review.hands, 1) if hand.points_lost > 0]
    if (
        review.mistakes
        or review.outcome is not Outcome.LOSE
        or not (costly and today.day_of(review.seed))
    ):
        return ""
    sentence = _("You left the five rules on a close call in hand {number}, and were unlucky.")
    return sentence.format(number=costly[0])


def streak(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(
        count=number(days)
    )


def daily_line(day: date) -> str:
    if day == today.local_date():
        return _("Today’s match: the same cards for everyone. Follow the five rules, and you win.")
    line = _("The daily match of {date}. Follow the five rules, and you win.")
    return line.format(date=short_date(day))


def seed(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def match_number(seed_of_match: int) -> str:
    """The screen says "match number" for what the code and `--seed` call a seed."""
    return _("Match no. {number}").format(number=seed(seed_of_match))
