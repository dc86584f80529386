"""The five rules with their reasons, and how well the player knows each."""

from collections.abc import Sequence

from ...coach import Rule
from ...coach.skill import GETTING_THERE, LEARNED
from ...controller import reasons
from ...controller.wording import sentences
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, SILVER, SKY, SLATE

_INDENT = 36


def paint_rules(
    scene: Scene, box: Box, firmness: Sequence[tuple[Rule, float | None]], marked: Rule | None
) -> None:
    head = 14 + 12 * scene.text_zoom
    words = [
        (reasons.rule_summary(rule), sentences(*reasons.rule_reasons(rule))) for rule, _ in firmness
    ]
    room = Box(box.left + _INDENT, box.top, box.right, box.bottom - len(words) * (head + 8))
    size, height = scene.fitting(room, [line for pair in words for line in pair], 16, 1)
    gap = 8 + (room.height - height) / len(words)
    top = box.top + gap / 2
    for (rule, share), (wording, reason) in zip(firmness, words, strict=True):
        _heading(scene, Box(box.left, top, box.right, top + head), rule, share, rule is marked)
        text = room._replace(top=top + head)
        scene.paragraphs(text, [(wording, PAPER), (reason, SILVER)], size, 1)
        heights = (scene.paragraph_height(room.width, line, size) for line in (wording, reason))
        top += head + sum(heights) + 2 + gap


def _heading(scene: Scene, box: Box, rule: Rule, firmness: float | None, is_marked: bool) -> None:
    y, room = box.centre.y - 2, box.width - _INDENT
    badge = Box.around(Point(box.left + 13, y), 26, 26)
    scene.box(badge, GOLD if is_marked else SLATE, 13)
    colour, size = INK if is_marked else PAPER, 16 / scene.text_zoom
    scene.text(badge.centre, str(rule.value), size, colour, bold=True, anchor="center")
    standing = reasons.firmness(firmness)
    taken = min(scene.text_width(standing, 14), room * 0.36)
    scene.text(Point(box.right, y), standing, 14, _colour(firmness), anchor="e", room=room * 0.36)
    at = Point(box.left + _INDENT, y)
    scene.text(at, reasons.rule_name(rule), 16, GOLD, bold=True, room=room - taken - 10)


def _colour(firmness: float | None) -> str:
    if firmness is None:
        return SILVER
    if firmness >= LEARNED:
        return SKY
    return MIST if firmness >= GETTING_THERE else CORAL
