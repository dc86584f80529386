"""A line graph, drawn with Pillow because Tk's lines are jagged."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise

from PIL import Image, ImageDraw

from . import art
from .geometry import Box, Point
from .scene import Scene
from .theme import GOLD, INK, SILVER, SKY, SLATE, blend

# The line is drawn so many times wider and taller, and then shrunk. A line that is nearly level
# needs many shades between one row of pixels and the next, or it shows steps.
_FINE = 2, 8
_MOST_DOTS, _MOST_NUMBERS = 60, 20


class Graph:
    """It lies on a dark panel. Each of `levels` gets a line across, and the highest is the top."""

    def __init__(self, box: Box, values: Sequence[float], levels: Sequence[int]) -> None:
        self._box, self._values, self._levels = box, values, levels
        self.plot = Box(box.left + 44, box.top + 14, box.right - 14, box.bottom - 34)

    def point(self, index: int) -> Point:
        share = index / (len(self._values) - 1) if len(self._values) > 1 else 0.5
        return Point(self.plot.left + self.plot.width * share, self._y(self._values[index]))

    def index_at(self, x: float) -> int:
        return min(range(len(self._values)), key=lambda index: abs(self.point(index).x - x))

    def draw(self, scene: Scene, labels: Mapping[int, str]) -> None:
        """`labels` go under the values with those indices."""
        area, size = self.plot.inset(-6), 15 / scene.text_zoom**0.5
        key = area, tuple(self._values), tuple(self._levels)
        photo = scene.images.lend(key, lambda: self._render(area, scene.scale))
        scene.picture(Point(area.left, area.top), photo, anchor="nw")
        scene.backdrop(area)
        for level in self._levels:
            at = Point(self.plot.left - 14, self._y(level))
            scene.text(at, str(level), size, SILVER, anchor="e")
        for index, label in labels.items():
            half = scene.text_width(label, size) / 2
            x = min(max(self.point(index).x, self._box.left + half), self._box.right - half)
            scene.text(Point(x, self._box.bottom - 8), label, size, SILVER)

    def numbers(self) -> dict[int, str]:
        """Labels that count the values from 0, as many as there is room for."""
        last = len(self._values) - 1
        every = next((n for n in (1, 2, 5, 10) if last <= n * _MOST_NUMBERS), last // 10)
        return {index: str(index) for index in range(every, last + 1, every)}

    def mark(self, scene: Scene, chosen: int, crossed: Iterable[int]) -> None:
        """Rings the value with one index, and puts a cross on some others."""
        at, size = self.point(chosen), 20 if len(self._values) <= _MOST_DOTS else 12
        scene.box(Box(at.x - 1, self.plot.top - 6, at.x + 1, self.plot.bottom + 6), GOLD)
        for diameter, colour in ((30, GOLD), (25, INK), (8, SKY)):
            scene.box(Box.around(at, diameter, diameter), colour, diameter / 2)
        cross = scene.images.keep("cross", partial(art.mark, "cross", scene.images.pixels(size)))
        for index in crossed:
            scene.picture(self.point(index), cross)

    def _y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * value / max(self._levels)

    def _render(self, area: Box, scale: float) -> Image.Image:
        def pixel(at: Point) -> Point:
            return Point((at.x - area.left) * scale, (at.y - area.top) * scale)

        image = Image.new("RGB", (round(area.width * scale), round(area.height * scale)), INK)
        pen = ImageDraw.Draw(image)
        line = [pixel(self.point(index)) for index in range(len(self._values))]
        left, floor = pixel(Point(self.plot.left, self.plot.bottom))
        pen.polygon([*line, (line[-1].x, floor), (line[0].x, floor)], blend(INK, SKY, 0.14))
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
