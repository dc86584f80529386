"""Sound and speech, which listen to the steps. Neither is imported until it is turned on."""

import ctypes
import sys
import tkinter as tk
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import language
from ...controller.steps import Step, Table
from ...language import _
from ...options import Options
from ..commands import Id
from . import narration, spoken_focus

if TYPE_CHECKING:
    from .sound import Speaker
    from .speech import Voice

_SPI_GETSCREENREADER = 0x46


def has_screen_reader() -> bool:
    """Only Windows tells."""
    is_running = ctypes.c_int()
    if sys.platform == "win32":
        ask = ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETSCREENREADER, 0, ctypes.byref(is_running), 0)
    return bool(is_running)


class Audio:
    """Whatever the options say should be heard."""

    def __init__(self, root: tk.Tk) -> None:
        self._speaker: Speaker | None = None
        self._voice: Voice | None = None
        self._table = Table(seed=0, hand=0, points=0)
        self._interrupts = False
        spoken_focus.follow(root, self.say, self.hush)

    def follow(self, options: Options) -> None:
        self.follow_speech(options)
        if options.sound and not self._speaker:
            from .sound import Speaker

            self._speaker = Speaker()
        elif self._speaker and not options.sound:
            self._speaker.close()
            self._speaker = None

    def follow_speech(self, options: Options) -> None:
        if options.speech and not self._voice:
            from .speech import Voice

            self._voice = Voice()
        elif self._voice and not options.speech:
            self._voice.close()
            self._voice = None

    def hear(self, steps: Sequence[Step]) -> None:
        if self._speaker:
            self._speaker.play_for(steps)
        tables = [self._table, *(step.table for step in steps)]
        self._table = tables[-1]
        if self._voice:
            self.say(*(line for lines in map(narration.of_step, tables, steps) for line in lines))

    def say(self, *lines: str) -> None:
        if self._voice and any(lines):
            text = " ".join(map(narration.for_the_ear, filter(None, lines)))
            self._voice.say(text, language.current(), self._interrupts)
            self._interrupts = False

    def hush(self) -> None:
        """The player has acted, so what is said next cuts off what came before."""
        self._interrupts = True

    def problem(self, option: Id) -> str:
        output = {Id.SOUND: self._speaker, Id.SPEECH: self._voice}.get(option)
        return _(output.problem) if output and output.problem else ""

    def close(self) -> None:
        self.follow(Options())
