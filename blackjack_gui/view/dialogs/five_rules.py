"""The five rules alone, with a short practice and the chart each one click further."""

from functools import partial

from ...coach import Rule
from ...language import _
from ...words import reasons
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, MIST, PANEL
from ..widgets.five_rules import paint_rules
from . import messages
from .dialog import Dialog, Host
from .strategy import ChartDialog

_WIDTH, _HEIGHT = 780, 450


def show(host: Host) -> None:
    game, title = host.controller, host.commands[Id.FIVE_RULES].text
    memory = game.history.progress().memory
    firmness = [(rule, memory.firmness(rule)) for rule in Rule]
    note = _("Follow these and you make no mistakes. Luck decides the rest.")

    def paint(scene: Scene) -> None:
        messages.title(scene, title, _WIDTH)
        scene.text(Point(0, 46), note, 17, MIST, room=_WIDTH)
        scene.box(panel := Box(0, 68, _WIDTH, _HEIGHT), PANEL, 10)
        paint_rules(scene, panel.inset(16), firmness, None)

    words = [title, note]
    for rule, share in firmness:
        words += reasons.rule_summary(rule), reasons.rule_reason(rule), reasons.firmness(share)
    dialog = Dialog(host, title)
    chart = dialog.closing(partial(ChartDialog, host))
    dialog.button(host.commands[Id.CHART].text, chart, left=True)
    practise = dialog.closing(partial(game.start_drill, is_first=True))
    dialog.button(_("Practise in a short drill"), practise, GOLD)
    dialog.open((_WIDTH, _HEIGHT), paint, words, dialog.close_button())
