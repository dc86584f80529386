"""Tk's copies of the pictures, at one scale, made when they are first needed.

Tk deletes a picture when Python frees its object, and that must happen on Tk's own thread. So only
`Images` holds those objects, and it lets go of them itself. Everything else gets just their names.
"""

import ctypes
import io
import sys
import tkinter as tk
from collections.abc import Callable, Collection, Hashable
from contextlib import suppress

from PIL import Image

from .fonts import Ruler

try:
    from PIL import ImageTk
except ImportError:
    ImageTk = None  # type: ignore[assignment]

Make = Callable[[], Image.Image]


class Images:
    """The pictures of one widget. They all go when it is destroyed."""

    def __init__(self, widget: tk.Misc, scale: float) -> None:
        self.scale = scale
        self.ruler = Ruler(widget)
        self.edition = 0  # goes up whenever the pictures made so far are deleted
        self._widget = widget
        self._kept: dict[Hashable, object] = {}
        self._lent: dict[Hashable, object] = {}
        widget.bind("<Destroy>", self._on_destroy, add=True)

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def keep(self, key: Hashable, make: Make) -> str:
        """For a picture that is wanted again and again."""
        return self._name(self._kept, key, make)

    def lend(self, key: Hashable, make: Make) -> str:
        """For a picture that may go as soon as it is no longer shown."""
        return self._name(self._lent, key, make)

    def take_back(self, still_shown: Collection[object]) -> None:
        self._lent = {key: each for key, each in self._lent.items() if str(each) in still_shown}

    def start_afresh(self, scale: float) -> None:
        """Whatever shows one of the old pictures must then be drawn again."""
        self.scale, self.ruler = scale, Ruler(self._widget)
        self.edition += 1
        self._delete_all()

    def _name(self, photos: dict[Hashable, object], key: Hashable, make: Make) -> str:
        if key not in photos:
            photos[key] = photo(self._widget, make())
        return str(photos[key])

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if str(event.widget) == str(self._widget):  # a window also hears of its children
            self._delete_all()

    def _delete_all(self) -> None:
        self._kept, self._lent = {}, {}
        give_back_memory()


def give_back_memory() -> None:
    if sys.platform == "linux":  # whose C library keeps freed memory until it is asked for
        with suppress(AttributeError):  # unless it is not glibc
            ctypes.CDLL(None).malloc_trim(0)


def photo(widget: tk.Misc, image: Image.Image) -> object:
    if ImageTk:
        with suppress(ImportError, TypeError, tk.TclError):  # it may not find this Python's Tk
            return ImageTk.PhotoImage(image, master=widget)
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=0)
    return tk.PhotoImage(master=widget, data=png.getvalue())
