"""The panel beside the player's cards: the coach, a drill's topic or a welcome."""

from collections.abc import Sequence

from ...controller.steps import Remark, Table
from ...language import _
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, PAPER, SKY, Felt
from ..widgets import marks, odds
from .layout import Layout

_PADDING, _GAP = 14, 8
_MARK = 36
_COLOURS = {True: SKY, False: CORAL, None: GOLD}  # of a verdict, by whether the move was right


def paint(scene: Scene, layout: Layout, felt: Felt, table: Table) -> None:
    if table.remark:
        _remark(scene, layout, felt, table.remark)
    elif table.quiz:
        _explanation(scene, layout, felt, _("Practising"), [table.quiz.topic])
    elif table.welcome:
        _explanation(scene, layout, felt, _("How to play"), table.welcome)


def _remark(scene: Scene, layout: Layout, felt: Felt, remark: Remark) -> None:
    """The verdict with its tick or cross, then the reason, and for a hint the odds."""
    room = (layout.hint if remark.odds else layout.aside).inset(_PADDING)
    indent = 0 if remark.is_right is None else _MARK + 8
    below = odds.height(scene) + 1.5 * _GAP if remark.odds else 0
    head_size, head = scene.fitting(
        Box(indent, 0, room.width, 72), [remark.verdict], 19 if remark.odds else 18, 0, bold=True
    )
    head = max(head, _MARK if indent else 0)
    size, body = scene.fitting(
        room._replace(top=room.top + head + _GAP + below), remark.reasons, 17, _GAP
    )
    box = _panel(scene, layout, felt, head + _GAP + body + below)
    if remark.is_right is not None:
        at = Point(box.left + _MARK / 2, box.top + head / 2)
        marks.tick_or_cross(scene, at, _MARK, remark.is_right, felt.well)
    title = Box(box.left + indent, box.top, box.right, box.top + head)
    scene.paragraph(title, remark.verdict, head_size, _COLOURS[remark.is_right], bold=True)
    reasons = [(line, PAPER) for line in remark.reasons]
    scene.paragraphs(box._replace(top=title.bottom + _GAP), reasons, size, _GAP)
    if remark.odds:
        odds.paint(scene, box._replace(top=box.bottom - below + 1.5 * _GAP), remark.odds)


def _explanation(
    scene: Scene, layout: Layout, felt: Felt, heading: str, lines: Sequence[str]
) -> None:
    head = 22 + 10 * scene.text_zoom
    room = layout.aside.inset(_PADDING)
    size, height = scene.fitting(room._replace(top=room.top + head), lines, 17, _GAP)
    box = _panel(scene, layout, felt, head + height)
    at = Point(box.left, box.top + head / 2 - 4)
    scene.text(at, heading, 22, GOLD, bold=True, room=box.width)
    below = box._replace(top=box.top + head)
    scene.paragraphs(below, [(line, PAPER) for line in lines], size, _GAP)


def _panel(scene: Scene, layout: Layout, felt: Felt, height: float) -> Box:
    """Draws one just so tall inside, level with the cards if it can be, and returns that inside."""
    room, height = layout.aside, height + 2 * _PADDING
    bottom = min(layout.players_row + height / 2, room.bottom)
    panel = room._replace(top=bottom - height, bottom=bottom)
    scene.box(panel, felt.well, 14)
    return panel.inset(_PADDING)
