"""The lit cloth. Rings cost less than a window-sized image, and follow a resize at once."""

import math
import tkinter as tk
from itertools import pairwise

from ..drawing import theme

_RINGS = 40
_REACH, _CURVE = 0.68, 0.75  # of the outermost ring, and how the rings crowd towards it
_CENTRE = 0.5, 0.48
_SIDES = 24  # neighbouring rings differ so little that no corner shows
_HAIR = 0.00037
_SPAN = 1000  # the rings are laid in a square of this size, then stretched


def _outline(ring: int) -> str:
    reach = _REACH * (ring / _RINGS) ** _CURVE
    angles = (math.tau * side / _SIDES for side in range(_SIDES + 1))
    across, down = _CENTRE
    points = ((across + reach * math.cos(each), down + reach * math.sin(each)) for each in angles)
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
        self._colours = [theme.blend(felt.centre, felt.edge, n / _RINGS) for n in range(_RINGS)]
        for shape, colour in zip(_SHAPES, self._colours, strict=True):
            look = "-fill", colour, "-outline", ""  # Tk 9 would outline it
            canvas.tk.call(canvas, "create", "polygon", shape, *look, "-tags", "felt")
        canvas.tag_lower("felt")

    def colour_at(self, x: float, y: float) -> str:
        """To the nearest few rings, which is too close to see, and needs fewer pictures."""
        reach = math.dist((x / self._size[0], y / self._size[1]), _CENTRE)
        ring = int(_RINGS * (reach / _REACH) ** (1 / _CURVE))
        return self._colours[min(ring // 5 * 5 + 2, _RINGS - 1)]

    def stretch(self, width: float, height: float) -> None:
        # Tk rounds a corner that lies exactly between two pixels up or down by where the repainted
        # area starts. A hair more keeps every corner off that line, so a repaint changes nothing.
        width, height = width + _HAIR, height + _HAIR
        if (width, height) != self._size:
            self._canvas.scale("felt", 0, 0, width / self._size[0], height / self._size[1])
            self._size = width, height
