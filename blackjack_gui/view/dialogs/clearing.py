"""Clear history."""

from ...language import _
from ..drawing.theme import CORAL
from ..job import Job
from . import progress
from .dialog import Host
from .messages import Page, Section


def ask(host: Host) -> None:
    def clear() -> None:
        job, text = Job(host.controller.history.clear), _("The history is being cleared.")
        progress.wait_for(host, job, _("Clear history"), text, lambda _: host.controller.refresh())

    text = _(
        "Past matches, their statistics and your drill answers go for good, and so do the backup "
        "and any old saves that were kept. A match that is still being played stays."
    )
    page = Page(host, _("Clear the history?"), [Section(text)])
    cancel = page.button(_("Cancel"), page.close)
    page.button(_("Clear history"), page.closing(clear), CORAL)
    page.show(cancel)
