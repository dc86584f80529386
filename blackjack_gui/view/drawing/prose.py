"""Panels, and paragraphs that shrink together until they fit their room."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...model import Card
from .geometry import Box, Point
from .scene import Scene
from .theme import CORAL, GOLD, INK, PAPER, SKY

_MARK = 36
INDENT = _MARK + 8  # of words that have a tick or a cross in their margin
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


def verdict(text: str, is_right: bool, size: float, gap: float) -> Line:
    return Line(text, SKY if is_right else CORAL, size, True, gap, INDENT, is_right)


def height(scene: Scene, box: Box, lines: Sequence[Line]) -> float:
    """How much of the box's height the lines take, once they have shrunk to fit it."""
    return sum(_heights(scene, box, lines, _share(scene, box, lines)))


def write(
    scene: Scene, blocks: Mapping[Box, Sequence[Line]], is_centred: bool = False, ground: str = INK
) -> None:
    """Writes each block halfway down its box. They all shrink alike, or they would look odd."""
    share = min((_share(scene, *block) for block in blocks.items()), default=1)
    for box, lines in blocks.items():
        heights = _heights(scene, box, lines, share)
        top = box.centre.y - sum(heights) / 2
        for line, tall in zip(lines, heights, strict=True):
            place = Box(box.left + line.indent, top + line.gap, box.right, top + tall)
            if line.text:
                size = line.size * share
                scene.paragraph(place, line.text, size, line.colour, line.bold, is_centred)
            if line.is_right is not None:
                at = Point(box.left + _MARK / 2, place.centre.y)
                scene.verdict(line.is_right, at, min(_MARK, place.height + 6), ground)
            top += tall


def panel(scene: Scene, box: Box, heading: str = "") -> Box:
    """Draws one, and returns the room inside it, under its heading."""
    scene.box(box, INK, 14)
    inside = box.inset(16)
    at, size = Point(inside.left, inside.top + 11), 20 / scene.text_zoom**0.5
    scene.text(at, heading, size, GOLD, bold=True, room=inside.width, anchor="w")
    return inside._replace(top=inside.top + 34) if heading else inside


def invite(scene: Scene, box: Box, text: str, has_tick: bool = False) -> None:
    """Two cards or a tick over a sentence, for where there is nothing else to show."""
    if has_tick:
        scene.mark("tick", box.centre.moved(0, -44), 120)
    else:
        for shift, name in ((-28, "AS"), (28, "KH")):
            scene.card(box.centre.moved(shift, -44), Card.parse(name), 116)
    below = Box.around(box.centre.moved(0, 94), min(box.width, 400), 96)
    write(scene, {below: [Line(text)]}, is_centred=True)


def _share(scene: Scene, box: Box, lines: Sequence[Line]) -> float:
    """Of their size, at which the lines fit."""
    share = 1.0
    while sum(_heights(scene, box, lines, share)) > box.height + 0.01 and share > _LEAST_SHARE:
        share *= 0.94
    return share


def _heights(scene: Scene, box: Box, lines: Sequence[Line], share: float) -> list[float]:
    def of(line: Line) -> float:
        width, size = box.width - line.indent, line.size * share
        return line.gap + scene.paragraph_height(width, line.text, size, line.bold)

    return [of(line) if line.text else 0 for line in lines]
