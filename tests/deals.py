"""Hands for the referees to play, chosen so that the rare ones come as often as the common."""

from collections import defaultdict
from datetime import date
from functools import cache
from itertools import count, product
from unittest.mock import patch

from blackjack_gui.model import Card, Deck

from . import rulebook
from .pack import PACK, published_order
from .rulebook import VALUES, Deal, has_a_choice, is_blackjack, is_soft, total

DAY, DAYS_MATCH = date(2027, 1, 2), 270102029

# A shape is a hand in which only the values matter, so each card is the spade of its value.
_SPADES = [card for card in PACK if card[-1] == "S"][:10]
_OF_VALUE = {
    spade: [card for card in PACK if VALUES[card[:-1]] == VALUES[spade[:-1]]] for spade in _SPADES
}
# In an ordinary hand the player hits below one of these. Most are sensible, so that some win.
_AIMS = (0, 12, 13, 14, 18, 19, 20, 21, *(15, 16, 17) * 3)


def _shapes(goes_on, held=()):
    """Every way in which one deck can go on from these cards, with each stage on the way."""
    if len(held) >= 2:
        yield held
    if len(held) < 2 or goes_on(held):
        for spade in _SPADES:
            if held.count(spade) < len(_OF_VALUE[spade]):
                yield from _shapes(goes_on, (*held, spade))


@cache
def players_shapes():
    """By their kind: the total, whether it is soft, and the number of cards, up to seven."""
    return _by_kind(_shapes(has_a_choice))


@cache
def dealers_shapes():
    draws = rulebook.dealer_draws
    return _by_kind(shape for shape in _shapes(draws) if not draws(shape))


def _by_kind(shapes):
    kinds = defaultdict(list)
    for shape in shapes:
        kinds[total(shape), min(len(shape), 7), is_soft(shape)].append(shape)
    return list(kinds.values())


def deal_of(yours, dealers, dice):
    """The two shapes in real cards. None if one deck does not have enough of them."""
    order = [yours[0], dealers[0], yours[1], dealers[1], *yours[2:], *dealers[2:]]
    cards = {}
    for spade in dict.fromkeys(order):
        if order.count(spade) > len(_OF_VALUE[spade]):
            return None
        cards[spade] = dice.sample(_OF_VALUE[spade], order.count(spade))
    return Deal(tuple(cards[spade].pop() for spade in order), len(yours))


def kind_against_kind(dice):
    """Each kind of the player's hand against each of the dealer's, where the cards allow it."""
    deals = []
    for yours, dealers in product(players_shapes(), dealers_shapes()):
        tries = (deal_of(dice.choice(yours), dice.choice(dealers), dice) for _ in range(20))
        if deal := next(filter(None, tries), None):
            deals.append(deal)
    dice.shuffle(deals)
    return deals


def by_result(deals):
    """In lists, of those that end in the same way. A 21 and a Blackjack are kept from the rest."""
    lists = defaultdict(list)
    for deal in deals:
        last = last_rest(deal)
        yours = last.table.yours
        lists[last.kind, total(yours) == 21, is_blackjack(yours)].append(deal)
    return list(lists.values())


def last_rest(deal):
    *_choices, last = rulebook.hand(deal, 5)
    return last


def in_matches(deals):
    """The same deals, cut into a list for each match. The last match may be unfinished."""
    matches, points = [[]], 5
    for deal in deals:
        if points in rulebook.ENDINGS:
            matches.append([])
            points = 5
        matches[-1].append(deal)
        points += last_rest(deal).table.gain
    return matches


def ending_with(last, alike, dice):
    """A short match, whose last hand is one of these. A hand or two of any result come first."""
    opening = [dice.choice(dice.choice(alike)) for _ in range(dice.randint(1, 2))]
    gain = last_rest(last[0]).table.gain
    same_way = [each for each in alike if last_rest(each[0]).table.gain == gain]
    lead = sum(last_rest(deal).table.gain for deal in opening) * gain
    middle = [dice.choice(dice.choice(same_way)) for _ in range(4 - lead)]
    return [*opening, *middle, dice.choice(last)]


def one_match_for_each_ending(dice):
    """Between them they have every result, and hands of every length."""
    alike = by_result(kind_against_kind(dice))
    pushes = [each for each in alike if not last_rest(each[0]).table.gain]
    matches = [ending_with(last, alike, dice) for last in alike if last not in pushes]
    for place, hands in enumerate(matches):
        hands.insert(dice.randrange(len(hands)), dice.choice(pushes[place % len(pushes)]))
    return matches


def long_match(every_kind, hands, dice):
    """Level after every third hand, until the player wins five in a row."""
    wins, pushes, losses = (
        [deal for deal in every_kind if last_rest(deal).table.gain == gain] for gain in (1, 0, -1)
    )
    return [dice.choice(each) for each in (wins, pushes, losses) * (hands // 3)] + wins[:5]


def ordinary(seed, dice):
    """The hands of the match with this number, as a careless player might play them."""
    for hand in count(1):
        deck, aim = tuple(published_order(seed, hand)), dice.choice(_AIMS)
        drawn = deck[0], deck[2], *deck[4:7]
        yield Deal(deck, next((n for n in (2, 3, 4) if total(drawn[:n]) >= aim), 5))


def stacked(matches):
    """Within this block, even a saved game has these deals. `matches` has a list for each seed."""
    shuffled = Deck.shuffled

    def with_deal_on_top(seed, hand, on_top=()):
        for deal in matches.get(seed, [])[hand - 1 : hand]:
            on_top = tuple(map(Card.parse, deal.deck))
        return shuffled(seed, hand, on_top)

    return patch.object(Deck, "shuffled", with_deal_on_top)


def calendar():
    """Within this block it is `DAY`, until the mock's `return_value` is changed."""
    return patch("blackjack_gui.coach.today.local_date", return_value=DAY)
