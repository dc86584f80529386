"""A move's odds, as the table and the chart both show them."""

from ...coach import Odds
from ...controller import wording
from ...language import _, percent, percentages
from ...model import Move
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import MIST, OUTCOMES


def paint_odds(scene: Scene, box: Box, move: Move, odds: Odds) -> None:
    """A move's name, a bar of its three outcomes, and their figures."""
    left, right, y = box.left, box.right, box.top + 12
    win, push, lose = (percent(each / 100) for each in percentages(odds))
    half = box.width / 2 - 3
    scene.text(Point(left, y), _(wording.MOVES[move]), 17, bold=True, room=half)
    pushes = _("push {share}").format(share=push)
    scene.text(Point(right, y), pushes, 17, MIST, anchor="e", room=half)
    scene.bar(Box(left, y + 16, right, y + 27), odds, list(OUTCOMES.values()))
    scene.text(Point(left, y + 44), _("win {share}").format(share=win), 17, MIST, room=half)
    loses = _("lose {share}").format(share=lose)
    scene.text(Point(right, y + 44), loses, 17, MIST, anchor="e", room=half)
