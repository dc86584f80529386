"""The mouse over the table: tips where it rests, and clicks on the cloth."""

import tkinter as tk
from collections.abc import Callable, Iterable

from ...controller import DOUBLE_CLICK
from ..commands import Commands
from ..desktop.delay import Delay
from ..drawing.geometry import Point
from .tips import Spot

_RESTING = 700  # milliseconds


class Pointer:
    """`find` gives the spots under a pixel. `tip` is the one to explain now, if any."""

    def __init__(
        self,
        canvas: tk.Canvas,
        commands: Commands,
        find: Callable[[Point], Iterable[Spot]],
        skip: Callable[[], bool],
        redraw: Callable[[], None],
    ) -> None:
        self.tip: Spot | None = None
        self._canvas, self._commands = canvas, commands
        self._find, self._skip, self._redraw = find, skip, redraw
        self._under: Spot | None = None
        self._resting = Delay(canvas, _RESTING, self._explain)
        self._just_skipped = Delay(canvas, round(DOUBLE_CLICK * 1000), lambda: None)
        canvas.bind("<Motion>", self._move)
        canvas.bind("<Leave>", lambda _event: self.rest_on(None))
        canvas.bind("<Button-1>", self._click)

    def rest_on(self, spot: Spot | None) -> None:
        if spot != self._under:
            self.hide_tip()
            self._under = spot
            if spot:
                self._resting.restart()

    def hide_tip(self) -> None:
        """It stays away until the pointer comes to rest somewhere else."""
        self._resting.cancel()
        if self.tip:
            self.tip = None
            self._redraw()

    def _explain(self) -> None:
        self.tip = self._under
        self._redraw()

    def _spot_at(self, event: "tk.Event[tk.Canvas]") -> Spot | None:
        return next(iter(self._find(Point(event.x, event.y))), None)

    def _move(self, event: "tk.Event[tk.Canvas]") -> None:
        self.rest_on(spot := self._spot_at(event))
        cursor = "hand2" if spot and spot.command else ""
        if cursor != self._canvas["cursor"]:  # configuring a canvas repaints all of it
            self._canvas.configure(cursor=cursor)

    def _click(self, event: "tk.Event[tk.Canvas]") -> None:
        self.hide_tip()
        spot = self._spot_at(event)
        if spot and spot.command:
            # The double of a click that skipped to a result must not deal that result away.
            if not self._just_skipped.is_pending:
                self._commands.run(spot.command)
        elif self._skip():
            self._just_skipped.restart()
