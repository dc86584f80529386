"""A hand of cards and its total."""

from collections.abc import Iterable, Sequence

from .card import Card

BLACKJACK = 21


def best_total(values: Sequence[int]) -> int:
    """The total of card values, aces given as 1. Two aces at 11 would bust, so one at most is."""
    total = sum(values)
    return total + 10 if 1 in values and total + 10 <= BLACKJACK else total


class Hand:
    """Some cards and their total. A hand never changes: `with_card` gives a new one.

    >>> hand = Hand([Card("A", "S"), Card("6", "D")])
    >>> hand.total, hand.is_soft, hand.with_card(Card("9", "C")).total
    (17, True, 16)
    """

    __slots__ = ("_cards", "_hard_total", "_total")

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = tuple(cards)
        values = [card.value for card in self._cards]
        self._total, self._hard_total = best_total(values), sum(values)

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards

    @property
    def total(self) -> int:
        return self._total

    @property
    def hard_total(self) -> int:
        """With every ace counted as 1."""
        return self._hard_total

    @property
    def is_soft(self) -> bool:
        """Whether an ace counts 11, so that no card can bust the hand."""
        return self._total != self._hard_total

    def with_card(self, card: Card) -> "Hand":
        return Hand((*self.cards, card))

    @property
    def is_bust(self) -> bool:
        return self.total > BLACKJACK

    @property
    def is_blackjack(self) -> bool:
        return len(self.cards) == 2 and self.total == BLACKJACK

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self.cards == other.cards

    def __hash__(self) -> int:
        return hash(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def __repr__(self) -> str:
        return f"<Hand {self}>"
