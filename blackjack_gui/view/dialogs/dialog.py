"""What every dialog shares: a scene that scales, a row of buttons, and keeping the keyboard."""

import tkinter as tk
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ... import COMMAND
from ...controller import Controller
from ...language import _
from ..audio.audio import Audio
from ..commands import Commands, Id
from ..desktop import focus, screen
from ..desktop.delay import Delay
from ..desktop.keys import Keys
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import INK, PAPER, SLATE
from ..widgets.button import RING, Button, Look

_MARGIN = 22
_BUTTON_ROW = 66
_BUTTON_HEIGHT = 36


class Host(NamedTuple):
    """What a dialog may use of the main window."""

    root: tk.Tk
    controller: Controller
    commands: Commands
    audio: Audio
    data_dir: Path | None
    scale: float


class _RowButton(NamedTuple):
    button: Button
    text: str
    colour: str
    is_left: bool


class Dialog(tk.Toplevel):
    """Modal, but with no event loop of its own: the table plays on, and can always be closed.

    Its content is a scene of a fixed size in units, which grows and shrinks with the window.
    """

    def __init__(self, host: Host, title: str) -> None:
        self._beneath = focus.top_dialog(host.root) or host.root
        super().__init__(host.root, class_=COMMAND.capitalize(), background=INK)
        self.withdraw()
        self.title(title)
        self._host = host
        self._row: list[_RowButton] = []
        self._buttons: list[Button] = []
        self._embedded: list[Callable[[], object]] = []
        self.canvas = tk.Canvas(
            self, bg=INK, highlightthickness=0, takefocus=False, insertofftime=0
        )
        self.scene = Scene(self.canvas, host.scale)
        self.shortcuts = Keys(self)
        focus.follow_arrows(self.shortcuts, self, self._buttons)
        focus.pass_to_dialogs(self, host.root)
        for key in ("Escape", "Ctrl+W"):
            self.shortcuts.add(key, self.close)
        for command in (host.commands[Id.QUIT], host.commands[Id.SPEECH]):
            self.shortcuts.add(command.key, command.action)
        self.shortcuts.add(host.commands[Id.TELL].key, lambda: self.say(*self._said))
        self.protocol("WM_DELETE_WINDOW", self.close)
        # Under a grab Windows cannot restore a minimised game, so a hidden dialog lets go.
        for event in ("<Map>", "<Visibility>"):
            self.bind(event, lambda _event: self._take_grab())
        self.bind("<Unmap>", lambda event: self.grab_release() if event.widget is self else None)

    def button(
        self, text: str, command: Callable[[], object], colour: str = SLATE, left: bool = False
    ) -> Button:
        """For the row at the foot. Add them from left to right."""
        self._buttons.append(button := Button(self, command))
        self._row.append(_RowButton(button, text, colour, left))
        return button

    def close_button(self) -> Button:
        return self.button(_("Close"), self.close, PAPER)

    def inner_button(
        self, at: Point, text: str, command: Callable[[], object], look: Look
    ) -> Button:
        """One that lies within the scene."""
        self._buttons.append(button := Button(self.canvas, command))
        box = Box.around(at, look.width, look.height).inset(-RING)
        self._embedded.append(lambda: self._place_button(button, box, text, look, Point(0, 0)))
        return button

    def embed(self, widget: tk.Widget, box: Box, rescale: Callable[[float], object]) -> None:
        """Keep a child of `canvas` in this box. `rescale` is told of each new scale."""

        def place() -> None:
            left, top, right, bottom = map(self.scene.images.pixels, box)
            widget.place(x=left, y=top, width=right - left, height=bottom - top)
            rescale(self.scene.scale)

        self._embedded.append(place)

    def rename(self, button: Button, text: str) -> None:
        self._row = [
            each._replace(text=text) if each.button is button else each for each in self._row
        ]
        self._place_row()

    def on_point(self, event: str, action: Callable[[Point], object]) -> None:
        """Calls `action` with the place of each such mouse event, in units."""
        scene = self.scene
        self.canvas.bind(event, lambda at: action(Point(at.x / scene.scale, at.y / scene.scale)))

    def closing(self, command: Callable[[], object]) -> Callable[[], None]:
        """For a command that leads away, to the table or to another dialog."""

        def close_first() -> None:
            while isinstance(dialog := focus.top_dialog(self._host.root), Dialog):
                dialog._leave()
            self._host.audio.hush()
            command()

        return close_first

    def open(
        self,
        size: tuple[float, float],
        paint: Callable[[Scene], object],
        words: Sequence[str],
        first: tk.Misc,
    ) -> None:
        """`paint` draws the content, `words` is all that it says, and `first` gets the focus."""
        self.say(*words)
        self._size, self._paint = size, paint
        self._whole = size[0] + 2 * _MARGIN, size[1] + _MARGIN + _BUTTON_ROW
        scale = screen.fitting(self, self._host.scale, *self._whole)
        self._pixels = width, height = round(self._whole[0] * scale), round(self._whole[1] * scale)
        self._arrange(scale)
        self.transient(self._beneath.winfo_toplevel())
        self.minsize(width * 3 // 4, height * 3 // 4)
        self.geometry(f"{width}x{height}{screen.centred(self._beneath, width, height)}")
        soon = Delay(self, 60, self._follow_size)
        self.bind("<Configure>", lambda event: soon.restart() if event.widget is self else None)
        self.deiconify()
        self._take_grab()
        first.focus_force()

    def say(self, *lines: str) -> None:
        """In place of whatever is being said. The key that tells the table says them again."""
        self._said = lines
        self._host.audio.hush()
        self._host.audio.say(*lines)

    def redraw(self) -> None:
        with self.scene.frame():
            self._paint(self.scene)

    def close(self) -> None:
        self._leave()
        self._host.audio.hush()
        self._host.audio.say(_("Closed."))

    def _leave(self) -> None:
        beneath = self._beneath if self._beneath.winfo_exists() else self._host.root
        focus.give_back(beneath)
        self.destroy()
        if isinstance(beneath, Dialog):
            beneath._take_grab()

    def _follow_size(self) -> None:
        if (pixels := (self.winfo_width(), self.winfo_height())) != self._pixels:
            self._pixels = pixels
            self._arrange(min(pixels[0] / self._whole[0], pixels[1] / self._whole[1]))

    def _arrange(self, scale: float) -> None:
        if scale != self.scene.scale:
            self.scene.scale = scale
            self.scene.images.start_afresh(scale)
        spare = (
            shown / scale - needed for shown, needed in zip(self._pixels, self._whole, strict=True)
        )
        self._corner = Point(*(_MARGIN + each / 2 for each in spare))
        x, y, width, height = map(self.scene.images.pixels, (*self._corner, *self._size))
        self.canvas.place(x=x, y=y, width=width, height=height)
        self.redraw()
        for place in self._embedded:
            place()
        self._place_row()

    def _place_row(self) -> None:
        widths = [max(96, self.scene.text_width(each.text, 17, True) + 36) for each in self._row]
        room = self._size[0] - 2 * RING * (len(widths) - 1)
        squeeze = min(1, room / sum(widths))
        left, gap = 0.0, room - squeeze * sum(widths)
        for (button, text, colour, is_left), width in zip(self._row, widths, strict=True):
            if not is_left:
                left, gap = left + gap, 0
            look, top = Look(width * squeeze, _BUTTON_HEIGHT, colour), self._size[1] + 14
            box = Box(left, top, left + look.width, top + look.height).inset(-RING)
            self._place_button(button, box, text, look, self._corner)
            left += box.width

    def _place_button(self, button: Button, box: Box, text: str, look: Look, corner: Point) -> None:
        x, y = map(self.scene.images.pixels, corner.moved(box.left, box.top))
        button.dress(self.scene.images, text, look)
        button.place(x=x, y=y)

    def _take_grab(self) -> None:
        if focus.top_dialog(self._host.root) is self:
            with suppress(tk.TclError):  # refused until the window manager has shown the dialog
                self.grab_set()
