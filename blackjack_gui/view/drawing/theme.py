"""Colours and type."""

import sys
from typing import NamedTuple

from ...model import Outcome

PAPER = "#fffdf7"
MIST = "#e2ebe6"  # quiet text on felt
SILVER = "#aab4b9"  # quiet text on a dark ground
GOLD = "#e9b949"
BRASS = "#9a7330"
INK = "#14191c"
PANEL = "#1f272c"
SLATE = "#323d44"
SKY = "#5cc8f2"
CORAL = "#f08b7e"

OUTCOMES = {Outcome.WIN: SKY, Outcome.PUSH: "#d3d8da", Outcome.LOSE: CORAL}


class Felt(NamedTuple):
    centre: str
    edge: str
    well: str  # behind totals and the coach


FELTS = {
    "green": Felt("#1b744f", "#0d452d", "#0a3222"),
    "blue": Felt("#1e5f93", "#0f3455", "#0a253e"),
    "wine": Felt("#7d2740", "#4a1324", "#340d19"),
}

Font = tuple[str, int, str]

_FAMILY = {"win32": "Segoe UI", "darwin": "Helvetica Neue"}.get(sys.platform, "Helvetica")
_SMALLEST_PIXELS = 11


def font(pixels: float, bold: bool = False) -> Font:
    return _FAMILY, -max(_SMALLEST_PIXELS, round(pixels)), "bold" if bold else "normal"


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()
