"""The questions that take a yes or a no, and the plain messages."""

from ... import NAME, __version__
from ...language import _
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

    text = _("This match is not over. It will not count as a loss.")
    if shell.controller.is_match_listed:
        text = _(
            "This match is not over. It will not count as a loss, and you can continue it from "
            "Past matches."
        )
    dialog = Dialog(shell, _("Start a new match?"), text)
    dialog.button(_("Keep playing"), dialog.close)
    dialog.show(dialog.button(_("New match"), leave, PAPER))


def confirm_quitting(shell: Shell) -> None:
    heading, on_top = _("Quit without saving?"), focus.top_dialog(shell.root)
    if isinstance(on_top, Dialog) and on_top.heading == heading:  # it has been asked already
        return
    lines = [*shell.controller.history.unsaved(), _("Quitting now loses what is not saved.")]
    dialog = Dialog(shell, heading, "\n".join(lines))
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

    text = _(
        "Past matches, their statistics and your drill answers go for good, and so do the backup "
        "and any old saves that were kept. A match that is still being played stays."
    )
    dialog = Dialog(shell, _("Clear the history?"), text)
    cancel = dialog.button(_("Cancel"), dialog.close)
    dialog.button(_("Clear history"), clear, CORAL)
    dialog.show(cancel)


def add_icon(shell: Shell) -> None:
    from ... import shortcut  # which few players need, and which brings `subprocess` with it

    tell(shell, _("Icon added"), shortcut.add(shell.data_dir))


def about(shell: Shell) -> None:
    paragraphs = (
        _("Version {version}").format(version=__version__),
        _(
            "Blackjack against the computer: five points each, one point a hand. There are no "
            "bets, accounts or network, and your games stay on this computer."
        ),
        _(
            "It is made with Python, Tkinter and Pillow. The cards and sounds are the "
            "project’s own."
        ),
    )
    tell(shell, NAME, "\n\n".join(paragraphs))
