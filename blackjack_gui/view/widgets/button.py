"""A real `ttk.Button` with a drawn face for each of its states."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from PIL import Image

from ..desktop import keys
from ..drawing import fonts, theme
from ..drawing.art import rounded
from ..drawing.images import Images
from ..drawing.theme import INK, PANEL, PAPER, SKY, SLATE

RING = 6  # room round the face for the ring that shows the focus
_STATES = ("disabled", "pressed", "hover focus", "hover", "focus")
_GREYED = "#848f95"


class Look(NamedTuple):
    """A button's face, in units."""

    width: float
    height: float
    colour: str = PAPER
    text_size: float = 17
    ground: str = INK


class Button(ttk.Button):
    """It has no face until it is dressed. Space and Enter press it."""

    def __init__(self, parent: tk.Misc, command: Callable[[], object]) -> None:
        super().__init__(parent, command=command, compound="center")
        self.spoken = ""  # a fuller name, where the label leans on words beside it
        self._dressed: tuple[Images, str, Look] | None = None
        self._edition = 0  # of those images
        self._states: tuple[str, ...] = _STATES[:1]
        for event in ("<Enter>", "<FocusIn>", "<ButtonPress-1>"):
            self.bind(event, self._add_remaining_faces)
        keys.once(self)
        # Tk's own binding for Space leaves a timer that fails if the command closes the dialog.
        for key in ("<space>", "<Return>"):
            self.bind(key, self._press)

    def enable(self, enabled: bool) -> None:
        if enabled != self.instate(["!disabled"]):
            self.state(["!disabled"] if enabled else ["disabled", "!pressed"])

    def dress(self, images: Images, text: str, look: Look) -> None:
        if (self._dressed, self._edition) != ((images, text, look), images.edition):
            self._put_on(images, text, look)

    def _press(self, _event: object) -> str:
        self.invoke()
        return "break"

    def _add_remaining_faces(self, _event: object) -> None:
        """Faces for hover, focus and press are drawn on first use, which shortens the launch."""
        if self._dressed and self._states != _STATES:
            self._states = _STATES
            self._put_on(*self._dressed)

    def _put_on(self, images: Images, text: str, look: Look) -> None:
        room = images.pixels(look.width - 20)
        face = images.ruler.fitted(text, look.text_size * images.scale, True, room)
        # Tk centres the whole line of text. A strip under the face centres its capitals instead.
        strip = max(0, round(2 * images.ruler.drop(face)))
        faces = {
            state: images.keep((look, strip, state), partial(_face, images, look, strip, state))
            for state in ("", *self._states)
        }
        by_state = [part for state in self._states for part in (state, faces[state])]
        style = self._style(face, PAPER if look.colour == SLATE else INK)
        self.configure({"text": text, "image": (faces[""], *by_state), "style": style})
        self._dressed, self._edition = (images, text, look), images.edition

    def _style(self, face: fonts.Font, colour: str) -> str:
        name = "".join(filter(str.isalnum, f"{face}{colour}")) + ".Table.TButton"
        styles = ttk.Style(self)
        if not styles.configure(name):  # configuring a style repaints every widget
            styles.configure(name, font=face, foreground=colour)
            styles.map(name, foreground=[("disabled", _GREYED)])
        return name


def _face(images: Images, look: Look, strip: int, state: str) -> Image.Image:
    width, height = images.pixels(look.width + 2 * RING), images.pixels(look.height + 2 * RING)
    face = Image.new("RGB", (width, height + strip), look.ground)

    def fill(inset: float, colour: str) -> None:
        by, radius = images.pixels(inset), max(2, images.pixels(16 - inset))
        face.paste(colour, (by, by), rounded(width - 2 * by, height - 2 * by, radius))

    colour, is_dark = look.colour, look.colour == SLATE
    if state == "disabled":
        colour = PANEL
    elif state == "pressed":
        colour = theme.blend(colour, INK, 0.4 if is_dark else 0.25)
    elif "hover" in state:
        colour = theme.blend(colour, SLATE if colour == PAPER else PAPER, 0.15)
    if "focus" in state:
        fill(0, SKY)
        fill(3, look.ground)
    fill(RING + 1.5 * (state == "pressed"), colour)
    return face
