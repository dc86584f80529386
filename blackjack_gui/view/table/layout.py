"""Where everything lies, in units, as a pure function of the window's size.

From left to right, each side's row has its tray of chips, its total and its cards, and then the
deck or a panel. Cards come from the right, so they never fly across a total or the score.
"""

from typing import NamedTuple

from ...controller.steps import Ending, Table
from ..commands import Id
from ..drawing.geometry import CARD_HEIGHT, CARD_WIDTH, HEIGHT, WIDTH, Box, Point

BAR = 100
FRAME = 9  # how far the frame round a winning hand reaches

_WIDEST_STAGE = 1180
_MARGIN = 26
_CARD_GAP = 12
_TRAY_PADDING = 8
_OFFER_PITCH = 52  # from one row of an ending's buttons to the next


class Seat(NamedTuple):
    """The room for one side's total and cards."""

    left: float
    y: float
    centre: float
    right: float
    card_width: float
    text_zoom: float
    is_final: bool  # so its total is one short figure, and leaves more room for the cards

    def cards(self, count: int) -> list[Point]:
        """Side by side in the middle while there is room, and then overlapping."""
        slots = max(count, 2)  # the first card waits where it will lie beside the second
        for_total = (144 if count < (3 if self.is_final else 4) else 96) + 50 * (self.text_zoom - 1)
        leftmost = self.left + for_total + self.card_width / 2
        rightmost = self.right - self.card_width / 2
        step = min(self.card_width + _CARD_GAP, (rightmost - leftmost) / (slots - 1))
        if step < self.card_width + 3:  # cards that only just touch would look like a mistake
            step = min(step, self.card_width * 0.8)
        spread = step * (slots - 1)
        first = max(leftmost, min(self.centre - spread / 2, rightmost - spread))
        return [Point(first + step * place, self.y) for place in range(count)]

    def hand(self, count: int) -> Box:
        places, height = self.cards(max(count, 2)), self.card_width * CARD_HEIGHT / CARD_WIDTH
        middle = places[0].towards(places[-1], 0.5)
        return Box.around(middle, places[-1].x - places[0].x + self.card_width, height)

    def total(self, count: int) -> Box:
        """The room for the total."""
        right = self.hand(count).left - 2 * FRAME
        return Box(max(self.left, right - 160), self.y - 34, right, self.y + 34)


class Tray(NamedTuple):
    """Ten places for chips, in pairs, which fill from the far end towards the other tray."""

    box: Box
    pitch: float
    inwards: int  # 1 for downwards, and -1 for upwards
    label: Point

    def place(self, number: int) -> Point:
        row, column = divmod(number, 2)
        end = self.box.top if self.inwards > 0 else self.box.bottom
        along = _TRAY_PADDING + self.pitch * (row + 0.5)
        return Point(self.box.centre.x + self.pitch * (column - 0.5), end + self.inwards * along)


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
        # A tall window spreads the hands, but never so far that a total meets a tray's label.
        self._apart = 285 - half_card + min((self.height - HEIGHT) / 5, 40 - 60 * (text_zoom - 1))
        corner = Point(self.right - self.card_width / 2 - 8, y - self._apart)
        self.deck = Box.around(corner, self.card_width, 2 * half_card)
        self.players_row = y + self._apart
        self.footer = Box(self.left, self.felt.bottom - 40, self.right, self.felt.bottom - 8)
        self.today = self.footer._replace(left=self.right - 184)
        bottom = min(self.players_row + half_card + 14, self.footer.top)
        wider = 120 * (text_zoom - 1)
        self.aside = Box(self.right - 266 - wider, y + 50 + 20 * text_zoom, self.right, bottom)
        self.hint = self.aside._replace(top=self.deck.bottom + 20)  # its odds need more room
        self.result = Box(self.right - 330 - wider / 2, self.deck.top - 6, self.right, bottom + 26)
        self.trays = self._tray(1), self._tray(-1)  # the dealer's and the player's
        self._inner_left = self.trays[0].box.right + 16

        self._bar = bar = self.height - BAR / 2 + 2
        self.sound = Box.around(Point(self.left + 18, bar), 44, 44)
        self.seed = Box(x + 364, bar - 28, self.right, bar + 28)

    def button(self, name: Id, table: Table) -> Box:
        """During the welcome the buttons move up, to make room for their captions."""
        if table.ending and name in offered(table):
            return self._offer(table.ending, offered(table).index(name))
        x, left = self.middle.x, self.left + 58
        start, width = {
            Id.HINT: (left, 132),
            Id.HIT: (x - 176, 168),
            Id.STAND: (x + 8, 168),
            Id.DEAL: (x + 208, 144),
            Id.END_DRILL: (left, 214),
            Id.NEXT: (x + 208, 144),
        }[name]
        y = self._bar - (12 if table.welcome else 0)
        return Box(start, y - 27, start + width, y + 27)

    def spots(self, table: Table) -> dict[Id, Box]:
        """The places on the canvas where a click runs a command."""
        places = {Id.SOUND: self.sound}
        if not table.ending:
            places |= {Id.COPY_SEED: self.seed, Id.DEAL: self.deck}
        return places | {Id.TODAY: self.today} if table.is_today_waiting else places

    def offers_top(self, ending: Ending) -> float:
        """The first button has a row to itself, and the others go two to a row."""
        return self.result.bottom - 10 - _OFFER_PITCH * (1 + len(ending.offers) // 2)

    def message_room(self, table: Table) -> Box:
        """Between the two hands. It is only as high as a line."""
        is_beside = table.ending or (table.remark and table.remark.odds)
        right = self._panel(table).left - 16 if is_beside else self.right
        return Box(self._inner_left, self.middle.y, right, self.middle.y)

    def seats(self, table: Table) -> tuple[Seat, Seat]:
        """The dealer's and the player's.

        Up to three cards keep clear of the panel's place even while it is empty, so that they need
        not move for a hint.
        """
        has_panel = table.remark or table.welcome or table.ending or table.quiz
        is_clear = has_panel or len(table.player) < 4
        (x, y), left = self.middle, self._inner_left
        looks = self.card_width, self.text_zoom, bool(table.ending and not table.quiz)
        right = self._panel(table).left - 2 * FRAME if is_clear else self.right - FRAME
        beside_deck = self.deck.left - 3 * FRAME
        return (
            Seat(left, y - self._apart, x, right if table.ending else beside_deck, *looks),
            Seat(left, y + self._apart, x, right, *looks),
        )

    def _panel(self, table: Table) -> Box:
        return self.result if table.ending else self.aside

    def _offer(self, ending: Ending, place: int) -> Box:
        """They lie far from the bar, where a late click meant for a move would land."""
        top = self.offers_top(ending) + _OFFER_PITCH * ((place + 1) // 2)
        row = Box(self.result.left + 18, top, self.result.right - 18, top + 40)
        if place == 0 or (place % 2 and place == len(ending.offers) - 1):
            return row
        if place % 2:
            return row._replace(right=row.centre.x - 6)
        return row._replace(left=row.centre.x + 6)

    def _tray(self, inwards: int) -> Tray:
        """Between the two trays there is room for the words "Match point"."""
        y, zoom = self.middle.y, self.text_zoom
        label_height, near = 48 + 16 * (zoom - 1), 5 + 14 * zoom
        pitch = (296 - label_height - near - 2 * _TRAY_PADDING) / 5
        far = near + 5 * pitch + 2 * _TRAY_PADDING
        top, bottom = sorted((y - inwards * far, y - inwards * near))
        centre = self.left + 54
        box = Box(centre - pitch - _TRAY_PADDING, top, centre + pitch + _TRAY_PADDING, bottom)
        return Tray(box, pitch, inwards, Point(centre, y - inwards * (far + label_height / 2 + 2)))


def offered(table: Table) -> list[Id]:
    """An ending's buttons, from the top."""
    return [Id[offer.name] for offer in table.ending.offers] if table.ending else []
