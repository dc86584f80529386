"""Deals the next hand without being asked, once there has been time to read the last."""

import sys
import tkinter as tk

from ...controller.steps import Phase, Table
from ...options import Options
from ..commands import Commands, Id
from ..desktop import focus
from ..desktop.delay import Delay
from .animator import PACES

# Time to read, in milliseconds.
_HEADLINE, _EACH_NOTE = 1600, 1400
_RIGHT_ANSWER = 1300


class AutoDeal:
    """Deals in a match if the player has chosen that, and in a drill after a right answer."""

    def __init__(self, canvas: tk.Canvas, root: tk.Tk, commands: Commands) -> None:
        self._root, self._commands = root, commands
        self._wait = 0
        self._needs_player = True
        self._timer = Delay(canvas, 0, self._deal)
        # The focus comes back when a dialog or a menu closes, or the window comes to the front.
        root.bind("<FocusIn>", self._resume, add=True)

    def consider(self, table: Table, options: Options) -> None:
        self.cancel()
        self._needs_player = not table.quiz
        if table.is_answer_right:
            self._wait = _RIGHT_ANSWER
        elif options.auto_deal and table.phase is Phase.HAND_OVER and not table.quiz:
            self._wait = _HEADLINE + _EACH_NOTE * len(table.notes)
        self._wait = round(self._wait * max(1, PACES[options.speed]))
        self._resume()

    def cancel(self) -> None:
        self._wait = 0
        self._timer.cancel()

    def _resume(self, _event: object = None) -> None:
        if self._wait:
            self._timer.restart(self._wait)

    def _deal(self) -> None:
        if focus.is_covered(self._root):
            if sys.platform != "linux":  # where a menu closes with no event to tell of it
                self._resume()
        elif focus.is_in_front(self._root) or not self._needs_player:
            self._commands[Id.DEAL].action()  # not `run`, which would cut off the spoken result
