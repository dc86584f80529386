"""Stand-ins for `prism`, each as the source of version 0.18.3 describes one of its backends.

They take time to speak, by the window's stepped clock. Only a message that is finished is heard.
"""

import re
from threading import Event, RLock
from types import SimpleNamespace

from ..helpers import wait_until
from .relay import BackendId, Disaster

PrismError = type("PrismError", (Exception,), {})


class Queues:
    """Speech Dispatcher. It stops only the message that it is on, and cannot tell if it speaks."""

    name, tags, voice = "Speech Dispatcher", ("af", "en-GB"), 0
    letters_a_second = 15

    def __init__(self):
        self.player = None
        self.callers = []
        self.is_ready = Event()
        self.is_ready.set()
        self.given = []  # every message, heard or not
        self._lock, self._queue, self._started_at = RLock(), [], 0
        self._heard, self._noticed = "", 0

    # What prism offers.

    def create_best(self):
        self.is_ready.wait()
        return self

    def speak(self, text, interrupt=False):
        with self._lock:
            if interrupt:
                self.stop()
            if not self.unfinished():
                self._started_at = self.now()
            self._queue.append(text)
            self.given.append(text)

    def stop(self):
        with self._lock:
            del self.unfinished()[:1]
            self._started_at = self.now()

    @property
    def speaking(self):
        raise NotImplementedError

    @property
    def voices_count(self):
        return len(self.tags)

    def get_voice_language(self, voice):
        return self.tags[voice]

    def get_voice_name(self, voice):
        return self.names[voice]

    # What a listener notices.

    def now(self):
        return player.clock.now if (player := self.player) else 0

    def unfinished(self):
        with self._lock:
            while self._queue:
                end = self._started_at + len(self._queue[0]) / self.letters_a_second
                if end > self.now():
                    break
                self._heard, self._started_at = f"{self._heard} {self._queue.pop(0)}", end
            return self._queue

    def heard(self):
        self.unfinished()
        return self._heard

    def hears(self, pattern):
        """Listens until it comes, and goes on from there next time. Group 1 is what came before."""

        def search():
            return re.match(f"(.*?)(?:{pattern})", self.heard()[self._noticed :])

        try:
            found = wait_until(search, meanwhile=lambda: self.player.wait(1))
        except AssertionError as error:
            error.add_note(f"Listened for {pattern!r}. The voice was last given {self.given[-3:]}.")
            raise
        self._noticed += found.end()
        return found

    def is_given(self, pattern):
        """Waits for the voice's thread, while the clock stands still."""
        wait_until(lambda: re.search(pattern, " ".join(self.given)))


class Slow(Queues):
    """The same, set to speak far more slowly than the game can guess."""

    letters_a_second = 3


class Replaces(Queues):
    """Windows' own voice. Each message takes the place of the last."""

    name, tags = "OneCore", ("en-US",)
    letters_a_second = 7

    def speak(self, text, interrupt=False):
        super().speak(text, interrupt=True)

    @property
    def speaking(self):
        return bool(self.unfinished())


class VoiceOver(Queues):
    """It replaces too, but it cannot stop, tell if it speaks, or list its voices."""

    name = "VoiceOver (macOS)"
    BackendId = BackendId

    def Context(self):
        """Only the process with the window can use it, so it is imported there as `prism`."""
        return SimpleNamespace(create={BackendId.VOICE_OVER: self}.get)

    def create_best(self):
        raise ValueError("Invalid or unsupported backend")

    def speak(self, text, interrupt=False):
        with self._lock:
            self.unfinished().clear()
            super().speak(text)

    def stop(self):
        raise NotImplementedError

    @property
    def voices_count(self):
        raise NotImplementedError


class Mac(Replaces):
    """AVSpeech. It starts on the first voice of the system's language, whatever that is like."""

    name = "AVSpeech"
    names = "Albert", "Bad News", "Daniel", "Eddy", "Samantha (Enhanced)", "Grandpa", "Anna"
    tags = "en-US", "en-US", "en-GB", "en-US", "en-US", "de-DE", "de-DE"


class Breaks(Queues):
    """A library that meets this disaster in each call of that method, until `method` is cleared."""

    def __init__(self, disaster, method):
        super().__init__()
        self.disaster, self.method, self.disasters = disaster, method, 0

    def _risk(self, method):
        if method == self.method:
            self.disasters += 1
            raise Disaster(self.disaster)

    def create_best(self):
        self._risk("create_best")
        return super().create_best()

    def speak(self, text, interrupt=False):
        self._risk("speak")
        if interrupt:
            super().stop()
        super().speak(text)

    def stop(self):
        self._risk("stop")
        super().stop()


class Fails(Queues):
    """A service that restarts now and then. It then refuses the first try to reconnect."""

    def __init__(self):
        super().__init__()
        self.losses, self._messages_left, self._refusals_left = 0, 0, 0

    def create_best(self):
        if self._refusals_left:
            self._refusals_left -= 1
            raise ValueError("Invalid or unsupported backend")
        self._messages_left = 5
        return self

    def speak(self, text, interrupt=False):
        if not self._messages_left:
            self.losses, self._refusals_left = self.losses + 1, 1
            raise PrismError("Internal backend error")
        self._messages_left -= 1
        super().speak(text, interrupt)
