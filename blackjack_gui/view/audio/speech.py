"""The player's screen reader or the system's voice, on a thread, as it takes seconds to reach."""

import queue
import threading
from contextlib import suppress
from typing import Any

from ...language import N_


class Voice:
    """Keeps what it is given until it can speak. `problem` says why it is silent, or is empty."""

    def __init__(self) -> None:
        self.problem = N_("waiting for a voice")
        self._requests: queue.SimpleQueue[tuple[str, str, bool] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def say(self, text: str, language: str, interrupts: bool) -> None:
        if self._thread.is_alive():
            self._requests.put((text, language, interrupts))

    def close(self) -> None:
        self._requests.put(None)
        if not self.problem:
            self._thread.join(0.2)

    def _serve(self) -> None:
        try:
            import prism

            context = prism.Context()
            backend, tuned_to = context.create_best(), ""
            self.problem = ""
            while request := self._requests.get():
                text, language, interrupts = request
                if language != tuned_to:
                    with suppress(prism.PrismError):  # a screen reader keeps its own voice
                        _choose_voice(backend, tuned_to := language)
                backend.speak(text, interrupts)
        except ImportError:
            self.problem = N_("needs the prismatoid package")
        except Exception:  # whatever a speech service does, the game plays on
            self.problem = N_("no voice was found")


def _choose_voice(backend: Any, language: str) -> None:
    """The player's own voice, unless that speaks another language."""
    names = {language[:2], *(["cmn"] if language == "zh_CN" else [])}

    def speaks_it(voice: int) -> bool:
        return backend.get_voice_language(voice).lower().replace("_", "-").split("-")[0] in names

    for voice in (backend.voice, *range(backend.voices_count)):
        if speaks_it(voice):
            backend.voice = voice
            return
