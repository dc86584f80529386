"""What every dialog shares: the table's look, a row of buttons, and keeping the keyboard."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress

from ... import COMMAND
from ..desktop import keys, screen
from ..desktop.focus import give_back, pass_to_dialogs, top_dialog
from ..drawing import theme
from ..drawing.images import Images
from ..drawing.scene import Scene
from ..drawing.theme import INK, MIST, PAPER, SLATE
from ..widgets.button import Button

_MARGIN = 22
_BUTTON_ROW = 62

# Given a title and the size that the content needs, in units.
Opener = Callable[[str, tuple[float, float]], "Dialog"]


class Dialog(tk.Toplevel):
    """Modal, but with no event loop of its own: the table plays on, and can always be closed."""

    def __init__(self, root: tk.Tk, title: str, size: tuple[float, float], scale: float) -> None:
        super().__init__(root, class_=COMMAND.capitalize(), background=INK)
        self.withdraw()
        self.title(title)
        self.resizable(False, False)
        self._root_window, self._size = root, size
        self._beneath = top_dialog(root)
        whole = size[0] + 2 * _MARGIN, size[1] + _MARGIN + _BUTTON_ROW
        self.images = Images(self, screen.fitting(self, scale, *whole))
        pixels = self.images.pixels
        self.body = tk.Frame(self, background=INK)
        self.body.pack(fill="both", padx=pixels(_MARGIN), pady=(pixels(_MARGIN), 0))
        self._row = tk.Frame(self, background=INK)
        self._row.pack(fill="x", padx=pixels(_MARGIN - 6), pady=(pixels(6), pixels(10)))
        self._right = tk.Frame(self._row, background=INK)
        self._right.pack(side="right")
        self.protocol("WM_DELETE_WINDOW", self.close)
        pass_to_dialogs(self, root)
        keys.bind(self, "Escape", self.close)
        keys.bind(self, "Ctrl+Q", lambda: root.tk.call(root.protocol("WM_DELETE_WINDOW")))
        self.bind("<Visibility>", self._take_grab)

    def heading(self, text: str) -> None:
        self.label(text, 22, PAPER, bold=True)

    def label(
        self, text: str, size: float = 15, colour: str = MIST, bold: bool = False
    ) -> tk.Label:
        label = tk.Label(self.body, text=text, fg=colour, bg=INK, justify="left", padx=0)
        label.configure(
            font=theme.font(size * self.images.scale, bold),
            wraplength=self.images.pixels(self._size[0]),
        )
        label.pack(anchor="w", pady=(0, self.images.pixels(8)))
        return label

    def scene(self) -> Scene:
        """A canvas that fills the dialog."""
        width, height = map(self.images.pixels, self._size)
        canvas = tk.Canvas(self.body, width=width, height=height, bg=INK, highlightthickness=0)
        canvas.configure(takefocus=False)
        canvas.pack()
        return Scene(canvas, self.images)

    def button(
        self, text: str, command: Callable[[], object], colour: str = SLATE, left: bool = False
    ) -> Button:
        size = max(96, 36 + 9.5 * len(text)), 36
        button = Button(self._row if left else self._right, text, command, size, colour)
        button.dress(self.images)
        button.bind("<Return>", button.press)
        button.pack(side="left")
        if left:
            button.lower(self._right)  # for the order of Tab
        return button

    def closing(self, command: Callable[[], object]) -> Callable[[], None]:
        def close_first() -> None:
            self.close()
            command()

        return close_first

    def open(self, focus: tk.Misc) -> None:
        parent = self._beneath if isinstance(self._beneath, Dialog) else self._root_window
        self.transient(parent)
        self.minsize(self.images.pixels(self._size[0] + 2 * _MARGIN), 1)
        self.update_idletasks()  # to learn its size
        self.geometry(screen.centred(parent, self.winfo_reqwidth(), self.winfo_reqheight()))
        self.deiconify()
        self._take_grab()
        focus.focus_force()

    def close(self) -> None:
        is_stacked = isinstance(self._beneath, Dialog) and self._beneath.winfo_exists()
        beneath = self._beneath if self._beneath and is_stacked else self._root_window
        give_back(beneath)
        self.destroy()
        if is_stacked:
            beneath.grab_set()

    def _take_grab(self, _event: object = None) -> None:
        with suppress(tk.TclError):  # refused until the window manager has shown the dialog
            self.grab_set()
            self.unbind("<Visibility>")
