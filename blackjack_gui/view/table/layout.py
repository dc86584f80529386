"""Where everything lies, in units, as a pure function of the window's size."""

from typing import NamedTuple

from ...controller.steps import Table
from ..commands import Id
from ..drawing.geometry import CARD_HEIGHT, CARD_WIDTH, CHIP, HEIGHT, WIDTH, Box, Point

BAR = 100
SCORE_WIDTH = 150

_WIDEST_STAGE = 1400
_MARGIN = 26
_CARD_GAP = 12


class Seat(NamedTuple):
    """One side's row: its score, its cards and its total."""

    left: float
    y: float
    centre: float
    right: float  # as far as the total may reach
    card_width: float
    text_zoom: float

    def cards(self, count: int) -> list[Point]:
        """Side by side in the middle while there is room, then fanned."""
        slots = max(count, 2)  # the first card waits where it will lie beside the second
        total_width = 128 if count < 4 else 78  # a long hand needs the room more
        end = self.right - total_width - 60 * (self.text_zoom - 1)
        room = end - self.left - SCORE_WIDTH - 24 - self.card_width
        step = min(self.card_width + _CARD_GAP, room / (slots - 1))
        if step < self.card_width + 3:  # cards that only just touch would look like a mistake
            step = min(step, self.card_width * 0.8)
        spread = step * (slots - 1)
        first = min(self.centre - spread / 2, end - self.card_width / 2 - spread)
        return [Point(first + step * place, self.y) for place in range(count)]

    def hand(self, count: int) -> Box:
        places, height = self.cards(max(count, 2)), self.card_width * CARD_HEIGHT / CARD_WIDTH
        middle = places[0].towards(places[-1], 0.5)
        return Box.around(middle, places[-1].x - places[0].x + self.card_width, height)

    def total(self, count: int) -> Box:
        """The room for the total."""
        left = self.hand(count).right + 18
        return Box(left, self.y - 34, min(self.right, left + 150), self.y + 34)

    def chip(self, place: int) -> Point:
        row, column = divmod(place, 5)
        return Point(self.left + CHIP / 2 + 30 * column, self.y + 22 + 35 * row)


class Layout:
    """`scale` is pixels per unit. Larger text takes its room from the cards."""

    def __init__(self, width: int, height: int, text_zoom: float = 1) -> None:
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.text_zoom = text_zoom
        self.width, self.height = width / self.scale, height / self.scale
        self.card_width = CARD_WIDTH * (1 - 0.3 * (text_zoom - 1))
        self.felt = Box(0, 0, self.width, self.height - BAR)
        self.middle = x, y = Point(self.width / 2, self.felt.bottom / 2 - 18)
        reach = min(self.width, _WIDEST_STAGE) / 2 - _MARGIN
        self.left, self.right = x - reach, x + reach

        half_card = self.card_width * CARD_HEIGHT / CARD_WIDTH / 2
        self._apart = 285 - half_card + min((self.height - HEIGHT) / 5, 40)
        self.deck = Box.around(
            Point(self.right - self.card_width / 2 - 8, y - self._apart),
            self.card_width,
            2 * half_card,
        )
        top = y + self._apart - max(half_card, 112 - 60 * (text_zoom - 1))
        self.aside = Box(self.right - 226 - 150 * (text_zoom - 1), top, self.right, top + 224)

        bar = self.height - BAR / 2 + 2
        hit, stand = (Box.around(Point(x + side, bar), 168, 56) for side in (-92, 92))
        self.buttons = {
            Id.HIT: hit,
            Id.STAND: stand,
            Id.DEAL: Box.around(Point(x + 284, bar), 152, 56),
            Id.HINT: Box.around(Point(self.left + 62, bar), 124, 56),
            Id.REVIEW: Box.around(Point(x - 122, bar), 228, 56),
            Id.NEW_MATCH: Box.around(Point(x + 122, bar), 228, 56),
            Id.END_DRILL: Box.around(Point(self.left + 100, bar), 200, 56),
            Id.DRILL: Box.around(Point(x, bar), 352, 56),
        }
        self.sound = Box.around(Point(self.left + 240, bar), 44, 44)
        self.seed = Box(x + 374, bar - 28, self.right, bar + 28)

    def footer(self, table: Table) -> Box:
        """The line at the foot of the felt. It gives way to the side panel when text is large."""
        box = Box(self.left, self.felt.bottom - 40, self.right, self.felt.bottom - 8)
        is_crowded = _has_aside(table) and self.aside.bottom > box.top
        return box._replace(right=self.aside.left - 10) if is_crowded else box

    def seats(self, table: Table) -> tuple[Seat, Seat]:
        """The dealer's and the player's. Up to three cards keep clear of the panel beside them
        even while it is empty, so that they need not move for a hint.
        """
        is_clear = _has_aside(table) or len(table.player) < 4
        x, y = self.middle
        right = self.aside.left - 14 if is_clear else self.right
        return (
            Seat(
                self.left, y - self._apart, x, self.deck.left - 12, self.card_width, self.text_zoom
            ),
            Seat(self.left, y + self._apart, x, right, self.card_width, self.text_zoom),
        )


def _has_aside(table: Table) -> bool:
    return bool(table.advice or table.welcome or table.summary)
