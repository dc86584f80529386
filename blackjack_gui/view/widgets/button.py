"""A real `ttk.Button` with a drawn face for each of its states."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from PIL import Image

from ..desktop import keys
from ..drawing import theme
from ..drawing.images import Images, rounded
from ..drawing.theme import GOLD, INK, PANEL, PAPER, SLATE

_RING = 6  # room round the face for the coach's mark
_STATES = ("disabled", "pressed", "hover focus", "hover", "focus")


class Button(ttk.Button):
    def __init__(
        self,
        parent: tk.Misc,
        text: str,
        command: Callable[[], object],
        size: tuple[float, float],
        colour: str = PAPER,
    ) -> None:
        super().__init__(parent, text=text, command=command, compound="center")
        self._size, self._colour = size, colour
        self._dressed: tuple[Images, bool] | None = None  # keeps the faces alive
        self._states: tuple[str, ...] = _STATES[:1]
        for event in ("<Enter>", "<FocusIn>", "<ButtonPress-1>"):
            self.bind(event, self._add_remaining_faces)
        keys.once(self)
        # Tk's own binding leaves a timer that fails if the command closes the dialog.
        self.bind("<space>", self.press)

    @property
    def is_enabled(self) -> bool:
        return bool(self.instate(["!disabled"]))

    def enable(self, enabled: bool) -> None:
        if enabled != self.is_enabled:
            self.state(["!disabled"] if enabled else ["disabled", "!pressed"])

    def press(self, _event: object = None) -> str:
        self.invoke()
        return "break"

    def dress(self, images: Images, is_advised: bool = False) -> None:
        if self._dressed != (images, is_advised):
            self._put_on(images, is_advised)

    def _add_remaining_faces(self, _event: object) -> None:
        """They wait until the button is approached, which shortens the launch."""
        if self._dressed and self._states != _STATES:
            self._states = _STATES
            self._put_on(*self._dressed)

    def _put_on(self, images: Images, is_advised: bool) -> None:
        look = self._size, self._colour, is_advised
        faces = {
            state: images.keep((look, state), partial(_face, images, *look, state))
            for state in ("", *self._states)
        }
        by_state = [part for state in self._states for part in (state, faces[state])]
        self.configure({"image": (faces[""], *by_state), "style": self._style(images)})
        self._dressed = images, is_advised

    def _style(self, images: Images) -> str:
        font = theme.font((9 + self._size[1] * 0.22) * images.scale, bold=True)
        text = PAPER if self._colour == SLATE else INK
        name, styles = f"Size{-font[1]}{text[1:]}.Table.TButton", ttk.Style(self)
        if not styles.configure(name):  # configuring a style repaints every widget
            styles.configure(name, font=font, foreground=text)
            styles.map(name, foreground=[("disabled", "#848f95")])
        return name


def _face(
    images: Images, size: tuple[float, float], colour: str, is_advised: bool, state: str
) -> Image.Image:
    width, height = (images.pixels(length + 2 * _RING) for length in size)
    face = Image.new("RGB", (width, height), INK)

    def fill(inset: float, colour: str) -> None:
        by, radius = images.pixels(inset), max(2, images.pixels(16 - inset))
        face.paste(colour, (by, by), rounded(width - 2 * by, height - 2 * by, radius))

    is_dark = colour == SLATE
    if state == "disabled":
        colour = PANEL
    elif state == "pressed":
        colour = theme.blend(colour, INK, 0.4 if is_dark else 0.25)
    elif "hover" in state:
        colour = theme.blend(colour, GOLD if colour == PAPER else PAPER, 0.15 if is_dark else 0.35)
    if is_advised:
        fill(0, GOLD)
        fill(3, INK)
    fill(_RING + 1.5 * (state == "pressed"), colour)
    if "focus" in state:
        fill(_RING + 3, PAPER if is_dark else INK)
        fill(_RING + 5, colour)
    return face
