"""Plays the game's sounds on a thread of its own, so that no device can hold up the table."""

import os
import queue
import sys
import threading
import time
import wave
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ...controller.steps import Action, Step, Table
from ...language import N_
from ...model import Hand, Outcome
from ...resources import asset

_RATE = 44_100
_BUFFER = 20  # milliseconds
_TOO_LATE = 0.25  # seconds; a sound that has waited longer no longer matches the table

_OF_ACTION = {
    Action.SWEEP: "sweep",
    Action.DEAL_CARD: "deal",
    Action.DRAW_CARD: "deal",
    Action.TURN_HOLE: "flip",
    Action.MOVE_POINT: "chip",
}


def sound_of(steps: Sequence[Step]) -> str | None:
    """Steps that end together make one sound: the latest result, or else the last movement."""
    results = (_of_result(*step) for step in reversed(steps))
    movements = (_OF_ACTION.get(step.action) for step in reversed(steps))
    return next(filter(None, (*results, *movements)), None)


def _of_result(action: Action, table: Table) -> str | None:
    has_won = table.outcome is Outcome.WIN
    if action is Action.JUDGE:
        return "win" if table.is_answer_right else "lose"
    if action is Action.DECIDE_MATCH:
        return "victory" if has_won else "defeat"
    if action is not Action.ANNOUNCE or table.outcome is Outcome.PUSH:
        return None
    hand = Hand(table.player)
    if has_won:
        return "blackjack" if hand.is_blackjack else "win"
    return "bust" if hand.is_bust else "lose"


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
    """The audio device. `problem` says why it is silent, or is empty."""

    def __init__(self, open_device: Callable[[], Any] = open_device) -> None:
        self.problem = N_("no audio device answers")  # until one does
        self._requests: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, args=[open_device], daemon=True)
        self._thread.start()

    def play_for(self, steps: Sequence[Step]) -> None:
        if not self.problem and (name := sound_of(steps)):
            self._requests.put((name, time.monotonic()))

    def close(self) -> None:
        self._requests.put(None)
        if not self.problem:
            self._thread.join(0.2)  # for the device to close, if no sound is playing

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
            self.problem = N_("needs the miniaudio package")
        except Exception:  # whatever a driver does, the game plays on
            self.problem = N_("no audio device")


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
    """ALSA writes its complaints straight to descriptor 2. Python's own messages get a copy of it
    meanwhile, so that they are seen even if the device never answers.
    """
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    real, usual = os.dup(2), sys.stderr
    with open(real, "w", 1) as copy, open(os.devnull, "w") as nowhere:  # noqa: PTH123
        sys.stderr = copy if usual is sys.__stderr__ else usual
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(real, 2)
            sys.stderr = usual if sys.stderr is copy else sys.stderr
