"""Draws a part of a rule as a strip: the player's totals, the dealer's cards, and the move."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from ...coach import ACE, CELLS
from ...coach.memory import PARTS
from ...coach.strategy import Part, part_of
from ...language import _, pgettext
from ...model import Card, Move
from ...words import chart, play
from ..drawing import art
from ..drawing.geometry import Box
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, INK, PANEL, PAPER, SILVER, SLATE

HEIGHT = 52
_COLUMNS = (0, 0.29), (0.31, 0.785), (0.805, 1)  # where each starts and ends, across the strip
_STIFF = range(12, 17)  # the totals for which the dealer's card decides the move
_INDEX = 0.225, 0.4  # the corner of a card that names it, as shares of the card's width


def columns(box: Box) -> list[Box]:
    """For the totals, the dealer's cards and the move."""
    spans = ((box.left + box.width * share for share in each) for each in _COLUMNS)
    return [box._replace(left=left, right=right) for left, right in spans]


def with_exception(part: Part) -> list[Part]:
    """A rule's advice to stand is untrue without its exception, so they are drawn together."""
    exceptions = [each for each in PARTS if each.rule is part.rule and each.is_exception]
    return [part, *exceptions] if part.move is Move.STAND else [part]


def paint(scene: Scene, box: Box, parts: Sequence[Part]) -> None:
    """One strip under another. An exception that follows its rule has "but" to its left."""
    for place, part in enumerate(parts):
        at = box.centre.moved(0, HEIGHT * (place - (len(parts) - 1) / 2))
        _strip(scene, Box.around(at, box.width, HEIGHT), part)
        if part.is_exception and place:
            word, size = pgettext("before an exception", "but"), 17 / scene.text_zoom
            scene.text(at._replace(x=box.left - 8), word, size, GOLD, anchor="e", room=42)


def _strip(scene: Scene, box: Box, part: Part) -> None:
    """Each total and card has the same place in every strip, so the rules can be compared."""
    cells = [cell for cell in CELLS if part_of(cell) == part]
    totals, ups = sorted({cell.total for cell in cells}), {cell.up for cell in cells}
    for_totals, for_cards, for_move = columns(Box.around(box.centre, box.width, 36))
    if set(totals) <= set(_STIFF):
        for total, slot in zip(_STIFF, slots(for_totals, len(_STIFF)), strict=True):
            _tile(scene, slot, str(total) if total in totals else "", SLATE, PAPER)
    else:
        _tile(scene, for_totals.inset(1), chart.span(totals, cells[0].is_soft), SLATE, PAPER)
    if len(ups) == len(chart.UP_CARDS):
        _tile(scene, for_cards.inset(1), _("any card"), PANEL, SILVER)
    else:
        for up, slot in zip(chart.UP_CARDS, slots(for_cards, len(chart.UP_CARDS)), strict=True):
            if up in ups:
                up_card(scene, slot, up)
            else:
                scene.box(Box.around(slot.centre, slot.width, 44), PANEL, 4)
    tip = for_move.centre._replace(x=for_move.left + 9)
    colour = GOLD if part.move is Move.HIT else PAPER
    scene.polygon([tip, tip.moved(-9, -9), tip.moved(-9, 9)], colour)
    word, size = _(play.MOVES[part.move]), 22 / scene.text_zoom**0.7
    scene.text(tip.moved(9, 0), word, size, colour, bold=True, room=for_move.width - 18, anchor="w")


def slots(box: Box, count: int) -> list[Box]:
    """Equal places side by side, with a hair between them."""
    step = box.width / count
    lefts = (box.left + step * place for place in range(count))
    return [box._replace(left=left, right=left + step).inset(1.5) for left in lefts]


def up_card(scene: Scene, box: Box, up: int) -> None:
    """Only its corner, as in a fanned hand: a whole card so small could not be read."""
    size = scene.images.pixels(box.width), scene.images.pixels(box.width * _INDEX[1] / _INDEX[0])
    scene.picture(box.centre, scene.images.keep((up, size), partial(_corner, up, size)))


def _corner(up: int, size: tuple[int, int]) -> Image.Image:
    card = Card("A" if up == ACE else str(up), "SH"[up % 2])
    face = art.face(card, round(size[0] / _INDEX[0])).crop((1, 1, size[0] + 1, size[1] + 1))
    outline = art.rounded(*size, max(2, size[0] // 6))
    return Image.composite(art.on_ground(face, PAPER), Image.new("RGB", size, INK), outline)


def _tile(scene: Scene, box: Box, text: str, ground: str, colour: str) -> None:
    scene.box(box, ground if text else PANEL, 6)
    size, is_bold = 18 / scene.text_zoom**0.7, colour == PAPER
    scene.text(box.centre, text, size, colour, bold=is_bold, room=box.width - 6)
