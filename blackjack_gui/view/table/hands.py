"""The cards on the table and their totals, at rest or in motion."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ...controller.steps import Action, Table
from ...language import _, pgettext
from ...model import BLACKJACK, Card, Hand, Outcome
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PAPER, Felt
from .animator import Motion, during, gathering, gentle, is_cheer, slowing
from .layout import FRAME, Layout

DEALER, PLAYER = 0, 1  # the sides, in the order of `Layout.seats`

Cards = tuple[Card | None, ...]


class _Placed(NamedTuple):
    at: Point
    card: Card | None
    turned: float = 1  # from face down, 0, to face up, 1


class _Badge(NamedTuple):
    figures: tuple[str, ...]  # the first that fits is shown
    caption: str = ""
    ground: str = ""


def cards_of(table: Table, side: int) -> Cards:
    return table.player if side == PLAYER else table.dealer


def paint_swept(scene: Scene, layout: Layout, table: Table, progress: float) -> None:
    """The two hands gather into one pile as they slide off the dealer's edge of the table."""
    away, share = Point(layout.middle.x, -layout.deck.height * 0.6), gathering(progress)
    for side, seat in enumerate(layout.seats(table)):
        cards = cards_of(table, side)
        for at, card in zip(seat.cards(len(cards)), cards, strict=True):
            scene.card(at.towards(away, share), card, layout.card_width, is_flying=True)


def paint_totals(
    scene: Scene, layout: Layout, felt: Felt, table: Table, moving: Sequence[Motion], side: int
) -> None:
    """One side's total, and the frame round its cards if they have won."""
    seat, cards = layout.seats(table)[side], cards_of(table, side)
    hand, room = seat.hand(len(cards)), seat.total(len(cards))
    for step, progress in moving:
        after, count = layout.seats(step.table)[side], len(cards_of(step.table, side))
        hand = hand.towards(after.hand(count), _making_room(progress))
        room = room.towards(after.total(count), _making_room(progress))
    has_won = table.outcome is (Outcome.WIN if side == PLAYER else Outcome.LOSE)
    has_hopped = table.is_cheering and not any(is_cheer(step) for step, _progress in moving)
    if has_won or (has_hopped and side == PLAYER):
        scene.box(hand.inset(-FRAME), GOLD if side == PLAYER else MIST, 19)
        scene.box(hand.inset(4 - FRAME), felt.well, 15)
    scene.part(_paint_badge, room, felt, _badge(cards, is_final=table.outcome is not None))


def paint_cards(scene: Scene, layout: Layout, table: Table, moving: Sequence[Motion]) -> None:
    dealers, players = (_placed(layout, table, moving, side) for side in (DEALER, PLAYER))
    lying = dealers[: len(table.dealer)] + players[: len(table.player)]
    flying = dealers[len(table.dealer) :] + players[len(table.player) :]
    for place, (at, card, turned) in enumerate(lying + flying):
        facing = math.cos(math.pi * turned) if card else 1
        scene.card(
            at, None if facing > 0 else card, layout.card_width, abs(facing), place >= len(lying)
        )


def _placed(layout: Layout, table: Table, moving: Sequence[Motion], side: int) -> list[_Placed]:
    cards = cards_of(table, side)
    placed = list(map(_Placed, layout.seats(table)[side].cards(len(cards)), cards))
    for step, progress in moving:
        after = cards_of(step.table, side)
        ends = layout.seats(step.table)[side].cards(len(after))
        if len(after) > len(placed):
            at = _flight(layout.deck.centre, ends[-1], progress)
            placed.append(_Placed(at, after[-1], during(progress, 0.25, 0.9)))
        if step.action is Action.TURN_HOLE and side == DEALER:
            placed[1] = _Placed(placed[1].at, after[1], gentle(progress))
        for place, (each, end) in enumerate(zip(placed[: len(cards)], ends, strict=False)):
            at = each.at.towards(end, _making_room(progress))
            if is_cheer(step) and side == PLAYER:  # the two cards hop, one after the other
                at = at.moved(0, -26 * math.sin(math.pi * during(progress - 0.25 * place, 0, 0.7)))
            placed[place] = each._replace(at=at)
    return placed


def _flight(start: Point, end: Point, progress: float) -> Point:
    """Across first and then down, which takes the player's card round the panel under the deck."""
    across = slowing(during(progress, 0, 1 if end.y == start.y else 0.62))
    return Point(start.towards(end, across).x, start.towards(end, gentle(progress**1.4)).y)


def _making_room(progress: float) -> float:
    """A hand shifts only as the new card comes near, so that no frame has much to repaint."""
    return gentle(during(progress, 0.4, 1))


def _badge(cards: Cards, is_final: bool) -> _Badge:
    hand = Hand(filter(None, cards))
    total = str(hand.total)
    if None in cards:
        return _Badge((f"{total} + ?",))
    if hand.is_blackjack:
        return _Badge((total,), _("Blackjack"), GOLD)
    if hand.is_bust:
        return _Badge((total,), pgettext("under a total", "Bust"), CORAL)
    if hand.is_soft and len(cards) > 1 and hand.total < BLACKJACK and not is_final:
        both = _("{low} or {high}").format(low=hand.hard_total, high=total)
        return _Badge((both, total), pgettext("under a total", "soft"))
    return _Badge((total,))


def _paint_badge(scene: Scene, room: Box, felt: Felt, badge: _Badge) -> None:
    fitting = (each for each in badge.figures if scene.text_width(each, 22, True) < room.width - 20)
    figure, zoom = next(fitting, badge.figures[-1]), scene.text_zoom
    if scene.text_width(badge.caption, 17, True) > 1.3 * (room.width - 16):
        badge = badge._replace(caption="")  # it would be too small to read, and the result says it
    widest = max(scene.text_width(figure, 22, True), scene.text_width(badge.caption, 17, True))
    width = min(max(widest + 32, 60), room.width)
    centre, inside = Point(room.right - width / 2, room.centre.y), width - 16
    height = (68 if badge.caption else 46) * zoom
    radius = 16 if badge.caption else 23
    scene.box(Box.around(centre, width, height), badge.ground or felt.well, radius)
    colour, lift = INK if badge.ground else PAPER, 12 * zoom * bool(badge.caption)
    scene.text(centre.moved(0, -lift), figure, 22, colour, bold=True, room=inside)
    if badge.caption:
        at = centre.moved(0, 14 * zoom)
        scene.text(at, badge.caption, 17, colour, bold=True, room=inside)
