"""Plays every hand that the player can hold, and every hand of the dealer's, for the test plan.

That is too many for the controller, so this goes straight to the model.
"""

from itertools import chain, permutations
from random import Random

from blackjack_gui.model import Card, Deck, Round

from . import rulebook
from .deals import deal_of, dealers_shapes, players_shapes
from .pack import PACK
from .rulebook import FACE_DOWN, Deal, is_soft, total

CARDS = {name: Card.parse(name) for name in PACK}
NAMES = {card: name for name, card in CARDS.items()}


def every_order_of_values(dice):
    """Each against a hand of the other side's, of a kind that is left to chance."""
    players, dealers = players_shapes(), dealers_shapes()
    not_bust = [shapes for shapes in players if total(shapes[0]) <= 21]
    for yours in chain(*players):
        while not (deal := deal_of(yours, dice.choice(dice.choice(dealers)), dice)):
            pass
        yield deal
    for theirs in chain(*dealers):
        while not (deal := deal_of(dice.choice(dice.choice(not_bust)), theirs, dice)):
            pass
        yield deal


def every_two_cards(dice):
    """In the player's hand, and then in the dealer's."""
    for one, other in permutations(PACK, 2):
        first, second, *draws = dice.sample([card for card in PACK if card not in (one, other)], 15)
        yield Deal((one, first, other, second, *draws), dice.randint(2, 5))
        yield Deal((first, one, second, other, *draws), dice.randint(2, 5))


def in_the_model(game):
    yours, dealers = (tuple(map(NAMES.get, each.cards)) for each in (game.player, game.dealer))
    shown = dealers if game.hole_is_shown else (dealers[0], FACE_DOWN, *dealers[2:])
    counts = game.player.total, game.player.is_soft, game.hole_is_shown and game.dealer.total
    return yours, shown, counts, game.outcome.points if game.outcome else None


def by_the_rules(table):
    yours, dealers, _points, gain = table
    counts = total(yours), is_soft(yours), FACE_DOWN not in dealers and total(dealers)
    return yours, dealers, counts, gain


def is_played_by_the_rules(deal):
    spare = (CARDS[name] for name in PACK if name not in deal.deck)  # for a wrong draw
    game = Round(Deck(chain(map(CARDS.get, deal.deck), spare)))
    for rest in rulebook.hand(deal, 5):
        if in_the_model(game) != by_the_rules(rest.table):
            return False
        if rest.table.gain is None:
            getattr(game, rest.move.lower())()
    return True


def report():
    dice = Random(1)
    for played, deal in enumerate(chain(every_order_of_values(dice), every_two_cards(dice)), 1):
        if not is_played_by_the_rules(deal):
            return (
                f"Hand {played:,} went wrong. It had {' '.join(deal.deck)} on top, and the player"
                f" meant to stand with {deal.stands_with} cards."
            )
    return f"All {played:,} hands had the right cards, totals and winner."


if __name__ == "__main__":
    print(report())
