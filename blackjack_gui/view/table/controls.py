"""The table's buttons: which are live, where they lie, and where the keyboard's focus goes."""

import tkinter as tk
from collections.abc import Callable, Mapping

from ... import wording
from ...steps import Phase, Table
from ..desktop import focus
from ..drawing.images import Images
from ..drawing.theme import GOLD, PAPER, SLATE
from ..widgets.button import Button
from .layout import Layout

# In the order of Tab.
_LOOKS = {
    "Hit": ((168, 56), PAPER),
    "Stand": ((168, 56), PAPER),
    "Deal": ((152, 56), PAPER),
    "Hint": ((110, 56), SLATE),
    "New match": ((168, 56), GOLD),
    "Review": ((168, 56), SLATE),
}
_AT_THE_END = ("New match", "Review")


def available(table: Table) -> tuple[str, ...]:
    if table.phase is Phase.CHOOSING:
        return ("Hit", "Stand") if table.advice else ("Hit", "Stand", "Hint")
    return {Phase.HAND_OVER: ("Deal",), Phase.MATCH_OVER: _AT_THE_END}.get(table.phase, ())


class Controls:
    def __init__(self, canvas: tk.Canvas, commands: Mapping[str, Callable[[], object]]) -> None:
        self._canvas = canvas
        self._shown: tuple[object, ...] = ()
        self._buttons = {
            name: Button(canvas, name, commands[name], *_LOOKS[name]) for name in _LOOKS
        }
        for button in self._buttons.values():
            # A focus ring on Hit would look like advice, so a click does not leave one.
            button.bind("<ButtonRelease-1>", lambda _: canvas.focus_set())

    def show(self, table: Table, layout: Layout, images: Images) -> None:
        live, advised = available(table), table.advice and wording.MOVES[table.advice.best]
        if self._shown == (shown := (live, advised, layout, images)):
            return
        self._shown = shown
        for name, button in self._buttons.items():
            button.enable(name in live)
            if name in _AT_THE_END and name not in live:
                button.place_forget()
            else:
                button.dress(images, name == advised)
                x, y = layout.buttons[name]
                button.place(x=x * layout.scale, y=y * layout.scale, anchor="center")
        self._move_focus(live)

    def _move_focus(self, live: tuple[str, ...]) -> None:
        """The focus leaves a button that is disabled, for the first that is live."""
        focused = focus.last_in(self._canvas)
        for name, button in self._buttons.items():
            if live and name not in live and str(button) == focused:
                # From Hint it goes to no button, or a second Space would make a move.
                (self._canvas if name == "Hint" else self._buttons[live[0]]).focus_set()
