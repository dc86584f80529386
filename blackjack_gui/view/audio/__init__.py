"""Sound, which listens to the steps. It is not imported until the player turns it on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...language import _
from ...options import Options
from ...steps import Step
from ..commands import Id

if TYPE_CHECKING:
    from .sound import Speaker


class Audio:
    """Whatever the options say should be heard."""

    def __init__(self) -> None:
        self._speaker: Speaker | None = None

    def follow(self, options: Options) -> None:
        if options.sound and not self._speaker:
            from .sound import Speaker

            self._speaker = Speaker()
        elif self._speaker and not options.sound:
            self._speaker.close()
            self._speaker = None

    def hear(self, steps: Sequence[Step]) -> None:
        if self._speaker:
            self._speaker.play_for(steps)

    def problem(self, option: Id) -> str:
        output = self._speaker if option is Id.SOUND else None
        return _(output.problem) if output and output.problem else ""

    def close(self) -> None:
        self.follow(Options())
