"""What only a drill puts on the table: its progress, and at the end how firm each rule is."""

from ...controller import reasons
from ...controller.steps import Quiz, Table
from ...language import _
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, SKY, SLATE, Felt
from . import scores
from .layout import Layout


def paint_progress(scene: Scene, layout: Layout, felt: Felt, table: Table, quiz: Quiz) -> None:
    upper, lower = layout.seats(table)
    scores.figure(
        scene, upper, _("QUESTION"), table.hand, _("of {count}").format(count=quiz.length)
    )
    answered = _("of {count}").format(count=len(quiz.marks)) if quiz.marks else ""
    scores.figure(scene, lower, _("RIGHT"), sum(quiz.marks), answered)
    for place in range(quiz.length):
        row, column = divmod(place, 5)
        at = Point(lower.left + 10 + 28 * column, lower.y + 16 + 28 * row)
        if place >= len(quiz.marks):
            scene.box(Box.around(at, 12, 12), felt.well, 6)
        elif quiz.marks[place]:
            scene.box(Box.around(at, 20, 20), SKY, 10)
        else:
            scene.diamond(at, 11, CORAL)


def paint_score(scene: Scene, layout: Layout, table: Table, quiz: Quiz) -> None:
    zoom = scene.text_zoom
    panel = Box.around(
        layout.felt.centre, min(820 * zoom, layout.right - layout.left), 400 + 130 * zoom
    )
    scene.box(panel, GOLD, 20)
    scene.box(panel.inset(3), INK, 17, GOLD)
    box, pitch = panel.inset(36), 48 + 26 * zoom
    at = Point(box.centre.x, box.top + 22)
    scene.text(at, table.headline, 40, GOLD, bold=True, anchor="center", room=box.width)
    for row, (rule, firmness) in enumerate(quiz.firmness):
        y, room = box.bottom - pitch * (4 - row) - 40 * zoom, box.width - 200
        scene.text(Point(box.left, y), reasons.rule_name(rule), 22, bold=True, room=room)
        scene.text(Point(box.left, y + 26 * zoom), reasons.rule_summary(rule), 17, MIST, room=room)
        scene.text(Point(box.right, y), reasons.firmness(firmness), 17, PAPER, anchor="e", room=180)
        gauge = Box(box.right - 180, y + 26 * zoom - 6, box.right, y + 26 * zoom + 6)
        scene.box(gauge, SLATE)
        scene.box(gauge._replace(right=gauge.left + gauge.width * (firmness or 0)), SKY)
