"""The chances of a hand's outcomes. Solving is slow, so `assets/odds.csv` has them all."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..resources import asset

WHOLE_HAND = "deal"  # the key of the odds before any card is dealt


class Odds(NamedTuple):
    """The chances of winning, pushing and losing a hand, which add up to 1."""

    win: float
    push: float
    lose: float

    def worth(self, weight: float) -> float:
        """One figure by which to compare moves, with a win counting `weight` times a loss.

        A match goes on until one side has nothing (a "gambler's ruin"), so a push only delays it
        and what counts is wins divided by losses. At every score, the move that makes that ratio
        largest is the one worth most when `weight` is best play's own losses divided by its wins.

        >>> Odds(win=0.5, push=0.25, lose=0.25).worth(1.5)
        0.5
        """
        return weight * self.win - self.lose


def position_key(hand: Iterable[int], up: int) -> str:
    return f"{' '.join(map(str, sorted(hand)))} v {up}"


def cell_key(total: int, is_soft: bool, up: int) -> str:
    return f"{'soft' if is_soft else 'hard'} {total} v {up}"


def look_up(key: str) -> tuple[Odds, Odds, float]:
    """The odds of hitting and of standing, and the chance that a hit busts."""
    hit_win, hit_push, stand_win, stand_push, bust = map(float, _lines()[key].split(","))
    return _odds(hit_win, hit_push), _odds(stand_win, stand_push), bust


@cache
def hand_odds() -> Odds:
    """The odds of a hand before the deal, under best play."""
    return _odds(*map(float, _lines()[WHOLE_HAND].split(",")))


def _odds(win: float, push: float) -> Odds:
    return Odds(win, push, max(0.0, 1 - win - push))


@cache
def _lines() -> dict[str, str]:
    """Figures stay text until they are asked for, which keeps the first answer quick."""
    return dict(line.split(",", 1) for line in asset("odds.csv").read_text("ascii").splitlines())
