"""Draws on a canvas as if from scratch, while touching only the items that changed.

Tk repaints everything between two changed items, so leaving the rest alone keeps frames quick.
In a large window, changes that lie far apart are also painted one patch at a time.
"""

import tkinter as tk
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ...model import Card
from . import fonts
from .geometry import CARD_WIDTH, Box, Point
from .images import Images
from .patches import patches
from .theme import PAPER

LARGE = 1.25  # below this scale, even the whole window is quick to repaint

# A canvas item: its kind, its coordinates in pixels, and its options.
Item = tuple[str, tuple[int, ...], tuple[tuple[str, object], ...]]


class Scene:
    """A canvas that is drawn on a whole frame at a time, with every length in units.

    While a window is being resized, `scale` follows it at once, so things move to their places.
    Their pictures and fonts keep the size of `images.scale` until the resizing stops.
    """

    def __init__(self, canvas: tk.Canvas, images: Images) -> None:
        self.canvas = canvas
        self.images = images
        self.scale = images.scale
        self.text_zoom = 1.0
        self._wanted: list[Item] = []
        self._shown: dict[Item, int] = {}  # from the top down; this also keeps their images alive

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn inside replaces the last frame. Later items lie on top."""
        self._wanted = []
        yield
        drawn = self._wanted
        wanted = list(dict.fromkeys(reversed(drawn)))  # from the top down
        changes = self._shown.keys() ^ set(wanted)
        leaving = {item: self._shown.pop(item) for item in changes & self._shown.keys()}
        parts = [changes]
        if self.scale > LARGE and 0 < len(changes) < len(wanted):
            parts = patches((item, self._extent(item)) for item in changes)
        for patch in parts:
            self._stack([item for item in wanted if item in patch or item in self._shown])
            self.canvas.delete(*(leaving[item] for item in patch & leaving.keys()))
            if patch is not parts[-1]:
                self.canvas.update_idletasks()  # paints this patch by itself
            if self._wanted is not drawn:  # Tk also resized the canvas, which drew a newer frame
                self.canvas.delete(*leaving.values())
                break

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

    def box(self, box: Box, colour: str, radius: float = 0, ground: str = "") -> None:
        """Round corners are smoothed against `ground`, if they lie on an unusual one."""
        left, top, right, bottom = (round(edge * self.scale) for edge in box)
        corner = min(self.images.pixels(radius), (right - left) // 2, (bottom - top) // 2)
        if corner > 0:
            for column, x in enumerate((left, right - corner)):
                for row, y in enumerate((top, bottom - corner)):
                    piece = self.images.corner(corner, column, row, colour, ground)
                    self._wanted.append(("image", (x, y), (("image", piece), ("anchor", "nw"))))
        for edges in (
            (left + corner, top, right - corner, bottom),
            (left, top + corner, right, bottom - corner),
        ):
            if edges[0] < edges[2] and edges[1] < edges[3]:
                self._wanted.append(("rectangle", edges, (("fill", colour), ("outline", ""))))

    def polygon(self, corners: Sequence[Point], colour: str) -> None:
        """Its edges are not smoothed, so it suits only upright, level and diagonal ones."""
        x, y = corners[0]  # rounding each corner by itself would bend the diagonals
        left, top = round(x * self.scale), round(y * self.scale)
        pixels = self.images.pixels
        edges = [n for at in corners for n in (left + pixels(at.x - x), top + pixels(at.y - y))]
        self._wanted.append(("polygon", tuple(edges), (("fill", colour), ("outline", ""))))

    def diamond(self, at: Point, reach: float, colour: str) -> None:
        ways = (0, -reach), (reach, 0), (0, reach), (-reach, 0)
        self.polygon([at.moved(*way) for way in ways], colour)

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
        self.picture(at, self.images.card(card, width, turn))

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

    def _extent(self, item: Item) -> Box:
        """In pixels, and on the generous side."""
        kind, position, options = item
        look: dict[str, Any] = dict(options)
        if kind == "image":
            width, height = look["image"].size
        elif kind == "text":
            width = 2 * self.images.ruler.width(look["text"], look["font"])
            height = 2 * fonts.size_of(look["font"])
        else:
            across, down = position[::2], position[1::2]
            return Box(min(across), min(down), max(across), max(down))
        x, y = position
        if look["anchor"] == "nw":
            return Box(x, y, x + width, y + height)
        return Box.around(Point(x, y), width, height)

    def _pixels(self, size: float) -> float:
        return size * self.text_zoom * self.images.scale

    def _add(self, kind: str, at: Point, **options: object) -> None:
        position = round(at.x * self.scale), round(at.y * self.scale)
        self._wanted.append((kind, position, tuple(options.items())))

    def _create(self, item: Item) -> int:
        kind, position, options = item
        flags = (part for name, value in options for part in (f"-{name}", value))
        return int(self.canvas.tk.call(self.canvas, "create", kind, position, *flags))
