"""Plays steps by elapsed time, on one timer."""

import time
import tkinter as tk
from collections import deque
from collections.abc import Callable, Sequence

from ...steps import Action, Step

_SECONDS = {
    Action.SHOW: 0,
    Action.PAUSE: 0.4,
    Action.DEAL_CARD: 0.25,
    Action.DRAW_CARD: 0.38,
    Action.TURN_HOLE: 0.34,
    Action.ANNOUNCE: 0.2,
    Action.MOVE_POINT: 0.5,
    Action.END_MATCH: 0.3,
}
_PACE = {"off": 0, "fast": 0.45, "normal": 1}
_FRAME = 0.015
_LONGEST_LEAP = 0.1  # after a stall, go on from there instead of jumping to the end


class Animator:
    def __init__(
        self,
        window: tk.Misc,
        on_frame: Callable[[], None],
        on_steps: Callable[[Sequence[Step]], None],
    ) -> None:
        """`on_steps` hears of the steps that have ended, before the frame that follows them."""
        self.speed = "normal"
        self._window = window
        self._on_frame = on_frame
        self._on_steps = on_steps
        self._steps: deque[Step] = deque()
        self._elapsed = self._ticked_at = 0.0
        self._timer = ""

    @property
    def step(self) -> Step | None:
        return self._steps[0] if self._steps else None

    @property
    def progress(self) -> float:
        """Through the current step, from 0 to 1."""
        return min(1, self._elapsed / (self._seconds() or _FRAME)) if self._steps else 1

    def play(self, steps: Sequence[Step]) -> None:
        self.stop()
        self._steps.extend(steps)
        self._elapsed = 0
        self._ticked_at = time.monotonic() - _FRAME  # so that the first frame already moves
        self._tick()

    def skip(self) -> None:
        if steps := list(self._steps):
            self.stop()
            self._on_steps(steps)
            self._on_frame()

    def stop(self) -> None:
        if self._timer:
            self._window.after_cancel(self._timer)
        self._timer = ""
        self._steps.clear()

    def _seconds(self) -> float:
        return _SECONDS[self._steps[0].action] * _PACE[self.speed]

    def _tick(self) -> None:
        now = time.monotonic()
        self._elapsed += min(now - self._ticked_at, _LONGEST_LEAP)
        self._ticked_at, self._timer = now, ""
        ended = []
        while self._steps and self._elapsed >= self._seconds():
            self._elapsed -= self._seconds()
            ended.append(self._steps.popleft())
        if ended:
            self._on_steps(ended)
        self._on_frame()
        if self._steps and not self._timer:
            # Tk paints when it is idle, so a timer set sooner could starve the painting.
            self._timer = self._window.after_idle(self._wait)

    def _wait(self) -> None:
        left = _FRAME - (time.monotonic() - self._ticked_at)
        self._timer = self._window.after(max(1, round(left * 1000)), self._tick)
