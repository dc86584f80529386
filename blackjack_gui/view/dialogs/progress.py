"""Waits for long work without freezing the window."""

from collections.abc import Callable
from typing import TypeVar

from ...language import _, percent
from ...storage import Job, Statistics
from ..desktop.delay import Delay
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import GOLD, SLATE
from .dialog import Host
from .messages import WIDTH, Page, Section

T = TypeVar("T")

_UNNOTICED = 0.3  # seconds; work that ends so soon gets no dialog


def wait_for(host: Host, job: Job[T], title: str, text: str, then: Callable[[T], object]) -> None:
    """Closing the dialog cancels the work. An error in the work reaches the window's handler."""

    def finish() -> None:
        host.controller.pass_on_notices()
        then(job.result())

    def look_in() -> None:
        if job.is_done:
            page.closing(finish)()
        else:
            page.redraw()
            timer.restart()

    def paint(scene: Scene) -> None:
        bar = Box(0, page.bottom + 4, WIDTH - 64, page.bottom + 18)
        scene.box(bar, SLATE)
        scene.box(bar._replace(right=bar.width * job.share), GOLD)
        scene.text(Point(WIDTH, bar.centre.y), percent(job.share), 16, anchor="e")

    if job.wait(_UNNOTICED):
        finish()
        return
    page = Page(host, title, [Section(text)])
    page.canvas.bind("<Destroy>", lambda _event: job.cancel())
    timer = Delay(page, 100, look_in)
    timer.restart()
    page.show(page.button(_("Cancel"), page.close), 30, paint)


def with_statistics(host: Host, then: Callable[[Statistics], object]) -> None:
    text = _("Your matches are being counted. This is needed only once.")
    wait_for(host, host.controller.start_statistics(), _("Statistics"), text, then)
