"""A move's full odds, in words and as a bar."""

from ...coach import Odds
from ...controller import wording
from ...language import _, percent, percentages
from ...model import Move
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import MIST, OUTCOMES


def in_words(odds: Odds) -> list[str]:
    names = _("win {share}"), _("tie {share}"), _("lose {share}")
    shares = zip(names, percentages(odds), strict=True)
    return [name.format(share=percent(share / 100)) for name, share in shares]


def paint_odds(scene: Scene, box: Box, move: Move, odds: Odds) -> None:
    name, y = _(wording.MOVES[move]), box.top + 8
    scene.text(Point(box.left, y), name, 15, bold=True, room=box.width * 0.25)
    words = wording.listed(in_words(odds))
    scene.text(Point(box.right, y), words, 14, MIST, anchor="e", room=box.width * 0.73)
    scene.bar(Box(box.left, y + 13, box.right, y + 21), odds, list(OUTCOMES.values()))
