"""Statistics: how well the player plays, what to practise, their days and their matches."""

import math
from collections.abc import Iterator

from ...coach import Progress
from ...language import _
from ...words import ending, reasons
from ...words import statistics as words
from ..audio import narration
from ..commands import Id
from ..drawing.geometry import Box, Point
from ..drawing.graph import Graph
from ..drawing.theme import CORAL, GOLD, INK, SILVER, SKY
from ..shell import Shell
from ..widgets import calendar, marks
from . import prose, strips
from .page import Action, Page
from .past_matches import PastMatches
from .prose import Line

_MOST_HABITS, _MOST_POINTS, _MOST_MARKS = 3, 40, 60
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

    def spoken(self) -> Iterator[str]:
        yield from (words.trend(self._rates), _("To practise"))
        for habit in self._habits:
            yield from words.habit(habit)
        yield "" if self._habits else words.no_habit(self._progress)
        yield from (_("Daily matches"), *ending.calendar_in_words(self._progress.calendar))
        yield from (*words.matches(self._progress), *words.flawless(self._progress))

    def actions(self) -> list[Action]:
        shell, progress = self.shell, self._progress
        today, listed = shell.commands[Id.TODAY], shell.commands[Id.PAST_MATCHES]
        wanted = {
            Action(listed.text, lambda: PastMatches(shell, progress).open()): progress.matches,
            Action(_("Start a drill"), self.drill()): not self._habits,
            Action(today.text, today.action, GOLD): progress.today not in progress.days,
        }
        return [action for action, is_wanted in wanted.items() if is_wanted]

    def paint(self, room: Box) -> None:
        scene, progress = self.scene, self._progress
        upper, divide = room._replace(bottom=room.bottom - _FOOT - _GAP), room.centre.x - 60
        self._paint_mistakes(upper._replace(right=divide - _GAP))
        self._paint_habits(prose.panel(scene, upper._replace(left=divide), _("To practise")))
        lower, middle = room._replace(top=room.bottom - _FOOT), (divide + room.right) / 2
        days = prose.panel(scene, lower._replace(right=divide - _GAP), _("Daily matches"))
        calendar.paint(scene, days, progress.calendar, INK)
        self._paint_counts(
            lower._replace(left=divide, right=middle - _GAP / 2),
            lower._replace(left=middle + _GAP / 2),
        )

    def _paint_mistakes(self, panel: Box) -> None:
        """A graph needs two matches. Until then, each choice has a mark."""
        scene, rates = self.scene, [rate for _match, rate in self._rates]
        if len(rates) > 1:
            box = prose.panel(scene, panel, _("Mistakes in 100 choices"))
            top = 10 * math.ceil(max(1, *rates) / 10)
            Graph(box, rates, (0, top // 2, top)).draw(scene, words.dates(self._rates))
        elif choices := self._progress.choices[-_MOST_MARKS:]:
            box = prose.panel(scene, panel, _("Your latest choices"))
            columns = math.ceil(math.sqrt(1.7 * len(choices)))
            rows, columns = math.ceil(len(choices) / columns), min(columns, len(choices))
            pitch = min(box.width / columns, box.height / rows, 120)
            first = box.centre.moved(-pitch * (columns - 1) / 2, -pitch * (rows - 1) / 2)
            for place, choice in enumerate(choices):
                at = first.moved(pitch * (place % columns), pitch * (place // columns))
                marks.tick_or_cross(scene, at, 0.82 * pitch, choice.is_right, INK)
        else:
            prose.invite(scene, prose.panel(scene, panel), words.no_choices())

    def _paint_habits(self, box: Box) -> None:
        scene, blocks = self.scene, []
        if not self._habits:
            marks.tick_or_cross(scene, box.centre.moved(0, -56), 110, True, INK)
            lines = [Line(words.no_habit(self._progress))]
            prose.write(scene, box._replace(top=box.centre.y + 10), lines, is_centred=True)
            return
        height = min(box.height / len(self._habits), 220)
        for place, habit in enumerate(self._habits):
            middle = box.centre.moved(0, height * (place - (len(self._habits) - 1) / 2))
            row = Box.around(middle, box.width, height - 8)
            if len(self._habits) < _MOST_HABITS:  # which leaves room for a picture
                strips.paint(scene, row._replace(top=row.bottom - 52), habit.part)
                row = row._replace(bottom=row.bottom - 54)
            advice, detail = words.habit(habit)
            lines = [Line(advice, bold=True, gap=0), Line(detail, SILVER, 17)]
            blocks.append((row._replace(right=row.right - 140), lines))
            face = Box.around(Point(row.right - 62, row.centre.y), 124, 40)
            button = self.button(face, Action(_("Practise"), self.drill(cells=habit.cells)))
            button.spoken = narration.named(_("Practise"), reasons.advice(habit.part))
        share = prose.fitting(scene, blocks)
        for row, lines in blocks:
            prose.write(scene, row, lines, share)

    def _paint_counts(self, for_matches: Box, for_stars: Box) -> None:
        scene, progress, blocks = self.scene, self._progress, []
        for panel, (heading, figure, text), indent in (
            (for_matches, words.matches(progress), 0),
            (for_stars, words.flawless(progress), 52),
        ):
            box = prose.panel(scene, panel, heading)
            at, size = Point(box.left + indent, box.top + 20), 26 / scene.text_zoom**0.7
            scene.text(at, figure, size, bold=True, room=box.width - indent)
            blocks.append((box._replace(top=box.top + 58), [Line(text, SILVER, 17, gap=0)]))
        marks.star(scene, Point(box.left + 20, at.y - 2), 42, INK)
        if progress.results:
            bar = Box(for_matches.left + 16, at.y + 22, for_matches.right - 14, at.y + 31)
            won = words.wins(progress) / len(progress.results)
            scene.bar(bar, (won, 1 - won), (SKY, CORAL))
        share = prose.fitting(scene, blocks)
        for box, lines in blocks:
            prose.write(scene, box, lines, share)
