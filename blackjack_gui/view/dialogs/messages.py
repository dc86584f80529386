"""The questions that take a yes or a no, and the plain messages."""

from ...language import _
from ...words import dialogs as words
from ..desktop import focus
from ..drawing.theme import CORAL, PAPER
from ..job import Job
from ..shell import Shell
from . import progress
from .dialog import Dialog, tell


def confirm_leaving(shell: Shell) -> None:
    def leave() -> None:
        dialog.leave()
        shell.to_table(shell.controller.new_match)

    dialog = Dialog(shell, *words.leaving(shell.controller.is_match_listed))
    dialog.button(_("Keep playing"), dialog.close)
    dialog.show(dialog.button(_("New match"), leave, PAPER))


def confirm_quitting(shell: Shell) -> None:
    heading, text = words.quitting(shell.controller.history.unsaved())
    if isinstance(on_top := focus.top_dialog(shell.root), Dialog) and on_top.heading == heading:
        return  # it has been asked already
    dialog = Dialog(shell, heading, text)
    stay = dialog.button(_("Keep playing"), dialog.close)
    dialog.button(_("Quit"), shell.quit, CORAL)
    dialog.show(stay)


def confirm_clearing(shell: Shell) -> None:
    def clear() -> None:
        dialog.leave()
        job, text = Job(shell.controller.history.clear), _("The history is being cleared.")
        progress.wait_for(shell, job, _("Clear history"), text, show_table)

    def show_table(_result: None) -> None:
        shell.to_table(shell.controller.refresh)  # an open page may show what has just gone

    dialog = Dialog(shell, *words.clearing())
    cancel = dialog.button(_("Cancel"), dialog.close)
    dialog.button(_("Clear history"), clear, CORAL)
    dialog.show(cancel)


def add_icon(shell: Shell) -> None:
    from ... import shortcut  # which few players need, and which brings `subprocess` with it

    tell(shell, _("Icon added"), shortcut.add(shell.data_dir))
