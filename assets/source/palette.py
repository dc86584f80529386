"""The colours that the drawings refer to as $name."""

from typing import NamedTuple

COLOURS = {
    "paper": "#fffdf7",
    "cream": "#faf0d9",
    "black": "#171a21",
    "ink": "#18213b",
    "navy": "#1d2b4a",
    "blue": "#2f56a0",
    "red": "#c8283c",
    "wine": "#8c1a30",
    "leaf": "#5aa06c",
    "gold": "#e9b84e",
    "bronze": "#b9822a",
    "steel": "#dfe6ef",
    "slate": "#a5b3c8",
    "skin": "#fadfc4",
    "shade": "#e9b896",
    "blush": "#f6bfaa",
    "tan": "#bd8866",
    "lip": "#dd8579",
    "wood": "#8a5632",
}


class Suit(NamedTuple):
    """What changes from suit to suit; each field is a $name in the drawings too."""

    suit: str
    pip: str
    robe: str
    lining: str
    iris: str


SUITS = {
    "S": Suit("spade", pip=COLOURS["black"], robe="#26407c", lining=COLOURS["red"], iris="#566f88"),
    "H": Suit("heart", pip=COLOURS["red"], robe=COLOURS["red"], lining="#26407c", iris="#3f74b8"),
    "D": Suit("diamond", pip=COLOURS["red"], robe="#b5213a", lining="#1f6f7c", iris="#4b8058"),
    "C": Suit("club", pip=COLOURS["black"], robe="#1f6a52", lining=COLOURS["red"], iris="#80522c"),
}
