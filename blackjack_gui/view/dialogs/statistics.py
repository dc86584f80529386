"""Statistics: how well the player plays, the habits that cost most, and then the results."""

from functools import partial

from ...coach import Habit
from ...language import _, percent, pgettext
from ...model import Outcome
from ...storage import Statistics
from ..audio import narration
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, INK, MIST, OUTCOMES, PANEL, SKY, SLATE
from ..widgets.button import Look
from . import messages, past_matches, progress
from . import statistics_words as words
from .dialog import Dialog, Host

_WIDTH, _HEIGHT = 980, 566
_STRENGTH = Box(0, 70, 440, 340)
_HABITS = Box(450, 70, _WIDTH, 340)
_RESULTS = [Box(330 * place, 350, 330 * place + 320, _HEIGHT) for place in range(3)]
_HABIT_ROW, _MOST_HABITS = 56, 4
_MOST_PERIODS = 40
_RECENT = 10


def show(host: Host) -> None:
    def show_figures(statistics: Statistics) -> None:
        if any(statistics.hands):
            StatisticsDialog(host, statistics)
            return
        text = _(
            "Finish a hand, and this window starts to show your results and the habits that cost "
            "you most. The mark to aim for: perfect play wins {perfect} of matches."
        )
        messages.tell(host, _("No statistics yet"), text.format(perfect=percent(words.perfect())))

    progress.with_statistics(host, show_figures)


class StatisticsDialog(Dialog):
    """The player's strength, habits and results. It needs at least one finished hand."""

    def __init__(self, host: Host, statistics: Statistics) -> None:
        super().__init__(host, host.commands[Id.STATISTICS].text)
        self._headline, self._basis = words.headline(statistics), words.basis(statistics)
        self._habits = statistics.habits()[:_MOST_HABITS]
        self._habit_words = [words.habit(each, statistics.strength) for each in self._habits]
        self._panels = [each(statistics) for each in (words.matches, words.streaks, words.hands)]
        self._latest = statistics.results[-_RECENT:]
        self._graph = None
        if strengths := statistics.strengths(_MOST_PERIODS):
            area = Box(_STRENGTH.left, _STRENGTH.top + 40, _STRENGTH.right, _STRENGTH.bottom - 34)
            self._graph = Graph(area, strengths, ceiling=0.4, goal=words.perfect())
        for row, habit in enumerate(self._habits):
            at, look = (
                Point(_HABITS.right - 70, _habit_row(row).centre.y),
                Look(108, 34, SLATE, ground=PANEL),
            )
            button = self.inner_button(at, _("Drill it"), partial(self._practise, habit), look)
            button.spoken = narration.named(_("Drill it"), self._habit_words[row][0])
        self.on_point("<Button-1>", self._click)
        listed = self.closing(partial(past_matches.show, host))
        self.button(host.commands[Id.PAST_MATCHES].text, listed, left=True)
        said = [self._headline, self._basis, *(line for each in self._habit_words for line in each)]
        said += [line for panel in self._panels for line in panel.all_words()]
        self.open((_WIDTH, _HEIGHT), self._paint_all, said, self.close_button())

    def _practise(self, habit: Habit) -> None:
        self.closing(partial(self._host.controller.start_drill, habit.cells))()

    def _click(self, at: Point) -> None:
        for row, habit in enumerate(self._habits):
            if _habit_row(row).holds(at):
                self._practise(habit)
                return

    def _paint_all(self, scene: Scene) -> None:
        messages.title(scene, self._headline, _WIDTH)
        scene.text(Point(0, 46), self._basis, 16, MIST, room=_WIDTH)
        self._paint_strength(scene, _panel(scene, _STRENGTH, _("Your play over time")))
        self._paint_habits(scene, _panel(scene, _HABITS, _("Habits that cost you most")))
        for box, panel in zip(_RESULTS, self._panels, strict=True):
            _paint_results(scene, _panel(scene, box, panel.title), panel)
        letters = {
            Outcome.WIN: pgettext("letter for won", "W"),
            Outcome.LOSE: pgettext("letter for lost", "L"),
        }
        for place, result in enumerate(self._latest):
            at = Point(_RESULTS[1].left + 29 + 29 * place, _RESULTS[1].bottom - 40)
            scene.box(Box.around(at, 26, 26), OUTCOMES[result], 13)
            scene.text(at, letters[result], 14, INK, bold=True, anchor="center")

    def _paint_strength(self, scene: Scene, box: Box) -> None:
        if self._graph:
            self._graph.draw(scene)
            caption = _("First match to latest. The gold line is perfect play.")
            scene.text(Point(box.left, box.bottom - 8), caption, 15, MIST, room=box.width)
        else:
            scene.paragraph(
                box._replace(top=box.top + 6),
                _("Play a few more matches, and a graph appears here."),
                16,
                MIST,
            )

    def _paint_habits(self, scene: Scene, box: Box) -> None:
        for row, (name, cost) in enumerate(self._habit_words):
            at, room = Point(box.left, _habit_row(row).centre.y), box.width - 122
            scene.text(at.moved(0, -11), name, 16, bold=True, room=room)
            scene.text(at.moved(0, 11), cost, 15, MIST, room=room)
        if not self._habits:
            scene.paragraph(box._replace(top=box.top + 6), _("None so far."), 16, SKY)


def _habit_row(row: int) -> Box:
    top = _HABITS.top + 40 + _HABIT_ROW * row
    return Box(_HABITS.left, top, _HABITS.right, top + _HABIT_ROW)


def _panel(scene: Scene, box: Box, title: str) -> Box:
    """Returns the room inside."""
    scene.box(box, PANEL, 10)
    scene.text(Point(box.left + 16, box.top + 22), title, 16, GOLD, bold=True, room=box.width - 32)
    return Box(box.left + 16, box.top + 40, box.right - 16, box.bottom - 12)


def _paint_results(scene: Scene, box: Box, panel: words.Panel) -> None:
    scene.text(Point(box.left, box.top + 12), panel.lead, 22, bold=True, room=box.width)
    for row, line in enumerate(panel.lines):
        scene.text(Point(box.left, box.top + 52 + 28 * row), line, 15, MIST, room=box.width)
    for row, (name, shares, labels) in enumerate(panel.bars):
        y, gaps = box.top + 48 + 66 * row, len(labels) - 1
        scene.text(Point(box.left, y), name, 15, bold=True, room=box.width)
        scene.bar(Box(box.left, y + 12, box.right, y + 25), shares, list(OUTCOMES.values()))
        for place, label in enumerate(labels):
            anchor = {0: "w", gaps: "e"}.get(place, "center")
            at = Point(box.left + box.width * place / gaps, y + 38)
            scene.text(at, label, 15, MIST, anchor=anchor, room=box.width / len(labels) - 4)
