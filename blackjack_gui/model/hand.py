"""A hand of cards and its total."""

from collections.abc import Iterable, Sequence

from .card import Card

BLACKJACK = 21


def best_total(values: Sequence[int]) -> int:
    """The total of card values, aces given as 1. Two aces at 11 would bust, so one at most is."""
    total = sum(values)
    return total + 10 if 1 in values and total + 10 <= BLACKJACK else total


class Hand:
    """A hand never changes: `with_card` gives a new one."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.cards = tuple(cards)
        values = [card.value for card in self.cards]
        self.total = best_total(values)
        self.is_soft = self.total != sum(values)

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
