"""The panel beside the player's cards: the coach, a match's summary, or a newcomer's welcome."""

from collections.abc import Sequence

from ...coach import Advice
from ...controller import wording
from ...controller.steps import Phase, Table
from ...language import _
from ...model import Move
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, Felt
from ..widgets.odds import paint_odds

_PADDING, _GAP = 14, 9


def paint(scene: Scene, panel: Box, felt: Felt, table: Table) -> None:
    if table.advice:
        scene.box(panel, felt.well, 12)
        _advice(scene, panel.inset(_PADDING), table.advice)
    elif table.summary and table.phase is Phase.MATCH_OVER:
        _lines(scene, panel, felt, table.summary[0], table.summary[1:])
    elif table.welcome:
        _lines(scene, panel, felt, _("How to play"), table.welcome)


def _lines(scene: Scene, room: Box, felt: Felt, heading: str, lines: Sequence[str]) -> None:
    """On a panel that is just as tall as they need."""
    width, head, size = room.width - 2 * _PADDING, 24 + 10 * scene.text_zoom, 17.0
    while True:
        heights = [scene.paragraph_height(width, line, size) for line in lines]
        needed = 2 * _PADDING + head + sum(heights) + _GAP * (len(lines) - 1)
        if needed <= room.height or size < 8:
            break
        size *= 0.94  # all together, as one line shrinking by itself would look odd
    panel = Box.around(room.centre, room.width, needed)
    scene.box(panel, felt.well, 12)
    left, top, right, _bottom = panel.inset(_PADDING)
    scene.text(Point(left, top + head / 2 - 5), heading, 22, GOLD, bold=True, room=width)
    top += head
    for line, height in zip(lines, heights, strict=True):
        scene.paragraph(Box(left, top, right, top + height), line, size)
        top += height + _GAP


def _advice(scene: Scene, box: Box, advice: Advice) -> None:
    verdict = wording.verdict(advice)
    scene.text(Point(box.left, box.top + 12), verdict, 22, GOLD, bold=True, room=box.width)
    for row, move in enumerate(Move):
        top = box.top + 38 + 82 * row
        paint_odds(scene, Box(box.left, top, box.right, top + 76), move, advice.odds(move))
