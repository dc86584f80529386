"""The five rules and the chart, with marks where this player goes wrong."""

from functools import partial
from typing import NamedTuple

from ...coach import ACE, CELLS, Cell, CellRecord, Rule, cell_advice, chart, rule_for
from ...controller import reasons, wording
from ...language import _, ngettext, number, pgettext
from ...model import Move
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, PANEL, PAPER, SLATE
from ..widgets.odds import paint_odds
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 1000, 548
_COLUMNS = 10
_CELL_WIDTH, _CELL_HEIGHT = 28, 26
_GRIDS = {False: Point(28, 56), True: Point(358, 56)}  # the top left corners, hard and soft
_RULES = Box(658, 0, _WIDTH, 304)
_DETAIL = Box(330, 314, _WIDTH, _HEIGHT)
_COLOURS = {Move.HIT: (GOLD, INK), Move.STAND: (SLATE, PAPER)}
_MARKS = {GOLD: "#a3201a", SLATE: CORAL}


class _CellWords(NamedTuple):
    title: str
    rule: str
    figures: str
    record: str


def _words(cell: Cell, move: Move, record: CellRecord | None) -> _CellWords:
    title = _("{position}: hit") if move is Move.HIT else _("{position}: stand")
    text = _("You have not met this at the table yet.")
    if record:
        text = ngettext(
            "You have met this once. Mistakes: {wrong}.",
            "You have met this {count} times. Mistakes: {wrong}.",
            record.met,
        ).format(count=number(record.met), wrong=number(record.wrong))
    return _CellWords(
        title.format(position=reasons.position(cell)), *reasons.cell_reason(cell), text
    )


def _box_of(cell: Cell) -> Box:
    row, column = cell.total - (12 if cell.is_soft else 4), CELLS.index(cell) % _COLUMNS
    x, y = _GRIDS[cell.is_soft].moved(_CELL_WIDTH * column, _CELL_HEIGHT * row)
    return Box(x, y, x + _CELL_WIDTH, y + _CELL_HEIGHT)


_BOXES = {cell: _box_of(cell) for cell in CELLS}


class ChartDialog(Dialog):
    """Opens on the choice on the table, or else on the player's costliest cell."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, title := host.commands[Id.CHART].text)
        statistics = host.controller.recent_statistics()
        self._chart, self._records = chart(), statistics.records()
        self._weak_spots = statistics.losses()
        self._chosen = host.controller.consult_chart() or next(
            iter(self._weak_spots), Cell(16, False, 10)
        )
        self.on_point("<Button-1>", self._click)
        for key, by in {"Left": -1, "Right": 1, "Up": -_COLUMNS, "Down": _COLUMNS}.items():
            self.shortcuts.add(key, partial(self._move, by))
        self.button(_("Drill this hand"), self._practise, GOLD)
        words = [
            title,
            *map(reasons.rule_summary, Rule),
            *self._chosen_words(),
            _("The arrow keys move round the chart."),
        ]
        self.open((_WIDTH, _HEIGHT), self._paint_all, words, self.close_button())

    def _practise(self) -> None:
        self.closing(partial(self._host.controller.start_drill, [self._chosen]))()

    def _click(self, at: Point) -> None:
        self._choose(next((cell for cell, box in _BOXES.items() if box.holds(at)), self._chosen))

    def _move(self, by: int) -> None:
        self._choose(CELLS[(CELLS.index(self._chosen) + by) % len(CELLS)])

    def _choose(self, cell: Cell) -> None:
        self._chosen = cell
        self.redraw()
        self.say(*self._chosen_words())

    def _chosen_words(self) -> _CellWords:
        return _words(self._chosen, self._chart[self._chosen], self._records.get(self._chosen))

    def _paint_all(self, scene: Scene) -> None:
        letters = {
            Move.HIT: pgettext("letter for hit", "H"),
            Move.STAND: pgettext("letter for stand", "S"),
        }
        for is_soft, heading in (
            (False, _("Your hard total, by the dealer’s card")),
            (True, _("Your soft total")),
        ):
            at = Point(_GRIDS[is_soft].x - 28, 14)
            scene.text(at, heading, 16, GOLD, bold=True, room=308)
        for cell, box in _BOXES.items():
            self._paint_cell(scene, cell, box, letters[self._chart[cell]])
        ring = _BOXES[self._chosen].inset(-3)
        scene.box(ring, PAPER)
        scene.box(ring.inset(3), INK)
        self._paint_cell(scene, self._chosen, ring.inset(4), letters[self._chart[self._chosen]])
        _paint_legend(scene, letters)
        _paint_rules(scene, rule_for(self._chosen))
        self._paint_detail(scene, _DETAIL.inset(16))

    def _paint_cell(self, scene: Scene, cell: Cell, box: Box, letter: str) -> None:
        ground, colour = _COLOURS[self._chart[cell]]
        scene.box(box.inset(1), ground)
        scene.text(_BOXES[cell].centre, letter, 15, colour, bold=True, anchor="center")
        if cell in self._weak_spots:
            _paint_mark(scene, box.inset(1), ground)
        home = _BOXES[cell]
        if cell.up == 2:
            scene.text(Point(home.left - 6, home.centre.y), str(cell.total), 15, MIST, anchor="e")
        if home.top == _GRIDS[cell.is_soft].y:
            up = "A" if cell.up == ACE else str(cell.up)
            scene.text(Point(home.centre.x, home.top - 13), up, 15, MIST, anchor="center")

    def _paint_detail(self, scene: Scene, box: Box) -> None:
        words, advice = self._chosen_words(), cell_advice(self._chosen)
        scene.box(_DETAIL, PANEL, 10)
        scene.text(Point(box.left, box.top + 10), words.title, 22, bold=True, room=box.width)
        scene.text(Point(box.left, box.top + 42), words.rule, 16, room=box.width)
        scene.text(Point(box.left, box.top + 64), words.figures, 16, MIST, room=box.width)
        for place, move in enumerate(Move):
            left = box.left + (box.width + 40) / 2 * place
            room = Box(left, box.top + 90, left + (box.width - 40) / 2, box.top + 160)
            paint_odds(scene, room, move, advice.odds(move))
        colour = CORAL if self._chosen in self._weak_spots else MIST
        scene.text(Point(box.left, box.bottom - 8), words.record, 16, colour, room=box.width)


def _paint_mark(scene: Scene, cell: Box, ground: str) -> None:
    """A turned-down corner."""
    corner = Point(cell.right, cell.top)
    scene.polygon([corner, corner.moved(-10, 0), corner.moved(0, 10)], _MARKS[ground])


def _paint_legend(scene: Scene, letters: dict[Move, str]) -> None:
    for place, move in enumerate(Move):
        ground, colour = _COLOURS[move]
        box = Box.around(Point(40 + 140 * place, 513), 22, 20)
        scene.box(box, ground)
        scene.text(box.centre, letters[move], 15, colour, bold=True, anchor="center")
        scene.text(box.centre.moved(18, 0), _(wording.MOVES[move]), 15, MIST, room=106)
    scene.box(sample := Box.around(Point(40, 537), 22, 20), SLATE)
    _paint_mark(scene, sample, SLATE)
    scene.text(Point(58, 537), _("You have gone wrong here lately"), 15, MIST, room=260)


def _paint_rules(scene: Scene, current: Rule) -> None:
    scene.box(_RULES, PANEL, 10)
    left, right = _RULES.left + 14, _RULES.right - 10
    scene.text(Point(left, 20), _("Five rules"), 16, GOLD, bold=True, room=right - left)
    top = 40
    for rule, height in zip(Rule, (42, 44, 52, 60, 62), strict=True):
        badge = Box(left, top, left + 22, top + 22)
        ground, colour = (GOLD, INK) if rule is current else (SLATE, PAPER)
        scene.box(badge, ground, 11)
        scene.text(badge.centre, str(rule.value), 15, colour, bold=True, anchor="center")
        scene.paragraph(
            Box(left + 32, top + 1, right, top + height), reasons.rule_summary(rule), 16
        )
        top += height
