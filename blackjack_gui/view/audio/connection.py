"""Calls `prism` (the prismatoid package), which reaches screen readers and the system's voice."""

from contextlib import suppress
from time import monotonic, sleep

from . import accents

# In seconds.
_STARTING = 0.5  # for so long after it is given a message, a voice may say that it is silent
_STOPPING = 0.05  # until Speech Dispatcher has gone on to its next message
_A_LETTER = 1 / 13  # a little slower than espeak-ng at its default speed, in each of our languages


class Connection:
    """The best of prism's backends, made to behave like all the others."""

    def __init__(self, to_voice_over: bool = False) -> None:
        import prism

        self._context = context = prism.Context()
        self._backend = (
            context.create(prism.BackendId.VOICE_OVER) if to_voice_over else context.create_best()
        )
        self._accents = accents.Accents(self._backend)
        self._given = 0  # messages that the backend may still hold
        self._started_at = self._length = 0.0

    def speak(self, text: str, language: str, region: str) -> None:
        self._accents.use(language, region)
        # A file's name can hold characters that prism refuses, which would look like a lost voice.
        text = "".join(letter if letter.isprintable() else " " for letter in text)
        # If `is_speaking` guessed wrong, it is better to queue behind the last message than cut it.
        self._backend.speak(text, interrupt=not self._given)
        self._given += 1
        self._started_at, self._length = monotonic(), _time_to_say(text)

    def is_speaking(self) -> bool:
        if not self._length:
            return False
        spent = monotonic() - self._started_at
        try:
            # The limit is for a screen reader that has gone on to read something else.
            is_speaking = spent < _STARTING or (self._backend.speaking and spent < 4 * self._length)
        except NotImplementedError:  # Speech Dispatcher, Orca, JAWS and VoiceOver cannot tell
            is_speaking = spent < self._length
        if not is_speaking:
            self._length = 0
        return bool(is_speaking)

    def stop(self) -> None:
        """Once for each message, in case a very slow voice has fallen behind our guesses."""
        for count in range(min(self._given, 3)):
            sleep(_STOPPING if count else 0)
            with suppress(Exception):  # VoiceOver cannot stop, and `speak` finds a lost voice out
                self._backend.stop()
        self._given, self._length = 0, 0


def _time_to_say(text: str) -> float:
    """A digit, a Chinese character or a pause takes about as long as four letters."""
    is_long = (each.isdigit() or each in ".:?%" or each >= "\u3000" for each in text)
    return _A_LETTER * (len(text) + 3 * sum(is_long))
