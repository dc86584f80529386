"""Paints one frame of the table from a picture of it, and from nothing else."""

from collections.abc import Sequence
from typing import NamedTuple

from ...controller import wording
from ...controller.steps import Action, Phase, Table
from ...language import _
from ...model import Outcome
from ..commands import Commands, Id
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, SKY, Felt
from . import aside, bar, ending, hands, quiz, scores, tips
from .animator import Motion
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
_NOTES_IN_THE_MIDDLE = 2  # any more go at the foot of the felt


class Picture(NamedTuple):
    """Words and numbers come from `table`, so nothing gives away how a moving step will end."""

    table: Table
    moving: Sequence[Motion]
    felt: Felt
    has_sound: bool = False
    has_copied_seed: bool = False
    tip: tips.Spot | None = None


def paint(scene: Scene, layout: Layout, commands: Commands, picture: Picture) -> None:
    """From the cloth upwards."""
    table, moving, felt = picture.table, picture.moving, picture.felt
    action, progress = (moving[0].step.action, moving[0].progress) if moving else (None, 1)
    if action is Action.SWEEP:  # all but the old cards already belong to the new hand
        table, moving = moving[0].step.table, moving[1:]
    with scene.frame():
        bar.paint(scene, layout, table, picture.has_sound, picture.has_copied_seed)
        if table.quiz and table.quiz.firmness:
            quiz.paint_score(scene, layout, table, table.quiz)
        else:
            _footer(scene, layout, commands, table)
            scene.picture(layout.deck.centre.moved(4, 4), scene.images.deck(layout.card_width))
            aside.paint(scene, layout.aside, felt, table)
            if table.quiz:
                quiz.paint_progress(scene, layout, felt, table, table.quiz)
            else:
                scores.paint(scene, layout, table)
            is_ending = action is Action.END_MATCH or table.phase is Phase.MATCH_OVER
            if not is_ending:
                _message(scene, layout, table)
            if len(table.dealer) > 1:  # the deal is done
                hands.paint_totals(scene, layout, felt, table, moving)
            is_celebrating = action is Action.END_MATCH and table.outcome is Outcome.WIN
            if not (table.quiz or is_celebrating):
                scores.paint_chips(scene, layout, table, moving)
            if action is Action.SWEEP:
                hands.paint_swept(scene, layout, picture.table, progress)
            hands.paint_cards(scene, layout, table, moving)
            if is_ending:
                ending.paint(scene, layout, table, progress)
        if picture.tip:
            tips.paint(scene, layout, picture.tip)


def _message(scene: Scene, layout: Layout, table: Table) -> None:
    room, zoom = layout.right - layout.left, scene.text_zoom
    notes = table.notes[:_NOTES_IN_THE_MIDDLE]
    ground, colour = _PLAQUES[table.outcome or table.is_answer_right]
    at = layout.middle.moved(0, -(12 if ground else 13) * zoom * len(notes))
    if ground:
        width = min(scene.text_width(table.headline, 28, bold=True) + 56, room)
        scene.box(Box.around(at, width, 50 * zoom), ground, 25 * zoom)
    scene.text(at, table.headline, 28, colour, bold=True, anchor="center", room=room - 40)
    for line, note in enumerate(notes):
        below = ((40 if ground else 36) + 23 * line) * zoom
        scene.text(at.moved(0, below), note, 17, anchor="center", room=room)


def _footer(scene: Scene, layout: Layout, commands: Commands, table: Table) -> None:
    """One line at the foot of the felt, for whatever has most claim to it."""
    box = layout.footer(table)
    if table.phase is Phase.MATCH_OVER:
        line = wording.sentences(*table.notes[1:])
    elif table.notes[_NOTES_IN_THE_MIDDLE:]:
        line = table.notes[-1]
    elif table.match_chance is not None:
        line = wording.match_chance(table.match_chance)
    elif table.is_answer_right is False:
        line = _("Press Deal to go on.")
    elif table.welcome:
        line = ""
        if table.phase is Phase.CHOOSING:
            _captions(scene, layout, commands, box)
    else:
        line = "" if table.quiz else _(wording.HOUSE_RULES)
    scene.text(box.centre, line, 17, MIST, anchor="center", room=box.width)


def _captions(scene: Scene, layout: Layout, commands: Commands, footer: Box) -> None:
    """What Hit and Stand do: each over its button, or spreading outwards if it is wider."""
    for name, side in ((Id.HIT, -1), (Id.STAND, 1)):
        tip, room = _(commands[name].tip), footer.right - layout.middle.x - 16
        width = min(scene.text_width(tip, 17), room)
        x = layout.middle.x + side * max(92, width / 2 + 16)
        scene.text(Point(x, footer.centre.y + 4), tip, 17, anchor="center", room=room)
