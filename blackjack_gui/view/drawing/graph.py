"""A line chart of shares, drawn with Pillow because Tk's lines are jagged."""

from collections.abc import Collection, Sequence

from PIL import Image, ImageDraw

from . import theme
from .geometry import Box, Point
from .images import photo
from .scene import Scene
from .theme import CORAL, INK, PANEL, SILVER, SKY, SLATE

_FINE = 2  # drawn this much larger, then shrunk
_LABELS, _PAD = 54, 14


class Chart:
    def __init__(
        self,
        scene: Scene,
        box: Box,
        values: Sequence[float],
        floor: float = 0,
        marked: Collection[int] = (),
    ) -> None:
        """The axis runs from `floor` to 100%. Marked values get a diamond."""
        self._scene, self._box, self._values, self._floor = scene, box, values, floor
        self.plot = Box(box.left + _LABELS, box.top + _PAD, box.right - 20, box.bottom - _PAD)
        self._levels = floor, (floor + 1) / 2, 1
        self._photo = photo(scene.canvas, self._render(marked))

    def point(self, index: int) -> Point:
        share = index / (len(self._values) - 1) if len(self._values) > 1 else 0.5
        return Point(self.plot.left + self.plot.width * share, self._y(self._values[index]))

    def index_at(self, x: float) -> int:
        return min(range(len(self._values)), key=lambda index: abs(self.point(index).x - x))

    def draw(self) -> None:
        self._scene.picture(Point(self._box.left + 8, self._box.top), self._photo, anchor="nw")
        for level in self._levels:
            at = Point(self.plot.left - 9, self._y(level))
            self._scene.text(at, f"{level:.0%}", 12, SILVER, anchor="e")

    def _y(self, value: float) -> float:
        return self.plot.bottom - self.plot.height * (value - self._floor) / (1 - self._floor)

    def _render(self, marked: Collection[int]) -> Image.Image:
        box, plot, zoom = self._box, self.plot, self._scene.scale * _FINE

        def at(x: float, y: float) -> tuple[float, float]:
            return (x - box.left - 8) * zoom, (y - box.top) * zoom

        image = Image.new("RGB", (round((box.width - 16) * zoom), round(box.height * zoom)), PANEL)
        pen = ImageDraw.Draw(image)
        points = [self.point(index) for index in range(len(self._values))]
        line = [at(*point) for point in points]
        floor = [at(points[-1].x, plot.bottom), at(points[0].x, plot.bottom)]
        pen.polygon(line + floor, theme.blend(PANEL, SKY, 0.14))
        for y in map(self._y, self._levels):
            pen.line([at(plot.left, y), at(plot.right, y)], SLATE, round(zoom))
        pen.line(line, SKY, round(2 * zoom), joint="curve")
        is_roomy = len(points) <= 60
        for x, y in points if is_roomy else ():
            pen.ellipse([at(x - 3, y - 3), at(x + 3, y + 3)], SKY)
        for x, y in (points[index] for index in marked):
            reach = 7.5 if is_roomy else 5
            diamond = at(x, y - reach), at(x + reach, y), at(x, y + reach), at(x - reach, y)
            pen.polygon(diamond, CORAL, INK)
        return image.reduce(_FINE)
