"""Tk's copies of the pictures, at one scale, made when they are first needed."""

import io
import math
import tkinter as tk
from collections.abc import Callable, Hashable
from contextlib import suppress
from weakref import WeakValueDictionary

from PIL import Image

from ...model import Card
from . import art
from .fonts import Ruler
from .geometry import CARD_WIDTH, CHIP
from .theme import FELTS, INK

try:
    from PIL import ImageTk
except ImportError:
    ImageTk = None  # type: ignore[assignment]

_TURN_STAGES = 4  # a turning card has this many widths, as each new picture takes time to make


class Photo(str):
    """The name of a Tk image, which lives as long as this does."""

    owner: object
    size: tuple[int, int]


class Images:
    """The pictures for one window. `ground` is the colour that they will lie on."""

    def __init__(self, window: tk.Misc, scale: float, ground: str = INK) -> None:
        self.scale = scale
        self.ground = ground
        self.ruler = Ruler(window)
        self._window = window
        self._kept: dict[Hashable, Photo] = {}
        self._on_show: WeakValueDictionary[Hashable, Photo] = WeakValueDictionary()

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def card(self, card: Card | None, width: float, turn: float = 1) -> Photo:
        """`None` is the back. `turn` is how much of its width a turning card shows."""
        share = min(1, (math.floor(turn * _TURN_STAGES) + 0.5) / (_TURN_STAGES - 0.5))

        look = self.pixels(width), self.ground
        if card and share < 0.5:  # too narrow to be read, so one blank picture serves for all
            return self.keep(("blank", width, share), lambda: art.narrowed(art.blank(*look), share))
        store = self.lend if card else self.keep
        return store((card, width, share), lambda: art.narrowed(art.card(card, *look), share))

    def deck(self, width: float) -> Photo:
        return self.keep(("deck", width), lambda: art.deck(self.pixels(width), self.ground))

    def chip(self, ground: str = "") -> Photo:
        look = self.pixels(CHIP), ground or self.ground
        return self.keep(look, lambda: art.chip(*look))

    def corner(self, radius: int, column: int, row: int, colour: str, ground: str = "") -> Photo:
        look = radius, column, row, colour, ground or self.ground
        return self.lend(look, lambda: art.corner(*look))

    def keep(self, key: Hashable, make: Callable[[], Image.Image]) -> Photo:
        """For a picture that is wanted again and again."""
        if key not in self._kept:
            self._kept[key] = photo(self._window, make())
        return self._kept[key]

    def lend(self, key: Hashable, make: Callable[[], Image.Image]) -> Photo:
        """For a picture that may go as soon as no scene shows it."""
        found = self._on_show[key] = self._on_show.get(key) or photo(self._window, make())
        return found


def warm_up() -> None:
    """Makes what the usual window will ask for first. It needs no Tk, so any thread may call it."""
    ground = FELTS["green"].middle
    art.deck(CARD_WIDTH, ground)
    art.chip(CHIP, ground)


def photo(window: tk.Misc, image: Image.Image) -> Photo:
    made: object = None
    if ImageTk:
        with suppress(ImportError, TypeError, tk.TclError):  # it may not find this Python's Tk
            made = ImageTk.PhotoImage(image, master=window)
    if made is None:
        png = io.BytesIO()
        image.save(png, "PNG", compress_level=0)
        made = tk.PhotoImage(master=window, data=png.getvalue())
    name = Photo(made)
    name.owner, name.size = made, image.size
    return name
