"""Sound and speech, which listen to the steps. Neither is imported until it is turned on."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from ... import language
from ...controller.steps import Action, Phase, Step, Table
from ...language import _
from ...options import Options
from ..commands import Id
from ..desktop.delay import Delay
from . import narration, spoken_focus

if TYPE_CHECKING:
    from .sound import Speaker
    from .speech import Voice

# When to look at the audio device again, in milliseconds.
_WHILE_OPENING, _AFTER_A_SOUND = 50, 400


class Audio:
    """Whatever the options say should be heard. `on_problem` runs when sound's changes."""

    def __init__(self, root: tk.Tk, on_problem: Callable[[], object]) -> None:
        self._speaker: Speaker | None = None
        self._voice: Voice | None = None
        self._former_voice: Voice | None = None  # it may still be saying that speech is off
        self._table = Table()
        self._untold: list[str] = []  # of the move that is being acted out
        self._on_problem, self._known_problem = on_problem, ""
        self._look_again = Delay(root, _WHILE_OPENING, self._look_at_device)
        spoken_focus.follow(root, self.say, self.hush)

    def follow(self, options: Options) -> None:
        self.follow_speech(options)
        if options.sound and not self._speaker:
            from .sound import Speaker

            self._speaker, self._known_problem = Speaker(), ""
            self._look_again.restart()
        elif self._speaker and not options.sound:
            self._speaker.close()
            self._speaker = None

    def follow_speech(self, options: Options) -> None:
        if options.speech and not self._voice:
            from .speech import Voice

            self._voice, self._former_voice = self._former_voice or Voice(), None
            self._voice.begin()
        elif self._voice and not options.speech:
            self._voice.finish()
            self._former_voice, self._voice, self._untold = self._voice, None, []

    def hear(self, steps: Sequence[Step]) -> None:
        """These steps have just ended on the screen."""
        if self._speaker and not self._speaker.problem:
            self._speaker.play_for(steps)
            if not self._look_again.is_pending:
                self._look_again.restart(_AFTER_A_SOUND)  # it may have been unplugged
        for step in steps:
            before, self._table = self._table, step.table
            if self._voice:
                self._narrate(before, step)

    def say(self, *lines: str) -> None:
        """After whatever is being said."""
        if self._voice and any(lines):
            text = " ".join(map(narration.for_the_ear, filter(None, lines)))
            self._voice.say(text, language.current())

    def hush(self) -> None:
        """The player has acted, so what was being said is out of date."""
        if self._voice:
            self._voice.hush()

    def is_talking(self) -> bool:
        return bool(self._voice and self._voice.is_talking)

    def problem(self, option: Id) -> str:
        output = {Id.SOUND: self._speaker, Id.SPEECH: self._voice}.get(option)
        return _(output.problem) if output and output.problem else ""

    def close(self) -> None:
        for output in (self._voice, self._former_voice, self._speaker):
            if output:
                output.close()
        self._voice = self._former_voice = self._speaker = None

    def _narrate(self, before: Table, step: Step) -> None:
        """A whole move is one message, told when the table is ready for the next move."""
        action, table = step
        if (table.seed, table.hand) != (before.seed, before.hand):
            self._untold = []  # the player left that hand while its cards were still moving
        self._untold += narration.of_step(before, step)
        # The result of a match does not wait for the celebration to end.
        if table.phase is not Phase.BUSY or action is Action.DECIDE_MATCH:
            self.say(*self._untold)
            self._untold = []

    def _look_at_device(self) -> None:
        """The device's thread may not call Tk, so Tk's thread asks until it has an answer."""
        if self._speaker:
            if self._speaker.may_yet_open:
                self._look_again.restart()
            if (problem := self._speaker.problem) != self._known_problem:
                self._known_problem = problem
                self._on_problem()
