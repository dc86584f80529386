"""Statistics: how well the player plays, what to practise, their days and their matches."""

import math

from ...coach import Progress
from ...language import _
from ...words import history as words
from ..audio import narration
from ..commands import Id
from ..drawing import prose
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.prose import Line
from ..drawing.theme import GOLD, INK, PANEL, SILVER
from ..shell import Shell
from ..widgets import calendar
from . import strips
from .page import Action, Page

_MOST_HABITS, _MOST_POINTS = 3, 40
_COLUMNS, _ROWS = 8, 5  # of marks
_FOOT, _GAP = 208, 12


class Statistics(Page):
    """Every panel has something to show, however little has been played."""

    command = Id.STATISTICS

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell)
        self._progress, self._rates = progress, progress.mistake_rates(_MOST_POINTS)
        self._habits = progress.memory.habits()[:_MOST_HABITS]

    def note(self) -> str:
        return words.headline(self._progress)

    def spoken(self) -> list[str]:
        return words.for_the_ear(self._progress, self._rates, self._habits)

    def actions(self) -> list[Action]:
        progress, commands = self._progress, self.shell.commands
        today, listed = commands[Id.TODAY], commands[Id.PAST_MATCHES]
        wanted = {
            Action(listed.text, listed.action): progress.matches,
            Action(_("Start a drill"), self.drill()): not self._habits,
            Action(today.text, today.action, GOLD): progress.today not in progress.days,
        }
        return [action for action, is_wanted in wanted.items() if is_wanted]

    def paint(self, room: Box) -> None:
        scene, progress = self.scene, self._progress
        upper, divide = room._replace(bottom=room.bottom - _FOOT - _GAP), room.centre.x - 60
        self._paint_mistakes(upper._replace(right=divide - _GAP))
        self._paint_habits(prose.panel(scene, upper._replace(left=divide), _("To practise")))
        lower = room._replace(top=room.bottom - _FOOT)
        days = prose.panel(scene, lower._replace(right=divide - _GAP), _("Daily matches"))
        calendar.paint(scene, days, progress.calendar, INK)
        box = prose.panel(scene, lower._replace(left=divide))
        stars, results = box._replace(bottom=box.centre.y - 6), box._replace(top=box.centre.y + 6)
        scene.mark("star", Point(box.left + 32, stars.centre.y), 60)
        scene.mark("chip", Point(box.left + 32, results.centre.y), 54)
        counts = {stars: words.flawless(progress), results: words.matches(progress)}
        prose.write(scene, {row: _count(*texts) for row, texts in counts.items()})

    def _paint_mistakes(self, panel: Box) -> None:
        """A graph needs two matches and a mistake. Without those, each choice has a mark."""
        scene, rates = self.scene, [rate for _match, rate in self._rates]
        if len(rates) > 1 and any(rates):
            box = prose.panel(scene, panel, _("Mistakes per 100 recent choices"))
            top = 10 * math.ceil(max(rates) / 10)
            Graph(box, rates, (0, top // 2, top)).draw(scene, words.dates(self._rates))
        elif choices := self._progress.choices[-_COLUMNS * _ROWS :]:
            box = prose.panel(scene, panel, _("Your latest choices, drills included"))
            size = 0.82 * min(across := box.width / _COLUMNS, down := box.height / _ROWS)
            for place in range(_COLUMNS * _ROWS):
                row, column = divmod(place, _COLUMNS)
                at = Point(box.left + across * (column + 0.5), box.top + down * (row + 0.5))
                if place < len(choices):
                    scene.verdict(choices[place].is_right, at, size)
                else:
                    scene.box(Box.around(at, size, size), PANEL, size / 2)
        else:
            prose.invite(scene, prose.panel(scene, panel), words.no_choices())

    def _paint_habits(self, box: Box) -> None:
        scene, blocks, count = self.scene, {}, len(self._habits)
        if not count:
            prose.invite(scene, box, words.no_habit(self._progress), has_tick=True)
        for place, habit in enumerate(self._habits):
            height = min(box.height / count, 220)
            middle = box.centre.moved(0, height * (place - (count - 1) / 2))
            row = Box.around(middle, box.width, height - 8)
            if count == 1:  # which leaves room for its picture
                parts = strips.with_exception(habit.part)
                divide = row.bottom - strips.HEIGHT * len(parts)
                strips.paint(scene, row._replace(top=divide, left=row.left + 44), parts)
                row = row._replace(bottom=divide - 2)
            advice, detail = words.habit(habit)
            lines = [Line(advice, size=19, bold=True, gap=0), Line(detail, SILVER, 17)]
            blocks[row._replace(right=row.right - 140)] = lines
            face = Box.around(Point(row.right - 62, row.centre.y), 124, 40)
            button = self.button(face, Action(_("Practise"), self.drill(cells=habit.cells)))
            button.spoken = narration.named(_("Practise"), advice)
        prose.write(scene, blocks)


def _count(figure: str, remark: str) -> list[Line]:
    return [Line(figure, size=22, bold=True, gap=0, indent=80), Line(remark, SILVER, 17, indent=80)]
