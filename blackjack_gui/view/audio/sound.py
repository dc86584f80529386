"""Plays the game's sounds on a thread of its own, so that no device can hold up the table."""

import os
import queue
import sys
import threading
import time
import wave
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any

from ...controller.steps import Action, Step, Table
from ...language import N_
from ...model import Hand, Outcome
from ...resources import asset

_RATE = 44_100
_BUFFER = 20  # milliseconds
_TOO_LATE = 0.25  # seconds; a sound that has waited longer no longer matches the table
# In seconds: when a device that is still opening counts as silent, and when we stop waiting for it.
_SLOW_TO_OPEN, _GIVEN_UP = 1, 5
_silencing = threading.Lock()  # a speaker that is closing may overlap with the next one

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
        return "win" if table.remark and table.remark.is_right else "lose"
    if action is Action.DECIDE_MATCH:
        return "victory" if has_won or (table.ending and table.ending.has_star) else "defeat"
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
    """The audio device."""

    def __init__(self, open_device: Callable[[], Any] = open_device) -> None:
        self._failure: str | None = None  # None while the device opens, and empty while it works
        self._started_at = time.monotonic()
        self._is_closed = threading.Event()
        self._requests: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, args=[open_device], daemon=True)
        self._thread.start()

    @property
    def problem(self) -> str:
        """Why it is silent, or empty."""
        if self._failure is not None:
            return self._failure
        is_slow = time.monotonic() - self._started_at > _SLOW_TO_OPEN
        return N_("no audio device answers") if is_slow else ""

    @property
    def may_yet_open(self) -> bool:
        return self._failure is None and time.monotonic() - self._started_at < _GIVEN_UP

    def play_for(self, steps: Sequence[Step]) -> None:
        if name := sound_of(steps):
            self._requests.put((name, time.monotonic()))

    def close(self) -> None:
        """Cuts short any sound, and waits a moment for a working device to close."""
        self._is_closed.set()
        self._requests.put(None)
        if self._failure == "":
            self._thread.join(0.2)

    def _serve(self, open_device: Callable[[], Any]) -> None:
        try:
            with _drivers_silenced():
                device = open_device()
            with device:
                self._failure = ""
                while (request := self._requests.get()) and not self._is_closed.is_set():
                    name, asked_at = request
                    if time.monotonic() - asked_at < _TOO_LATE:
                        self._play(device, name)
        except ImportError:
            self._failure = N_("needs the miniaudio package")
        except Exception:  # whatever a driver does, the game plays on
            self._failure = N_("no audio device")

    def _play(self, device: Any, name: str) -> None:
        with wave.open(str(asset(f"sounds/{name}.wav"))) as file:
            samples = file.readframes(file.getnframes())
        stream = _stream(samples)
        next(stream)
        with _drivers_silenced():
            device.start(stream)
            self._is_closed.wait(len(samples) / 2 / _RATE + 3 * _BUFFER / 1000)
            device.stop()  # a running device costs CPU, even when silent


@contextmanager
def _drivers_silenced() -> Iterator[None]:
    """On Linux they complain straight to descriptor 2, so that is the null device for a while.

    Python's own messages get a copy of it, so that they are seen even if a driver never returns.
    """
    if sys.platform != "linux" or not sys.stderr:
        yield
        return
    with _silencing, os.fdopen(os.dup(2), "w", 1) as copy, redirect_stderr(copy):
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(copy.fileno(), 2)


def _stream(samples: bytes) -> Generator[bytes, int, None]:
    """The samples, then silence for ever: miniaudio cannot stop a device whose stream has ended."""
    frames = yield b""
    while True:
        chunk, samples = samples[: 2 * frames], samples[2 * frames :]
        frames = yield chunk.ljust(2 * frames, b"\0")
