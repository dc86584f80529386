"""Solves every position exactly. `python -m blackjack_gui.coach.solver` rewrites the odds table.

Cards are their values here, ace as 1, and a hand is a sorted tuple of them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import perm, prod

from ..model import BLACKJACK, DEALER_STANDS_ON, MAX_PLAYER_CARDS, RANKS, SUITS, Card, best_total
from . import table
from .odds import Odds
from .table import Row

Values = tuple[int, ...]

_DECK = Counter(Card(rank, suit).value for rank in RANKS for suit in SUITS)
_LOST = Odds(0, 0, 1)


def solve() -> tuple[Odds, dict[tuple[Values, int], Row]]:
    """The odds of a whole hand under best play, and a row for each position with a choice."""
    # Best play depends on the weight and the weight on best play: repeat until they agree.
    weight = 1.0
    while True:
        whole = _whole_hand(weight)
        if abs(whole.lose / whole.win - weight) < 1e-14:
            break
        weight = whole.lose / whole.win
    return whole, {
        (hand, up): Row(_hit(hand, up, weight), _stand(hand, up), _bust(hand, up))
        for size in range(2, MAX_PLAYER_CARDS)
        for hand in combinations_with_replacement(sorted(_DECK), size)
        if _has_choice(hand)
        for up in _unseen(hand)
    }


def _whole_hand(weight: float) -> Odds:
    def branches() -> Iterator[tuple[float, Odds]]:
        for up, up_chance in _draws(()):
            for first, first_chance in _draws((up,)):
                for second, second_chance in _draws((up, first)):
                    hand = _add((first,), second)
                    dealt = up_chance * first_chance * second_chance
                    playable = _no_blackjack(hand, up)
                    yield dealt * playable, _best(hand, up, weight)
                    yield dealt * (1 - playable), _LOST

    return _mix(branches())


@cache
def _best(hand: Values, up: int, weight: float) -> Odds:
    if best_total(hand) > BLACKJACK:
        return _LOST
    if not _has_choice(hand):
        return _stand(hand, up)
    return max(_stand(hand, up), _hit(hand, up, weight), key=lambda odds: odds.worth(weight))


def _hit(hand: Values, up: int, weight: float) -> Odds:
    return _mix((chance, _best(after, up, weight)) for after, chance in _hits(hand, up))


def _bust(hand: Values, up: int) -> float:
    return sum(chance for after, chance in _hits(hand, up) if best_total(after) > BLACKJACK)


@cache
def _hits(hand: Values, up: int) -> list[tuple[Values, float]]:
    """Each hand that a hit can make, with its chance given no dealer Blackjack (Bayes' rule)."""
    before = _no_blackjack(hand, up)
    return [
        (_add(hand, card), chance * _no_blackjack((*hand, card), up) / before)
        for card, chance in _draws((*hand, up))
    ]


@cache
def _stand(hand: Values, up: int) -> Odds:
    unseen = _unseen((*hand, up))
    size, total = unseen.total(), best_total(hand)
    win = push = lose = 0.0
    for drawn, count, orders, dealer_total in _dealer_endings(up):
        chance = orders * prod(perm(unseen[card], n) for card, n in drawn) / perm(size, count)
        if dealer_total > BLACKJACK or dealer_total < total:
            win += chance
        elif dealer_total == total:
            push += chance
        else:
            lose += chance
    playable = win + push + lose
    return Odds(win / playable, push / playable, lose / playable)


@cache
def _dealer_endings(up: int) -> list[tuple[list[tuple[int, int]], int, int, int]]:
    """What the dealer can add to `up`, Blackjack apart: the cards, their number, the number of
    orders in which the rules let them come, and the total. All those orders are equally likely.
    """

    def endings(drawn: Values) -> Iterator[Values]:
        total = best_total((up, *drawn))
        if total < DEALER_STANDS_ON:
            for card in _DECK:
                if (up, *drawn).count(card) < _DECK[card]:
                    yield from endings(_add(drawn, card))
        elif (len(drawn), total) != (1, BLACKJACK):
            yield drawn

    return [
        (list(Counter(drawn).items()), len(drawn), orders, best_total((up, *drawn)))
        for drawn, orders in Counter(endings(())).items()
    ]


def _no_blackjack(hand: Values, up: int) -> float:
    if up not in (1, 10):
        return 1.0
    return sum(
        chance for hole, chance in _draws((*hand, up)) if best_total((up, hole)) != BLACKJACK
    )


def _has_choice(hand: Values) -> bool:
    return best_total(hand) < BLACKJACK and len(hand) < MAX_PLAYER_CARDS


def _unseen(seen: Values) -> Counter[int]:
    return _DECK - Counter(seen)


def _draws(seen: Values) -> list[tuple[int, float]]:
    unseen = _unseen(seen)
    size = unseen.total()
    return [(card, count / size) for card, count in unseen.items()]


def _add(hand: Values, card: int) -> Values:
    return tuple(sorted((*hand, card)))


def _mix(branches: Iterable[tuple[float, Odds]]) -> Odds:
    weighted = ([chance * part for part in odds] for chance, odds in branches)
    return Odds(*map(sum, zip(*weighted, strict=True)))


if __name__ == "__main__":
    table.write(*solve())
