"""Speaks through the player's screen reader or the system's voice, on a thread of its own.

Voices differ. Windows' own voice and VoiceOver drop what they are saying when they are given more,
while Speech Dispatcher queues it and can stop only the message that it is on. So the queue is kept
here, and a voice is given its next message only when it has finished the last.
"""

import threading
from contextlib import suppress
from time import monotonic, sleep
from typing import Any

from ...language import N_
from . import accents

# In seconds.
_LOOK_AGAIN = 0.05  # whether the voice has finished
_STARTING = 0.5  # for so long after it is given a message, a voice may say that it is silent
_STOPPING = 0.05  # until Speech Dispatcher has gone on to its next message
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 10
_A_LETTER = 1 / 13  # a little slower than espeak-ng at its default speed, in each of our languages


class Voice:
    """Says what it is given, in order. `problem` says why it is silent, or is empty."""

    def __init__(self) -> None:
        self.problem = N_("waiting for a voice")
        self._lock = threading.Lock()
        self._has_news = threading.Event()
        self._waiting: list[str] = []
        self._language = self._region = ""
        self._is_hushed = self._is_speaking = self._is_closed = False
        self._retry_in = _FIRST_RETRY
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    @property
    def is_talking(self) -> bool:
        """Whether a voice that works has more to say."""
        with self._lock:
            return not self.problem and (self._is_speaking or bool(self._waiting))

    def say(self, text: str, language: str, region: str) -> None:
        """After all that it has been given already."""
        with self._lock:
            self._waiting.append(text)
            self._language, self._region = language, region
        self._has_news.set()

    def hush(self) -> None:
        """Stops in mid-sentence, and forgets what was still to be said."""
        with self._lock:
            self._waiting, self._is_hushed = [], True
        self._has_news.set()

    def finish(self) -> None:
        """Lets go of the voice once it has said the rest."""
        self._is_closed = True
        self._has_news.set()

    def close(self) -> None:
        """Waits a moment for silence, since a speech service talks on after the game has gone."""
        self.hush()
        self.finish()
        if not self.problem:
            self._thread.join(0.5)

    def _serve(self) -> None:
        """A voice that is missing or lost is sought again, ever less often or at the next key."""
        while True:
            try:
                import prism

                context = prism.Context()
                self._talk(_Connection(context.create_best()))
            except ImportError:
                self.problem = N_("needs the prismatoid package")
                return
            except Exception:  # whatever a speech service does, the game plays on
                self.problem = N_("no voice was found")
            self._has_news.clear()
            if not self._is_closed:
                self._has_news.wait(self._retry_in)
                self._retry_in = min(2 * self._retry_in, _LONGEST_RETRY)
            if self._is_closed:
                return

    def _talk(self, connection: "_Connection") -> None:
        """Returns when it is closed, and raises when the voice is lost."""
        self.problem = ""
        while True:
            self._has_news.clear()
            is_closed = self._is_closed  # read first, so that all that came before it is seen
            with self._lock:
                is_hushed, self._is_hushed = self._is_hushed, False
                waiting, accent = self._waiting, (self._language, self._region)
                lines = waiting.copy()
            if is_hushed:
                connection.stop()
            is_speaking = connection.is_speaking()
            if lines and not is_speaking:
                connection.speak(" ".join(lines), *accent)
                self._retry_in = _FIRST_RETRY
                with self._lock:
                    # Only now, so that if the voice was lost the next one says these lines.
                    del waiting[: len(lines)]
                    self._is_speaking = True
            elif is_closed and not is_speaking:
                return
            else:
                self._is_speaking = is_speaking
                self._has_news.wait(_LOOK_AGAIN if is_speaking else None)


class _Connection:
    """One of prism's backends, made to behave like all the others."""

    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._accents = accents.Accents(backend)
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
