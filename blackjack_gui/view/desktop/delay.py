"""A one-shot timer that dies with its widget."""

import tkinter as tk
from collections.abc import Callable


class Delay:
    """Runs an action once, some time after the latest `restart`."""

    def __init__(self, widget: tk.Misc, milliseconds: int, action: Callable[[], object]) -> None:
        self._widget = widget
        self._milliseconds = milliseconds
        self._action = action
        self._timer = ""
        widget.bind("<Destroy>", self._on_destroy, add=True)

    @property
    def is_pending(self) -> bool:
        return bool(self._timer)

    def restart(self, milliseconds: int = 0) -> None:
        self.cancel()
        self._timer = self._widget.after(milliseconds or self._milliseconds, self._fire)

    def cancel(self) -> None:
        if self._timer:
            self._widget.after_cancel(self._timer)
            self._timer = ""

    def _fire(self) -> None:
        self._timer = ""
        self._action()

    def _on_destroy(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self._widget:  # a window also gets this event for each of its children
            self.cancel()
