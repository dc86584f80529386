"""The card that ends a match or a drill: who won, a mark for each hand, and a word of advice."""

import math
from collections.abc import Callable
from functools import partial

from ...controller.steps import Ending
from ...language import _
from ..drawing import prose
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, GOLD, INK, MIST, PAPER, SILVER
from ..widgets import calendar
from .animator import during, slowing
from .layout import Layout

_PADDING, _GAP = 20, 12
_TALLEST_EMBLEM, _LEAST_EMBLEM = 140, 44
_LARGEST_MARK = 30
_CALENDAR = 124

# A part of the card: its height, and a way to draw it in a box of that height.
_Part = tuple[float, Callable[[Box], object]]


def paint(scene: Scene, layout: Layout, ending: Ending, progress: float) -> None:
    """The card grows upwards from its buttons. `progress` runs to 1 as its parts arrive."""
    room = layout.result.inset(_PADDING)
    room = room._replace(bottom=layout.offers_top(ending) - _GAP)
    parts = [_title(scene, room, ending), *_play(scene, room, ending, progress)]
    if days := ending.calendar:
        parts.append((_CALENDAR, lambda box: scene.part(calendar.paint, box, days, INK)))
    parts += _advice(scene, room, ending, room.height - _height(parts))
    spare = min(room.height - _height(parts) - _GAP, _TALLEST_EMBLEM)
    if (ending.has_won or ending.has_star) and spare >= _LEAST_EMBLEM:
        parts.insert(0, (spare, partial(_emblem, scene, ending, progress)))
    top = room.bottom - _height(parts)
    card = layout.result._replace(top=top - _PADDING)
    scene.box(card, GOLD if ending.has_won or ending.has_star else BRASS, 20)
    scene.box(card.inset(3), INK, 17)
    for height, draw in parts:
        draw(room._replace(top=top, bottom=top + height))
        top += height + _GAP


def _height(parts: list[_Part]) -> float:
    return sum(height + _GAP for height, _draw in parts) - _GAP / 2


def _emblem(scene: Scene, ending: Ending, progress: float, box: Box) -> None:
    """The cup for a win, or else the star. It swells into its place."""
    name, width = ("trophy", 2 * box.height) if ending.has_won else ("star", 0.85 * box.height)
    scene.mark(name, box.centre, width, grown=0.3 + 0.7 * slowing(during(progress, 0, 0.25)))


def _title(scene: Scene, room: Box, ending: Ending) -> _Part:
    above = 22 * scene.text_zoom**0.5 if ending.date else 0

    def draw(box: Box) -> None:
        x, colour = box.centre.x, GOLD if ending.has_won else PAPER
        at = Point(x, box.top + 7)
        scene.text(at, ending.date, 16, MIST, room=room.width)
        at = Point(x, box.top + above + 17)
        scene.text(at, ending.title, 32, colour, bold=True, room=room.width)

    return above + 36, draw


def _play(scene: Scene, room: Box, ending: Ending, progress: float) -> list[_Part]:
    """The marks, under a caption that tells them from the hands won and lost."""
    count, caption = len(ending.marks), 26 * scene.text_zoom**0.5
    if not count:
        return []
    most = 52 if ending.calendar else 96  # of height, for the marks
    columns = math.floor(room.width / _LARGEST_MARK)
    while math.ceil(count / columns) * room.width / columns > most:
        columns += 1
    pitch = room.width / columns

    def draw(box: Box) -> None:
        _caption(scene, Point(box.centre.x, box.top + 9), ending, room.width, progress)
        left = box.centre.x - pitch * min(count, columns) / 2
        for place in range(math.ceil(count * during(progress, 0.1, 0.55))):
            row, column = divmod(place, columns)
            at = Point(left + pitch * (column + 0.5), box.top + caption + pitch * (row + 0.5))
            scene.verdict(ending.marks[place], at, 0.84 * pitch)

    return [(caption + pitch * math.ceil(count / columns), draw)]


def _caption(scene: Scene, at: Point, ending: Ending, room: float, progress: float) -> None:
    if not ending.has_star:
        scene.text(at, _("Your play, hand by hand"), 15, SILVER, room=room)
    elif progress > 0.55:  # once the last mark has come
        words, grown = _("Flawless play"), slowing(during(progress, 0.55, 0.7))
        width = min(scene.text_width(words, 20, bold=True), room - 36)
        scene.mark("star", at.moved(-width / 2 - 4, -1), 28, grown=grown)
        start = at.moved(-width / 2 + 18, 0)
        scene.text(start, words, 20, GOLD, bold=True, anchor="w", room=width + 1)


def _advice(scene: Scene, room: Box, ending: Ending, most: float) -> list[_Part]:
    heading = prose.Line(_("To practise") if ending.to_practise else "", GOLD, 15, bold=True, gap=0)
    lines = [heading, prose.Line(ending.to_practise or ending.comment, size=17)]
    height = prose.height(scene, Box(0, 0, room.width, most - _GAP), lines)
    part = height, lambda box: prose.write(scene, {box: lines}, is_centred=True)
    return [part] if height else []
