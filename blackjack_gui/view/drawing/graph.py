"""A line graph of shares, drawn with Pillow because Tk's lines are jagged."""

from collections.abc import Collection, Sequence

from PIL import Image, ImageDraw

from ...language import percent
from .geometry import Box, Point
from .scene import Scene
from .theme import CORAL, GOLD, INK, MIST, PANEL, SKY, SLATE, blend

_FINE = 2  # drawn this much larger, then shrunk
_LABELS, _PAD = 62, 16
_MOST_NUMBERS = 26


class Graph:
    """The axis runs from 0 to `ceiling`. Marked values get a diamond, and `goal` a gold line."""

    def __init__(
        self,
        box: Box,
        values: Sequence[float],
        ceiling: float = 1,
        goal: float | None = None,
        marked: Collection[int] = (),
        is_numbered: bool = False,
    ) -> None:
        self._box, self._values, self._ceiling = box, values, ceiling
        self._goal, self._marked, self._is_numbered = goal, marked, is_numbered
        self._levels = 0, ceiling / 2, goal or ceiling
        foot = _PAD + 16 * is_numbered
        self.plot = Box(box.left + _LABELS, box.top + _PAD, box.right - 24, box.bottom - foot)

    def point(self, index: int) -> Point:
        share = index / (len(self._values) - 1) if len(self._values) > 1 else 0.5
        return Point(self.plot.left + self.plot.width * share, self._y(self._values[index]))

    def index_at(self, x: float) -> int:
        return min(range(len(self._values)), key=lambda index: abs(self.point(index).x - x))

    def draw(self, scene: Scene) -> None:
        photo = scene.images.keep(id(self), lambda: self._render(scene.scale * _FINE))
        scene.picture(Point(self._box.left + 8, self._box.top), photo, anchor="nw")
        for level in self._levels:
            scene.text(
                Point(self.plot.left - 9, self._y(level)), percent(level), 14, MIST, anchor="e"
            )
        if self._is_numbered:
            count = len(self._values)
            every = next(
                (n for n in (1, 2, 5, 10, 20, 50) if count <= n * _MOST_NUMBERS), count // 10
            )
            for index in range(every, count, every):
                at = Point(self.point(index).x, self._box.bottom - 11)
                scene.text(at, str(index), 14, MIST, anchor="center")

    def _y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * value / self._ceiling

    def _render(self, zoom: float) -> Image.Image:
        box, plot = self._box, self.plot

        def at(x: float, y: float) -> tuple[float, float]:
            return (x - box.left - 8) * zoom, (y - box.top) * zoom

        image = Image.new("RGB", (round((box.width - 16) * zoom), round(box.height * zoom)), PANEL)
        pen = ImageDraw.Draw(image)
        points = [self.point(index) for index in range(len(self._values))]
        line = [at(*point) for point in points]
        floor = [at(points[-1].x, plot.bottom), at(points[0].x, plot.bottom)]
        pen.polygon(line + floor, blend(PANEL, SKY, 0.14))
        for level in self._levels:
            y, colour = self._y(level), GOLD if level == self._goal else SLATE
            pen.line([at(plot.left, y), at(plot.right, y)], colour, round(zoom))
        pen.line(line, SKY, round(2 * zoom), joint="curve")
        is_roomy = len(points) <= 60
        for x, y in points if is_roomy else ():
            pen.ellipse([at(x - 3, y - 3), at(x + 3, y + 3)], SKY)
        for x, y in (points[index] for index in self._marked):
            reach = 7.5 if is_roomy else 5
            diamond = at(x, y - reach), at(x + reach, y), at(x, y + reach), at(x - reach, y)
            pen.polygon(diamond, CORAL, INK)
        return image.reduce(_FINE)
