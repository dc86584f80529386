"""Each move's chances of a win, a tie and a loss, as figures over one bar."""

from ...coach import Advice
from ...language import _, percent
from ...model import Move
from ...words import play
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, PAPER, SKY, blend

COLOURS = SKY, "#d3d8da", CORAL  # of a win, a tie and a loss
_NAME = 0.31  # the share of the width that is for the move's name


def height(scene: Scene) -> float:
    return 30 + 60 * scene.text_zoom


def paint(scene: Scene, box: Box, advice: Advice) -> None:
    """The columns are in the order of the bar's parts, so it can be read without its colours."""
    zoom = scene.text_zoom
    width = box.width * (1 - _NAME) / 3
    rights = [box.right - width * place for place in (2, 1, 0)]
    for right, name, colour in zip(rights, play.outcome_names(), COLOURS, strict=True):
        at, colour = Point(right, box.top + 7 * zoom), blend(colour, PAPER, 0.2)
        scene.text(at, name, 14, colour, anchor="e", room=width - 4)
    for row, move in enumerate(Move):
        y, odds = box.top + 28 * zoom + row * (18 + 21 * zoom), advice.odds(move)
        name = _(play.MOVES[move])
        scene.text(Point(box.left, y), name, 17, bold=True, room=box.width * _NAME, anchor="w")
        for right, share in zip(rights, odds, strict=True):
            scene.text(Point(right, y), percent(share), 16, PAPER, anchor="e", room=width - 4)
        left, top = box.left, y + 3 + 9 * zoom
        for share, colour in zip(odds, COLOURS, strict=True):
            length = (box.width + 2) * share
            if share:  # each part ends in a gap, and even the smallest shows
                scene.box(Box(left, top, left + max(length - 2, 1), top + 9), colour)
            left += length
