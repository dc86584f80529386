"""Waits for long work without freezing the window."""

from collections.abc import Callable
from typing import TypeVar

from ...coach import Progress
from ...language import _, percent
from ..desktop.delay import Delay
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, SLATE
from ..job import Job
from .dialog import Host
from .messages import WIDTH, Page, Section

T = TypeVar("T")

_AT_ONCE = 0.03  # seconds that the window itself may wait
_UNNOTICED, _LOOK_IN = 300, 30  # milliseconds; work that ends so soon gets no dialog


def wait_for(host: Host, job: Job[T], title: str, text: str, then: Callable[[T], object]) -> None:
    """Closing the dialog cancels the work. An error in the work reaches the window's handler."""

    def finish() -> None:
        host.controller.tell_news()
        then(job.result())

    def look_in() -> None:
        if job.wait(0):
            page.closing(finish)()
        else:
            if page.winfo_viewable():
                page.redraw()
            timer.restart()

    def paint(scene: Scene) -> None:
        bar = Box(0, page.bottom + 4, WIDTH - 64, page.bottom + 18)
        scene.box(bar, SLATE)
        scene.box(bar._replace(right=bar.width * job.share), GOLD)
        scene.text(Point(WIDTH, bar.centre.y), percent(job.share), 16, anchor="e")

    if job.wait(_AT_ONCE):
        finish()
        return
    page = Page(host, title, [Section(text)])  # even before it shows, it keeps other commands out
    page.canvas.bind("<Destroy>", lambda _event: job.cancel(), add=True)
    cancel = page.button(_("Cancel"), page.close)
    Delay(page, _UNNOTICED, lambda: page.show(cancel, 30, paint)).restart()
    timer = Delay(page, _LOOK_IN, look_in)
    timer.restart()


def with_statistics(host: Host, then: Callable[[Progress], object]) -> None:
    text = _("Your matches are being counted.")
    wait_for(host, Job(host.controller.history.count), _("Statistics"), text, then)
