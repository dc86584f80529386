"""The score: ten chips that the sides pull from one tray into the other, or a drill's marks."""

import math
from collections.abc import Sequence
from functools import partial

from ...controller.steps import Action, Quiz, Table
from ...language import _
from ...model import ALL_POINTS
from ...words import play
from ..drawing import art
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, Felt
from .animator import Motion, during, gentle
from .layout import Layout, Tray

_LABEL_ROOM = 128
_CHIP_WAITS = 0.1


def paint(
    scene: Scene, layout: Layout, felt: Felt, table: Table, moving: Sequence[Motion], dance: float
) -> None:
    """`dance` runs from 0 to 1 while the player's chips celebrate a won match."""
    # The chip waits for the result to show, as one frame that repainted both would be a slow one.
    moves = (each for each in moving if each.step.action is Action.MOVE_POINT)
    crossing = next((each for each in moves if each.progress > _CHIP_WAITS), None)
    after = crossing.step.table if crossing else table
    dealers, players = layout.trays
    for tray, name, points, staying in (
        (dealers, _("DEALER"), table.dealer_points, min(table.dealer_points, after.dealer_points)),
        (players, _("YOU"), table.points, min(table.points, after.points)),
    ):
        scene.part(label, tray, name, play.chips(points))
        scene.part(_tray, tray, felt, 0 if 0 < dance < 1 else staying)
    if crossing:
        most = max(table.points, after.points)
        ends = dealers.place(ALL_POINTS - most), players.place(most - 1)
        start, end = ends if after.points == most else ends[::-1]
        way = gentle(during(crossing.progress, _CHIP_WAITS, 1))
        _loose_chip(scene, players, start.towards(end, way))
    elif ALL_POINTS - 1 in (table.points, table.dealer_points):
        _match_point(scene, layout, GOLD if table.points > table.dealer_points else CORAL)
    if 0 < dance < 1:
        for number in range(ALL_POINTS):
            hop = math.sin(math.pi * during(dance, 0.06 * number, 0.06 * number + 0.46))
            _loose_chip(scene, players, players.place(number).moved(0, -20 * hop))


def paint_quiz(scene: Scene, layout: Layout, felt: Felt, asked: int, quiz: Quiz) -> None:
    """The two trays become one, with a place for each question."""
    upper, lower = layout.trays
    of_all = _("{number} of {count}").format(number=asked, count=quiz.length)
    label(scene, upper, _("QUESTION"), of_all)
    label(scene, lower, _("RIGHT"), str(sum(quiz.marks)))
    scene.box(upper.box._replace(bottom=lower.box.bottom), felt.well, 18)
    size = upper.pitch - 8
    for number in range(quiz.length):
        top, foot = upper.place(number % 2), lower.place(number % 2)
        at = top.towards(foot, number // 2 / max(1, (quiz.length - 1) // 2))
        if number < len(quiz.marks):
            scene.verdict(quiz.marks[number], at, size, felt.well)
        else:
            scene.mark("ring", at, size, felt.well)


def label(scene: Scene, tray: Tray, name: str, figure: str) -> None:
    """A name over a figure, at the end of a tray."""
    zoom = scene.text_zoom**0.5  # the figure is large enough to need only a part of it
    for lift, text, size, colour in ((-12, name, 14, MIST), (10, figure, 22 / zoom, PAPER)):
        at = tray.label.moved(0, lift * zoom)
        scene.text(at, text, size, colour, bold=True, room=_LABEL_ROOM)


def _tray(scene: Scene, tray: Tray, felt: Felt, chips: int) -> None:
    scene.box(tray.box, felt.well, 18)
    for number in range(ALL_POINTS):
        name = "chip" if number < chips else "ring"
        scene.mark(name, tray.place(number), tray.pitch - 3, felt.well)


def _loose_chip(scene: Scene, tray: Tray, at: Point) -> None:
    size = scene.images.pixels(tray.pitch - 3)
    scene.picture(at, scene.images.keep("chip", partial(art.mark, "chip", size)))


def _match_point(scene: Scene, layout: Layout, colour: str) -> None:
    height = 27 * scene.text_zoom
    tag = Box.around(Point(layout.trays[0].label.x, layout.middle.y), 124, height)
    scene.box(tag, colour, height / 2)
    scene.text(tag.centre, _("Match point"), 16, INK, bold=True, room=110)
