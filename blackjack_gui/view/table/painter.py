"""Paints one frame of the table from a picture of it, and from nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from ...controller.steps import Action, Phase, Table
from ...language import _
from ...model import Outcome
from ..commands import Commands
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, Felt
from . import aside, bar, hands, result, scores
from .animator import Motion, during
from .layout import Layout

# The colours of the ground and of the words, by a hand's outcome.
_PLAQUES: dict[Outcome | None, tuple[str, str]] = {
    Outcome.WIN: (GOLD, INK),
    Outcome.PUSH: (MIST, INK),
    Outcome.LOSE: (INK, CORAL),
    None: ("", PAPER),
}
_LINES_IN_THE_MIDDLE = 2  # one more can go at the foot of the felt


class Picture(NamedTuple):
    """Words and numbers come from `table`, so nothing gives away how a moving step will end."""

    table: Table
    moving: Sequence[Motion]
    felt: Felt
    news: str = ""  # for a moment, in the place of the footer


def paint(scene: Scene, layout: Layout, commands: Commands, picture: Picture) -> None:
    """Draws the whole table, from the felt up to the cards."""
    table, moving = picture.table, picture.moving
    is_sweeping = bool(moving) and moving[0].step.action is Action.SWEEP
    if is_sweeping:  # all but the old cards already belong to the new hand
        new = moving[0].step.table
        # Its number waits, or one slow frame would repaint all between the cards and the bar.
        table = new._replace(hand=table.hand) if new.seed == table.seed else new
    with scene.frame():
        bar.paint(scene, layout, commands, table)
        scene.part(_footer, layout, table, picture.news)
        if is_sweeping:
            _felt(scene, layout, picture.felt, table, ())
            hands.paint_swept(scene, layout, picture.table, moving[0].progress)
        else:
            _felt(scene, layout, picture.felt, table, moving)


def _felt(scene: Scene, layout: Layout, felt: Felt, table: Table, moving: Sequence[Motion]) -> None:
    dance = 0.0
    if table.ending:
        progress = moving[0].progress if moving else 1
        dance = during(progress, 0.55, 1) * table.ending.has_won
        result.paint(scene, layout, table.ending, progress)
    else:
        scene.deck(layout.deck.centre, layout.card_width)
        scene.part(aside.paint, layout, felt, table)
    if table.quiz:
        scene.part(scores.paint_quiz, layout, felt, table.hand, table.quiz)
    else:
        scores.paint(scene, layout, felt, table, moving, dance)
    scene.part(_message, layout, table)
    if len(table.dealer) > 1 and (table.phase is not Phase.BUSY or not table.quiz):
        for side in (hands.DEALER, hands.PLAYER):
            hands.paint_totals(scene, layout, felt, table, moving, side)
    hands.paint_cards(scene, layout, table, moving)


def _message(scene: Scene, layout: Layout, table: Table) -> None:
    """In the middle of the table, or as near to that as a panel allows."""
    room, zoom = layout.message_room(table), scene.text_zoom
    lines = table.notes[:_LINES_IN_THE_MIDDLE]
    ground, colour = _PLAQUES[Outcome.WIN if table.is_cheering else table.outcome]
    width = min(scene.text_width(table.headline, 28, bold=True) + 56, room.width)
    half = min(max([width, *(scene.text_width(line, 17) for line in lines)]), room.width) / 2
    x = max(min(layout.middle.x, room.right - half), room.left + half)
    at = Point(x, layout.middle.y - 12 * zoom * len(lines))
    if ground:
        scene.box(Box.around(at, width, 48 * zoom), ground, 24 * zoom)
    scene.text(at, table.headline, 28, colour, bold=True, room=room.width - 40)
    for number, line in enumerate(lines):
        below = ((40 if ground else 36) + 23 * number) * zoom
        scene.text(at.moved(0, below), line, 17, room=room.width)


def _footer(scene: Scene, layout: Layout, table: Table, news: str) -> None:
    """One line at the foot of the felt, and at its end the mark for today's match."""
    box, mark = layout.footer, layout.today
    line = next(iter(table.notes[_LINES_IN_THE_MIDDLE:]), table.footer)
    if table.is_today_waiting and scene.text_width(news or line, 17) > box.width - 2 * mark.width:
        box = box._replace(right=mark.left)  # off centre, rather than smaller
    if news:
        room = box._replace(right=layout.result.left) if table.ending else box
        width = min(scene.text_width(news, 17, bold=True), room.width - 40)
        scene.box(Box.around(room.centre, width + 32, box.height), PAPER, box.height / 2)
        scene.text(room.centre, news, 17, INK, bold=True, room=width + 1)
    else:
        scene.text(box.centre, line, 17, MIST, room=box.width)
    if table.is_today_waiting:
        words = _("Play today’s match")
        width = min(scene.text_width(words, 16, bold=True), mark.width - 26)
        end = Point(mark.right, mark.centre.y)
        scene.box(Box.around(end.moved(-width - 14, 0), 12, 12), GOLD, 6)
        scene.text(end, words, 16, MIST, bold=True, anchor="e", room=width + 1)
