"""Paints one frame of the table from a picture of it, and from nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from ...controller.steps import Action, Phase, Table
from ...language import _
from ...model import Outcome
from ...words import play
from ..commands import Commands, Id
from ..drawing.geometry import Box
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, SKY, Felt
from . import aside, bar, ending, hands, quiz, scores, tips
from .animator import Motion
from .ending import Celebration
from .layout import Layout

# The colours of the ground and of the words, by a hand's outcome or by whether an answer was right.
_PLAQUES: dict[Outcome | bool | None, tuple[str, str]] = {
    Outcome.WIN: (GOLD, INK),
    Outcome.PUSH: (MIST, INK),
    Outcome.LOSE: (INK, CORAL),
    True: (SKY, INK),
    False: (INK, CORAL),
    None: ("", PAPER),
}
_LINES_IN_THE_MIDDLE = 2  # one more can go at the foot of the felt


class Picture(NamedTuple):
    """Words and numbers come from `table`, so nothing gives away how a moving step will end."""

    table: Table
    moving: Sequence[Motion]
    felt: Felt
    copied: Id | None = None  # the command that has just copied something
    tip: tips.Spot | None = None


def paint(scene: Scene, layout: Layout, commands: Commands, picture: Picture) -> None:
    """From the cloth upwards."""
    table, moving = picture.table, picture.moving
    is_sweeping = bool(moving) and moving[0].step.action is Action.SWEEP
    if is_sweeping:  # all but the old cards already belong to the new hand
        new = moving[0].step.table
        # Its number waits, or one slow frame would repaint all between the cards and the bar.
        table = new._replace(hand=table.hand) if new.seed == table.seed else new
    with scene.frame():
        bar.paint(scene, layout, commands, table, picture.copied)
        if table.quiz and table.phase is Phase.DRILL_OVER:
            quiz.paint_score(scene, layout, table, table.quiz)
        elif is_sweeping:
            _felt(scene, layout, picture.felt, table, ())
            hands.paint_swept(scene, layout, picture.table, moving[0].progress)
        else:
            _felt(scene, layout, picture.felt, table, moving)
        if picture.tip:
            tips.paint(scene, layout, picture.tip)


def _felt(scene: Scene, layout: Layout, felt: Felt, table: Table, moving: Sequence[Motion]) -> None:
    progress = moving[0].progress if moving else 1
    celebration = Celebration.at(table, progress) if table.summary else Celebration()
    scene.part(_footer, layout, table)
    if table.phase is not Phase.MATCH_OVER:  # the ending's panel may reach up to its place
        scene.deck(layout.deck.centre, layout.card_width)
    scene.part(aside.paint, layout, felt, table)
    if table.quiz:
        scene.part(quiz.paint_progress, layout, felt, table, table.quiz)
    else:
        scores.paint(scene, layout, felt, table, moving, celebration.dance)
    if table.summary:
        ending.paint(scene, layout, table, progress)
    else:
        scene.part(_message, layout, table)
    if len(table.dealer) > 1 and (table.headline or not table.quiz):  # the deal is done
        for side in (hands.PLAYER,) if celebration.room else (hands.DEALER, hands.PLAYER):
            hands.paint_totals(scene, layout, felt, table, moving, side)
    hands.paint_cards(scene, layout, table, moving, celebration.room)


def _message(scene: Scene, layout: Layout, table: Table) -> None:
    room, zoom = layout.message_width, scene.text_zoom
    lines = (*table.notes, *table.primer)[:_LINES_IN_THE_MIDDLE]
    kind = Outcome.WIN if table.is_cheering else table.outcome or table.is_answer_right
    ground, colour = _PLAQUES[kind]
    at = layout.middle.moved(0, -12 * zoom * len(lines))
    if ground:
        width = min(scene.text_width(table.headline, 28, bold=True) + 56, room)
        scene.box(Box.around(at, width, 48 * zoom), ground, 24 * zoom)
    scene.text(at, table.headline, 28, colour, bold=True, anchor="center", room=room - 40)
    for number, line in enumerate(lines):
        below = ((40 if ground else 36) + 23 * number) * zoom
        scene.text(at.moved(0, below), line, 17, anchor="center", room=room)


def _footer(scene: Scene, layout: Layout, table: Table) -> None:
    """One line at the foot of the felt, for whatever has most claim to it."""
    box = layout.footer
    spare = (*table.notes, *table.primer)[1 if table.summary else _LINES_IN_THE_MIDDLE :]
    line = spare[0] if spare else table.footer or _(play.HOUSE_RULES)
    scene.text(box.centre, line, 17, MIST, anchor="center", room=box.width)
