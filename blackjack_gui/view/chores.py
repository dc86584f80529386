"""Starts the save's maintenance at quiet moments, and keeps the notices about saving true."""

import tkinter as tk
from collections.abc import Callable

from ..controller import Controller
from ..language import _
from .desktop.delay import Delay
from .widgets.notice import Notice


class Chores:
    """The work runs on other threads. This only starts it, and looks in until it is done."""

    def __init__(
        self,
        root: tk.Tk,
        controller: Controller,
        notice: Callable[..., Notice],
        log: Callable[[Exception, str], str],
    ) -> None:
        """`notice` shows a message. `log` writes an error down, and returns what to say of it."""
        self._controller = controller
        self._new_notice, self._log = notice, log
        self._of_recovery: Notice | None = None
        self._of_troubles: list[Notice] = []
        self._is_due = True  # once after the launch, and after each match
        self._quiet = Delay(root, 300, self._start)
        self._look_in = Delay(root, 100, self._watch)

    def notify(self, message: str) -> None:
        notice = self._new_notice(message)
        if message in self._controller.troubles:
            self._of_troubles.append(notice)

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
        game = self._controller
        self._show_recovery()
        if game.recovery or game.chores or self._of_recovery:
            self._look_in.restart()
        game.pass_on_notices()
        while error := game.take_error():
            headline = _("Something went wrong in saving, but you can play on.")
            self._new_notice(" ".join(self._log(error, headline).split("\n\n")))
        for notice in [each for each in self._of_troubles if each.message not in game.troubles]:
            self._of_troubles.remove(notice)
            notice.dismiss()

    def _show_recovery(self) -> None:
        if recovery := self._controller.recovery:
            self._of_recovery = self._of_recovery or self._new_notice(
                _("The save file is damaged. Your history is being recovered while you play."),
                is_work=True,
            )
            self._of_recovery.progress["value"] = recovery.share
        elif self._of_recovery:
            self._of_recovery.dismiss()
            self._of_recovery = None
            self._controller.tidy()  # which saves the moves that waited for the recovery
