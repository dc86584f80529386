"""Panels, and paragraphs that shrink together until they fit their room."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...model import Card
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, INK, PAPER
from ..widgets import marks

_MARK, _INDENT = 28, 40
_LEAST_SHARE = 0.7  # of the normal text size


class Line(NamedTuple):
    """A paragraph, with the gap above it and perhaps a tick or a cross in its margin."""

    text: str
    colour: str = PAPER
    size: float = 18
    bold: bool = False
    gap: float = 4
    is_indented: bool = False
    is_right: bool | None = None


def fitting(scene: Scene, blocks: Iterable[tuple[Box, Sequence[Line]]]) -> float:
    """The share of their size at which all these blocks fit, so that they can look alike."""
    share = 1.0
    for box, lines in blocks:
        while share * scene.text_zoom > _LEAST_SHARE:
            if sum(_heights(scene, box, lines, share)) <= box.height:
                break
            share *= 0.95
    return share


def write(
    scene: Scene, box: Box, lines: Sequence[Line], share: float = 0, is_centred: bool = False
) -> None:
    """Halfway down the box. With no `share` from `fitting`, they are fitted to this box alone."""
    share = share or fitting(scene, [(box, lines)])
    heights = _heights(scene, box, lines, share)
    top = box.centre.y - sum(heights) / 2
    for line, height in zip(lines, heights, strict=True):
        place = Box(box.left + _INDENT * line.is_indented, top + line.gap, box.right, top + height)
        size = line.size * share
        scene.paragraph(place, line.text, size, line.colour, bold=line.bold, is_centred=is_centred)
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


def invite(scene: Scene, box: Box, text: str) -> None:
    """Two cards over a sentence, for where there is nothing to show yet."""
    for shift, name in ((-28, "AS"), (28, "KH")):
        scene.card(box.centre.moved(shift, -52), Card.parse(name), 116)
    write(scene, box._replace(top=box.centre.y + 40), [Line(text)], is_centred=True)


def _heights(scene: Scene, box: Box, lines: Sequence[Line], share: float) -> list[float]:
    def height(line: Line) -> float:
        width = box.width - _INDENT * line.is_indented
        return line.gap + scene.paragraph_height(width, line.text, line.size * share, line.bold)

    return [height(line) if line.text else 0 for line in lines]
