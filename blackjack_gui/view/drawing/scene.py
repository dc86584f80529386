"""Draws on a canvas as if from scratch, while touching only the items that changed.

Tk repaints everything between two changed items, so leaving the rest alone keeps frames quick.
"""

import math
import tkinter as tk
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from ...model import Card
from . import theme
from .geometry import CARD_WIDTH, Box, Point
from .images import Images

_CAPITAL_HEIGHT = 0.72

Item = tuple[str, tuple[int, ...], tuple[tuple[str, object], ...]]


class Scene:
    """Takes units. While a window is being resized, `scale` runs ahead of `images.scale`."""

    def __init__(self, canvas: tk.Canvas, images: Images) -> None:
        self.canvas = canvas
        self.images = images
        self.scale = images.scale
        self._wanted: list[Item] = []
        self._shown: dict[Item, int] = {}  # also keeps each shown image alive
        self._measure = lru_cache(maxsize=256)(self._measure_now)
        self._drop = _capital_drop(canvas)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """What is drawn inside replaces the last frame. Later items lie on top."""
        self._wanted = []
        yield
        heights = {item: height for height, item in enumerate(reversed(self._shown))}
        shown: dict[Item, int] = {}  # from the top down
        above, ceiling = 0, len(heights)
        for item in dict.fromkeys(reversed(self._wanted)):
            kind, position, options = item
            number = self._shown.pop(item, 0) or getattr(self.canvas, f"create_{kind}")(
                position, dict(options)
            )
            if heights.get(item, ceiling) < ceiling:  # it already lies under all that came before
                ceiling = heights[item]
            elif above:
                self.canvas.tag_lower(number, above)
            shown[item] = above = number
        self.canvas.delete(*self._shown.values())
        self._shown = shown

    def text(
        self,
        at: Point,
        text: str,
        size: float,
        colour: str = theme.PAPER,
        *,
        bold: bool = False,
        anchor: str = "w",
        room: float = 0,
        tag: str = "",
    ) -> None:
        """Text that is wider than `room` shrinks, since fonts differ from system to system."""
        if room and (width := self.text_width(text, size, bold)) > room:
            size = math.floor(size * self.scale * room / width - 0.2) / self.scale  # whole pixels
        font = theme.font(size * self.images.scale, bold)
        at = Point(at.x, at.y + self._drop * size)
        self._add("text", at, text=text, font=font, fill=colour, anchor=anchor, tags=tag)

    def text_width(self, text: str, size: float, bold: bool = False) -> float:
        return self._measure(text, theme.font(size * self.images.scale, bold)) / self.scale

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        left, top, right, bottom = (round(edge * self.scale) for edge in box)
        corner = min(round(radius * self.scale), (right - left) // 2, (bottom - top) // 2)
        corner = min(corner, self.images.pixels(radius))
        if corner > 0:
            disc = self.images.disc(2 * corner, colour)
            for x in (left, right - 2 * corner):
                for y in (top, bottom - 2 * corner):
                    self._place(x, y, disc)
        for edges in (
            (left + corner, top, right - corner, bottom),
            (left, top + corner, right, bottom - corner),
        ):
            if edges[0] < edges[2] and edges[1] < edges[3]:
                self._wanted.append(("rectangle", edges, (("fill", colour), ("outline", ""))))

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
        self,
        at: Point,
        card: Card | None,
        width: float = CARD_WIDTH,
        turn: float = 1,
        depth: int = 1,
    ) -> None:
        x, y = round(at.x * self.scale), round(at.y * self.scale)
        for piece in self.images.card(card, width, turn, depth):
            self._place(x + piece.x, y + piece.y, piece.photo)

    def _place(self, x: int, y: int, photo: str) -> None:
        self._wanted.append(("image", (x, y), (("image", photo), ("anchor", "nw"))))

    def _add(self, kind: str, at: Point, **options: object) -> None:
        position = round(at.x * self.scale), round(at.y * self.scale)
        self._wanted.append((kind, position, tuple(options.items())))

    def _measure_now(self, text: str, font: theme.Font) -> int:
        return int(self.canvas.tk.call("font", "measure", font, text))


def _capital_drop(canvas: tk.Canvas) -> float:
    """How far down text must go, as a share of its size, to have its capitals centred."""
    metrics = canvas.tk.splitlist(canvas.tk.call("font", "metrics", theme.font(100)))
    ascent, descent = int(metrics[1]) / 100, int(metrics[3]) / 100
    return (_CAPITAL_HEIGHT - ascent + descent) / 2
