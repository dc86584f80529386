"""The list of past matches, each of which opens in Review or can be played again."""

import tkinter as tk
from collections.abc import Sequence
from datetime import date
from functools import partial
from tkinter import ttk

from ...coach import Progress, Summary
from ...coach.today import day_of
from ...language import N_, _, date_with_year, pgettext
from ...model import ALL_POINTS, Outcome
from ...words import play
from ..audio import narration
from ..commands import Id
from ..drawing import fonts, symbols
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, MIST, PANEL
from . import messages, progress
from .dialog import Dialog, Host
from .review import ReviewDialog

_WIDTH, _TOP = 940, 68
_COLUMNS = {
    N_("Started"): 160,
    N_("Result"): 305,
    N_("Hands"): 85,
    N_("Your play"): 160,
    N_("Match no."): 130,
}
_FEWEST_ROWS, _MOST_ROWS, _ROW_HEIGHT = 4, 10, 36
_MARK = 20


def show(host: Host) -> None:
    def show_list(statistics: Progress) -> None:
        if statistics.matches:
            PastMatches(host, statistics.matches[::-1])
        else:
            text = _("A match is listed once it has a finished hand.")
            messages.tell(host, _("No matches yet"), text)

    progress.with_statistics(host, show_list)


def _cells(match: Summary) -> list[str]:
    hands, seed = str(match.counts.hands), play.seed(match.seed)
    return [_started(match), _result(match), hands, _play(match), seed]


def _result(match: Summary) -> str:
    counts = match.counts
    if counts.outcome is Outcome.WIN:
        result = pgettext("a match", "Won")
    elif counts.outcome:
        result = pgettext("a match", "Lost")
    else:
        result = _("Unfinished at {yours}–{dealers}").format(
            yours=counts.points, dealers=ALL_POINTS - counts.points
        )
    if match.is_replay:
        return _("{result} (replay)").format(result=result)
    return _("{result} (daily match)").format(result=result) if day_of(match.seed) else result


def _play(match: Summary) -> str:
    if match.has_star:
        return _("Flawless!")
    return play.mistakes(match.counts.mistakes)


def _started(match: Summary) -> str:
    return date_with_year(date.fromisoformat(match.started[:10])) if match.started else ""


class PastMatches(Dialog):
    """A list of matches, the latest first, to review or to play again."""

    def __init__(self, host: Host, matches: Sequence[Summary]) -> None:
        super().__init__(host, title := host.commands[Id.PAST_MATCHES].text)
        self._matches = matches
        shown = min(max(len(matches), _FEWEST_ROWS), _MOST_ROWS)
        self._panel = Box(0, _TOP, _WIDTH, _TOP + _ROW_HEIGHT * (shown + 1) + 20)
        self._list = rows = self._make_list()
        self._again = self.button(_("Play again"), self._play_chosen, left=True)
        self.button(_("Review"), self._review, GOLD)
        self.close_button()
        self.open((_WIDTH, self._panel.bottom), self._paint_all, [title], rows)
        rows.bind("<<TreeviewSelect>>", lambda _event: self._follow_choice())
        rows.bind("<Return>", lambda _event: self._review())
        rows.bind("<Double-ButtonRelease-1>", self._double_click)
        rows.selection_set("0")
        rows.focus("0")

    def _make_list(self) -> ttk.Treeview:
        frame = tk.Frame(self.canvas, background=PANEL)
        rows = ttk.Treeview(frame, columns=list(_COLUMNS), selectmode="browse")
        for name in _COLUMNS:
            rows.heading(name, text=_(name), anchor="w")
        for place, match in enumerate(self._matches):
            tags = ["flawless"] if match.has_star else []
            rows.insert("", "end", str(place), values=_cells(match), tags=tags)
        if len(self._matches) > _MOST_ROWS:
            scrollbar = ttk.Scrollbar(frame, command=rows.yview)
            scrollbar.pack(side="right", fill="y")
            rows.configure(yscrollcommand=scrollbar.set)
        rows.pack(fill="both", expand=True)
        self.embed(frame, self._panel.inset(10), self._rescale)
        return rows

    def _rescale(self, scale: float) -> None:
        style, font, rows = ttk.Style(self), fonts.font(16 * scale), self._list
        style.configure("Treeview", font=font, rowheight=round(_ROW_HEIGHT * scale))
        style.configure("Heading", font=fonts.font(16 * scale, bold=True))
        star = self.scene.images.keep("star", partial(symbols.star, round(_MARK * scale)))
        rows.tag_configure("flawless", image=star, foreground=GOLD)
        for name, width in {"#0": 2 * _MARK, **_COLUMNS}.items():
            rows.column(name, width=round(width * scale), minwidth=0, stretch=name != "#0")

    def _paint_all(self, scene: Scene) -> None:
        messages.title(scene, self.title(), _WIDTH)
        caption = _("Choose a match to review it or to play it again. A star is a flawless match.")
        scene.text(Point(0, 46), caption, 17, MIST, room=_WIDTH)
        scene.box(self._panel, PANEL, 10)

    @property
    def _chosen(self) -> Summary:
        return self._matches[int(self._list.focus() or 0)]

    def _follow_choice(self) -> None:
        self.rename(self._again, _("Play again") if self._chosen.counts.outcome else _("Continue"))
        facts = map(narration.named, map(_, _COLUMNS), _cells(self._chosen))
        self.say(self.title(), *facts)

    def _double_click(self, event: "tk.Event[ttk.Treeview]") -> None:
        if self._list.identify_region(event.x, event.y) in ("cell", "tree"):
            self._review()

    def _review(self) -> None:
        ReviewDialog(self._host, self._host.controller.history.review(self._chosen.id))

    def _play_chosen(self) -> None:
        seed = self._chosen.seed
        self.closing(lambda: self._host.controller.new_match(seed))()
