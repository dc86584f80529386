"""Deals the next hand without being asked, once there has been time to take in the last."""

import sys

from ..controller.steps import Phase
from .desktop import focus
from .desktop.delay import Delay
from .shell import Shell
from .table.animator import PACES

# Time to read, in milliseconds.
_HEADLINE, _EACH_NOTE, _REMARK = 1600, 1400, 5000
_WHILE_TALKING = 200  # how often to ask whether the voice has finished


class AutoDeal:
    """It waits for a page, a menu, a dialog, the voice, and a window that is not in front."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._timer = Delay(shell.root, 0, self._deal)
        # The focus moves when a page, a dialog or a menu closes, or the window is raised.
        shell.root.bind("<FocusIn>", self.wait_again, add=True)

    def wait_again(self, _event: object = None) -> None:
        """Starts the wait afresh if a hand is over, and otherwise ends it."""
        table, options = self._shell.table.shown, self._shell.controller.options
        self._timer.cancel()
        if options.auto_deal and table.phase is Phase.HAND_OVER and not self._shell.pages:
            wait = _HEADLINE + _EACH_NOTE * len(table.notes) + _REMARK * bool(table.remark)
            self._timer.restart(round(wait * max(1, PACES[options.speed])))

    def _deal(self) -> None:
        if focus.is_covered(self._shell.root) or self._shell.pages:
            if sys.platform != "linux":  # elsewhere no event tells us when a menu closes
                self.wait_again()
        elif self._shell.audio.is_talking():
            self._timer.restart(_WHILE_TALKING)
        elif focus.is_in_front(self._shell.root):
            self._shell.controller.deal()
