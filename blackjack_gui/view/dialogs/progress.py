"""Waits for long work without freezing the window."""

from collections.abc import Callable
from tkinter import ttk
from typing import TypeVar

from ...language import _, percent
from ..desktop.delay import Delay
from ..drawing.theme import PAPER
from ..job import Job
from ..shell import Shell
from .dialog import Dialog

T = TypeVar("T")

_AT_ONCE = 0.1  # seconds that the window itself may wait
_UNNOTICED, _LOOK_IN = 150, 15  # milliseconds more; work that ends so soon gets no dialog


def wait_for(shell: Shell, job: Job[T], title: str, text: str, then: Callable[[T], object]) -> None:
    """Closing the dialog cancels the work. An error in the work reaches the window's handler."""

    def finish() -> None:
        shell.controller.tell_news()
        then(job.result())

    def look_in() -> None:
        if job.wait(0):
            dialog.leave()
            finish()
        else:
            bar["value"], figure["text"] = job.share, percent(job.share)
            timer.restart()

    if job.wait(_AT_ONCE):
        finish()
        return
    dialog = Dialog(shell, title, text)  # even before it shows, it keeps other commands out
    bar = ttk.Progressbar(dialog, maximum=1)
    bar.pack(fill="x")
    figure = dialog.label(percent(0), PAPER)
    bar.bind("<Destroy>", lambda _event: job.cancel())
    cancel = dialog.button(_("Cancel"), dialog.close)
    Delay(dialog, _UNNOTICED, lambda: dialog.show(cancel)).restart()
    timer = Delay(dialog, _LOOK_IN, look_in)
    timer.restart()
