"""Reads the odds that `assets/source/solver.py` has worked out, as solving them live is slow."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..resources import asset
from .odds import Odds

WHOLE_HAND = "deal"  # the key of the odds before any card is dealt


class Row(NamedTuple):
    """The odds of both moves, and the chance that a hit busts."""

    hit: Odds
    stand: Odds
    bust: float


def look_up(hand: Iterable[int], up: int) -> Row:
    return _row(position_key(hand, up))


def look_up_cell(total: int, is_soft: bool, up: int) -> Row:
    return _row(cell_key(total, is_soft, up))


@cache
def whole_hand() -> Odds:
    return _odds(*_figures(WHOLE_HAND))


def position_key(hand: Iterable[int], up: int) -> str:
    return f"{' '.join(map(str, sorted(hand)))} v {up}"


def cell_key(total: int, is_soft: bool, up: int) -> str:
    return f"{'soft' if is_soft else 'hard'} {total} v {up}"


def _row(key: str) -> Row:
    hit_win, hit_push, stand_win, stand_push, bust = _figures(key)
    return Row(_odds(hit_win, hit_push), _odds(stand_win, stand_push), bust)


def _odds(win: float, push: float) -> Odds:
    return Odds(win, push, max(0.0, 1 - win - push))


def _figures(key: str) -> list[float]:
    return [float(figure) for figure in _lines()[key].split(",")]


@cache
def _lines() -> dict[str, str]:
    """Figures stay text until they are asked for, which keeps the first answer quick."""
    return dict(line.split(",", 1) for line in asset("odds.csv").read_text("ascii").splitlines())
