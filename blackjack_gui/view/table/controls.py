"""The table's buttons: which show, which are live, and where the keyboard's focus goes."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from ...controller import DOUBLE_CLICK
from ...controller.steps import Offer, Table
from ..commands import Commands, Id
from ..desktop import focus
from ..desktop.delay import Delay
from ..drawing.geometry import Box, Point
from ..drawing.images import Images
from ..drawing.theme import GOLD, PAPER, SLATE
from ..widgets.button import RING, Button, Look
from .layout import Layout, offered

_MOVES = Id.HIT, Id.STAND, Id.DEAL, Id.NEXT
_OTHERS = Id.HINT, *(Id[offer.name] for offer in Offer)


def _on_show(table: Table) -> tuple[Id, ...]:
    """At an ending the moves stay, disabled, so that a late click for one presses nothing."""
    moves = Id.HIT, Id.STAND, Id.NEXT if table.quiz else Id.DEAL
    return *moves, *(offered(table) or [Id.END_DRILL if table.quiz else Id.HINT])


def _next_step(table: Table) -> Id | None:
    """The button to light."""
    if table.ending:
        return offered(table)[0]
    return Id[table.advised.name] if table.advised else None


class Controls:
    """A button that looks live always acts. So to make a double click count once, Hit is held
    disabled for a moment after a click, and so is a button that appears under the pointer.
    """

    def __init__(self, canvas: tk.Canvas, commands: Commands, redraw: Callable[[], None]) -> None:
        self._canvas, self._commands, self._redraw = canvas, commands, redraw
        self._shown: tuple[object, ...] = ()
        self._clicked: Id | None = None
        self._held: set[Id] = set()
        self._double_click = Delay(canvas, round(DOUBLE_CLICK * 1000), self._release)
        self._hit_rests = Delay(canvas, round(DOUBLE_CLICK * 1000), redraw)
        names = *_MOVES, *_OTHERS  # in the order in which Tab visits them
        self.buttons = {name: Button(canvas, partial(self._press, name)) for name in names}
        for name, button in self.buttons.items():
            button.bind("<ButtonRelease-1>", partial(self._note_click, name))
        focus.follow_arrows(commands.keys, canvas, [self.buttons[n] for n in (*_OTHERS, *_MOVES)])

    def show(self, table: Table, layout: Layout, images: Images) -> None:
        names, commands = _on_show(table), self._commands
        if self._double_click.is_pending:
            self._held |= {n for n in names if self._appears_under_pointer(n, layout, table)}
        held = self._held | {Id.HIT} if self._hit_rests.is_pending else self._held
        live = [name for name in names if commands[name].is_available() and name not in held]
        advised = _next_step(table)
        labels = [commands[name].text for name in names]
        if self._shown == (shown := (labels, live, advised, table.welcome, layout, images.edition)):
            return
        self._shown = shown
        for name, button in self.buttons.items():
            button.enable(name in live)
            if name in names:
                colour = GOLD if name is advised else PAPER if name in _MOVES else SLATE
                self._place(name, layout.button(name, table), colour, layout, images)
            else:
                button.place_forget()
        self._move_focus(live)

    def note_click(self) -> None:
        self._double_click.restart()

    def _place(self, name: Id, box: Box, colour: str, layout: Layout, images: Images) -> None:
        button = self.buttons[name]
        look = Look(box.width, box.height, colour, 0.41 * box.height * layout.text_zoom)
        button.dress(images, self._commands[name].text, look)
        button.place(x=box.centre.x * layout.scale, y=(box.top - RING) * layout.scale, anchor="n")

    def _note_click(self, name: Id, _event: object) -> None:
        """This comes just before the button's own binding runs its command."""
        self._canvas.focus_set()  # a click leaves no ring, so Enter and Space make no move
        if self.buttons[name].instate(["pressed", "!disabled"]):
            self._clicked = name

    def _press(self, name: Id) -> None:
        if self._clicked is name:
            self.note_click()
            if name is Id.HIT:
                self._hit_rests.restart()
        self._clicked = None
        self._commands.run(self._commands[name])

    def _appears_under_pointer(self, name: Id, layout: Layout, table: Table) -> bool:
        if self.buttons[name].winfo_manager():
            return False
        x, y = self._canvas.winfo_pointerxy()
        at = Point(x - self._canvas.winfo_rootx(), y - self._canvas.winfo_rooty())
        box = layout.button(name, table).inset(-RING)
        return Box(*(edge * layout.scale for edge in box)).holds(at)

    def _release(self) -> None:
        self._held.clear()
        self._redraw()

    def _move_focus(self, live: list[Id]) -> None:
        """The focus leaves a button that is disabled, for the first that is live."""
        focused, moves_on = focus.last_in(self._canvas), [n for n in live if n is not Id.END_DRILL]
        for name, button in self.buttons.items():
            if moves_on and name not in live and str(button) == focused:
                # From Hint it goes to no button, or a second Space would make a move.
                (self._canvas if name is Id.HINT else self.buttons[moves_on[0]]).focus_set()
