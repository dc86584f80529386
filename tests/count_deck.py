"""Counts the deck after every hand of three matches, for the test plan.

No hand uses the whole deck, so the plan cannot see this in the window.
"""

from collections import Counter
from contextlib import suppress

from blackjack_gui.controller.steps import Script
from blackjack_gui.model import EmptyDeckError, Match, NotationError, parse_stacks

from .helpers import step
from .pack import PACK

FULL_DECK = Counter(PACK)
# The player busts against a 16, on which a dealer who wrongly played on would draw unseen.
BUST = "10S 6H 6D 10C 6S"
NOT_IN_A_DECK = "AS 9H AS", "10S 9H ts", "2C / 7♥ 5D 7H", "1S", "11D", "AX"  # for --deck
TOO_MANY = 1000  # a deck that puts its cards back would never run out


def whole_deck(match):
    """The cards that lie on the table, and then all that can still be drawn."""
    table, game = Script(match).show()[-1].table, match.round
    found = [*table.player, *game.dealer.cards[: len(table.dealer)]]
    with suppress(EmptyDeckError):
        while len(found) < TOO_MANY:
            found.append(game._deck.draw())
    return tuple(map(str, found))


def decks_of(match):
    for _ in range(TOO_MANY):
        while not match.round.outcome:
            step(match)
        yield whole_deck(match)
        if match.is_over:
            return
        match.deal()


def report():
    for text in NOT_IN_A_DECK:
        with suppress(NotationError):
            parse_stacks(text)
            return f"The game took “{text}” for the top of a deck."
    matches = Match(), Match(), Match(stacks=parse_stacks(BUST))
    decks = [deck for match in matches for deck in decks_of(match)]
    for deck in decks:
        if Counter(deck) != FULL_DECK:
            missing, extra = FULL_DECK - Counter(deck), Counter(deck) - FULL_DECK
            return (
                f"The table and the deck held {len(deck)} cards: {missing.total()} missing,"
                f" and {extra.total()} extra."
            )
    order = "No two hands" if len(set(decks)) == len(decks) else "Some hands"
    return f"Every hand was dealt from the same 52 cards. {order} had them in the same order."


if __name__ == "__main__":
    print(report())
