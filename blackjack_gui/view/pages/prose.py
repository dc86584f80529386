"""Panels, and paragraphs that shrink together until they fit their room."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model import Card
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, INK, PAPER
from ..widgets import marks

_MARK = 28
_LEAST_SHARE = 0.45  # of the size that was asked for


class Line(NamedTuple):
    """A paragraph, with the gap above it and perhaps a tick or a cross in its margin."""

    text: str
    colour: str = PAPER
    size: float = 18
    bold: bool = False
    gap: float = 4
    indent: float = 0
    is_right: bool | None = None


def write(scene: Scene, blocks: Mapping[Box, Sequence[Line]], is_centred: bool = False) -> None:
    """Writes each block halfway down its box. They all shrink alike, or they would look odd."""
    share = 1.0
    for box, lines in blocks.items():
        while sum(_heights(scene, box, lines, share)) > box.height and share > _LEAST_SHARE:
            share *= 0.93
    for box, lines in blocks.items():
        heights = _heights(scene, box, lines, share)
        top = box.centre.y - sum(heights) / 2
        for line, height in zip(lines, heights, strict=True):
            text, colour, size = line.text, line.colour, line.size * share
            place = Box(box.left + line.indent, top + line.gap, box.right, top + height)
            scene.paragraph(place, text, size, colour, bold=line.bold, is_centred=is_centred)
            if line.is_right is not None:
                at = Point(box.left + _MARK / 2, place.top + 0.5 * size * scene.text_zoom)
                marks.tick_or_cross(scene, at, _MARK, line.is_right, INK)
            top += height


def panel(scene: Scene, box: Box, heading: str = "") -> Box:
    """Draws one, and returns the room inside it, under its heading."""
    scene.box(box, INK, 14)
    inside = box.inset(16)
    if not heading:
        return inside
    at, size = Point(inside.left, inside.top + 11), 20 / scene.text_zoom**0.5
    scene.text(at, heading, size, GOLD, bold=True, room=inside.width)
    return inside._replace(top=inside.top + 34)


def invite(scene: Scene, box: Box, text: str, has_tick: bool = False) -> None:
    """Two cards or a tick over a sentence, for where there is nothing else to show."""
    if has_tick:
        marks.tick_or_cross(scene, box.centre.moved(0, -44), 120, True, INK)
    else:
        for shift, name in ((-28, "AS"), (28, "KH")):
            scene.card(box.centre.moved(shift, -44), Card.parse(name), 116)
    below = Box.around(box.centre.moved(0, 94), min(box.width, 400), 96)
    write(scene, {below: [Line(text)]}, is_centred=True)


def _heights(scene: Scene, box: Box, lines: Sequence[Line], share: float) -> list[float]:
    def height(line: Line) -> float:
        width, size = box.width - line.indent, line.size * share
        return line.gap + scene.paragraph_height(width, line.text, size, line.bold)

    return [height(line) if line.text else 0 for line in lines]
