"""A move's full odds, in words and as a bar."""

from ...coach import Odds
from ...language import _, percent, percentages
from ...model import Move
from ...words import play
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import MIST, OUTCOMES


def in_words(odds: Odds) -> list[str]:
    names = _("win {share}"), _("tie {share}"), _("lose {share}")
    shares = zip(names, percentages(odds), strict=True)
    return [name.format(share=percent(share / 100)) for name, share in shares]


def paint_odds(scene: Scene, box: Box, move: Move, odds: Odds) -> None:
    """One row: the move, a bar of its three outcomes, and their figures."""
    y, words = box.centre.y, play.listed(in_words(odds))
    scene.text(Point(box.left, y), _(play.MOVES[move]), 15, bold=True, room=74)
    scene.bar(Box(box.left + 82, y - 4, box.left + 272, y + 4), odds, list(OUTCOMES.values()))
    scene.text(Point(box.left + 284, y), words, 15, MIST, room=box.width - 284)
