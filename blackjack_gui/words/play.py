"""The sentences that the table says about a match."""

from functools import reduce

from ..coach import Counts, Odds
from ..language import N_, _, ngettext, percent, pgettext
from ..model import BLACKJACK, DEALER_STANDS_ON, MAX_PLAYER_CARDS, Hand, Move, Outcome, Reason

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


def lines(*each: str) -> tuple[str, ...]:
    """Those that are not empty."""
    return tuple(filter(None, each))


def total(hand: Hand) -> str:
    if hand.is_blackjack:
        return pgettext("within a sentence", "Blackjack")
    return soft_or_hard(hand.total, hand.is_soft and hand.total < BLACKJACK)


def soft_or_hard(total: int, is_soft: bool) -> str:
    # Translators: it fills {total} in sentences such as "You have {total}." and "Hit on {total}."
    return _("soft {total}").format(total=total) if is_soft else str(total)


def result(player: Hand, dealer: Hand, reason: Reason) -> str:
    return sentences(cause(player, dealer, reason), _(_POINTS[reason.outcome]))


def cause(player: Hand, dealer: Hand, reason: Reason) -> str:
    text = _(_REASONS[reason])
    if player.is_blackjack and reason is Reason.HIGHER_TOTAL:
        text = _("Your Blackjack beats the dealer’s {dealer}.")
    return text.format(player=player.total, dealer=dealer.total)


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


def outcome_names() -> tuple[str, str, str]:
    """In the order of `Odds`."""
    return pgettext("odds", "win"), pgettext("odds", "tie"), pgettext("odds", "lose")


def odds_in_words(move: Move, odds: Odds) -> str:
    text = _("{move}: you win {win}, tie {tie} and lose {lose}.")
    win, tie, lose = map(percent, odds)
    return text.format(move=_(MOVES[move]), win=win, tie=tie, lose=lose)


def mistakes(count: int) -> str:
    return ngettext("{count} mistake", "{count} mistakes", count) if count else _("No mistakes")


def your_play(counts: Counts, has_star: bool) -> str:
    if has_star:
        return _("Flawless play")
    if counts.hints and not counts.mistakes:
        return _("No mistakes, with hints")
    return mistakes(counts.mistakes)


def chips(count: int) -> str:
    return ngettext("{count} chip", "{count} chips", count)


def seed(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def match_number(seed_of_match: int) -> str:
    """The screen says "match number" for what the code and `--seed` call a seed."""
    return _("Match no. {number}").format(number=seed(seed_of_match))
