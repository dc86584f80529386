"""The dark bar under the felt, apart from its buttons."""

from functools import partial

from ...controller.steps import Table
from ...language import _
from ...model import Move
from ...words import play
from ..commands import Commands, Id
from ..drawing.geometry import Box, Point
from ..drawing.loudspeaker import loudspeaker
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, CORAL, GOLD, INK, MIST, PAPER, SILVER
from ..widgets import marks
from .layout import Layout

MOVE_BUTTONS = {Move.HIT: Id.HIT, Move.STAND: Id.STAND}


def paint(
    scene: Scene, layout: Layout, commands: Commands, table: Table, copied: Id | None
) -> None:
    scene.part(_words, layout, commands, table, copied)
    _loudspeaker(scene, layout, commands)


def _words(
    scene: Scene, layout: Layout, commands: Commands, table: Table, copied: Id | None
) -> None:
    rail = layout.felt.bottom
    scene.box(Box(0, rail, layout.width + 1, layout.height + 1), INK)
    scene.box(Box(0, rail, layout.width + 1, rail + 3), BRASS)
    if table.hint_costs_star:
        button = layout.button(Id.HINT, table)
        marks.star(scene, at := Point(button.right + 22, button.centre.y), 22, INK)
        room = 98.0
        words, size = _("A hint costs the star"), 14 / scene.text_zoom**0.7
        size, height = scene.fitting(Box(0, 0, room, button.height - 8), [words], size, 0)
        beside = Box.around(at.moved(17 + room / 2, 0), room, height)
        scene.paragraph(beside, words, size, SILVER)
    if table.advised:
        # An arrow, so that advice is told from the focus by more than colour.
        button = layout.button(MOVE_BUTTONS[table.advised], table)
        tip = Point(button.centre.x, button.top - 8)
        scene.polygon([tip, tip.moved(-14, -14), tip.moved(14, -14)], GOLD)
    if table.welcome:
        for name in (Id.HINT, Id.HIT, Id.STAND, Id.DEAL):
            button, caption = layout.button(name, table), _(commands[name].tip)
            at, size = Point(button.centre.x, button.bottom + 20), 15 / scene.text_zoom**0.7
            scene.text(at, caption, size, SILVER, anchor="center", room=button.width + 8)
    if not (table.quiz or table.ending):
        at, room = Point(layout.seed.right, layout.seed.centre.y), layout.seed.width
        hand, lift = _("Hand {number}").format(number=table.hand), 12 * scene.text_zoom
        scene.text(at.moved(0, -lift), hand, 17, MIST, bold=True, anchor="e", room=room)
        words = _("Number copied") if copied is Id.COPY_SEED else play.match_number(table.seed)
        scene.text(at.moved(0, lift), words, 15, SILVER, anchor="e", room=room)


def _loudspeaker(scene: Scene, layout: Layout, commands: Commands) -> None:
    """It is crossed out whenever there is silence, and in red if sound was wanted."""
    sound = commands[Id.SOUND]
    if sound.is_on and sound.is_on():
        look = (CORAL, False) if sound.problem() else (PAPER, True)
    else:
        look = SILVER, False
    icon = scene.images.keep(look, partial(loudspeaker, scene.images.pixels(30), *look))
    scene.picture(layout.sound.centre, icon)
