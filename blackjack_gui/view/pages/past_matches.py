"""The list of past matches, each of which opens in Review or can be played again."""

from functools import partial
from itertools import accumulate
from tkinter import ttk

from ...coach import Progress
from ...language import _
from ...words import history as words
from ..audio import narration
from ..commands import Id
from ..drawing import prose
from ..drawing.geometry import Box, Point
from ..drawing.theme import GOLD, INK, PAPER, SILVER, SKY, SLATE
from ..shell import Shell
from .page import Action, Page
from .review import ReviewPage

_SHARES = 0.23, 0.29, 0.1, 0.23, 0.15  # of the width, for each column
_ROWS = 10


class PastMatches(Page):
    """The latest is first. Only the rows in sight are drawn, so a long history opens at once."""

    command = Id.PAST_MATCHES

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell)
        self._matches = progress.matches[::-1]
        self._chosen = self._first = 0
        self._rows: dict[int, Box] = {}
        self._scrollbar = ttk.Scrollbar(self, command=self._follow_scrollbar, takefocus=False)
        if not (count := len(self._matches)):
            return
        steps = {"Up": -1, "Down": 1, "Prior": -_ROWS, "Next": _ROWS, "Home": -count, "End": count}
        for key, by in steps.items():
            self.shortcuts.add(key, partial(self._step, by))
        self.shortcuts.add("Return", self._review)
        self.on_mouse("<Button-1>", self._click)
        self.on_mouse("<Double-Button-1>", partial(self._click, is_double=True))
        self.bind("<MouseWheel>", lambda event: self._scroll(-1 if event.delta > 0 else 1))
        self.bind("<Button-4>", lambda _event: self._scroll(-1))  # the wheel, for Tk 8.6 on X11
        self.bind("<Button-5>", lambda _event: self._scroll(1))

    def note(self) -> str:
        return words.list_note(len(self._matches))

    def spoken(self) -> list[str]:
        if not self._matches:
            return [words.no_matches()]
        return [*self._spoken_row(), _("The arrow keys choose a match, and Enter reviews it.")]

    def actions(self) -> list[Action]:
        if not self._matches:
            return []
        match = self._matches[self._chosen]
        play = partial(self.shell.to_table, partial(self.shell.controller.new_match, match.seed))
        again = _("Play again") if match.counts.outcome else _("Continue")
        return [Action(again, play), Action(_("Review"), self._review, GOLD)]

    def paint(self, room: Box) -> None:
        scene, count = self.scene, len(self._matches)
        if not count:
            panel = prose.panel(scene, Box.around(room.centre, 520, 340))
            prose.invite(scene, panel, words.no_matches())
            return
        step, shown = (room.height - 32) / (_ROWS + 1), min(count, _ROWS)
        box = prose.panel(scene, room._replace(bottom=room.top + 32 + step * (shown + 1)))
        head = box._replace(bottom=box.top + step, right=box.right - 26 * (count > _ROWS))
        self._paint_row(head, words.headings(), SILVER)
        self._rows = {self._first + n: head.moved(0, step * (n + 1)) for n in range(shown)}
        for place, row in self._rows.items():
            match, is_chosen = self._matches[place], place == self._chosen
            scene.box(row._replace(bottom=row.top + 1 / scene.scale), SLATE)
            if is_chosen:
                scene.box(row, SKY, 8)
                scene.box(row.inset(2), SLATE, 6)
            if match.has_star:
                at = Point(row.left + 26, row.centre.y)
                scene.mark("star", at, 28, SLATE if is_chosen else INK)
            self._paint_row(row, words.cells(match), GOLD if match.has_star else PAPER)
        if count > _ROWS:
            x, y, height = map(scene.images.pixels, (box.right - 16, head.bottom, step * _ROWS))
            self._scrollbar.place(x=x, y=y, width=scene.images.pixels(16), height=height)
            self._scrollbar.set(self._first / count, (self._first + _ROWS) / count)

    def _paint_row(self, row: Box, cells: list[str], colour: str) -> None:
        width, size = row.width - 56, 18 / self.scene.text_zoom**0.5
        for text, share, end in zip(cells, _SHARES, accumulate(_SHARES), strict=True):
            at = Point(row.left + 52 + width * (end - share), row.centre.y)
            self.scene.text(at, text, size, colour, room=width * share - 12, anchor="w")

    def _spoken_row(self) -> list[str]:
        cells = words.cells(self._matches[self._chosen])
        return list(map(narration.named, words.headings(), cells))

    def _click(self, at: Point, is_double: bool = False) -> None:
        place = next((place for place, row in self._rows.items() if row.holds(at)), None)
        if place == self._chosen and is_double:
            self._review()
        elif place is not None:
            self._step(place - self._chosen)

    def _step(self, by: int) -> None:
        self._chosen = min(max(self._chosen + by, 0), len(self._matches) - 1)
        self._first = min(max(self._first, self._chosen - _ROWS + 1), self._chosen)
        self.redraw()
        self.shell.say(*self._spoken_row())

    def _scroll(self, by: int) -> None:
        """The chosen row stays in sight, since the buttons act on it."""
        self._first = max(min(self._first + by, len(self._matches) - _ROWS), 0)
        self._chosen = min(max(self._chosen, self._first), self._first + _ROWS - 1)
        self.redraw()

    def _follow_scrollbar(self, how: str, amount: str, unit: str = "") -> None:
        if how == "moveto":
            self._scroll(round(float(amount) * len(self._matches)) - self._first)
        else:
            self._scroll(round(float(amount)) * (_ROWS if unit == "pages" else 1))

    def _review(self) -> None:
        match = self._matches[self._chosen]
        review = self.shell.controller.history.review(match.id)
        self.shell.open_page(ReviewPage(self.shell, review, match.has_star))
