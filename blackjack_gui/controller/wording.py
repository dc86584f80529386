"""The sentences that the table says about a match."""

from collections.abc import Iterable, Sequence
from functools import reduce

from ..coach import Advice, Decision, Review
from ..language import N_, _, ngettext, percent, pgettext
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
    "Dealer stands on 17  ·  Dealer’s Blackjack always wins  ·  You hold five cards at most"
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
    cause = _(_REASONS[reason]).format(player=player.total, dealer=dealer.total)
    return sentences(cause, _(_POINTS[reason.outcome]))


def house_rules_at_work(player: Hand, dealer: Hand, reason: Reason) -> str:
    """Why a hand went as it did, where a player might otherwise suspect a bug."""
    if reason is Reason.PLAYER_BUST:
        return ""
    if reason is Reason.DEALER_BLACKJACK:
        if player.is_blackjack:
            return _("The dealer’s Blackjack beats even yours.")
        return _("The dealer’s Blackjack wins at once, whatever you hold.")
    return sentences(forced_stand(player), _dealers_rule(dealer))


def forced_stand(player: Hand) -> str:
    if player.is_blackjack:
        return _("Your Blackjack counts as a plain 21.")
    if player.total == BLACKJACK:
        return _("21 stands by itself.")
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
        _("The winner of a hand takes a chip, worth one point."),
        _("Take all the chips to win."),
    )


def verdict(advice: Advice) -> str:
    if advice.is_near_tie:
        # Translators: the coach's heading where the move is better, but only just.
        return _("Close call: hit") if advice.should_hit else _("Close call: stand")
    return _("Coach: hit") if advice.should_hit else _("Coach: stand")


def match_chance(chance: float) -> str:
    return _("Your chance of winning the match: {chance}").format(chance=percent(chance))


def quiet_word(decision: Decision) -> str:
    """What a costly move did to the match chance. A near tie is not worth a word."""
    if decision.is_best or decision.advice.is_near_tie:
        return ""
    if decision.advice.should_hit:
        sentence = _("Hitting on {total} was better. Your match chance: {change}.")
    else:
        sentence = _("Standing on {total} was better. Your match chance: {change}.")
    cost = change(decision.chance_before, decision.chance_after)
    return sentence.format(total=total(decision.hand), change=cost)


def change(before: float, after: float) -> str:
    """Two chances, with a decimal place if they would otherwise look the same."""
    places = int(before != after and percent(before) == percent(after))
    return _("{before} → {after}").format(
        before=percent(before, places), after=percent(after, places)
    )


def summary(review: Review, results: Sequence[Outcome]) -> tuple[str, ...]:
    """Of a finished match. `results` are the latest matches', this one's last, if it counts."""
    length = len(review.hands)
    hands = ngettext("{count} hand played", "{count} hands played", length).format(count=length)
    return tuple(filter(None, (hands, _form(results), _luck(review))))


def _form(results: Sequence[Outcome]) -> str:
    streak = next((n for n, each in enumerate(results[::-1]) if each is Outcome.LOSE), len(results))
    if streak > 1:
        return ngettext("{count} win in a row.", "{count} wins in a row.", streak).format(
            count=streak
        )
    if len(results) == 1:
        return _("That was your first match.")
    latest = results[-10:]
    if Outcome.WIN in latest:
        return ngettext(
            "You have won {won} of your last {count} match.",
            "You have won {won} of your last {count} matches.",
            len(latest),
        ).format(won=latest.count(Outcome.WIN), count=len(latest))
    return _("Even perfect play loses most matches.") if latest else ""


def _luck(review: Review) -> str:
    earned, has_won = review.chances[0] - review.cost, review.outcome is Outcome.WIN
    if earned < 0.01:
        return _("This one was all luck.") if has_won else _("Mistakes decided it, more than luck.")
    if has_won:
        sentence = _("Your play gave you a {chance} chance. Good luck did the rest.")
    elif review.cost > 0.02:
        sentence = _("Mistakes cut your chance to {chance}, and bad luck did the rest.")
    else:
        sentence = _("Your play gave you a {chance} chance, but the cards went against you.")
    return sentence.format(chance=percent(earned))


def seed(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def share(part: int, whole: int) -> str:
    """Rounded, but never up to a perfect score."""
    return percent(min(part / whole, 1 if part == whole else 0.99))


def best_moves(best: int, unaided: int) -> str:
    return share(best, unaided) if unaided else pgettext("no figure", "–")
