"""Speaks through the player's screen reader or the system's voice, while the game plays on.

Voices differ. Windows' own voice and VoiceOver drop what they are saying when they are given more,
while Speech Dispatcher queues it and can stop only the message that it is on. So the queue is kept
here, and a voice is given its next message only when it has finished the last.
"""

import sys
import threading
from contextlib import closing
from importlib.util import find_spec

from ...language import N_
from ..desktop.screen_reader import has_screen_reader
from .connection import Connection
from .voice_process import VoiceProcess

# In seconds.
_LOOK_AGAIN = 0.05  # whether the voice has finished
_FIRST_RETRY, _LONGEST_RETRY = 0.5, 10

_WAITING = N_("waiting for a voice")


class Voice:
    """Once begun, says what it is given, in order. `problem` says why it is silent, or is empty."""

    def __init__(self) -> None:
        self.problem = _WAITING
        self._lock = threading.Lock()
        self._has_news = threading.Event()
        self._waiting: list[str] = []
        self._language = ""
        self._is_hushed = self._is_speaking = False
        self._is_closed = threading.Event()
        self._process: VoiceProcess | None = None
        self._retry_in = _FIRST_RETRY
        self._thread: threading.Thread | None = None  # while one is serving

    @property
    def is_talking(self) -> bool:
        """Whether a voice that works has more to say."""
        with self._lock:
            return not self.problem and (self._is_speaking or bool(self._waiting))

    def begin(self) -> None:
        """Finds a voice, or keeps the one that `finish` has not yet let go of."""
        self.hush()
        with self._lock:
            self._is_closed.clear()
            if not self._thread:
                self.problem, self._retry_in = _WAITING, _FIRST_RETRY
                self._thread = threading.Thread(target=self._serve, daemon=True)
                self._thread.start()

    def say(self, text: str, language: str) -> None:
        """After all that it has been given already."""
        with self._lock:
            self._waiting.append(text)
            self._language = language
        self._has_news.set()

    def hush(self) -> None:
        """Stops in mid-sentence, and forgets what was still to be said."""
        with self._lock:
            self._waiting, self._is_hushed = [], True
        self._has_news.set()

    def finish(self) -> None:
        """Lets go of the voice once it has said the rest."""
        self._is_closed.set()
        self._has_news.set()

    def close(self) -> None:
        """Waits a moment for silence, since a speech service talks on after the game has gone."""
        self.hush()
        self.finish()
        if (process := self._process) and (thread := self._thread):
            thread.join(0.5 if process.has_answered else 0)
            process.kill()
            thread.join(0.2)

    def _serve(self) -> None:
        """A voice that is missing or lost is sought again, ever less often."""
        if not find_spec("prism"):
            self.problem = N_("needs the prismatoid package")
            return
        while True:
            try:
                # VoiceOver is the one voice that speaks only for the process that has the window.
                if sys.platform == "darwin" and has_screen_reader():
                    self._talk(Connection(to_voice_over=True))
                else:
                    with closing(VoiceProcess()) as self._process:
                        self._talk(self._process)
            except Exception:  # whatever a speech service does, the game plays on
                self.problem = N_("no voice was found")
            self._is_closed.wait(self._retry_in)
            with self._lock:  # so that `begin` either keeps this thread or sees that it has ended
                if self._is_closed.is_set():
                    self._thread = None
                    return
            self._retry_in = min(2 * self._retry_in, _LONGEST_RETRY)

    def _talk(self, connection: Connection | VoiceProcess) -> None:
        """Returns when it is closed, and raises when the voice is lost."""
        connection.stop()  # its first answer can take seconds, and what is waiting may change
        while True:
            self._has_news.clear()
            is_closed = self._is_closed.is_set()  # first, so that all that came before it is seen
            with self._lock:
                is_hushed, self._is_hushed = self._is_hushed, False
                waiting, language = self._waiting, self._language
                lines = waiting.copy()
            if is_hushed:
                connection.stop()
            is_speaking = connection.is_speaking()
            if lines and not is_speaking:
                connection.speak(" ".join(lines), language)
                self._retry_in = _FIRST_RETRY
                with self._lock:
                    # Only now, so that if the voice was lost the next one says these lines.
                    del waiting[: len(lines)]
                    self._is_speaking = True
            elif is_closed and not is_speaking:
                return
            else:
                # Only now, so that a voice which fails at every message is never said to work.
                self._is_speaking, self.problem = is_speaking, ""
                self._has_news.wait(_LOOK_AGAIN if is_speaking else None)
