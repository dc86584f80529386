"""The dark bar under the felt, apart from its buttons."""

from ...controller import wording
from ...controller.steps import Table
from ...language import _
from ...model import Move
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.symbols import loudspeaker
from ..drawing.theme import BRASS, GOLD, INK, MIST, SILVER
from .layout import Layout

MOVE_BUTTONS = {Move.HIT: Id.HIT, Move.STAND: Id.STAND}


def paint(scene: Scene, layout: Layout, table: Table, has_sound: bool, has_copied: bool) -> None:
    rail, images = layout.felt.bottom, scene.images
    scene.box(Box(0, rail, layout.width + 1, layout.height + 1), INK)
    scene.box(Box(0, rail, layout.width + 1, rail + 3), BRASS)
    icon = images.keep(("sound", has_sound), lambda: loudspeaker(images.pixels(30), has_sound))
    scene.picture(layout.sound.centre, icon)
    if table.advice and not table.quiz:
        # An arrow, so that advice is told from the focus by more than colour.
        tip = Point(layout.buttons[MOVE_BUTTONS[table.advice.best]].centre.x, rail + 16)
        scene.polygon([tip, tip.moved(-16, -16), tip.moved(16, -16)], GOLD)
    if not table.quiz:
        at, room = Point(layout.seed.right, layout.seed.centre.y), layout.seed.width
        hand = _("Hand {number}").format(number=table.hand)
        seed = _("Seed {seed}").format(seed=wording.seed(table.seed))
        lift = 12 * scene.text_zoom
        scene.text(at.moved(0, -lift), hand, 17, MIST, bold=True, anchor="e", room=room)
        words = _("Seed copied") if has_copied else seed
        scene.text(at.moved(0, lift), words, 17, SILVER, anchor="e", room=room)
