"""Solves every position exactly, and writes the answers to `assets/odds.csv`.

Cards are their values here, ace as 1, and a hand is a sorted tuple of them.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import perm, prod
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from blackjack_gui.coach import Advice  # noqa: E402
from blackjack_gui.coach.odds import WHOLE_HAND, Odds, cell_key, position_key  # noqa: E402
from blackjack_gui.model import (  # noqa: E402
    BLACKJACK,
    DEALER_STANDS_ON,
    MAX_PLAYER_CARDS,
    RANKS,
    SUITS,
    Card,
    best_total,
)

Values = tuple[int, ...]
Position = tuple[Values, int]  # a hand and the up card

_DECK = Counter(Card(rank, suit).value for rank in RANKS for suit in SUITS)
_LOST = Odds(0, 0, 1)


def solve() -> tuple[Odds, dict[Position, Advice]]:
    """The odds of a whole hand under best play, and a row for each position with a choice."""
    # Which move is best depends on the weight of a win (see `Odds.worth`), and that weight comes
    # from best play's odds. So start with a guess, and repeat until the weight stops changing.
    weight = 1.0
    while True:
        whole = _whole_hand(weight)
        if abs(whole.lose / whole.win - weight) < 1e-14:
            break
        weight = whole.lose / whole.win
    return whole, {
        (hand, up): Advice(_hit(hand, up, weight), _stand(hand, up), _bust(hand, up))
        for hand, up in positions()
    }


def solve_cells(whole: Odds, rows: dict[Position, Advice]) -> dict[tuple[int, bool, int], Advice]:
    """The average row for each total and up card, by how often best play meets each position."""
    weight = whole.lose / whole.win
    met = times_met(lambda at: rows[at].hit.worth(weight) > rows[at].stand.worth(weight))
    cells = defaultdict(list)
    for (hand, up), row in rows.items():
        total = best_total(hand)
        cells[total, total != sum(hand), up].append((met[hand, up], row))
    return {cell: _average(weighted) for cell, weighted in sorted(cells.items())}


def positions() -> Iterator[Position]:
    """Every position in which the player has a choice, the shorter hands first."""
    for size in range(2, MAX_PLAYER_CARDS):
        for hand in combinations_with_replacement(sorted(_DECK), size):
            if _has_choice(hand):
                yield from ((hand, up) for up in _unseen(hand))


def times_met(should_hit: Callable[[Position], bool]) -> dict[Position, float]:
    """The chance that a hand passes through each position, for a player who chooses so."""
    met: dict[Position, float] = defaultdict(float)
    for hand, up, chance in _deals():
        met[hand, up] += chance * _no_blackjack(hand, up)
    # Shorter hands come first, so each has its whole chance before it passes that on.
    for hand, up in filter(should_hit, positions()):
        for after, chance in _hits(hand, up):
            met[after, up] += met[hand, up] * chance
    return {position: met[position] for position in positions()}


def _average(weighted: list[tuple[float, Advice]]) -> Advice:
    whole = sum(weight for weight, _ in weighted)
    shares = [(weight / whole, row) for weight, row in weighted]
    return Advice(
        _mix((share, row.hit) for share, row in shares),
        _mix((share, row.stand) for share, row in shares),
        sum(share * row.bust for share, row in shares),
    )


def _deals() -> Iterator[tuple[Values, int, float]]:
    """Each way to deal the player's two cards and the up card, with its chance."""
    for up, up_chance in _draws(()):
        for first, first_chance in _draws((up,)):
            for second, second_chance in _draws((up, first)):
                yield _add((first,), second), up, up_chance * first_chance * second_chance


def _whole_hand(weight: float) -> Odds:
    def branches() -> Iterator[tuple[float, Odds]]:
        for hand, up, dealt in _deals():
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
    """Each hand that a hit can make, with its chance.

    The player knows that the dealer has no Blackjack, which says a little about the hole card and
    so about the next card. By Bayes' rule, a card's plain chance is scaled by how much more or
    less likely that card makes "no Blackjack".
    """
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
        # The ordered ways to draw these very cards, out of the ways to draw any so many.
        chance = orders * prod(perm(unseen[card], n) for card, n in drawn) / perm(size, count)
        if dealer_total > BLACKJACK or dealer_total < total:
            win += chance
        elif dealer_total == total:
            push += chance
        else:
            lose += chance
    playable = win + push + lose  # less than 1 where a Blackjack has been ruled out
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


def csv_lines() -> Iterator[str]:
    def line(key: str, *figures: float) -> str:
        return ",".join([key, *(f"{figure:.12g}" for figure in figures)]) + "\n"

    whole, rows = solve()
    keyed = {position_key(*position): row for position, row in rows.items()}
    keyed |= {cell_key(*cell): row for cell, row in solve_cells(whole, rows).items()}
    yield "position,hit_win,hit_push,stand_win,stand_push,bust\n"
    yield line(WHOLE_HAND, whole.win, whole.push)
    for key, (hit, stand, bust) in keyed.items():
        yield line(key, hit.win, hit.push, stand.win, stand.push, bust)


if __name__ == "__main__":
    (ROOT / "assets/odds.csv").write_text("".join(csv_lines()), "ascii", newline="\n")
