"""The dark bar under the felt, apart from its buttons."""

from ...controller.steps import Table
from ...language import _
from ...words import play
from ..commands import Commands, Id
from ..drawing import prose
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, GOLD, INK, MIST, SILVER
from .layout import Layout


def paint(scene: Scene, layout: Layout, commands: Commands, table: Table) -> None:
    scene.part(_words, layout, table)
    sound = commands[Id.SOUND]
    state = "on" if sound.is_on and sound.is_on() else "off"
    scene.mark("sound-failed" if sound.problem() else f"sound-{state}", layout.sound.centre, 30)


def _words(scene: Scene, layout: Layout, table: Table) -> None:
    rail = layout.felt.bottom
    scene.box(Box(0, rail, layout.width + 1, layout.height + 1), INK)
    scene.box(Box(0, rail, layout.width + 1, rail + 3), BRASS)
    if table.hint_costs_star:
        button = layout.button(Id.HINT, table)
        scene.mark("star", at := Point(button.right + 22, button.centre.y), 22)
        warning = prose.Line(_("A hint costs the star"), SILVER, 14 / scene.text_zoom**0.7, gap=0)
        prose.write(scene, {Box.around(at.moved(66, 0), 98, button.height - 8): [warning]})
    if table.advised:
        # An arrow, so that advice is told from the focus by more than colour.
        button = layout.button(Id[table.advised.name], table)
        tip = Point(button.centre.x, button.top - 8)
        scene.polygon([tip, tip.moved(-14, -14), tip.moved(14, -14)], GOLD)
    if table.welcome:
        for name, caption in {
            Id.HINT: _("Ask the coach"),
            Id.HIT: _("Take another card"),
            Id.STAND: _("Keep what you have"),
            Id.DEAL: _("Next hand"),
        }.items():
            button, size = layout.button(name, table), 15 / scene.text_zoom**0.7
            at = Point(button.centre.x, button.bottom + 20)
            scene.text(at, caption, size, SILVER, room=button.width + 8)
    if not (table.quiz or table.ending):
        at, room = Point(layout.seed.right, layout.seed.centre.y), layout.seed.width
        hand, lift = _("Hand {number}").format(number=table.hand), 12 * scene.text_zoom
        scene.text(at.moved(0, -lift), hand, 17, MIST, bold=True, anchor="e", room=room)
        seed = play.match_number(table.seed)
        scene.text(at.moved(0, lift), seed, 15, SILVER, anchor="e", room=room)
