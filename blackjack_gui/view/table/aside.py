"""The panel beside the player's cards: the coach, or a welcome."""

from ...controller.steps import Table
from ...language import _
from ..drawing import prose
from ..drawing.prose import Line
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, Felt
from ..widgets import odds
from .layout import Layout

_PADDING, _GAP = 14, 8


def paint(scene: Scene, layout: Layout, felt: Felt, table: Table) -> None:
    """It is only as tall as its contents, and lies level with the cards if it can."""
    if not (lines := _lines(table)):
        return
    advice = table.remark.odds if table.remark else None
    room = (layout.hint if advice else layout.aside).inset(_PADDING)
    below = odds.height(scene) + 1.5 * _GAP if advice else 0
    height = prose.height(scene, room._replace(top=room.top + below), lines) + below
    bottom = min(layout.players_row + height / 2, room.bottom)
    box = room._replace(top=bottom - height, bottom=bottom)
    scene.box(box.inset(-_PADDING), felt.well, 14)
    prose.write(scene, {box._replace(bottom=bottom - below): lines}, ground=felt.well)
    if advice:
        odds.paint(scene, box._replace(top=bottom - odds.height(scene)), advice)


def _lines(table: Table) -> list[Line]:
    if (remark := table.remark) and remark.is_right is not None:
        head, body = prose.verdict(remark.verdict, remark.is_right, size=18, gap=0), remark.reasons
    elif remark:
        head, body = Line(remark.verdict, GOLD, 18, bold=True, gap=0), remark.reasons
    else:
        head, body = Line(_("How to play"), GOLD, 22, bold=True, gap=0), table.welcome
    return [head, *(Line(text, size=17, gap=_GAP) for text in body)] if body else []
