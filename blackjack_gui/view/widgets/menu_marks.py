"""Ticks and dots for the menus that Tk draws itself, whose own are tiny."""

import tkinter as tk
from typing import Any

from PIL import Image

from ..drawing.images import photo
from ..drawing.theme import GOLD, SILVER

_WIDTH, _HEIGHT = 26, 26  # the height also gives each row some air
_FINE = 4  # they are drawn this much larger, then shrunk


class MenuMarks:
    """The pictures start blank, and are drawn when a menu first opens, to spare the launch."""

    def __init__(self, root: tk.Tk, scale: float) -> None:
        self._root, self._is_drawn = root, False
        self._size = round(_WIDTH * scale), round(_HEIGHT * scale)
        width, height = self._size
        self._spacer = tk.PhotoImage(master=root, width=round(3 * scale), height=height)
        indent = width + 8  # Tk moves an entry that has a mark over by so much
        self._blank = tk.PhotoImage(master=root, width=indent, height=height)
        self._marks = {
            (kind, is_on): tk.PhotoImage(master=root, width=width, height=height)
            for kind in ("checkbutton", "radiobutton")
            for is_on in (False, True)
        }

    def options(self, kind: str) -> dict[str, Any]:
        """For an entry of this kind. With no kind it is a heading, which is not indented."""
        if (kind, True) not in self._marks:
            return {"image": self._blank if kind else self._spacer, "compound": "left"}
        off, on = self._marks[kind, False], self._marks[kind, True]
        return {"image": off, "selectimage": on, "indicatoron": False, "compound": "left"}

    def draw(self) -> None:
        if not self._is_drawn:
            self._is_drawn = True
            for look, blank in self._marks.items():
                mark = photo(self._root, _mark(*look).resize(self._size, Image.Resampling.LANCZOS))
                self._root.tk.call(blank, "copy", mark)


def _mark(kind: str, is_on: bool) -> Image.Image:
    from PIL import ImageDraw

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
    return mark
