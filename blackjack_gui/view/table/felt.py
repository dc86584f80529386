"""The lit cloth. Rings cost less than a window-sized image, and follow a resize at once."""

import math
import tkinter as tk
from itertools import pairwise

from ..drawing import theme

_RINGS = 40
_SIDES = 24  # neighbouring rings differ so little that no corner shows
_HAIR = 0.00037
_SPAN = 1000  # the rings are laid in a square of this size, then stretched


def _outline(ring: int) -> str:
    reach = 0.68 * (ring / _RINGS) ** 0.75
    angles = (math.tau * side / _SIDES for side in range(_SIDES + 1))
    points = ((0.5 + reach * math.cos(angle), 0.48 + reach * math.sin(angle)) for angle in angles)
    return "".join(f"{round(x * _SPAN)} {round(y * _SPAN)} " for x, y in points)


_SHAPES = [inner + outer for inner, outer in pairwise(map(_outline, range(_RINGS + 1)))]


class Cloth:
    """The felt on a canvas, under everything else."""

    def __init__(self, canvas: tk.Canvas, felt: theme.Felt) -> None:
        self.felt = felt
        self._canvas = canvas
        self._size: tuple[float, float] = _SPAN, _SPAN
        canvas.delete("felt")
        canvas.configure(background=felt.edge)
        for ring, shape in enumerate(_SHAPES):
            colour = theme.blend(felt.centre, felt.edge, ring / _RINGS)
            look = "-fill", colour, "-outline", ""  # Tk 9 would outline it
            canvas.tk.call(canvas, "create", "polygon", shape, *look, "-tags", "felt")
        canvas.tag_lower("felt")

    def stretch(self, width: float, height: float) -> None:
        # Tk rounds a corner that lies exactly between two pixels up or down by where the repainted
        # area starts. A hair more keeps every corner off that line, so a repaint changes nothing.
        width, height = width + _HAIR, height + _HAIR
        if (width, height) != self._size:
            self._canvas.scale("felt", 0, 0, width / self._size[0], height / self._size[1])
            self._size = width, height
