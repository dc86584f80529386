"""The sentences that the table says about a match."""

from collections.abc import Iterable
from datetime import date
from functools import reduce

from ..coach import Advice, Decision, Odds, Review
from ..coach.today import day_of
from ..language import N_, _, ngettext, number, pgettext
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
    "Dealer draws on 16 and stands on 17  ·  Dealer’s Blackjack always wins  ·  "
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
        return _("Blackjack")
    if hand.is_soft and hand.total < BLACKJACK:
        # Translators: it fills {total} in sentences such as "You have {total}."
        return _("soft {total}").format(total=hand.total)
    return str(hand.total)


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
        _("Each chip is a point. Win hands to take all ten."),
    )


def verdict(advice: Advice) -> str:
    return _("Coach: hit") if advice.should_hit else _("Coach: stand")


def hint_figure(odds: Odds) -> float:
    """One figure for a move. With a push as half a win, the advised move's is never the lower."""
    return odds.win + odds.push / 2


def quiet_word(decision: Decision) -> str:
    """What the coach says after a mistake. After any other move it says nothing."""
    if not decision.is_mistake:
        return ""
    if decision.move is Move.STAND:
        sentence = _("Hitting on {total} was better.")
    else:
        sentence = _("Standing on {total} was better.")
    return sentence.format(total=total(decision.hand))


def how_you_played(review: Review) -> str:
    """It is empty if there was no choice to make."""
    choices, mistakes = len(review.decisions), len(review.mistakes)
    if mistakes:
        sentence = ngettext("You made {count} mistake.", "You made {count} mistakes.", mistakes)
        return sentence.format(count=number(mistakes))
    sentence = ngettext(
        "{count} choice and no mistakes.", "{count} choices and no mistakes.", choices
    )
    return sentence.format(count=number(choices)) if choices else ""


def ending(review: Review, flawless_run: int, is_first: bool) -> tuple[str, ...]:
    """A heading and a few lines on a finished match. They praise only what the player controls."""
    is_lost, is_daily = review.outcome is Outcome.LOSE, day_of(review.seed) is not None
    count = len(review.hands)
    heading = ngettext("{count} hand played", "{count} hands played", count).format(count=count)
    lines = [how_you_played(review)]
    if review.is_flawless:
        heading = _("A flawless match")
        if is_lost:
            lines.append(_("You played flawlessly. The cards went the dealer’s way."))
        if flawless_run > 1:
            lines.append(run(flawless_run))
    elif not review.decisions:
        lines.append(_("The cards decided every hand."))
    elif not review.mistakes:
        lines.append(_("Do that without the coach, and the match is flawless."))
    elif is_first or (is_daily and is_lost):
        lines.append(_("Five short rules give the right move for every hand."))
    else:
        lines.append(_("Review shows the better move, and why."))
    return heading, *filter(None, lines)


def run(count: int) -> str:
    return ngettext(
        "{count} flawless match since your last mistake.",
        "{count} flawless matches since your last mistake.",
        count,
    ).format(count=number(count))


def daily_line(day: date) -> str:
    if day == date.today():
        return _("Today’s match: the same for everyone, and chosen so that the five rules win it.")
    # Translators: put the date in your own order. The blanks are 2030, 12 and 31.
    line = _("The match of {year}-{month}-{day}, chosen so that the five rules win it.")
    return line.format(year=day.year, month=f"{day:%m}", day=f"{day:%d}")


def seed(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def match_number(seed_of_match: int) -> str:
    """The screen says "match number" for what the code and `--seed` call a seed."""
    return _("Match no. {number}").format(number=seed(seed_of_match))
