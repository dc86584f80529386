"""The solver's answers as a file, because solving a position live would stall the table."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from ..resources import asset
from .odds import Odds

_FILE = "odds.csv"
_HEADER = "position,hit_win,hit_push,stand_win,stand_push,bust"
_WHOLE_HAND = "deal"
_KINDS = ("hard", "soft")


class Row(NamedTuple):
    """The odds of both moves, and the chance that a hit busts."""

    hit: Odds
    stand: Odds
    bust: float


def look_up(hand: Iterable[int], up: int) -> Row:
    return _row(_key(hand, up))


def look_up_cell(total: int, is_soft: bool, up: int) -> Row:
    return _row(_cell_key(total, is_soft, up))


@cache
def whole_hand() -> Odds:
    return _odds(*_figures(_WHOLE_HAND))


def write(
    whole: Odds,
    rows: dict[tuple[tuple[int, ...], int], Row],
    cells: Mapping[tuple[int, bool, int], Row] | None = None,
) -> None:
    """Without `cells`, the chart's rows stay as they are."""

    def line(key: str, *figures: float) -> str:
        return ",".join([key, *(f"{figure:.12g}" for figure in figures)])

    keyed = {_key(*position): row for position, row in rows.items()}
    if cells is None:
        keyed |= {key: _row(key) for key in _lines() if key.startswith(_KINDS)}
    else:
        keyed |= {_cell_key(*cell): row for cell, row in cells.items()}
    lines = [_HEADER, line(_WHOLE_HAND, whole.win, whole.push)]
    for key, (hit, stand, bust) in keyed.items():
        lines.append(line(key, hit.win, hit.push, stand.win, stand.push, bust))
    asset(_FILE).write_text("\n".join(lines) + "\n", "ascii", newline="\n")


def _key(hand: Iterable[int], up: int) -> str:
    return f"{' '.join(map(str, sorted(hand)))} v {up}"


def _cell_key(total: int, is_soft: bool, up: int) -> str:
    return f"{_KINDS[is_soft]} {total} v {up}"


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
    return dict(line.split(",", 1) for line in asset(_FILE).read_text("ascii").splitlines())
