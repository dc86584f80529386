"""Calls `prism` (the prismatoid package), which reaches screen readers and the system's voice."""

import re
from contextlib import suppress
from time import monotonic, sleep
from typing import Any

from ...language import region

# In seconds.
_STARTING = 0.5  # for so long after it is given a message, a voice may say that it is silent
_STOPPING = 0.05  # until Speech Dispatcher has gone on to its next message
_A_LETTER = 1 / 13  # a little slower than espeak-ng at its default speed, in each of our languages

_BRITISH = {"au", "gb", "ie", "in", "nz", "za"}
# For Chinese, espeak-ng's plain "cmn" reads the syllables as if they were English words.
_MANDARIN = ["zh-cn", "cmn-latn-pinyin", "zh", "zh-tw", "cmn"]
# A Mac lists joke voices, such as Albert and Bells, among its usual ones. Only the names differ.
_USUAL_ON_A_MAC = re.compile(
    "Samantha|Daniel|Karen|Moira|Rishi|Tessa|Anna|M[oó]nica|Paulina|Thomas|Am[eé]lie|Luciana|Joana"
    "|Milena|Ting-?[Tt]ing|婷婷"
)


class Connection:
    """The best of prism's backends, made to behave like all the others."""

    def __init__(self, to_voice_over: bool = False) -> None:
        import prism

        self._context = context = prism.Context()
        voice_over = prism.BackendId.VOICE_OVER
        self._backend = context.create(voice_over) if to_voice_over else context.create_best()
        self._accents = _Accents(self._backend)
        self._given = 0  # messages that the backend may still hold
        self._started_at = self._length = 0.0

    def speak(self, text: str, language: str) -> None:
        self._accents.use(language)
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


class _Accents:
    """Chooses among a backend's voices, by the game's language and the player's region."""

    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._in_use = ""
        self._tags: list[str] = []
        self._own: int | None = None
        self._usual: list[int] = []
        with suppress(Exception):  # a screen reader lists no voices, and keeps its own
            tags = map(backend.get_voice_language, range(backend.voices_count))
            self._tags = [tag.lower().replace("_", "-") for tag in tags]
            # For these two prism names the first voice, whichever the player has chosen.
            self._own = None if backend.name in ("Speech Dispatcher", "AVSpeech") else backend.voice
            if backend.name == "AVSpeech":
                names = map(backend.get_voice_name, range(backend.voices_count))
                self._usual = [n for n, name in enumerate(names) if _USUAL_ON_A_MAC.match(name)]

    def use(self, language: str) -> None:
        """The player's own voice if it speaks the language, and else the nearest by region."""
        if language == self._in_use:
            return
        self._in_use = language
        nearest = _nearest_first(language[:2], region(language).lower())
        bases = {tag.partition("-")[0] for tag in nearest}
        speakers = [n for n, tag in enumerate(self._tags) if tag.partition("-")[0] in bases]

        def distance(voice: int) -> tuple[bool, int, bool]:
            tag = self._tags[voice]
            return voice != self._own, [*nearest, tag].index(tag), voice not in self._usual

        if speakers:
            with suppress(Exception):  # a foreign accent is better than silence
                self._backend.voice = min(speakers, key=distance)


def _nearest_first(language: str, region: str) -> list[str]:
    """Voices' language tags. espeak-ng's bare "es" and "pt" are Spain's and Portugal's."""
    if language == "zh":
        return _MANDARIN
    if language == "en":
        near = ["en-gb", "en-us"] if region in _BRITISH else ["en-us", "en-gb"]
    elif language == "es" and region not in ("", "es"):
        near = ["es-419", "es-mx", "es-us"]
    elif language == "pt" and region in ("", "br"):
        near = ["pt-br"]
    else:
        near = [f"{language}-{language}", language]
    return [f"{language}-{region}", *near]


def _time_to_say(text: str) -> float:
    """A digit, a Chinese character or a pause takes about as long as four letters."""
    is_long = (each.isdigit() or each in ".:?%" or each >= "\u3000" for each in text)
    return _A_LETTER * (len(text) + 3 * sum(is_long))
