"""The chart of the five rules, with marks where this player goes wrong."""

from functools import partial

from ...coach import Cell, Progress, cell_advice, rule_move
from ...language import _
from ...model import Move
from ...words import chart as words
from ...words import play
from ...words.chart import ROWS, UP_CARDS
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.prose import Line, panel, write
from ..drawing.theme import CORAL, GOLD, INK, PAPER, SILVER, SLATE
from ..shell import Shell
from ..widgets import odds
from . import strips
from .page import Action, Page

_COLOURS = {Move.HIT: (GOLD, INK), Move.STAND: (SLATE, PAPER)}  # of a square, and of its word
_EXAMPLE = Cell(total=15, is_soft=False, up=9)
_ARROWS = {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}


class Chart(Page):
    """A square for each total and dealer's card, and beside them the chosen one explained."""

    command = Id.CHART

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        progress = Progress(read_choices=shell.controller.history.choices)
        weak_spots = list(progress.memory.weak_spots())
        self._marked = {words.place_of(cell): cell for cell in reversed(weak_spots)}
        self._boxes: dict[tuple[int, int], Box] = {}
        self._chosen = words.place_of(weak_spots[0] if weak_spots else _EXAMPLE)
        self.on_mouse("<Button-1>", self._click)
        for key, by in _ARROWS.items():
            self.shortcuts.add(key, partial(self._move, *by))

    def note(self) -> str:
        return words.terms()

    def spoken(self) -> list[str]:
        return [*self._spoken_cell(), _("The arrow keys move round the chart.")]

    def actions(self) -> list[Action]:
        return [Action(_("Practise this hand"), self.drill(cells=[self._cell(self._chosen)]), GOLD)]

    def paint(self, room: Box) -> None:
        divide = room.right - 320
        self._paint_grid(panel(self.scene, room._replace(right=divide - 12)))
        self._paint_detail(panel(self.scene, room._replace(left=divide)))

    def _cell(self, place: tuple[int, int]) -> Cell:
        return self._marked.get(place) or words.cell_at(*place)

    def _click(self, at: Point) -> None:
        if place := next((place for place, box in self._boxes.items() if box.holds(at)), None):
            self._choose(place)

    def _move(self, down: int, right: int) -> None:
        row, column = self._chosen
        self._choose(((row + down) % len(ROWS), (column + right) % len(UP_CARDS)))

    def _choose(self, place: tuple[int, int]) -> None:
        self._chosen = place
        self.redraw()
        self.shell.say(*self._spoken_cell())

    def _spoken_cell(self) -> list[str]:
        cell = self._cell(self._chosen)
        chances = (play.odds_in_words(move, cell_advice(cell).odds(move)) for move in Move)
        return [*(line.text for line in self._lines()), *chances]

    def _lines(self) -> list[Line]:
        verdict, *reasons = words.of_cell(self._cell(self._chosen))
        lines = [Line(verdict, GOLD, 21, bold=True), *(Line(each, gap=12) for each in reasons)]
        if self._chosen in self._marked:
            lines.append(Line(words.weak_spot(), CORAL, gap=20))
        return lines

    def _paint_grid(self, box: Box) -> None:
        scene, size = self.scene, 16 / self.scene.text_zoom**0.7
        yours, dealers, _move = words.headings()
        head = Box(box.left + 136, box.top + 22, box.right, box.top + 76)
        at = Point(head.centre.x, box.top + 6)
        scene.text(at, dealers, size, SILVER, room=head.width)
        scene.text(Point(head.left - 74, head.bottom - 14), yours, size, SILVER, room=130)
        for up, slot in zip(UP_CARDS, strips.slots(head, len(UP_CARDS)), strict=True):
            strips.up_card(scene, Box.around(slot.centre, 28, 50), up)
        step, labels = (box.bottom - head.bottom - 20) / len(ROWS), {}
        for row, (totals, is_soft) in enumerate(ROWS):
            top = head.bottom + 4 + step * row + 16 * is_soft
            line = head._replace(top=top, bottom=top + step)
            label = Line(words.span(totals, is_soft), size=size + 1, bold=True, gap=0)
            labels[line._replace(left=box.left - 8, right=line.left - 4)] = [label]
            for column, slot in enumerate(strips.slots(line, len(UP_CARDS))):
                self._boxes[row, column] = slot.inset(-1.5)
        write(scene, labels, is_centred=True)
        scene.box(self._boxes[self._chosen].inset(-1.5), PAPER)
        scene.box(self._boxes[self._chosen].inset(1.5), INK)
        for place, square in self._boxes.items():
            self._paint_square(square.inset(1.5), place)

    def _paint_square(self, box: Box, place: tuple[int, int]) -> None:
        scene, move, is_marked = self.scene, rule_move(self._cell(place)), place in self._marked
        ground, colour = _COLOURS[move]
        scene.box(face := box.inset(2.5) if place == self._chosen else box, ground)
        word, size = words.in_a_square(move), 15 / scene.text_zoom**0.7
        scene.text(box.centre, word, size, colour, bold=True, room=face.width - 2)
        if is_marked:  # but not with a cross, which would seem to forbid the square's move
            scene.box(badge := Box.around(Point(box.right - 6, box.top + 6), 16, 16), INK)
            scene.box(badge.inset(1), CORAL)
            scene.text(badge.centre, "!", 13 / scene.text_zoom, INK, bold=True)

    def _paint_detail(self, box: Box) -> None:
        cell, scene = self._cell(self._chosen), self.scene
        for_odds = box._replace(top=box.bottom - odds.height(scene), right=box.right - 2)
        caption = box._replace(top=for_odds.top - 48, bottom=for_odds.top - 6)
        (first, second), up = words.example(cell)
        left, right, y = box.left + 44, box.right - 44, box.top + 86
        for x, card in ((left, first), (left + 60, second), (right, up)):
            scene.card(Point(x, y), card, 88)
        for x, name in ((left + 30, _("You")), (right, _("Dealer"))):
            at, size = Point(x, box.top + 6), 16 / scene.text_zoom**0.7
            scene.text(at, name, size, SILVER, room=100)
        write(scene, {box._replace(top=y + 68, bottom=caption.top): self._lines()})
        write(scene, {caption: [Line(_("On average, with such a total:"), SILVER, 16)]})
        odds.paint(scene, for_odds, cell_advice(cell))
