"""The lit cloth. Rings cost less than a window-sized image, and follow a resize at once."""

import math
import tkinter as tk

from . import theme

_RINGS = 40
_CIRCLE = [(math.cos(math.tau * n / 40), math.sin(math.tau * n / 40)) for n in range(41)]


def lay(canvas: tk.Canvas, felt: theme.Felt, width: float, height: float) -> None:
    def ellipse(ring: int) -> str:
        reach = 0.68 * (ring / _RINGS) ** 0.75
        points = ((width * (0.5 + reach * x), height * (0.48 + reach * y)) for x, y in _CIRCLE)
        return "".join([f"{x:.0f} {y:.0f} " for x, y in points])

    canvas.delete("felt")
    canvas.configure(background=felt.edge)
    outlines = [ellipse(ring) for ring in range(_RINGS + 1)]
    for ring in range(_RINGS):
        colour = theme.blend(felt.centre, felt.edge, ring / _RINGS)
        points = outlines[ring] + outlines[ring + 1]
        canvas.tk.call(canvas, "create", "polygon", points, "-fill", colour, "-tags", "felt")
    canvas.tag_lower("felt")
