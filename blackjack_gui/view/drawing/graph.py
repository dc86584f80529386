"""A line graph, drawn with Pillow because Tk's lines are jagged."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image, ImageDraw

from .geometry import Box, Point
from .scene import Scene
from .theme import MIST, PANEL, SKY, SLATE, blend

# The line is drawn so many times wider and taller, and then shrunk. A line that is nearly level
# needs many shades between one row of pixels and the next, or it shows steps.
_FINE = 2, 8
_LABELS, _PAD = 62, 18
_MOST_NUMBERS = 26
_MOST_DOTS = 60


class Graph:
    """Each of `levels` gets a line across. The highest is the top of the graph."""

    def __init__(
        self, box: Box, values: Sequence[float], levels: Sequence[int], is_numbered: bool = False
    ) -> None:
        self._box, self._values, self._levels = box, values, levels
        self._is_numbered = is_numbered
        foot = _PAD + 16 * is_numbered
        self.plot = Box(box.left + _LABELS, box.top + _PAD, box.right - 24, box.bottom - foot)

    def point(self, index: int) -> Point:
        share = index / (len(self._values) - 1) if len(self._values) > 1 else 0.5
        return Point(self.plot.left + self.plot.width * share, self._y(self._values[index]))

    def index_at(self, x: float) -> int:
        return min(range(len(self._values)), key=lambda index: abs(self.point(index).x - x))

    def draw(self, scene: Scene) -> None:
        area = self.plot.inset(-6)
        photo = scene.images.keep(id(self), lambda: self._render(area, scene.scale))
        scene.picture(Point(area.left, area.top), photo, anchor="nw")
        scene.backdrop(area)
        for level in self._levels:
            scene.text(Point(self.plot.left - 10, self._y(level)), str(level), 14, MIST, anchor="e")
        if self._is_numbered:
            count = len(self._values)
            every = next(
                (n for n in (1, 2, 5, 10, 20, 50) if count <= n * _MOST_NUMBERS), count // 10
            )
            for index in range(every, count, every):
                at = Point(self.point(index).x, self._box.bottom - 12)
                scene.text(at, str(index), 14, MIST, anchor="center")

    def _y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * value / max(self._levels)

    def _render(self, area: Box, scale: float) -> Image.Image:
        def pixel(at: Point) -> Point:
            return Point((at.x - area.left) * scale, (at.y - area.top) * scale)

        image = Image.new("RGB", (round(area.width * scale), round(area.height * scale)), PANEL)
        pen = ImageDraw.Draw(image)
        line = [pixel(self.point(index)) for index in range(len(self._values))]
        left, floor = pixel(Point(self.plot.left, self.plot.bottom))
        pen.polygon([*line, (line[-1].x, floor), (line[0].x, floor)], blend(PANEL, SKY, 0.14))
        for level in self._levels:
            right, y = pixel(Point(self.plot.right, self._y(level)))
            pen.line([(left, y), (right, y)], SLATE, max(1, round(scale)))
        dot = 3 if len(line) <= _MOST_DOTS else 1.1
        image.paste(SKY, (0, 0), _line_mask(image.size, line, 1.1 * scale, dot * scale))
        return image


def _line_mask(
    size: tuple[int, int], line: Sequence[Point], half: float, dot: float
) -> Image.Image:
    """`half` is half the line's thickness, and `dot` the radius of the dot at each point."""
    mask = Image.new("L", (size[0] * _FINE[0], size[1] * _FINE[1]))
    pen = ImageDraw.Draw(mask)

    def fine(*points: Point) -> list[tuple[float, float]]:
        return [(x * _FINE[0], y * _FINE[1]) for x, y in points]

    for start, end in pairwise(line):
        share = half / math.dist(start, end)
        x, y = (start.y - end.y) * share, (end.x - start.x) * share  # square to the line
        corners = start.moved(x, y), end.moved(x, y), end.moved(-x, -y), start.moved(-x, -y)
        pen.polygon(fine(*corners), 255)
    for at in line:
        pen.ellipse(fine(at.moved(-dot, -dot), at.moved(dot, dot)), 255)
    return mask.reduce(_FINE)
