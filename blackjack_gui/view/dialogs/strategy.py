"""The chart of the five rules, with marks where this player goes wrong."""

from functools import partial
from typing import NamedTuple

from ...coach import ACE, Cell, cell_advice, rule_move
from ...language import _, pgettext
from ...model import Move
from ...words import play, reasons
from ..commands import Id
from ..drawing import symbols
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, INK, MIST, PANEL, PAPER, SILVER, SLATE
from ..widgets import odds
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 800, 580
_LABELS, _CELL_WIDTH, _CELL_HEIGHT = 100, 70, 33
_DETAIL = Box(0, 472, _WIDTH, _HEIGHT)
_UP_CARDS = (*range(2, 11), ACE)
_COLOURS = {Move.HIT: (GOLD, INK), Move.STAND: (SLATE, PAPER)}


class _Row(NamedTuple):
    """One total, or several that are all played alike. `total` is the one nearest to a change."""

    is_soft: bool
    totals: range
    total: int

    @property
    def label(self) -> str:
        if len(self.totals) == 1:
            return str(self.total)
        text = _("{total} or less") if self.total == self.totals[-1] else _("{total} or more")
        return text.format(total=self.total)


_ROWS = [
    _Row(False, range(4, 12), 11),
    *(_Row(False, range(total, total + 1), total) for total in range(12, 17)),
    _Row(False, range(17, 21), 17),
    _Row(True, range(12, 18), 17),
    _Row(True, range(18, 19), 18),
    _Row(True, range(19, 21), 19),
]


def _place_of(cell: Cell) -> tuple[int, int]:
    """Its row and its column."""
    rows = (n for n, row in enumerate(_ROWS) if row.is_soft == cell.is_soft)
    return next(n for n in rows if cell.total in _ROWS[n].totals), _UP_CARDS.index(cell.up)


def _box_at(row: int, column: int) -> Box:
    left = _LABELS + _CELL_WIDTH * column
    top = 74 + _CELL_HEIGHT * row + 34 * _ROWS[row].is_soft
    return Box(left, top, left + _CELL_WIDTH, top + _CELL_HEIGHT)


_BOXES = {
    (row, column): _box_at(row, column)
    for row in range(len(_ROWS))
    for column in range(len(_UP_CARDS))
}


class ChartDialog(Dialog):
    """Opens on the player's costliest weak spot."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, title := host.commands[Id.CHART].text)
        weak_spots = list(host.controller.history.progress().memory.weak_spots())
        self._marked = {_place_of(cell): cell for cell in reversed(weak_spots)}
        self._chosen = next(iter(weak_spots), Cell(15, False, 9))
        self.on_point("<Button-1>", self._click)
        for key, by in {"Left": (0, -1), "Right": (0, 1), "Up": (-1, 0), "Down": (1, 0)}.items():
            self.shortcuts.add(key, partial(self._move, *by))
        self.button(_("Practise this hand"), self._practise, GOLD)
        words = [title, *self._chosen_words(), _("The arrow keys move round the chart.")]
        self.open((_WIDTH, _HEIGHT), self._paint_all, words, self.close_button())

    def _practise(self) -> None:
        self.closing(partial(self._host.controller.start_drill, [self._chosen]))()

    def _click(self, at: Point) -> None:
        if place := next((place for place, box in _BOXES.items() if box.holds(at)), None):
            self._choose(*place)

    def _move(self, down: int, right: int) -> None:
        row, column = _place_of(self._chosen)
        self._choose((row + down) % len(_ROWS), (column + right) % len(_UP_CARDS))

    def _choose(self, row: int, column: int) -> None:
        self._chosen = self._cell_at(row, column)
        self.redraw()
        self.say(*self._chosen_words())

    def _cell_at(self, row: int, column: int) -> Cell:
        usual = Cell(_ROWS[row].total, _ROWS[row].is_soft, _UP_CARDS[column])
        return self._marked.get((row, column), usual)

    def _chosen_words(self) -> list[str]:
        cell, advice = self._chosen, cell_advice(self._chosen)
        mark = _("You have gone wrong here lately") if _place_of(cell) in self._marked else ""
        chances = (play.odds_in_words(move, advice.odds(move)) for move in Move)
        return [reasons.answer(cell), mark, self._why(), *chances]

    def _why(self) -> str:
        """A cell's odds are an average, so even a close one has hands with one right move."""
        if not cell_advice(self._chosen).is_near_tie:
            return reasons.why(self._chosen)
        if _place_of(self._chosen) in self._marked:
            return _("With some cards either move is right here, but not with the ones you had.")
        return _("With some cards this is a close call, and either move is right.")

    def _paint_all(self, scene: Scene) -> None:
        _paint_headings(scene)
        chosen = _place_of(self._chosen)
        for place, box in _BOXES.items():
            if place != chosen:
                self._paint_cell(scene, place, box.inset(1))
        scene.box(_BOXES[chosen].inset(-2), PAPER)
        scene.box(_BOXES[chosen].inset(1), INK)
        self._paint_cell(scene, chosen, _BOXES[chosen].inset(3))
        for place in self._marked:
            _paint_mark(scene, Point(_BOXES[place].right - 11, _BOXES[place].centre.y))
        if self._marked:
            _paint_mark(scene, at := Point(_LABELS + 8, _DETAIL.top - 17))
            legend = _("You have gone wrong here lately")
            scene.text(at.moved(14, 0), legend, 15, MIST, room=480)
        self._paint_detail(scene, _DETAIL.inset(14))

    def _paint_cell(self, scene: Scene, place: tuple[int, int], box: Box) -> None:
        move = rule_move(self._cell_at(*place))
        ground, colour = _COLOURS[move]
        scene.box(box, ground)
        for_mark = 16 * (place in self._marked)
        word, at = _(play.MOVES[move]), box.centre.moved(-for_mark / 2, 0)
        scene.text(at, word, 14, colour, bold=True, anchor="center", room=box.width - 2 - for_mark)

    def _paint_detail(self, scene: Scene, box: Box) -> None:
        cell = self._chosen
        scene.box(_DETAIL, PANEL, 10)
        title, why = reasons.answer(cell), self._why()
        scene.text(Point(box.left, box.top + 6), title, 18, bold=True, room=480)
        scene.paragraph(Box(box.left, box.top + 24, 480, box.bottom), why, 16, MIST)
        odds.paint(scene, box._replace(left=520, top=box.top - 4), cell_advice(cell))


def _paint_headings(scene: Scene) -> None:
    grid = _LABELS
    at = Point((grid + _WIDTH) / 2, 8)
    scene.text(at, _("The dealer shows"), 15, MIST, anchor="center", room=_WIDTH - grid)
    for column, up in enumerate(_UP_CARDS):
        name = pgettext("over a column", "Ace") if up == ACE else str(up)
        at = Point(_BOXES[0, column].centre.x, 30)
        scene.text(at, name, 17, bold=True, anchor="center", room=_CELL_WIDTH)
    for is_soft, heading, meaning in (
        (False, _("Your hard total"), _("You have no ace, or it has dropped to 1.")),
        (True, _("Your soft total"), _("An ace counts 11, and can still drop to 1.")),
    ):
        first = next(n for n, row in enumerate(_ROWS) if row.is_soft == is_soft)
        at = Point(0, _BOXES[first, 0].top - 15)
        scene.text(at, heading, 16, GOLD, bold=True)
        taken = scene.text_width(heading, 16, bold=True) + 12
        scene.text(at.moved(taken, 0), meaning, 15, SILVER, room=_WIDTH - taken)
    for number, row in enumerate(_ROWS):
        at = Point(grid - 10, _BOXES[number, 0].centre.y)
        scene.text(at, row.label, 16, bold=True, anchor="e", room=_LABELS - 10)


def _paint_mark(scene: Scene, at: Point) -> None:
    scene.box(Box.around(at, 14, 14), INK, 7)
    cross = partial(symbols.mark, scene.images.pixels(12), False)
    scene.picture(at, scene.images.keep("cross", cross))
