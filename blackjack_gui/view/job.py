"""Slow work on a thread of its own, which the window can watch and cancel."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
Work = Callable[[Callable[[float], object]], T]

_WORK_BETWEEN_RESTS, _LONGEST_REST = 0.001, 0.01  # seconds


class Job(Generic[T]):
    """Starts `work` at once, and gives it a function to call often with the share that is done.

    Python runs one thread at a time, and the window's thread loses its turn at every call to Tk.
    To keep animations smooth, the work sleeps for `rest` seconds for each second that it runs.
    """

    def __init__(self, work: Work[T], rest: float = 0) -> None:
        self.share = 0.0
        self._rest, self._woke_at = rest, time.perf_counter()
        self._is_cancelled = False
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """True if the work is done."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._is_cancelled = True

    def result(self) -> T:
        """What the finished work returned. It raises what the work raised."""
        if self._error:
            raise self._error
        return self._value

    def _run(self, work: Work[T]) -> None:
        try:
            self._value = work(self._on_progress)
        except Exception as error:
            self._error = error

    def _on_progress(self, share: float) -> None:
        if self._is_cancelled:
            raise _CancelledError
        self.share = share
        worked = time.perf_counter() - self._woke_at
        if self._rest and worked > _WORK_BETWEEN_RESTS:
            time.sleep(min(worked * self._rest, _LONGEST_REST))
            self._woke_at = time.perf_counter()


class _CancelledError(Exception):
    pass
