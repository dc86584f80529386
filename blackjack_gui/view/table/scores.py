"""The score: ten chips, which the two sides pull from one tray into the other."""

import math
from collections.abc import Sequence
from functools import partial

from ...controller.steps import Action, Table
from ...language import _
from ...model import ALL_POINTS
from ...words import play
from ..drawing import art
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, Felt
from .animator import Motion
from .easing import during, gentle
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
        _loose_chip(
            scene, players, start.towards(end, gentle(during(crossing.progress, _CHIP_WAITS, 1)))
        )
    elif ALL_POINTS - 1 in (table.points, table.dealer_points):
        _match_point(scene, layout, GOLD if table.points > table.dealer_points else CORAL)
    if 0 < dance < 1:
        for number in range(ALL_POINTS):
            hop = math.sin(math.pi * during(dance, 0.06 * number, 0.06 * number + 0.46))
            _loose_chip(scene, players, players.place(number).moved(0, -20 * hop))


def label(scene: Scene, tray: Tray, name: str, figure: str) -> None:
    """A name over a figure, at the end of a tray."""
    zoom = scene.text_zoom**0.5  # the figure is large enough to need only a part of it
    for lift, text, size, colour in ((-12, name, 14, MIST), (10, figure, 22 / zoom, PAPER)):
        at = tray.label.moved(0, lift * zoom)
        scene.text(at, text, size, colour, bold=True, anchor="center", room=_LABEL_ROOM)


def _tray(scene: Scene, tray: Tray, felt: Felt, chips: int) -> None:
    scene.box(tray.box, felt.well, 18)
    for number in range(ALL_POINTS):
        look = _diameter(scene, tray), felt.well, number < chips
        scene.picture(tray.place(number), scene.images.keep(look, partial(art.chip_place, *look)))


def _loose_chip(scene: Scene, tray: Tray, at: Point) -> None:
    scene.picture(at, scene.images.keep("chip", partial(art.chip, _diameter(scene, tray))))


def _diameter(scene: Scene, tray: Tray) -> int:
    return scene.images.pixels(tray.pitch - 3)


def _match_point(scene: Scene, layout: Layout, colour: str) -> None:
    height = 27 * scene.text_zoom
    tag = Box.around(Point(layout.trays[0].label.x, layout.middle.y), 124, height)
    scene.box(tag, colour, height / 2)
    scene.text(
        tag.centre, _("Match point"), 16, INK, bold=True, anchor="center", room=tag.width - 14
    )
