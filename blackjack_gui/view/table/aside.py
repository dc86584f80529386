"""The panel beside the player's cards: the coach, an ending, a drill's topic or a welcome."""

from collections.abc import Sequence

from ...coach import Advice
from ...controller import wording
from ...controller.steps import Table
from ...language import _, percent
from ...model import Move
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, MIST, PAPER, SILVER, Felt, blend
from . import ending

_PADDING, _GAP = 14, 8


def paint(scene: Scene, panel: Box, felt: Felt, table: Table) -> None:
    if table.advice:
        scene.box(panel, felt.well, 14)
        _advice(scene, panel.inset(_PADDING), felt, table.advice)
    elif table.summary:
        _lines(scene, panel, felt, table.summary[0], table.summary[1:], table.is_flawless)
    elif table.quiz:
        lines = table.quiz.topic, _("A hand that you miss comes back later.")
        _lines(scene, panel, felt, _("Practising"), lines)
    elif table.welcome:
        _lines(scene, panel, felt, _("How to play"), table.welcome)


def _lines(
    scene: Scene, room: Box, felt: Felt, heading: str, lines: Sequence[str], has_star: bool = False
) -> None:
    """On a panel that is just as tall as they need."""
    head, inside = 22 + 10 * scene.text_zoom, room.inset(_PADDING)
    size, height = scene.fitting(inside._replace(top=inside.top + head), lines, 17, _GAP)
    panel = Box.around(room.centre, room.width, 2 * _PADDING + head + height)
    if has_star:
        ending.plaque(scene, panel, GOLD)
    else:
        scene.box(panel, felt.well, 14)
    inside, indent = panel.inset(_PADDING), 32 * has_star
    at = Point(inside.left, inside.top + head / 2 - 4)
    if has_star:
        ending.star(scene, at.moved(13, -1), 28)
    scene.text(at.moved(indent, 0), heading, 22, GOLD, bold=True, room=inside.width - indent)
    below = inside._replace(top=inside.top + head)
    scene.paragraphs(below, [(line, PAPER) for line in lines], size, _GAP)


def _advice(scene: Scene, box: Box, felt: Felt, advice: Advice) -> None:
    """One figure for each move. The full odds are in the panel's tip."""
    left, top, right, bottom = box
    scene.text(Point(left, top + 12), wording.verdict(advice), 24, GOLD, bold=True, room=box.width)
    scene.text(Point(left, top + 46), _("Your chance in this hand"), 16, MIST, room=box.width)
    for row, move in enumerate(Move):
        y, figure = top + 80 + 50 * row, wording.hint_figure(advice.odds(move))
        colour = GOLD if move is advice.best else SILVER
        scene.text(Point(left, y), _(wording.MOVES[move]), 18, colour, bold=True, room=140)
        scene.text(Point(right, y), percent(figure), 18, colour, bold=True, anchor="e")
        gauge = Box(left, y + 16, right, y + 24)
        scene.box(gauge, blend(felt.well, PAPER, 0.16))
        scene.box(gauge._replace(right=left + gauge.width * figure), colour)
    small_print = _("Ties count half in these figures.")
    scene.text(Point(left, bottom - 10), small_print, 15, SILVER, room=box.width)
