"""The list of past matches, each of which opens in Review or can be played again."""

import tkinter as tk
from tkinter import ttk

from ... import wording
from ...controller import Controller
from ...model import ALL_POINTS, Outcome
from ...storage import PastMatch
from ..drawing import theme
from ..drawing.theme import INK, PAPER
from . import messages
from .dialog import Opener
from .review import ReviewDialog

_COLUMNS = {"Started": 160, "Result": 270, "Hands": 70, "Best moves": 110, "Seed": 130}
_ROWS, _ROW_HEIGHT = 11, 30


class PastMatches:
    def __init__(self, opener: Opener, controller: Controller) -> None:
        self._opener, self._controller = opener, controller
        self._matches = controller.statistics().matches[::-1]
        if not self._matches:
            messages.tell(
                opener, "No matches yet", "A match is listed once it has a finished hand."
            )
            return
        self._dialog = dialog = opener("Past matches", (760, 420))
        dialog.heading("Past matches")
        self._list = self._make_list()
        self._again = dialog.button("Play again", self._play_chosen, left=True)
        dialog.button("Review", self._review, left=True)
        dialog.button("Close", dialog.close, PAPER)
        self._list.bind("<<TreeviewSelect>>", lambda _: self._name_button())
        self._list.bind("<Return>", lambda _: self._review())
        self._list.bind("<Double-ButtonRelease-1>", self._double_click)
        self._list.selection_set("0")
        self._list.focus("0")
        dialog.open(focus=self._list)

    def _make_list(self) -> ttk.Treeview:
        images = self._dialog.images
        style = ttk.Style(self._dialog)
        font = theme.font(14 * images.scale)
        style.configure("Treeview", font=font, rowheight=images.pixels(_ROW_HEIGHT))
        style.configure("Heading", font=font)
        frame = tk.Frame(self._dialog.body, background=INK)
        frame.pack(fill="x")
        rows = ttk.Treeview(
            frame, columns=list(_COLUMNS), show="headings", height=_ROWS, selectmode="browse"
        )
        for name, width in _COLUMNS.items():
            rows.heading(name, text=name, anchor="w")
            rows.column(name, width=images.pixels(width))
        for place, match in enumerate(self._matches):
            rows.insert("", "end", str(place), values=_cells(match))
        if len(self._matches) > _ROWS:
            scrollbar = ttk.Scrollbar(frame, command=rows.yview)
            scrollbar.pack(side="right", fill="y")
            rows.configure(yscrollcommand=scrollbar.set)
        rows.pack(fill="x")
        return rows

    @property
    def _chosen(self) -> PastMatch:
        return self._matches[int(self._list.focus() or 0)]

    def _name_button(self) -> None:
        self._again.configure(text="Play again" if self._chosen.tally.outcome else "Go on")

    def _double_click(self, event: "tk.Event[ttk.Treeview]") -> None:
        if self._list.identify_region(event.x, event.y) == "cell":
            self._review()

    def _review(self) -> None:
        ReviewDialog(self._opener, self._controller.review(self._chosen.id), self._play)

    def _play_chosen(self) -> None:
        self._play(self._chosen.seed)

    def _play(self, seed: int) -> None:
        self._dialog.close()
        self._controller.new_match(seed)


def _cells(match: PastMatch) -> list[str]:
    tally = match.tally
    result = f"Unfinished at {tally.points}–{ALL_POINTS - tally.points}"
    if tally.outcome:
        result = "Won" if tally.outcome is Outcome.WIN else "Lost"
    if match.is_replay:
        result += " (replay, not counted)"
    best = wording.share(tally.best, tally.unaided) if tally.unaided else "–"
    return [match.started, result, str(tally.hands), best, wording.seed(match.seed)]
