"""The places that explain themselves when the pointer rests on them."""

from collections.abc import Iterator
from typing import NamedTuple

from ...controller.steps import Table
from ...language import _
from ...model import Hand
from ..commands import Command, Commands, Id
from ..desktop import keys
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import INK, PAPER, SLATE
from .layout import Layout


class Spot(NamedTuple):
    """A place, its explanation, its key, and the command that a click there runs."""

    box: Box
    text: str
    key: str = ""
    command: Command | None = None

    @classmethod
    def of(cls, box: Box, command: Command) -> "Spot":
        return cls(box, command.text if command.problem() else _(command.tip), command.key, command)


def spots(layout: Layout, commands: Commands, table: Table) -> Iterator[Spot]:
    """Those on the canvas. The buttons are widgets of their own."""
    places = {Id.SOUND: layout.sound}
    if not table.ending:
        places |= {Id.COPY_SEED: layout.seed, Id.NEXT if table.quiz else Id.DEAL: layout.deck}
    places |= {Id.TODAY: layout.today} if table.is_today_waiting else {}
    for name, box in places.items():
        if commands[name].is_available():
            yield Spot.of(box, commands[name])
    if table.hint_costs_star:
        hint, hit = layout.button(Id.HINT, table), layout.button(Id.HIT, table)
        star = _("A match with no mistakes and no hints earns a star")
        yield Spot(hint._replace(left=hint.right, right=hit.left), star)
    if table.player:
        dealer, player = layout.seats(table)
        key = commands[Id.TELL].key if commands[Id.TELL].is_available() else ""
        yield Spot(dealer.total(len(table.dealer)), _dealers_total(table), key)
        yield Spot(player.total(len(table.player)), _players_total(Hand(table.player)), key)


def _dealers_total(table: Table) -> str:
    if None in table.dealer:
        return _("The dealer’s total so far. The second card is still face down")
    return _("The dealer’s total. The dealer takes cards until reaching 17")


def _players_total(hand: Hand) -> str:
    if hand.is_soft:
        return _("Your total. It is soft: the ace counts 11, or 1 if you need it to")
    return _("Your total. Over 21 is a bust")


def paint(scene: Scene, layout: Layout, spot: Spot) -> None:
    """Above its place, and above the bar, whose buttons would cover it."""
    key, zoom = keys.label(spot.key), scene.text_zoom
    cap = scene.text_width(key, 17, bold=True) + 18 if key else 0
    width = min(scene.text_width(spot.text, 17) + 28 + (cap and cap + 6), layout.width - 20)
    x = min(max(spot.box.centre.x, width / 2 + 10), layout.width - width / 2 - 10)
    y = max(min(spot.box.top, layout.felt.bottom) - 6 - 19 * zoom, 6 + 19 * zoom)
    box = Box.around(Point(x, y), width, 38 * zoom)
    scene.backdrop(box)  # a tip may lie on anything
    scene.box(box, PAPER, 10)
    scene.box(box.inset(1), INK, 9)
    scene.text(Point(box.left + 14, y), spot.text, 17, room=width - 26 - cap)
    if key:
        keycap = Box.around(Point(box.right - 7 - cap / 2, y), cap, 26 * zoom)
        scene.box(keycap, SLATE, 6)
        scene.text(keycap.centre, key, 17, bold=True, anchor="center")
