"""What the table explains to a beginner: how the cards add up, and each new word as it comes."""

from ..language import _
from ..model import Card, Hand, Outcome
from . import wording
from .steps import Phase, Table


def lines(table: Table) -> tuple[str, ...]:
    """They come from the picture of the table alone, so they cannot give away the hole card."""
    if table.advice or table.summary or not (table.outcome or table.phase is Phase.CHOOSING):
        return ()
    player, dealer = Hand(table.player), Hand(() if None in table.dealer else _shown(table))
    sums = _sums(player, dealer) if table.welcome else ""
    return tuple(filter(None, (sums, _new_word(table, player, dealer) or _ace(player, dealer))))


def _shown(table: Table) -> list[Card]:
    return [card for card in table.dealer if card]


def _sums(player: Hand, dealer: Hand) -> str:
    yours = _("Your cards: {sum}.").format(sum=_sum(player))
    dealers = _("The dealer’s: {sum}.").format(sum=_sum(dealer)) if dealer.cards else ""
    return wording.sentences(yours, dealers)


def _sum(hand: Hand) -> str:
    values = [card.value for card in hand.cards]
    if hand.is_soft:
        values[values.index(1)] = 11
    return f"{' + '.join(map(str, values))} = {hand.total}"


def _new_word(table: Table, player: Hand, dealer: Hand) -> str:
    if player.is_bust or dealer.is_bust:
        return _("To bust is to go over 21, which loses the hand.")
    if table.outcome is Outcome.PUSH:
        return _("A push is a tie.")
    if player.is_blackjack or dealer.is_blackjack:
        return _("A Blackjack is 21 in two cards.")
    return ""


def _ace(player: Hand, dealer: Hand) -> str:
    if _has_low_ace(player) or _has_low_ace(dealer):
        return _("An ace counts 1 here, because 11 would take the total over 21.")
    if player.is_soft and not dealer.cards:
        return _("Your hand is soft: the ace counts 11, and drops to 1 if you need it to.")
    return ""


def _has_low_ace(hand: Hand) -> bool:
    return sum(card.value == 1 for card in hand.cards) > hand.is_soft
