"""Draws on a canvas as if from scratch, while touching only the items that changed.

Tk repaints everything between two changed items, so leaving the rest alone keeps frames quick.
"""

import math
import tkinter as tk
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PIL import Image

from ...model import Card
from . import art, fonts
from .geometry import CARD_WIDTH, Box, Point
from .images import Images
from .theme import PAPER

_TURN_STAGES = 4  # a turning card has this many widths, as each new picture takes time to make
_SMALLEST_TEXT = 8

# A canvas item: its kind, its coordinates in pixels, and its options.
Item = tuple[str, tuple[int, ...], tuple[tuple[str, object], ...]]


class Scene:
    """A canvas that is drawn on a whole frame at a time, with every length in units.

    While a window is being resized, `scale` follows it at once, so things move to their places.
    Their pictures and fonts keep the size of `images.scale` until the resizing stops.
    """

    def __init__(self, canvas: tk.Canvas, scale: float) -> None:
        self.canvas = canvas
        self.images = Images(canvas, scale)
        self.scale = scale
        self.text_zoom = 1.0
        self._wanted: list[Item] = []
        self._shown: dict[Item, int] = {}  # from the top down, with the canvas's number for each

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn inside replaces the last frame. Later items lie on top."""
        self._wanted = []
        try:
            yield
        finally:  # if drawing fails, most of the new frame is better than all of the old one
            wanted = dict.fromkeys(reversed(self._wanted))
            leaving = [self._shown.pop(item) for item in self._shown.keys() - wanted.keys()]
            self.canvas.delete(*leaving)
            self._stack(list(wanted))
            self.images.take_back({look[0][1] for kind, _at, look in wanted if kind == "image"})

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = PAPER,
        *,
        bold: bool = False,
        anchor: str = "w",
        room: float = 0,
    ) -> None:
        """One line, with its capitals centred on `at.y`. If it is wider than `room` it shrinks."""
        if not text:
            return
        face, ruler = fonts.font(self._pixels(size), bold), self.images.ruler
        if room:
            face = ruler.fitted(text, self._pixels(size), bold, room * self.scale)
        at = at.moved(0, ruler.drop(face) / self.scale)
        self._add("text", at, text=text, font=face, fill=colour, anchor=anchor)

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        return self.images.ruler.width(text, fonts.font(self._pixels(size), bold)) / self.scale

    def paragraph(
        self, box: Box, text: str, size: float, colour: str = PAPER, *, bold: bool = False
    ) -> None:
        """Wrapped lines from the top of the box, which shrink if they would not fit in it."""
        if not text:
            return
        width, height = self.images.pixels(box.width), box.height * self.images.scale + 1
        face = self.images.ruler.wrapped(text, self._pixels(size), bold, width, height)
        at, text = Point(box.left, box.top), self.images.ruler.broken(text, face, width)
        self._add("text", at, text=text, font=face, fill=colour, anchor="nw", width=width)

    def paragraph_height(self, width: float, text: str, size: float, bold: bool = False) -> float:
        face, images = fonts.font(self._pixels(size), bold), self.images
        return images.ruler.height(text, face, images.pixels(width)) / images.scale

    def fitting(
        self, box: Box, texts: Sequence[str], size: float, gap: float
    ) -> tuple[float, float]:
        """The largest size, up to `size`, at which these paragraphs fit, and their height then.

        They shrink together, as one paragraph shrinking by itself would look odd.
        """
        while True:
            heights = [self.paragraph_height(box.width, text, size) for text in texts]
            height = sum(heights) + gap * (len(texts) - 1)
            if height <= box.height or size * self.text_zoom < _SMALLEST_TEXT:
                return size, height
            size *= 0.94

    def paragraphs(
        self, box: Box, texts: Sequence[tuple[str, str]], size: float, gap: float
    ) -> None:
        """Each text in its colour, one under another."""
        for text, colour in texts:
            height = self.paragraph_height(box.width, text, size)
            self.paragraph(box._replace(bottom=box.top + height), text, size, colour)
            box = box._replace(top=box.top + height + gap)

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        left, top, right, bottom = (round(edge * self.scale) for edge in box)
        corner = min(self.images.pixels(radius), (right - left) // 2, (bottom - top) // 2)
        if corner > 0:
            for column, x in enumerate((left, right - corner)):
                for row, y in enumerate((top, bottom - corner)):
                    look = corner, column, row, colour
                    self._add_picture(x, y, self.images.keep(look, partial(art.corner, *look)))
        for edges in (
            (left + corner, top, right - corner, bottom),
            (left, top + corner, right, bottom - corner),
        ):
            self._add_rectangle(*edges, colour)

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Its edges are not smoothed, so it suits only upright, level and diagonal ones."""
        x, y = corners[0]  # rounding each corner by itself would bend the diagonals
        left, top = round(x * self.scale), round(y * self.scale)
        pixels = self.images.pixels
        edges = [n for at in corners for n in (left + pixels(at.x - x), top + pixels(at.y - y))]
        self._wanted.append(("polygon", tuple(edges), (("fill", colour), ("outline", ""))))

    def bar(self, box: Box, shares: Sequence[float], colours: Sequence[str]) -> None:
        """Shares of a whole, side by side and parted by a gap."""
        left = box.left
        for share, colour in zip(shares, colours, strict=True):
            right = left + box.width * share
            if share:
                self.box(Box(left, box.top, max(right - 2, left + 1), box.bottom), colour)
            left = right

    def picture(self, at: Point, photo: str, anchor: str = "center") -> None:
        self._add("image", at, image=photo, anchor=anchor)

    def card(
        self, at: Point, card: Card | None, width: float = CARD_WIDTH, turn: float = 1
    ) -> None:
        """`None` is the back. `turn` is how much of its width a turning card shows."""
        images, whole = self.images, self.images.pixels(width)
        outside, inside = art.rim_reach(whole)
        share = min(1, (math.floor(turn * _TURN_STAGES) + 0.5) / (_TURN_STAGES - 0.5))
        across, down = max(round(whole * share), 2 * inside + 1), art.card_height(whole)
        x, y = round(at.x * self.scale) - across // 2, round(at.y * self.scale) - down // 2
        self._add_rim(x - outside, y - outside, whole, across)
        x, y, size = x + inside, y + inside, (across - 2 * inside, down - 2 * inside)
        if card and share < 0.5:  # too narrow to be read, so it is not worth a picture
            self._add_rectangle(x, y, x + size[0], y + size[1], PAPER)
        else:
            store = images.lend if card else images.keep
            face = partial(_narrowed_face, card, whole, size)
            self._add_picture(x, y, store((card, size), face))

    def _add_rim(self, x: int, y: int, whole: int, across: int) -> None:
        """As four strips, which leave out the middle."""
        outside, inside = art.rim_reach(whole)
        band, right, bottom = (
            outside + inside,
            across + 2 * outside,
            art.card_height(whole) + 2 * outside,
        )
        for strip in (
            (0, 0, right, band),
            (0, bottom - band, right, bottom),
            (0, band, band, bottom - band),
            (right - band, band, right, bottom - band),
        ):
            piece = self.images.keep((whole, across, strip), partial(_rim, whole, across, strip))
            self._add_picture(x + strip[0], y + strip[1], piece)

    def _add_picture(self, x: int, y: int, photo: str) -> None:
        self._wanted.append(("image", (x, y), (("image", photo), ("anchor", "nw"))))

    def _add_rectangle(self, left: int, top: int, right: int, bottom: int, colour: str) -> None:
        if left < right and top < bottom:
            look = ("fill", colour), ("outline", "")
            self._wanted.append(("rectangle", (left, top, right, bottom), look))

    def _stack(self, items: Sequence[Item]) -> None:
        """Puts these on the canvas from the top down, moving as few as it can."""
        heights = {item: height for height, item in enumerate(reversed(self._shown))}
        shown: dict[Item, int] = {}
        above, ceiling = 0, len(heights)
        for item in items:
            number = self._shown.get(item) or self._create(item)
            if heights.get(item, ceiling) < ceiling:  # it already lies under all that came before
                ceiling = heights[item]
            elif above:
                self.canvas.tag_lower(number, above)
            shown[item] = above = number
        self._shown = shown

    def _pixels(self, size: float) -> float:
        return size * self.text_zoom * self.images.scale

    def _add(self, kind: str, at: Point, **options: object) -> None:
        position = round(at.x * self.scale), round(at.y * self.scale)
        self._wanted.append((kind, position, tuple(options.items())))

    def _create(self, item: Item) -> int:
        kind, position, options = item
        flags = (part for name, value in options for part in (f"-{name}", value))
        return int(self.canvas.tk.call(self.canvas, "create", kind, position, *flags))


def _narrowed_face(card: Card | None, width: int, size: tuple[int, int]) -> Image.Image:
    return art.face(card, width).resize(size, Image.Resampling.NEAREST)


def _rim(width: int, across: int, strip: tuple[int, int, int, int]) -> Image.Image:
    return art.blank_card(width, across).crop(strip)
