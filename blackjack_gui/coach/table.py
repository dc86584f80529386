"""The solver's answers as a file, because solving a position live would stall the table."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ..resources import asset
from .odds import Odds

_FILE = "odds.csv"
_HEADER = "position,hit_win,hit_push,stand_win,stand_push,bust"
_WHOLE_HAND = "deal"


class Row(NamedTuple):
    hit: Odds
    stand: Odds
    bust: float


def look_up(hand: Iterable[int], up: int) -> Row:
    hit_win, hit_push, stand_win, stand_push, bust = _figures(_key(hand, up))
    return Row(_odds(hit_win, hit_push), _odds(stand_win, stand_push), bust)


@cache
def whole_hand() -> Odds:
    return _odds(*_figures(_WHOLE_HAND))


def write(whole: Odds, rows: dict[tuple[tuple[int, ...], int], Row]) -> None:
    def line(key: str, *figures: float) -> str:
        return ",".join([key, *(f"{figure:.12g}" for figure in figures)])

    lines = [_HEADER, line(_WHOLE_HAND, whole.win, whole.push)]
    for position, (hit, stand, bust) in rows.items():
        lines.append(line(_key(*position), hit.win, hit.push, stand.win, stand.push, bust))
    asset(_FILE).write_text("\n".join(lines) + "\n", "ascii", newline="\n")


def _key(hand: Iterable[int], up: int) -> str:
    return f"{' '.join(map(str, sorted(hand)))} v {up}"


def _odds(win: float, push: float) -> Odds:
    return Odds(win, push, max(0.0, 1 - win - push))


def _figures(key: str) -> list[float]:
    return [float(figure) for figure in _lines()[key].split(",")]


@cache
def _lines() -> dict[str, str]:
    """Figures stay text until they are asked for, which keeps the first answer quick."""
    return dict(line.split(",", 1) for line in asset(_FILE).read_text("ascii").splitlines())
