"""What only a drill puts on the table: a place for each question, and how it was answered."""

from functools import partial

from ...controller.steps import Quiz, Table
from ...language import _
from ..drawing import art
from ..drawing.scene import Scene
from ..drawing.theme import Felt
from ..widgets import marks
from . import scores
from .layout import Layout


def paint(scene: Scene, layout: Layout, felt: Felt, table: Table, quiz: Quiz) -> None:
    """The two trays become one."""
    upper, lower = layout.trays
    of_all = _("{number} of {count}").format(number=table.hand, count=quiz.length)
    scores.label(scene, upper, _("QUESTION"), of_all)
    scores.label(scene, lower, _("RIGHT"), str(sum(quiz.marks)))
    scene.box(upper.box._replace(bottom=lower.box.bottom), felt.well, 18)
    size = upper.pitch - 8
    ring = partial(art.chip_place, scene.images.pixels(size), felt.well, False)
    for number in range(quiz.length):
        top, foot = upper.place(number % 2), lower.place(number % 2)
        at = top.towards(foot, number // 2 / max(1, (quiz.length - 1) // 2))
        if number < len(quiz.marks):
            marks.tick_or_cross(scene, at, size, quiz.marks[number], felt.well)
        else:
            scene.picture(at, scene.images.keep("unasked", ring))
