"""Ticks and dots for the menus that Tk draws itself, whose own are tiny."""

import tkinter as tk
from functools import partial
from typing import Any

from PIL import Image

from ..drawing.images import Images
from ..drawing.theme import GOLD, SILVER

_WIDTH, _HEIGHT = 26, 26  # the height also gives each row some air
_FINE = 4  # they are drawn this much larger, then shrunk


class MenuMarks:
    """The pictures for the menus of one menu bar."""

    def __init__(self, bar: tk.Menu, scale: float) -> None:
        self._images = Images(bar, scale)

    def options(self, kind: str) -> dict[str, Any]:
        """For an entry of this kind. With no kind it is a heading, which is not indented."""
        images = self._images
        size = width, height = images.pixels(_WIDTH), images.pixels(_HEIGHT)
        if kind in ("checkbutton", "radiobutton"):
            off, on = (images.keep((kind, n), partial(_mark, kind, n, size)) for n in (False, True))
            return {"image": off, "selectimage": on, "indicatoron": False, "compound": "left"}
        indent = width + 8 if kind else images.pixels(3)  # Tk moves an entry with a mark over by 8
        blank = images.keep(indent, lambda: Image.new("RGBA", (indent, height)))
        return {"image": blank, "compound": "left"}


def _mark(kind: str, is_on: bool, size: tuple[int, int]) -> Image.Image:
    from PIL import ImageDraw  # it takes 1.5 MiB, which a player who opens no menu is spared

    def at(*lengths: float) -> list[float]:
        return [length * _FINE for length in lengths]

    mark = Image.new("RGBA", (_WIDTH * _FINE, _HEIGHT * _FINE))
    pen, colour = ImageDraw.Draw(mark), GOLD if is_on else SILVER
    radius = 8 if kind == "radiobutton" else 3
    pen.rounded_rectangle(at(6, 5, 22, 21), radius * _FINE, outline=colour, width=_FINE + 1)
    if is_on and kind == "radiobutton":
        pen.ellipse(at(9.7, 8.7, 18.3, 17.3), colour)
    elif is_on:
        pen.line(at(9.5, 13, 13, 16.5, 18.5, 9), colour, 2 * _FINE + 1, joint="curve")
    return mark.resize(size, Image.Resampling.LANCZOS)
