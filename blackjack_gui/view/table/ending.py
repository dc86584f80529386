"""The end of a match: a plaque, which for a win first opens into a stage of cards and chips."""

import math
from collections.abc import Callable
from functools import partial

from PIL import Image

from ...controller.steps import Table
from ...model import ALL_POINTS, Card, Outcome
from ..drawing import art
from ..drawing.geometry import Box, Point
from ..drawing.images import Images
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, GOLD, INK, MIST, PAPER
from .animator import CELEBRATION
from .easing import during, gentle, slowing
from .layout import Layout

_FAN = [Card.parse(name) for name in ("AC", "JD", "QS", "KH", "AS", "KD", "QC", "JH", "AD")]
_FAN_CARD_WIDTH = 116
_FAN_STEP = 7.5  # degrees between two cards
_FAN_RADIUS = 450


def paint(scene: Scene, layout: Layout, table: Table, progress: float) -> None:
    zoom = scene.text_zoom
    plaque = Box.around(layout.middle, min(660 * zoom, layout.right - layout.left), 96 * zoom)
    closed = Box.around(layout.middle, 40, plaque.height)
    if table.outcome is not Outcome.WIN:
        _plaque(scene, closed.towards(plaque, slowing(progress)), BRASS)
        if progress > 0.6:
            _words(scene, plaque, table, PAPER)
    elif progress < 1:
        _celebrate(scene, layout, table, closed, plaque, progress * CELEBRATION)
    else:
        _plaque(scene, plaque, GOLD)
        _words(scene, plaque, table, GOLD)


def fan_pictures(images: Images) -> list[Callable[[], Image.Image]]:
    """A way to make each card of the fan, which any thread may call ahead of time."""
    width = images.pixels(_FAN_CARD_WIDTH)
    return [partial(art.tilted_card, card, width, _tilt(n), INK) for n, card in enumerate(_FAN)]


def _celebrate(
    scene: Scene, layout: Layout, table: Table, closed: Box, plaque: Box, time: float
) -> None:
    stage = Box.around(layout.middle, max(680, plaque.width), 598)
    closing = gentle(during(time, 2.92, CELEBRATION))
    _plaque(
        scene, closed.towards(stage, gentle(during(time, 0, 0.28))).towards(plaque, closing), GOLD
    )
    _fan(scene, layout.middle.moved(0, _FAN_RADIUS - 150), time)
    if time > 0.2:
        drop = 84 * (1 - closing)
        _words(
            scene, plaque._replace(top=plaque.top + drop, bottom=plaque.bottom + drop), table, GOLD
        )
    pile = layout.seats(table)[1]
    for place in range(ALL_POINTS):
        out = gentle(during(time, 0.2 + 0.04 * place, 0.7 + 0.04 * place))
        back = gentle(during(time, 2.2 + 0.04 * place, 2.7 + 0.04 * place))
        hop = 40 * abs(math.sin(5 * time - 0.45 * place))
        in_line = layout.middle.moved(48 * (place - 4.5), 224 - hop)
        scene.picture(
            pile.chip(place).towards(in_line, out - back),
            scene.images.chip(INK if out > back else ""),
        )


def _fan(scene: Scene, pivot: Point, time: float) -> None:
    """Each card slides out from the last. A wave runs along them twice, and they fold away."""
    for place, make in enumerate(fan_pictures(scene.images)):
        spread = during(time, 0.2 + 0.07 * place, 0.27 + 0.07 * place)
        folded = during(time, 2.8 - 0.05 * place, 2.85 - 0.05 * place)
        if out := spread - folded:
            waves = (during(time, at + 0.05 * place, at + 0.05 * place + 0.4) for at in (0.95, 1.6))
            reach = _FAN_RADIUS + 20 * sum(math.sin(math.pi * wave) for wave in waves)
            angle = math.radians(_tilt(max(0, place - 1 + out)))
            at = pivot.moved(reach * math.sin(angle), -reach * math.cos(angle))
            scene.picture(at, scene.images.lend(("fan", place), make))


def _tilt(place: float) -> float:
    return _FAN_STEP * (place - len(_FAN) // 2)


def _plaque(scene: Scene, box: Box, trim: str) -> None:
    scene.box(box, trim, 20)
    scene.box(box.inset(3), INK, 17, trim)


def _words(scene: Scene, plaque: Box, table: Table, colour: str) -> None:
    centre, room, zoom = plaque.centre, plaque.width - 40, scene.text_zoom
    at = centre.moved(0, -15 * zoom)
    scene.text(at, table.headline, 40, colour, bold=True, anchor="center", room=room)
    scene.text(centre.moved(0, 26 * zoom), table.notes[0], 17, MIST, anchor="center", room=room)
