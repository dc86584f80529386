"""Where everything lies, as a pure function of the window's size.

Lengths are in units: pixels of the default window at 100%. `Layout.scale` is pixels per unit.
"""

from typing import NamedTuple

from ..drawing.geometry import CARD_HEIGHT, CARD_WIDTH, CHIP, HEIGHT, WIDTH, Box, Point

BAR = 100
COACH_WIDTH = 226

_WIDEST_STAGE = 1400
_MARGIN = 36
_CARD_GAP = 12
_SCORE_WIDTH = 200
_TOTAL_WIDTH = 118


class Seat(NamedTuple):
    """One side's row: its score, its cards and its total."""

    left: float
    y: float
    centre: float
    right: float  # as far as cards may reach

    def cards(self, count: int) -> list[Point]:
        """Side by side in the middle while there is room, then fanned."""
        slots = max(count, 2)  # the first card waits where it will lie beside the second
        room = self.right - self.left - _SCORE_WIDTH - CARD_WIDTH
        step = min(CARD_WIDTH + _CARD_GAP, room / (slots - 1))
        spread = step * (slots - 1)
        first = min(self.centre - spread / 2, self.right - CARD_WIDTH / 2 - spread)
        return [Point(first + step * place, self.y) for place in range(count)]

    def total(self, count: int) -> Point:
        """The middle of the total's left edge."""
        return Point(self.cards(max(count, 2))[-1].x + CARD_WIDTH / 2 + 14, self.y)

    def chip(self, place: int) -> Point:
        row, column = divmod(place, 5)
        return Point(self.left + CHIP / 2 + (CHIP + 1) * column, self.y + 26 + 41 * row)


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.width, self.height = width / self.scale, height / self.scale
        self.felt = Box(0, 0, self.width, self.height - BAR)
        self.middle = Point(self.width / 2, self.felt.bottom / 2 - 18)
        x, y = self.middle
        reach = min(self.width, _WIDEST_STAGE) / 2
        self.left, self.right = x - reach + _MARGIN, x + reach - _MARGIN + 12
        apart = 175 + min((self.height - HEIGHT) / 5, 40)
        cards_end = self.right - COACH_WIDTH - _TOTAL_WIDTH
        self.dealer = Seat(self.left, y - apart, x, cards_end)
        self.player = Seat(self.left, y + apart, x, cards_end)
        self.deck = Point(self.right - COACH_WIDTH / 2 + 12, self.dealer.y)
        self.coach = Box.around(
            Point(self.right - COACH_WIDTH / 2, self.player.y), COACH_WIDTH, CARD_HEIGHT
        )
        self.house_rules = Point(x, self.felt.bottom - 28)
        self.banner = Box.around(self.middle, self.width, 112)
        bar = self.height - BAR / 2 + 1
        self.seed = Point(self.right, bar)
        self.buttons = {
            "Hint": Point(self.left + 43, bar),
            "Hit": Point(x - 92, bar),
            "Stand": Point(x + 92, bar),
            "Deal": Point(x + 300, bar),
            "Review": Point(self.left + 80, y),
            "New match": Point(self.right - 92, y),
        }
