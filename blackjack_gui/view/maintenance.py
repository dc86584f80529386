"""Has the save checked and backed up at a quiet moment: after the launch, and after each match."""

import tkinter as tk
from collections.abc import Sequence

from ..controller import Controller
from ..controller.steps import Action, Phase, Step
from .desktop.delay import Delay
from .drawing.images import give_back_memory
from .job import Job

_REST = 2  # seconds for each second of work, as nobody waits for it and cards may be moving


class Maintenance:
    """The work is on another thread, which may not call Tk. So this looks in until it ends."""

    def __init__(self, root: tk.Tk, controller: Controller) -> None:
        self._controller = controller
        self._is_due = not controller.is_practice
        self._job: Job[None] | None = None
        self._quiet = Delay(root, 300, self._start)
        self._look_again = Delay(root, 100, self._look_in)

    def put_off(self) -> None:
        self._quiet.cancel()

    def follow(self, steps: Sequence[Step]) -> None:
        """These steps have just ended on the screen."""
        self._is_due |= any(step.action is Action.DECIDE_MATCH for step in steps)
        if self._is_due and steps[-1].table.phase is not Phase.BUSY:
            self._quiet.restart()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
            self._job.wait(1)

    def _start(self) -> None:
        if not self._job:
            self._is_due, self._job = False, Job(self._controller.history.maintain, _REST)
            self._look_again.restart()

    def _look_in(self) -> None:
        if self._job and self._job.wait(0):
            job, self._job = self._job, None
            give_back_memory()  # the work held a copy of the whole save
            self._controller.tell_news()
            job.result()
        else:
            self._look_again.restart()
