"""Long work on a thread of its own, which the window can watch and cancel."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from ..language import _
from ..model import BlackjackError

T = TypeVar("T")

# Long work calls this often, with the share that is done. It is where a job rests and stops.
Progress = Callable[[float], None]

_WORK_BETWEEN_RESTS = 0.001  # seconds
_LONGEST_REST = 0.01


class JobCancelledError(BlackjackError):
    """The job was stopped before it had a result."""


class Job(Generic[T]):
    """Starts `work(progress)` at once. `share` runs from 0 to 1.

    Python runs one thread at a time, and the window's thread loses its turn at every call to Tk.
    To keep animations smooth, the work sleeps for `rest` seconds for each second that it runs.

    >>> Job(lambda progress: 6 * 7).result()
    42
    """

    def __init__(self, work: Callable[[Progress], T], rest: float = 0.5) -> None:
        self.share = 0.0
        self._rest = rest
        self._woke_at = time.perf_counter()
        self._is_cancelled = False
        self._window_is_waiting = False
        self._error: BaseException | None = None
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def is_done(self) -> bool:
        return not self._thread.is_alive()

    def wait(self, seconds: float | None = None) -> bool:
        """True if the work is done."""
        self._window_is_waiting = threading.current_thread() is threading.main_thread()
        self._thread.join(seconds)
        self._window_is_waiting = False
        return self.is_done

    def cancel(self, seconds: float | None = None) -> None:
        """Returns once the work has cleaned up after itself, or after `seconds` at the latest."""
        self._is_cancelled = True
        self.wait(seconds)

    def result(self) -> T:
        """Waits for the work, and raises what it raised."""
        self.wait()
        if self._error:
            raise self._error
        return self._value

    def _run(self, work: Callable[[Progress], T]) -> None:
        try:
            self._value = work(self._progress)
            self.share = 1.0
        except BaseException as error:
            self._error = error

    def _progress(self, share: float) -> None:
        if self._is_cancelled:
            raise JobCancelledError(_("The work was cancelled."))
        self.share = max(self.share, share)
        worked = time.perf_counter() - self._woke_at
        if worked > _WORK_BETWEEN_RESTS and not self._window_is_waiting:
            time.sleep(min(worked * self._rest, _LONGEST_REST))
            self._woke_at = time.perf_counter()


def unwatched(share: float) -> None:
    """The `Progress` for work that does not run in a job, so nobody watches or cancels it."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """The `Progress` of one stage, which takes the whole from `start` to `end`."""
    return lambda share: progress(start + share * (end - start))


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    """The items one by one, reporting progress before each."""
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item
