"""Tells the saves when the table is quiet, and shows their status in notices."""

import tkinter as tk
from collections.abc import Callable

from ..controller.saves import Saves, Status
from ..language import _
from .desktop.delay import Delay
from .widgets.notice import Notice


class SaveNotices:
    """The saves work on other threads, which may not call Tk. So this looks in until they end."""

    def __init__(
        self,
        root: tk.Tk,
        saves: Saves,
        notice: Callable[..., Notice],
        log: Callable[[Exception, str], str],
    ) -> None:
        """`notice` shows a message. `log` writes an error down, and returns what to say of it."""
        self._saves, self._new_notice, self._log = saves, notice, log
        self._of_recovery: Notice | None = None
        self._of_troubles: list[Notice] = []
        self._quiet = Delay(root, 300, self._maintain)
        self._look_again = Delay(root, 100, self._show)

    def notify(self, message: str) -> None:
        notice = self._new_notice(message)
        if message in self._show().troubles:
            self._of_troubles.append(notice)

    def put_off(self) -> None:
        self._quiet.cancel()

    def at_rest(self) -> None:
        if self._show().is_maintenance_due:
            self._quiet.restart()

    def _maintain(self) -> None:
        self._saves.maintain()
        self._show()

    def _show(self) -> Status:
        status = self._saves.status()
        if status.is_working:
            self._look_again.restart()
        self._show_recovery(status.recovered)
        for error in status.errors:
            headline = _("Something went wrong in saving, but you can play on.")
            self._new_notice(" ".join(self._log(error, headline).split("\n\n")))
        for notice in [each for each in self._of_troubles if each.message not in status.troubles]:
            self._of_troubles.remove(notice)
            notice.dismiss()
        return status

    def _show_recovery(self, share: float | None) -> None:
        if share is not None:
            self._of_recovery = self._of_recovery or self._new_notice(
                _("The save file is damaged. Your history is being recovered while you play."),
                is_work=True,
            )
            self._of_recovery.progress["value"] = share
        elif self._of_recovery:
            self._of_recovery.dismiss()
            self._of_recovery = None
