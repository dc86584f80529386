"""The game's colours."""

from typing import NamedTuple

PAPER = "#fffdf7"
MIST = "#e2ebe6"  # quiet text on felt
SILVER = "#bcc5c9"  # quiet text on a dark ground
GOLD = "#e9b949"
BRASS = "#9a7330"
INK = "#14191c"
PANEL = "#1f272c"
SLATE = "#323d44"
SKY = "#5cc8f2"
CORAL = "#f5978b"


class Felt(NamedTuple):
    """The colours of a table's cloth."""

    centre: str
    edge: str
    well: str  # behind chips, totals and the coach


FELTS = {
    "green": Felt("#1b744f", "#0d452d", "#0a3222"),
    "blue": Felt("#1e5f93", "#0f3455", "#0a253e"),
    "wine": Felt("#7d2740", "#4a1324", "#340d19"),
    "contrast": Felt("#0b0f0d", "#000000", "#232b30"),
}


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(ours + (theirs - ours) * share) for ours, theirs in pairs).hex()
