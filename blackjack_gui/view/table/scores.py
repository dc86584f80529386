"""Each side's points and chips."""

import math
from collections.abc import Sequence

from ...controller.steps import Action, Table
from ...language import _, ngettext
from ...model import ALL_POINTS
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, INK, MIST
from .animator import Motion
from .easing import gentle
from .layout import SCORE_WIDTH, Layout, Seat


def paint(scene: Scene, layout: Layout, table: Table) -> None:
    names, scores = (_("DEALER"), _("YOU")), (table.dealer_points, table.points)
    for seat, name, points in zip(layout.seats(table), names, scores, strict=True):
        figure(scene, seat, name, points, ngettext("point", "points", points))
        if points == ALL_POINTS - 1:
            tag = Box(seat.left, seat.y + 84, seat.left + SCORE_WIDTH, seat.y + 114)
            scene.box(tag, GOLD, 15)
            words, room = _("Match point"), tag.width - 20
            scene.text(tag.centre, words, 17, INK, bold=True, anchor="center", room=room)


def figure(scene: Scene, seat: Seat, name: str, number: int, unit: str) -> None:
    """A large number at the left of a seat, under its name."""
    size = 60 / scene.text_zoom  # large enough already
    scene.text(Point(seat.left, seat.y - 84), name, 17, MIST, bold=True, room=SCORE_WIDTH)
    scene.text(Point(seat.left, seat.y - 38), str(number), size, bold=True)
    width = scene.text_width(str(number), size, bold=True) + 9
    at = Point(seat.left + width, seat.y - 17 - 6 * scene.text_zoom)
    scene.text(at, unit, 17, MIST, room=SCORE_WIDTH - width)


def paint_chips(scene: Scene, layout: Layout, table: Table, moving: Sequence[Motion]) -> None:
    """The two piles, less any chip that is crossing between them."""
    after = moving[-1].step.table if moving else table
    dealer, player = layout.seats(table)
    for seat, count in (
        (dealer, min(table.dealer_points, after.dealer_points)),
        (player, min(table.points, after.points)),
    ):
        for place in range(count):
            scene.picture(seat.chip(place), scene.images.chip())
    for step, progress in moving:
        if step.action is Action.MOVE_POINT:
            most = max(table.points, after.points)
            ends = dealer.chip(ALL_POINTS - most), player.chip(most - 1)
            start, end = ends if after.points == most else ends[::-1]
            share = gentle(progress)
            at = start.towards(end, share).moved(50 * math.sin(math.pi * share), 0)
            scene.picture(at, scene.images.chip())
