"""The panel beside the player's cards: the coach, an ending, a drill's topic or a welcome."""

from collections.abc import Sequence

from ...coach import Advice
from ...controller.steps import Table
from ...language import _, percent
from ...model import Move
from ...words import play
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, GOLD, MIST, PAPER, SILVER, Felt, blend
from . import ending
from .layout import OFFER_PITCH, Layout

_PADDING, _GAP = 14, 8


def paint(scene: Scene, layout: Layout, felt: Felt, table: Table) -> None:
    if table.advice and table.advised:
        panel = Box.around(layout.aside.centre, layout.aside.width, 188)
        scene.box(panel, felt.well, 14)
        _advice(scene, panel.inset(_PADDING), felt, table.advice)
    elif table.offers:
        _ending(scene, layout.ending, table)
    elif table.quiz:
        lines = table.quiz.topic, _("A hand that you miss comes back later.")
        _panel(scene, layout.aside, felt, _("Practising"), lines)
    elif table.welcome:
        _panel(scene, layout.aside, felt, _("How to play"), table.welcome)


def _panel(scene: Scene, room: Box, felt: Felt, heading: str, lines: Sequence[str]) -> None:
    """It is just as tall as its words need."""
    size, height = _fitting(scene, room.inset(_PADDING), lines)
    panel = Box.around(room.centre, room.width, height + 2 * _PADDING)
    scene.box(panel, felt.well, 14)
    _words(scene, panel.inset(_PADDING), heading, lines, size)


def _ending(scene: Scene, room: Box, table: Table) -> None:
    """It grows upwards from its buttons."""
    heading, *lines = table.summary
    inside = room.inset(18)._replace(bottom=room.bottom - 26 - OFFER_PITCH * len(table.offers))
    size, height = _fitting(scene, inside, lines)
    inside = inside._replace(top=inside.bottom - height)
    ending.plaque(scene, room._replace(top=inside.top - 18), GOLD if table.is_flawless else BRASS)
    if table.is_flawless:
        ending.star(scene, Point(inside.left + 12, inside.top + _head(scene) / 2 - 5), 26)
    _words(scene, inside, heading, lines, size, indent=30 * table.is_flawless)


def _head(scene: Scene) -> float:
    return 22 + 10 * scene.text_zoom


def _fitting(scene: Scene, room: Box, lines: Sequence[str]) -> tuple[float, float]:
    """The size of the lines, and their height with a heading."""
    size, height = scene.fitting(room._replace(top=room.top + _head(scene)), lines, 17, _GAP)
    return size, height + _head(scene)


def _words(
    scene: Scene, box: Box, heading: str, lines: Sequence[str], size: float, indent: float = 0
) -> None:
    at = Point(box.left + indent, box.top + _head(scene) / 2 - 4)
    scene.text(at, heading, 22, GOLD, bold=True, room=box.width - indent)
    below = box._replace(top=box.top + _head(scene))
    scene.paragraphs(below, [(line, PAPER) for line in lines], size, _GAP)


def _advice(scene: Scene, box: Box, felt: Felt, advice: Advice) -> None:
    """One figure for each move. The full odds are in the panel's tip."""
    left, top, right, _bottom = box
    scene.text(Point(left, top + 12), play.verdict(advice), 24, GOLD, bold=True, room=box.width)
    scene.text(Point(left, top + 46), _("Your chance of winning"), 16, MIST, room=box.width)
    for row, move in enumerate(Move):
        y, figure = top + 80 + 50 * row, play.hint_figure(advice.odds(move))
        colour = GOLD if move is advice.best else SILVER
        scene.text(Point(left, y), _(play.MOVES[move]), 18, colour, bold=True, room=140)
        scene.text(Point(right, y), percent(figure), 18, colour, bold=True, anchor="e")
        gauge = Box(left, y + 16, right, y + 24)
        scene.box(gauge, blend(felt.well, PAPER, 0.16))
        scene.box(gauge._replace(right=left + gauge.width * figure), colour)
