"""The five rules, each in words and as a picture. A short drill and the chart are a click away."""

from ...coach import Rule
from ...coach.memory import PARTS
from ...language import _
from ...words import chart, reasons
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.prose import Line, panel, write
from ..drawing.theme import GOLD, INK, SILVER, SLATE
from . import strips
from .page import Action, Page

# The share of the height that each rule gets, which suits both its strips and its words.
_SHARES = dict(zip(Rule, (0.125, 0.125, 0.19, 0.25, 0.31), strict=True))
_STRIPS = 560


class FiveRules(Page):
    """It is the same for every player, and knows nothing of the hand on the table."""

    command = Id.FIVE_RULES

    def note(self) -> str:
        return chart.terms()

    def spoken(self) -> list[str]:
        return [line.text for rule in Rule for line in _lines(rule)]

    def actions(self) -> list[Action]:
        the_chart = self.shell.commands[Id.CHART]
        return [
            Action(the_chart.text, the_chart.action),
            Action(_("Practise in a short drill"), self.drill(is_first=True), GOLD),
        ]

    def paint(self, room: Box) -> None:
        scene, inside = self.scene, panel(self.scene, room)
        head = Box(inside.right - _STRIPS, inside.top, inside.right, inside.top + 28)
        for box, heading in zip(strips.columns(head), chart.headings(), strict=True):
            at, size = box.centre.moved(0, -5), 16 / scene.text_zoom**0.7
            scene.text(at, heading, size, SILVER, room=box.width)
        blocks, top = {}, head.bottom
        for rule, share in _SHARES.items():
            row = head._replace(top=top, bottom=top + share * (room.bottom - 4 - head.bottom))
            scene.box(Box(inside.left, top, inside.right, top + 1 / scene.scale), SLATE)
            scene.box(disc := Box.around(Point(inside.left + 17, row.centre.y), 34, 34), GOLD, 17)
            size = 20 / scene.text_zoom
            scene.text(disc.centre, str(rule.value), size, INK, bold=True)
            parts = (part for part in PARTS if part.rule is rule)
            strips.paint(scene, row, sorted(parts, key=lambda part: part.is_exception))
            blocks[Box(inside.left + 48, top + 2, row.left - 52, row.bottom - 2)] = _lines(rule)
            top = row.bottom
        write(scene, blocks)


def _lines(rule: Rule) -> list[Line]:
    sentences = reasons.rule_summary(rule).splitlines()
    summary = (Line(each, size=19, bold=True, gap=7) for each in sentences)
    return [*summary, Line(reasons.rule_reason(rule), SILVER, 17, gap=2)]
