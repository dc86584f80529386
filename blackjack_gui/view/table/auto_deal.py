"""Deals the next hand without being asked, once there has been time to take in the last."""

import sys
import tkinter as tk
from collections.abc import Callable

from ...controller.steps import Phase, Table
from ...options import Options
from ..commands import Commands, Id
from ..desktop import focus
from ..desktop.delay import Delay
from .animator import PACES

# Time to read, in milliseconds.
_HEADLINE, _EACH_NOTE, _REMARK = 1600, 1400, 5000
_WHILE_TALKING = 200  # how often to ask whether the voice has finished


class AutoDeal:
    """It waits for a page, a menu, a dialog, the voice, and a window that is not in front."""

    def __init__(
        self, canvas: tk.Canvas, root: tk.Tk, commands: Commands, is_talking: Callable[[], bool]
    ) -> None:
        self._root, self._commands, self._is_talking = root, commands, is_talking
        self._canvas = canvas
        self._wait = 0
        self._timer = Delay(canvas, 0, self._deal)
        # The focus comes back when a page, a dialog or a menu closes, or the window is raised.
        root.bind("<FocusIn>", self._resume, add=True)

    def consider(self, table: Table, options: Options) -> None:
        self.cancel()
        if options.auto_deal and table.phase is Phase.HAND_OVER:
            self._wait = _HEADLINE + _EACH_NOTE * len(table.notes) + _REMARK * bool(table.remark)
        self._wait = round(self._wait * max(1, PACES[options.speed]))
        self._resume()

    def cancel(self) -> None:
        self._wait = 0
        self._timer.cancel()

    def _resume(self, _event: object = None) -> None:
        if self._wait and self._canvas.winfo_manager():  # a page takes the table out of the window
            self._timer.restart(self._wait)

    def _deal(self) -> None:
        if focus.is_covered(self._root):
            if sys.platform != "linux":  # elsewhere no event tells us when a menu closes
                self._resume()
        elif self._is_talking():
            self._timer.restart(_WHILE_TALKING)
        elif focus.is_in_front(self._root):
            # `Commands.run` is for what the player does, and would silence a voice that is behind.
            self._commands[Id.DEAL].action()
