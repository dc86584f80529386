"""Paints one frame of the table: as it lies, or part of the way through a step."""

import math

from ... import wording
from ...model import ALL_POINTS, Card, Move, Outcome
from ...steps import Action, Phase, Step, Table
from ..drawing import theme
from ..drawing.geometry import CARD_WIDTH, Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, CORAL, GOLD, INK, MIST, PAPER, SILVER
from .layout import Layout, Seat

Cards = tuple[Card | None, ...]

_PLAQUES = {Outcome.WIN: (GOLD, INK), Outcome.PUSH: (MIST, INK), Outcome.LOSE: (INK, CORAL)}


class Painter:
    """Words and numbers come from `table`, so nothing gives the step's end away."""

    def __init__(self, scene: Scene, layout: Layout, felt: theme.Felt, table: Table) -> None:
        self._scene = scene
        self._layout = layout
        self._felt = felt
        self._table = table

    def paint(self, step: Step | None, progress: float, seed_caption: str) -> None:
        table, layout = self._table, self._layout
        action, after = step or (Action.SHOW, table)
        with self._scene.frame():
            self._furniture(seed_caption)
            self._score(
                layout.dealer, "DEALER", ALL_POINTS - table.points, ALL_POINTS - after.points
            )
            self._score(layout.player, "YOU", table.points, after.points)
            self._coach()
            if table.phase is Phase.MATCH_OVER:
                self._banner(1)
                self._ending()
            else:
                self._message()
            self._total(layout.dealer, table.dealer, len(after.dealer), progress)
            self._total(layout.player, table.player, len(after.player), progress)
            self._hand(layout.dealer, table.dealer, after.dealer, progress)
            self._hand(layout.player, table.player, after.player, progress)
            if action is Action.MOVE_POINT:
                self._crossing_chip(after.points, progress)
            elif action is Action.END_MATCH:
                self._banner(_ease_out(progress))

    def _furniture(self, seed_caption: str) -> None:
        scene, layout = self._scene, self._layout
        rail = layout.felt.bottom
        scene.box(Box(0, rail, layout.width + 1, layout.height + 1), INK)
        scene.box(Box(0, rail, layout.width + 1, rail + 3), BRASS)
        scene.text(layout.house_rules, wording.HOUSE_RULES, 15, MIST, anchor="center")
        x, y = layout.seed
        scene.text(Point(x, y - 11), seed_caption, 15, SILVER, anchor="e", tag="seed")
        seed = wording.seed(self._table.seed)
        scene.text(Point(x, y + 11), seed, 17, MIST, anchor="e", room=130, tag="seed")
        scene.card(layout.deck, None, depth=3)

    def _score(self, seat: Seat, name: str, points: int, points_after: int) -> None:
        scene = self._scene
        scene.text(Point(seat.left, seat.y - 80), name, 17, MIST, bold=True)
        scene.text(Point(seat.left, seat.y - 34), str(points), 60, bold=True)
        beside = seat.left + scene.text_width(str(points), 60, bold=True) + 9
        scene.text(Point(beside, seat.y - 19), "point" if points == 1 else "points", 17, MIST)
        for place in range(min(points, points_after)):
            scene.picture(seat.chip(place), scene.images.chip())

    def _crossing_chip(self, points_after: int, progress: float) -> None:
        most = max(self._table.points, points_after)
        players, dealers = (
            self._layout.player.chip(most - 1),
            self._layout.dealer.chip(ALL_POINTS - most),
        )
        start, end = (dealers, players) if points_after == most else (players, dealers)
        share = (1 - math.cos(math.pi * progress)) / 2
        x, y = start.towards(end, share)
        self._scene.picture(Point(x + 50 * math.sin(math.pi * share), y), self._scene.images.chip())

    def _hand(self, seat: Seat, cards: Cards, after: Cards, progress: float) -> None:
        starts = [*seat.cards(len(cards)), self._layout.deck]
        for place, end in enumerate(seat.cards(len(after))):
            card, was_dealt = after[place], place < len(cards)
            at = starts[place].towards(
                end, _making_room(progress) if was_dealt else _ease_out(progress)
            )
            if card is None or (was_dealt and cards[place]):
                self._scene.card(at, card)
            else:
                self._turning_card(at, card, progress if was_dealt else (progress - 0.3) / 0.7)

    def _turning_card(self, at: Point, card: Card, progress: float) -> None:
        facing = math.cos(math.pi * max(0, progress))
        self._scene.card(at, None if facing > 0 else card, CARD_WIDTH, max(abs(facing), 0.03))

    def _total(self, seat: Seat, cards: Cards, count_after: int, progress: float) -> None:
        if cards:
            text = wording.visible_total(cards)
            x, y = seat.total(len(cards)).towards(seat.total(count_after), _making_room(progress))
            room = self._layout.coach.left - 6 - x
            width = min(self._scene.text_width(text, 22, bold=True) + 36, room)
            centre = Point(x + width / 2, y)
            colour = CORAL if text.startswith("bust") else PAPER
            self._scene.box(Box.around(centre, width, 44), self._felt.well, 22)
            self._scene.text(centre, text, 22, colour, bold=True, anchor="center", room=width - 20)

    def _message(self) -> None:
        table, scene = self._table, self._scene
        room = self._layout.right - self._layout.left
        x, y = self._layout.middle
        y -= 12 * len(table.notes)
        ground, colour = _PLAQUES[table.outcome] if table.outcome else ("", PAPER)
        if ground:
            width = min(scene.text_width(table.headline, 28, bold=True) + 56, room)
            scene.box(Box.around(Point(x, y), width, 52), ground, 26)
        scene.text(
            Point(x, y), table.headline, 28, colour, bold=True, anchor="center", room=room - 40
        )
        for line, note in enumerate(table.notes):
            at = Point(x, y + (42 if ground else 36) + 22 * line)
            scene.text(at, note, 17, anchor="center", room=room)

    def _banner(self, opened: float) -> None:
        banner = self._layout.banner
        trim = GOLD if self._table.outcome is Outcome.WIN else BRASS
        for colour, inset in ((trim, 0), (INK, 3)):
            height = max(0, (banner.height - 2 * inset) * opened)
            self._scene.box(Box.around(self._layout.middle, banner.width + 2, height), colour)

    def _ending(self) -> None:
        table, (x, y) = self._table, self._layout.middle
        room = self._layout.right - self._layout.left - 400
        colour = GOLD if table.outcome is Outcome.WIN else PAPER
        y -= 4 + 9 * len(table.notes)
        self._scene.text(Point(x, y), table.headline, 40, colour, bold=True, anchor="center")
        for line, note in enumerate(table.notes):
            at = Point(x, y + 37 + 20 * line)
            self._scene.text(at, note, 16, MIST, anchor="center", room=room)

    def _coach(self) -> None:
        advice, chance = self._table.advice, self._table.match_chance
        if not advice and chance is None:
            return
        scene, panel = self._scene, self._layout.coach
        left, right, room = panel.left + 14, panel.right - 14, panel.width - 28
        scene.box(panel if advice else panel._replace(top=panel.bottom - 46), self._felt.well, 12)
        if chance is not None:
            at = Point(left, panel.bottom - 23)
            scene.text(at, f"{chance:.0%} to win the match", 16, GOLD, room=room)
        if not advice:
            return
        verdict = wording.MOVES[advice.best].lower() + (", just" if advice.is_near_tie else "")
        scene.text(Point(left, panel.top + 26), f"Coach: {verdict}", 20, GOLD, bold=True)
        for row, move in enumerate(Move):
            odds, y = advice.odds(move), panel.top + (59 + 65 * row if chance else 66 + 78 * row)
            scene.text(Point(left, y), wording.MOVES[move], 16, bold=True)
            scene.bar(Box(left, y + 13, right, y + 24), odds, list(theme.OUTCOMES.values()))
            labels = [f"win {odds.win:.0%}", f"push {odds.push:.0%}", f"lose {odds.lose:.0%}"]
            if scene.text_width("win 00% · push 00% · lose 00%", 12) > room:
                labels = labels[::2]
            scene.text(Point(left, y + 38), " · ".join(labels), 14, MIST, room=room)


def _making_room(progress: float) -> float:
    """A hand waits a moment before it shifts, so the frame that answers a click is a small one."""
    return _ease_out(max(0, (progress - 0.1) / 0.9))


def _ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3
