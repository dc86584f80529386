"""The five rules with their reasons, and how well the player knows each."""

from collections.abc import Sequence
from functools import partial

from ...coach import Rule
from ...coach.memory import GETTING_THERE, LEARNED
from ...words import reasons
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, SILVER, SKY, SLATE

_INDENT, _STANDING = 42, 110  # the widths of the columns before and after a rule
_LEAST_GAP = 10


def paint_rules(
    scene: Scene, box: Box, firmness: Sequence[tuple[Rule, float | None]], marked: Rule | None
) -> None:
    words = [(reasons.rule_summary(rule), reasons.rule_reason(rule)) for rule, _share in firmness]
    beside = _STANDING * any(share is not None for _rule, share in firmness)
    room = Box(box.left + _INDENT, box.top, box.right - beside, box.bottom - 5 * _LEAST_GAP)
    size, _height = scene.fitting(room, [line for pair in words for line in pair], 18, 2)
    small = 0.86 * size
    height_of = partial(scene.paragraph_height, room.width)
    heights = [(height_of(wording, size), height_of(reason, small)) for wording, reason in words]
    gap = (box.height - sum(map(sum, heights))) / len(words)
    top = box.top + gap / 2
    for (rule, share), (wording, reason), height in zip(firmness, words, heights, strict=True):
        y = top + 0.56 * size * scene.text_zoom
        _number(scene, Point(box.left + 14, y), rule, rule is marked)
        if share is not None:
            standing, at = reasons.firmness(share), Point(box.right, y)
            scene.text(at, standing, 14, _colour(share), anchor="e", room=_STANDING - 8)
        scene.paragraphs(room._replace(top=top), [(wording, PAPER)], size, 0)
        scene.paragraphs(room._replace(top=top + height[0] + 2), [(reason, SILVER)], small, 0)
        top += sum(height) + gap


def _number(scene: Scene, at: Point, rule: Rule, is_marked: bool) -> None:
    scene.box(Box.around(at, 28, 28), GOLD if is_marked else SLATE, 14)
    colour, size = INK if is_marked else PAPER, 16 / scene.text_zoom
    scene.text(at, str(rule.value), size, colour, bold=True, anchor="center")


def _colour(firmness: float) -> str:
    if firmness >= LEARNED:
        return SKY
    return MIST if firmness >= GETTING_THERE else CORAL
