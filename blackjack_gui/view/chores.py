"""Lets the save do its slow work at quiet moments, and shows a long recovery."""

import tkinter as tk
from collections.abc import Callable

from ..controller import Controller
from ..language import _
from .desktop.delay import Delay
from .widgets.notice import Notice


class Chores:
    """The work runs on other threads. This only starts it, and looks in until it is done."""

    def __init__(self, root: tk.Tk, controller: Controller, notice: Callable[..., Notice]) -> None:
        self._controller = controller
        self._new_notice = notice
        self._notice: Notice | None = None
        self._is_due = True  # once after the launch, and after each match
        self._quiet = Delay(root, 300, self._start)
        self._look_in = Delay(root, 100, self._watch)

    def put_off(self) -> None:
        self._quiet.cancel()

    def at_rest(self, is_match_over: bool) -> None:
        self._is_due |= is_match_over
        if self._is_due and not self._controller.is_practice:
            self._quiet.restart()
        self._watch()

    def _start(self) -> None:
        self._is_due = False
        self._controller.tidy()
        self._watch()

    def _watch(self) -> None:
        recovery = self._controller.recovery
        if recovery:
            self._notice = self._notice or self._new_notice(
                _("The save file is damaged. Your history is being recovered while you play."),
                is_work=True,
            )
            self._notice.progress["value"] = recovery.share
        elif self._notice:
            self._notice.dismiss()
            self._notice = None
            self._controller.tidy()
        if recovery or self._controller.chores:
            self._look_in.restart()
        self._controller.pass_on_notices()
