"""What the table explains to a beginner: how the cards add up, and each new word as it comes."""

from collections.abc import Sequence

from ..language import _
from ..model import Hand, Outcome, Round
from . import play


def lines(
    player: Hand, dealer: Hand, outcome: Outcome | None, earlier: Sequence[Round], with_sums: bool
) -> tuple[str, ...]:
    """For a beginner. `dealer` is empty until the hole card is up, so nothing gives that away."""
    told = {_new_word(game.outcome, game.player, game.dealer) for game in earlier}
    word = _new_word(outcome, player, dealer)
    sums = _sums(player, dealer) if with_sums else ""
    return play.lines(sums, word if word and word not in told else _ace(player, dealer))


def _sums(player: Hand, dealer: Hand) -> str:
    yours = _("Your cards: {sum}.").format(sum=_sum(player))
    dealers = _("The dealer’s: {sum}.").format(sum=_sum(dealer)) if dealer.cards else ""
    return play.sentences(yours, dealers)


def _sum(hand: Hand) -> str:
    values = [card.value for card in hand.cards]
    if hand.is_soft:
        values[values.index(1)] = 11
    return f"{' + '.join(map(str, values))} = {hand.total}"


def _new_word(outcome: Outcome | None, player: Hand, dealer: Hand) -> str:
    if player.is_bust or dealer.is_bust:
        return _("To bust is to go over 21, which loses the hand.")
    if outcome is Outcome.PUSH:
        return _("A push is a tie.")
    if player.is_blackjack or dealer.is_blackjack:
        return _("A Blackjack is 21 in two cards.")
    return ""


def _ace(player: Hand, dealer: Hand) -> str:
    if _low_aces(dealer):
        return _("The dealer has an ace that counts 1, as 11 would take the total over 21.")
    if _low_aces(player) and not player.is_soft:
        return _("An ace counts 1 here, because 11 would take your total over 21.")
    return "" if dealer.cards else soft_hand(player)


def soft_hand(hand: Hand) -> str:
    explanation = _("Your hand is soft: one ace counts 11, and drops to 1 if you need it to.")
    return explanation if hand.is_soft else ""


def _low_aces(hand: Hand) -> int:
    """How many of its aces count 1."""
    return sum(card.value == 1 for card in hand.cards) - hand.is_soft
