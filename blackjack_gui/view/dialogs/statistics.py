"""Statistics: how well the player plays, their worst habits, and their matches."""

import math
from functools import partial

from ...coach import Habit, Progress
from ...language import _
from ...words import statistics as words
from ..audio import narration
from ..commands import Id
from ..drawing import symbols
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, MIST, PANEL, SKY, SLATE
from ..widgets.button import Look
from . import messages, past_matches, progress
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 980, 470
_GRAPH = Box(0, 74, 400, 330)
_HABITS = Box(410, 74, _WIDTH, 330)
_COUNTS = [Box(330 * n, 340, 330 * n + 320, _HEIGHT) for n in range(3)]
_HABIT_ROW, _MOST_HABITS = 68, 3
_MOST_PERIODS = 40


def show(host: Host) -> None:
    def show_figures(so_far: Progress) -> None:
        if so_far.matches:
            StatisticsDialog(host, so_far)
            return
        text = _("Finish a hand, and this window starts to show how well you play.")
        messages.tell(host, _("No statistics yet"), text)

    progress.with_statistics(host, show_figures)


class StatisticsDialog(Dialog):
    """It needs at least one finished hand."""

    def __init__(self, host: Host, so_far: Progress) -> None:
        super().__init__(host, host.commands[Id.STATISTICS].text)
        rates = [rate for _match, rate in so_far.mistake_rates(_MOST_PERIODS)]
        self._headline = words.headline(rates)
        self._habits = so_far.memory.habits()[:_MOST_HABITS]
        self._habit_words = list(map(words.habit, self._habits))
        self._counts = words.matches(so_far), words.daily(so_far), words.flawless(so_far)
        self._has_star = so_far.stars > 0
        area = Box(_GRAPH.left, _GRAPH.top + 36, _GRAPH.right, _GRAPH.bottom - 28)
        top = 10 * math.ceil(max([1, *rates]) / 10)
        self._graph = Graph(area, rates or [0], (0, top // 2, top))
        for row, habit in enumerate(self._habits):
            at = Point(_HABITS.right - 72, _habit_row(row).centre.y)
            look = Look(112, 34, SLATE, ground=PANEL)
            button = self.inner_button(at, _("Practise"), partial(self._practise, habit), look)
            button.spoken = narration.named(_("Practise"), self._habit_words[row][0])
        listed = self.closing(partial(past_matches.show, host))
        self.button(host.commands[Id.PAST_MATCHES].text, listed, left=True)
        said = [
            self._headline,
            *(line for each in self._habit_words for line in each),
        ]
        said += [line for each in self._counts for line in each]
        self.open((_WIDTH, _HEIGHT), self._paint_all, said, self.close_button())

    def _practise(self, habit: Habit) -> None:
        self.closing(partial(self._host.controller.start_drill, habit.cells))()

    def _paint_all(self, scene: Scene) -> None:
        messages.title(scene, self._headline, _WIDTH)
        scene.text(
            Point(0, 49), _("This judges your choices, and not your luck."), 17, MIST, room=_WIDTH
        )
        inside = _panel(scene, _GRAPH, _("Mistakes in 100 choices"))
        self._graph.draw(scene)
        caption = _("From your first match to now. Lower is better.")
        scene.text(Point(inside.left, inside.bottom - 10), caption, 15, MIST, room=inside.width)
        self._paint_habits(scene, _panel(scene, _HABITS, _("Habits that cost you most")))
        for box, count in zip(_COUNTS, self._counts, strict=True):
            _paint_count(scene, _panel(scene, box, count.title), count)
        if self._has_star:
            star = scene.images.keep("star", partial(symbols.star, scene.images.pixels(48)))
            scene.picture(Point(_WIDTH - 44, _COUNTS[-1].top + 42), star)

    def _paint_habits(self, scene: Scene, box: Box) -> None:
        for row, (name, gain) in enumerate(self._habit_words):
            top, right = _habit_row(row).top, box.right - 126
            scene.text(Point(box.left, top + 19), name, 16, bold=True, room=right - box.left)
            scene.paragraph(Box(box.left, top + 31, right, top + _HABIT_ROW), gain, 15, MIST)
        if not self._habits:
            text = _("You have no mistakes left to put right.")
            scene.paragraph(box._replace(top=box.top + 6), text, 16, SKY)


def _habit_row(row: int) -> Box:
    top = _HABITS.top + 40 + _HABIT_ROW * row
    return Box(_HABITS.left, top, _HABITS.right, top + _HABIT_ROW)


def _panel(scene: Scene, box: Box, title: str) -> Box:
    """Returns the room inside."""
    scene.box(box, PANEL, 10)
    scene.text(Point(box.left + 16, box.top + 22), title, 16, GOLD, bold=True, room=box.width - 32)
    return Box(box.left + 16, box.top + 40, box.right - 16, box.bottom - 10)


def _paint_count(scene: Scene, box: Box, panel: words.Panel) -> None:
    scene.text(Point(box.left, box.top + 14), panel.lead, 24, bold=True, room=box.width - 56)
    scene.paragraph(box._replace(top=box.top + 38), panel.line, 15, MIST)
