"""Chooses among a system's voices, by the game's language and the player's region."""

import re
from contextlib import suppress
from typing import Any

_BRITISH = {"au", "gb", "ie", "in", "nz", "za"}
# For Chinese, espeak-ng's plain "cmn" reads the syllables as if they were English words.
_MANDARIN = ["zh-cn", "cmn-latn-pinyin", "zh", "zh-tw", "cmn"]
# A Mac lists joke voices, such as Albert and Bells, among its usual ones. Only the names differ.
_USUAL_ON_A_MAC = re.compile(
    "Samantha|Daniel|Karen|Moira|Rishi|Tessa|Anna|M[oó]nica|Paulina|Thomas|Am[eé]lie|Luciana|Joana"
    "|Milena|Ting-?[Tt]ing|婷婷"
)


class Accents:
    """The voices of one speech service, reached through `prism` (the prismatoid package)."""

    def __init__(self, backend: Any) -> None:
        self._backend = backend
        self._in_use = "", ""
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

    def use(self, language: str, region: str) -> None:
        """The player's own voice if it speaks the language, and else the nearest by region."""
        if (language, region) == self._in_use:
            return
        self._in_use = language, region
        nearest = _nearest_first(language[:2], region.lower())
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
