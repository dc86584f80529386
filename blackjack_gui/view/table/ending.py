"""The end of a match: a plaque, with a fan of cards for a win and stars for flawless play."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PIL import Image

from ...controller.steps import Table
from ...language import _
from ...model import Card, Outcome
from ..drawing import art, symbols
from ..drawing.geometry import Box, Point
from ..drawing.images import Images
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, GOLD, INK, MIST, PAPER
from .animator import ACT, CURTAIN, ending_seconds
from .easing import during, gentle, slowing
from .layout import Layout

_FAN = [Card.parse(name) for name in ("AC", "JD", "QS", "KH", "AS", "KD", "QC", "JH", "AD")]
_FAN_CARD_WIDTH = 116
_FAN_STEP = 5  # degrees between two cards
_FAN_RADIUS = 680
_STARS = 36, 48, 66, 48, 36  # their sizes
_PLAQUE = 516  # its width


class Celebration(NamedTuple):
    """How far each part has come, from 0 to 1. At rest they are all 0."""

    room: float = 0  # the dealer's cards slide away to make it
    fan: float = 0
    stars: float = 0

    @classmethod
    def at(cls, table: Table, progress: float) -> "Celebration":
        has_won, whole = table.outcome is Outcome.WIN, ending_seconds(table)
        time = progress * whole
        room = gentle(during(time, 0, CURTAIN)) - gentle(during(time, whole - CURTAIN, whole))
        act = during(time, CURTAIN, CURTAIN + ACT) % 1  # once it is over it shows nothing
        return cls(room * has_won, act * has_won, act * table.is_flawless)

    @property
    def dance(self) -> float:
        """The chips dance while the fan lies open."""
        return during(self.fan, 0.36, 0.76)


def paint(scene: Scene, layout: Layout, table: Table, progress: float) -> None:
    """The plaque grows out of the last hand's result, with its words on it from the start."""
    zoom, is_glad = scene.text_zoom, table.outcome is Outcome.WIN or table.is_flawless
    middle = Point(min(layout.middle.x, layout.ending.left - 16 - _PLAQUE / 2), layout.middle.y)
    whole = Box.around(middle, _PLAQUE, 96 * zoom)
    room = whole.width - 40
    width = min(scene.text_width(table.headline, 36, bold=True), room) + 40
    grown = slowing(during(progress * ending_seconds(table), 0, CURTAIN))
    box = Box.around(middle, width, 60 * zoom).towards(whole, grown)
    plaque(scene, box, GOLD if is_glad else BRASS)
    at = middle.moved(0, -15 * zoom * grown)
    colour = GOLD if table.outcome is Outcome.WIN else PAPER
    scene.text(at, table.headline, 36, colour, bold=True, anchor="center", room=room)
    if grown == 1:
        at = middle.moved(0, 26 * zoom)
        scene.text(at, table.notes[0], 17, MIST, anchor="center", room=room)
    celebration, above = Celebration.at(table, progress), Point(layout.middle.x, layout.deck.top)
    if celebration.fan:
        _fan(scene, above.moved(0, _FAN_RADIUS + 78), celebration.fan)
    if celebration.stars:
        _stars(scene, layout.aside, celebration.stars)


def plaque(scene: Scene, box: Box, trim: str) -> None:
    scene.box(box, trim, 20)
    scene.box(box.inset(3), INK, 17)


def star(scene: Scene, at: Point, size: float) -> None:
    pixels = scene.images.pixels(size)
    scene.picture(at, scene.images.lend(("star", pixels), partial(symbols.star, pixels)))


def fan_pictures(images: Images) -> list[Callable[[], Image.Image]]:
    """A way to make each card of the fan, which any thread may call ahead of time."""
    width = images.pixels(_FAN_CARD_WIDTH)
    return [partial(art.tilted_card, card, width, _tilt(n)) for n, card in enumerate(_FAN)]


def _fan(scene: Scene, pivot: Point, progress: float) -> None:
    """The cards are spread one by one, and later gathered in the same way."""
    share = during(progress, 0, 0.34) - during(progress, 0.8, 1)
    for place, make in enumerate(fan_pictures(scene.images)[: math.ceil(share * len(_FAN))]):
        angle = math.radians(_tilt(place))
        at = pivot.moved(_FAN_RADIUS * math.sin(angle), -_FAN_RADIUS * math.cos(angle))
        scene.picture(at, scene.images.lend(("fan", place), make))


def _tilt(place: int) -> float:
    return _FAN_STEP * (place - len(_FAN) // 2)


def _stars(scene: Scene, box: Box, progress: float) -> None:
    """Beside the player's own cards. Each swells into its place, and then they all shrink away."""
    left = 1 - during(progress, 0.9, 1)
    for place, size in enumerate(_STARS):
        start, side = 0.07 * place, place - len(_STARS) // 2
        if share := min(slowing(during(progress, start, start + 0.12)), left):
            at = box.centre.moved(side * (62 - 4 * abs(side)), 8 * side**2 - 40)
            star(scene, at, 4 + (size - 4) * share)
    if 0.2 < progress < 0.94:
        at, words = box.centre.moved(0, 44), _("Flawless play!")
        scene.text(at, words, 32, bold=True, anchor="center", room=box.width)
