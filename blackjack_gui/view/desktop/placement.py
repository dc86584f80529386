"""The main window's size and place: restored, remembered, and full screen."""

import sys
import tkinter as tk

from ...controller import Controller
from ..drawing.geometry import SMALLEST
from . import screen, x11
from .delay import Delay


class Placement:
    """Opens the window where it was left, and saves each change to that."""

    def __init__(self, root: tk.Tk, controller: Controller) -> None:
        self._root = root
        self._controller = controller
        self._is_x11 = x11.is_x11(root)
        least = [round(length * screen.scale(root)) for length in SMALLEST]
        width, height, position = screen.opening_geometry(root, controller.options.geometry)
        self.size = max(width, least[0]), max(height, least[1])
        root.minsize(*least)
        root.geometry("{}x{}".format(*self.size) + position)
        if controller.options.maximised:
            root.attributes("-zoomed", True) if self._is_x11 else root.state("zoomed")
        soon = Delay(root, 300, self.remember)
        root.bind("<Configure>", lambda event: soon.restart() if event.widget is root else None)

    @property
    def is_full_screen(self) -> bool:
        return bool(self._root.attributes("-fullscreen"))

    def toggle_full_screen(self) -> None:
        root = self._root
        if sys.platform == "win32" and not screen.is_on_first_monitor(root):
            # There Tk's full screen always fills the first monitor, so fill this one by maximising.
            root.state("normal" if root.state() == "zoomed" else "zoomed")
        else:
            root.attributes("-fullscreen", not self.is_full_screen)

    def remember(self) -> None:
        root, options = self._root, self._controller.options
        if self.is_full_screen or not root.winfo_viewable():
            return
        maximised = bool(root.attributes("-zoomed")) if self._is_x11 else root.state() == "zoomed"
        # Tk reports +0+0 for a window that is still where the window manager put it.
        geometry = options.geometry if maximised else root.geometry().removesuffix("+0+0")
        if (geometry, maximised) != (options.geometry, options.maximised):
            self._controller.set_options(geometry=geometry, maximised=maximised)
