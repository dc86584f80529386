"""Draws words, boxes and cards on a canvas, a whole frame at a time."""

import math
import tkinter as tk
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PIL import Image

from ...model import Card
from . import art, fonts
from .geometry import CARD_WIDTH, Box, Point
from .images import Images
from .items import Item, Items
from .theme import INK, PAPER

_TURN_STAGES = 4  # a turning card has this many widths, as each new picture takes time to make

# Something that has been drawn, in pixels, and its colour if it is plain. Corners may lie on it.
_Ground = tuple[Box, str | None]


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
        self.background: Callable[[float, float], str] = lambda x, y: INK  # the colour at a pixel
        self._wanted: list[Item] = []
        self._grounds: list[_Ground] = []
        self._parts: dict[Hashable, tuple[list[Item], list[_Ground]]] = {}
        self._last_parts = self._parts
        self._items = Items(canvas)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn inside replaces the last frame. Later items lie on top."""
        self._wanted, self._grounds = [], []
        self._last_parts, self._parts = self._parts, {}
        try:
            yield
        finally:  # if drawing fails, most of the new frame is better than all of the old one
            self._items.show(self._wanted)
            self.images.take_back({look[1] for kind, _at, look in self._wanted if kind == "image"})

    def part(self, paint: Callable[..., object], *facts: Hashable) -> None:
        """Calls `paint(self, *facts)`, unless the last frame did: then it reuses what that drew.

        So `paint` must depend on nothing but `facts`.
        """
        key = paint, facts, self.images.edition
        first_item, first_ground = len(self._wanted), len(self._grounds)
        if key in self._last_parts:
            items, grounds = self._last_parts[key]
            self._wanted += items
            self._grounds += grounds
        else:
            paint(self, *facts)
        self._parts[key] = self._wanted[first_item:], self._grounds[first_ground:]

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = PAPER,
        *,
        bold: bool = False,
        anchor: str = "center",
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
        self, box: Box, text: str, size: float, colour: str, bold: bool, is_centred: bool
    ) -> None:
        """Wrapped lines from the top of the box. `prose.py` fits several of them to their room."""
        face, width = fonts.font(self._pixels(size), bold), self.images.pixels(box.width)
        at = Point(box.centre.x if is_centred else box.left, box.top)
        place = {"anchor": "n", "justify": "center"} if is_centred else {"anchor": "nw"}
        text = self.images.ruler.broken(text, face, width)
        self._add("text", at, text=text, font=face, fill=colour, width=width, **place)

    def paragraph_height(self, width: float, text: str, size: float, bold: bool) -> float:
        face, images = fonts.font(self._pixels(size), bold), self.images
        return images.ruler.height(text, face, images.pixels(width)) / images.scale

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        left, top, right, bottom = (round(edge * self.scale) for edge in box)
        area = Box(left, top, right, bottom)
        corner = min(self.images.pixels(radius), (right - left) // 2, (bottom - top) // 2)
        if corner > 0:
            self._add_corners(area, corner, colour)
            self._add_rectangle(left + corner, top, right - corner, bottom, colour)
        self._add_rectangle(left, top + max(0, corner), right, bottom - max(0, corner), colour)
        self._grounds.append((area, colour))

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Its edges are not smoothed, so it suits only upright, level and diagonal ones."""
        x, y = corners[0]  # rounding each corner by itself would bend the diagonals
        left, top = round(x * self.scale), round(y * self.scale)
        pixels = self.images.pixels
        edges = [n for at in corners for n in (left + pixels(at.x - x), top + pixels(at.y - y))]
        self._wanted.append(("polygon", tuple(edges), ("-fill", colour, "-outline", "")))

    def picture(self, at: Point, photo: str, anchor: str = "center") -> None:
        self._add("image", at, image=photo, anchor=anchor)

    def backdrop(self, box: Box) -> None:
        """Warns whatever is drawn here next that what lies beneath it has many colours."""
        self._grounds.append((Box(*(round(edge * self.scale) for edge in box)), None))

    def mark(self, name: str, at: Point, size: float, ground: str = INK, grown: float = 1) -> None:
        """One of `art.mark`, on a plain ground, which spares Tk from blending it."""
        look = name, max(2, self.images.pixels(size)), ground, grown
        self.picture(at, self.images.lend(look, partial(art.growing_mark, *look)))

    def verdict(self, is_right: bool, at: Point, size: float, ground: str = INK) -> None:
        self.mark("tick" if is_right else "cross", at, size, ground)

    def deck(self, at: Point, width: float) -> None:
        x, y = round(at.x * self.scale), round(at.y * self.scale)
        look = self.images.pixels(width), self.background(x, y)
        across, down = art.card_size(look[0])
        picture = self.images.keep(("deck", look), partial(art.deck, *look))
        self._add_picture(x - across // 2, y - down // 2, picture)

    def card(
        self,
        at: Point,
        card: Card | None,
        width: float = CARD_WIDTH,
        turn: float = 1,
        is_flying: bool = False,
    ) -> None:
        """`None` is the back. `turn` is how much of its width a turning card shows.

        A card that flies or turns moves too fast for anyone to see that its corners are not smooth.
        """
        images, pixels = self.images, self.images.pixels(width)
        share = min(1, (math.floor(turn * _TURN_STAGES) + 0.5) / (_TURN_STAGES - 0.5))
        size = across, down = max(2, round(pixels * share)), art.card_size(pixels)[1]
        x, y = round(at.x * self.scale) - across // 2, round(at.y * self.scale) - down // 2
        area = Box(x, y, x + across, y + down)
        if share == 1 and not is_flying:
            self._add_corners(area, art.card_radius(pixels), art.CARD_EDGE)
        if card and share < 0.5:  # too narrow to be read, so one blank picture serves for all
            photo = images.keep(("blank", size), lambda: _narrowed(art.blank(pixels), size))
        else:
            store = images.lend if card else images.keep
            photo = store((card, size), lambda: _narrowed(art.face(card, pixels), size))
        self._add_picture(x, y, photo)
        self._grounds.append((area, None))

    def _add_corners(self, area: Box, radius: int, colour: str) -> None:
        beneath = [each for each in reversed(self._grounds) if each[0].meets(area)]
        left, top, right, bottom = map(round, area)
        for column, x in enumerate((left, right - radius)):
            for row, y in enumerate((top, bottom - radius)):
                ground = self._ground(Box(x, y, x + radius, y + radius), beneath)
                look = radius, column, row, colour, ground
                self._add_picture(x, y, self.images.keep(look, partial(art.corner, *look)))

    def _ground(self, area: Box, beneath: Sequence[_Ground]) -> str | None:
        """The one colour that lies under all of this area, or None if there is no such colour."""
        for other, colour in beneath:
            if other.meets(area):
                return colour if other.covers(area) else None
        return self.background(area.left, area.top)

    def _add_picture(self, x: int, y: int, photo: str) -> None:
        self._wanted.append(("image", (x, y), ("-image", photo, "-anchor", "nw")))

    def _add_rectangle(self, left: int, top: int, right: int, bottom: int, colour: str) -> None:
        if left < right and top < bottom:
            look = "-fill", colour, "-outline", ""
            self._wanted.append(("rectangle", (left, top, right, bottom), look))

    def _pixels(self, size: float) -> float:
        return size * self.text_zoom * self.images.scale

    def _add(self, kind: str, at: Point, **options: object) -> None:
        position = round(at.x * self.scale), round(at.y * self.scale)
        flags = (part for name, value in options.items() for part in (f"-{name}", value))
        self._wanted.append((kind, position, tuple(flags)))


def _narrowed(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    return picture.resize(size, Image.Resampling.NEAREST)
