"""The rules, each beside the cards that show it. The page fits the smallest window."""

from typing import NamedTuple

from ...language import _, pgettext
from ...model import Card
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, MIST, PANEL
from . import messages
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 672, 410
_TOP = 76
_CARD = 48


class _Tile(NamedTuple):
    cards: str  # "?" is a card face down
    heading: str
    text: str


def _goal() -> str:
    return _(
        "Get closer to 21 than the dealer, without going over. You each start with five points, "
        "and the winner of a hand takes one from the other. Take all ten to win the match."
    )


def _tiles() -> list[_Tile]:
    return [
        _Tile(
            "KS 5H",
            _("Hit or stand"),
            _(
                "Hit to take another card. Stand to keep what you have. On 21, or with five cards, "
                "you stand automatically."
            ),
        ),
        _Tile(
            "AH 6C",
            _("What the cards count"),
            _(
                "Jacks, queens and kings count 10. An ace counts 11 (a soft hand), or 1 if 11 "
                "would go over 21. Any hand that is not soft is hard."
            ),
        ),
        _Tile(
            "QD 6S 9C",
            pgettext("heading", "Bust"),
            _("Over 21 is a bust, and loses at once. If the dealer busts, you win."),
        ),
        _Tile(
            "10C ?",
            _("The hole card"),
            _(
                "The dealer’s face-down card. When you stand, the dealer turns it up, and takes "
                "cards until reaching 17 or more."
            ),
        ),
        _Tile(
            "9H 9S",
            pgettext("heading", "Push"),
            _("Equal totals are a tie, called a push. No point moves."),
        ),
        _Tile(
            "AS JH",
            _("Blackjack"),
            _(
                "21 in two cards. The dealer’s wins at once, even against yours. Yours counts as a "
                "plain 21."
            ),
        ),
    ]


def show(host: Host) -> None:
    title, goal, tiles = host.commands[Id.RULES].text, _goal(), _tiles()

    def paint(scene: Scene) -> None:
        messages.title(scene, title, _WIDTH)
        scene.paragraph(Box(0, 30, _WIDTH, _TOP), goal, 15)
        width, height = (_WIDTH + 8) / 2, (_HEIGHT - _TOP + 8) / 3
        for place, tile in enumerate(tiles):
            left, top = width * (place % 2), _TOP + height * (place // 2)
            _paint_tile(scene, Box(left, top, left + width - 8, top + height - 8), tile)

    dialog = Dialog(host, title)
    words = [title, goal, *(line for tile in tiles for line in (tile.heading, tile.text))]
    dialog.open((_WIDTH, _HEIGHT), paint, words, dialog.close_button())


def _paint_tile(scene: Scene, box: Box, tile: _Tile) -> None:
    scene.box(box, PANEL, 10)
    names = tile.cards.split()
    for place, name in enumerate(names):
        at = Point(box.left + 34 + 28 * place / (len(names) - 1), box.centre.y)
        scene.card(at, None if name == "?" else Card.parse(name), _CARD)
    left, right = box.left + 96, box.right - 6
    scene.text(Point(left, box.top + 16), tile.heading, 16, GOLD, bold=True, room=right - left)
    scene.paragraph(Box(left, box.top + 28, right, box.bottom - 2), tile.text, 15, MIST)
