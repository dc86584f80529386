"""Plays steps by elapsed time, on one timer."""

import math
import tkinter as tk
from collections.abc import Callable, Sequence
from time import perf_counter  # `monotonic` moves in steps of 15.6 ms on Windows
from typing import NamedTuple

from ...controller.steps import Action, Step

# In seconds.
_CELEBRATION, _PLAIN_ENDING = 2.0, 0.8
_CHEER = 0.55

_SECONDS = {
    Action.SHOW: 0,
    Action.JUDGE: 0,
    Action.PAUSE: 0.15,
    Action.SWEEP: 0.2,
    Action.DEAL_CARD: 0.27,
    Action.DRAW_CARD: 0.3,
    Action.TURN_HOLE: 0.26,
    Action.ANNOUNCE: 0,
    Action.MOVE_POINT: 0.3,
    Action.DECIDE_MATCH: 0.8,
}
_DEALING = 0.07  # from one card leaving the deck to the next, which does not wait for it to land
PACES = {"off": 0, "fast": 0.5, "normal": 1, "slow": 1.7}
_FRAME = 0.015
_LONGEST_LEAP = 0.1  # after a stall, go on from there instead of jumping to the end


class Motion(NamedTuple):
    """A step that is under way, and how far it has come, from 0 to 1."""

    step: Step
    progress: float


class _Cue(NamedTuple):
    step: Step
    start: float
    end: float


class Animator:
    """`on_steps` hears of the steps that have ended, before the frame that follows them."""

    def __init__(
        self,
        window: tk.Misc,
        on_frame: Callable[[], None],
        on_steps: Callable[[Sequence[Step]], None],
    ) -> None:
        self.speed = "normal"
        self._window = window
        self._on_frame = on_frame
        self._on_steps = on_steps
        self._cues: list[_Cue] = []
        self._elapsed = self._ticked_at = 0.0
        self._timer = ""

    @property
    def moving(self) -> list[Motion]:
        return [
            Motion(step, min(1, (self._elapsed - start) / (end - start)))
            for step, start, end in self._cues
            if start <= self._elapsed and start < end
        ]

    def play(self, steps: Sequence[Step]) -> None:
        self.stop()
        self._cues, self._elapsed = _timetable(steps), 0
        self._ticked_at = perf_counter() - _FRAME  # so that the first frame already moves
        self._tick()

    def skip(self) -> None:
        if steps := [cue.step for cue in self._cues]:
            self.stop()
            self._on_steps(steps)
            self._on_frame()

    def stop(self) -> None:
        if self._timer:
            self._window.after_cancel(self._timer)
        self._timer, self._cues = "", []

    def _tick(self) -> None:
        now, pace = perf_counter(), PACES[self.speed]
        self._elapsed += min(now - self._ticked_at, _LONGEST_LEAP) / pace if pace else float("inf")
        self._ticked_at, self._timer = now, ""
        ended = [cue.step for cue in self._cues if cue.end <= self._elapsed]
        del self._cues[: len(ended)]
        if ended:
            self._on_steps(ended)
        self._on_frame()
        if self._cues and not self._timer:
            # Tk paints when it is idle, so a timer set sooner could starve the painting.
            self._timer = self._window.after_idle(self._wait)

    def _wait(self) -> None:
        left = _FRAME - (perf_counter() - self._ticked_at)
        self._timer = self._window.after(max(1, round(left * 1000)), self._tick)


def _timetable(steps: Sequence[Step]) -> list[_Cue]:
    """When each step starts and ends, in seconds at the normal speed. They end in their order."""
    cues: list[_Cue] = []
    for step in steps:
        start = cues[-1].end if cues else 0
        if cues and cues[-1].step.action is step.action is Action.DEAL_CARD:
            start = cues[-1].start + _DEALING
        cues.append(_Cue(step, start, start + _seconds(step)))
    if [step.action for step in steps[:2]] == [Action.SHOW, Action.DRAW_CARD]:
        # After Hit the words clear a frame late, so the frame that answers the click is small.
        cues[0] = cues[0]._replace(end=1.5 * _FRAME)
    return cues


def _seconds(step: Step) -> float:
    if step.action is Action.END_MATCH and (ending := step.table.ending):
        return _CELEBRATION if ending.has_won or ending.has_star else _PLAIN_ENDING
    return _CHEER if is_cheer(step) else _SECONDS[step.action]


def is_cheer(step: Step) -> bool:
    """Whether this is the pause in which the player's Blackjack is enjoyed."""
    return step.action is Action.PAUSE and step.table.is_cheering and None in step.table.dealer


# How movements gather and lose speed. Each takes and gives a share of the way, from 0 to 1.
def slowing(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def gathering(progress: float) -> float:
    return progress * (progress + 0.3) / 1.3


def gentle(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2


def during(time: float, start: float, end: float) -> float:
    """The progress of a movement that takes only this part of the time."""
    return min(1, max(0, (time - start) / (end - start)))
