"""Checks that the shuffle is the published one, and that it is fair, for the test plan."""

from collections import Counter
from itertools import islice, product
from math import sqrt

from blackjack_gui.model import Match

from .chance import MATCH_NUMBERS, match_numbers, seeded_secrets
from .pack import PACK, published_order

SEEDS = [0, 1, MATCH_NUMBERS - 1, *islice(match_numbers(1), 7)]
HANDS = range(1, 201)  # far more than a match is likely to have
NEW_MATCHES = 2600  # so that each card is due in each place 50 times


def order_of(match, hand):
    return [str(card) for card in match.deck(hand).cards]


def is_even(decks):
    """A chi-square test of how often each card lay in each place.

    For fair shuffles the sum is near its degrees of freedom. Chance alone takes it more than four
    standard deviations away about once in 15,000 tries.
    """
    counts = Counter(pair for deck in decks for pair in enumerate(deck))
    cards, due = len(PACK), len(decks) / len(PACK)
    spread = sum((counts[pair] - due) ** 2 / due for pair in product(range(cards), PACK))
    # A card that lies in one place can lie in no other, which makes the plain sum a little large.
    chi_square, freedom = spread * (cards - 1) / cards, (cards - 1) ** 2
    return abs(chi_square - freedom) < 4 * sqrt(2 * freedom)


def report():
    for seed, hand in product(SEEDS, HANDS):
        if order_of(Match(seed), hand) != published_order(seed, hand):
            return f"Hand {hand} of match {seed} was not in the published order."
    with seeded_secrets(1):
        decks = [order_of(Match(), 1) for _ in range(NEW_MATCHES)]
    return (
        f"All {len(SEEDS) * len(HANDS):,} decks were in the published order."
        f" In {NEW_MATCHES:,} new matches, {'no card' if is_even(decks) else 'some card'}"
        " favoured a place in the deck."
    )


if __name__ == "__main__":
    print(report())
