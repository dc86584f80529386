"""Plays the game's sounds on a thread of its own, so that no device can hold up the table."""

import os
import queue
import threading
import time
import wave
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ...model import Outcome
from ...resources import asset
from ...steps import Action, Step

_RATE = 44_100
_BUFFER = 20  # milliseconds
_TOO_LATE = 0.25  # seconds; a sound that has waited longer no longer matches the table

_OF_ACTION = {
    Action.DEAL_CARD: "deal",
    Action.DRAW_CARD: "deal",
    Action.TURN_HOLE: "flip",
    Action.MOVE_POINT: "chip",
}
_OF_OUTCOME = {Outcome.WIN: "win", Outcome.LOSE: "lose"}


def sound_of(steps: Sequence[Step]) -> str | None:
    """Steps that end together make one sound: the result if there is one, or else the last."""
    for action, table in steps:
        if action is Action.ANNOUNCE and table.outcome in _OF_OUTCOME:
            return _OF_OUTCOME[table.outcome]
    return next((_OF_ACTION[action] for action, _ in steps[::-1] if action in _OF_ACTION), None)


def open_device(*backends: str) -> Any:
    import miniaudio

    chosen = [miniaudio.Backend[name] for name in backends]
    device = miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=_RATE, buffersize_msec=_BUFFER, backends=chosen
    )
    if device.backend == "Null" and not chosen:
        device.close()
        raise OSError("only the null device is there")
    return device


class Speaker:
    def __init__(self, open_device: Callable[[], Any] = open_device) -> None:
        self.problem = "no audio device answers"  # until one does
        self._requests: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, args=[open_device], daemon=True)
        self._thread.start()

    def play_for(self, steps: Sequence[Step]) -> None:
        if not self.problem and (name := sound_of(steps)):
            self._requests.put((name, time.monotonic()))

    def close(self) -> None:
        self._requests.put(None)
        if not self.problem:
            self._thread.join(0.7)  # long enough for the longest sound

    def _serve(self, open_device: Callable[[], Any]) -> None:
        try:
            with _standard_error_silenced():
                device = open_device()
            with device:
                self.problem = ""
                while request := self._requests.get():
                    name, asked_at = request
                    if time.monotonic() - asked_at < _TOO_LATE:
                        _play(device, name)
        except ImportError:
            self.problem = "needs the miniaudio package"
        except Exception:  # whatever a driver does, the game plays on
            self.problem = "no audio device"


def _play(device: Any, name: str) -> None:
    with wave.open(str(asset(f"sounds/{name}.wav"))) as file:
        samples = file.readframes(file.getnframes())
    stream = _stream(samples)
    next(stream)
    with _standard_error_silenced():
        device.start(stream)
        time.sleep(len(samples) / 2 / _RATE + 3 * _BUFFER / 1000)
        device.stop()  # a running device costs CPU, even when silent


def _stream(samples: bytes) -> Generator[bytes, int, None]:
    """Never ends: miniaudio cannot stop a device whose stream has."""
    frames = yield b""
    while True:
        chunk, samples = samples[: 2 * frames], samples[2 * frames :]
        frames = yield chunk.ljust(2 * frames, b"\0")


@contextmanager
def _standard_error_silenced() -> Iterator[None]:
    """ALSA writes its complaints straight to the file descriptor."""
    try:
        real = os.dup(2)
    except OSError:  # a windowed program has none
        yield
        return
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(real, 2)
        os.close(real)
