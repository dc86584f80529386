"""What only a drill puts on the table: its progress, and at the end what there is to learn."""

from functools import partial

from ...controller.steps import Quiz, Table
from ...language import _
from ...words import reasons
from ..drawing import art, symbols
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, CORAL, GOLD, MIST, PAPER, SLATE, Felt
from ..widgets.five_rules import paint_rules
from . import ending, scores
from .layout import Layout


def paint_progress(scene: Scene, layout: Layout, felt: Felt, table: Table, quiz: Quiz) -> None:
    """The two trays become one, with a place for each question."""
    upper, lower = layout.trays
    of_all = _("of {count}").format(count=quiz.length)
    scores.label(scene, layout, upper, _("QUESTION"), table.hand, of_all)
    scores.label(scene, layout, lower, _("RIGHT"), sum(quiz.marks))
    scene.box(upper.box._replace(bottom=lower.box.bottom), felt.well, 18)
    images, size = scene.images, scene.images.pixels(upper.pitch - 6)
    for number in range(quiz.length):
        top, foot = upper.place(number % 2), lower.place(number % 2)
        if number < len(quiz.marks):
            look = size, quiz.marks[number]
            picture = images.keep(("mark", look), partial(symbols.mark, *look))
        else:
            picture = images.keep("unasked", partial(art.chip_place, size, felt.well, False))
        scene.picture(top.towards(foot, number // 2 / max(1, (quiz.length - 1) // 2)), picture)


def paint_score(scene: Scene, layout: Layout, table: Table, quiz: Quiz) -> None:
    panel = Box.around(layout.felt.centre, layout.right - layout.left, 610)
    ending.plaque(scene, panel, BRASS if quiz.missed else GOLD)
    box = panel.inset(30)
    at, colour = Point(box.centre.x, box.top + 20), PAPER if quiz.missed else GOLD
    scene.text(at, table.headline, 36, colour, bold=True, anchor="center", room=box.width)
    rules = Box(box.left, box.top + 58, box.right - 290, box.bottom + 8)
    paint_rules(scene, rules, quiz.firmness, quiz.weak_rule)
    beside = Box(rules.right + 48, rules.top + 12, box.right, box.bottom)
    scene.box(Box(rules.right + 24, beside.top, rules.right + 25, beside.bottom), SLATE)
    if quiz.missed:
        _missed(scene, beside, quiz)
    else:
        ending.star(scene, beside.centre.moved(0, -50), 200)
        at, words = beside.centre.moved(0, 96), _("Not one mistake!")
        scene.text(at, words, 26, GOLD, bold=True, anchor="center", room=beside.width)


def _missed(scene: Scene, box: Box, quiz: Quiz) -> None:
    heading = _("The right moves that you missed")
    scene.text(Point(box.left, box.top + 12), heading, 17, CORAL, bold=True, room=box.width)
    lines = reasons.missed(quiz.missed)
    pitch = min(30 * scene.text_zoom, (box.height - 40) / len(lines))
    widest = max(scene.text_width(line, 17) for line in lines)
    size = min(17, 0.78 * pitch / scene.text_zoom, 17 * box.width / widest)  # one size for all
    for row, line in enumerate(lines):
        scene.text(
            Point(box.left, box.top + 36 + pitch * (row + 0.5)), line, size, MIST, room=box.width
        )
