"""The questions that take a yes, a no or a number."""

from collections.abc import Callable
from functools import partial
from tkinter import ttk

from ...language import _
from ...model import NotationError, parse_seed
from ...words import dialogs as words
from ..drawing import fonts
from ..drawing.theme import CORAL, PAPER
from ..shell import Shell
from .dialog import Dialog, is_open, wait_for


def confirm_leaving(shell: Shell) -> None:
    dialog = Dialog(shell, *words.leaving())
    dialog.button(_("Keep playing"), dialog.close)
    leave = partial(shell.to_table, shell.controller.new_match)
    dialog.show(_yes(dialog, _("New match"), leave, PAPER))


def confirm_quitting(shell: Shell) -> None:
    heading, text = words.quitting(shell.controller.history.unsaved())
    if not is_open(shell, heading):
        dialog = Dialog(shell, heading, text)
        stay = dialog.button(_("Keep playing"), dialog.close)
        dialog.button(_("Quit"), shell.quit, CORAL)
        dialog.show(stay)


def confirm_clearing(shell: Shell) -> None:
    """It ends at the table, since an open page may show what has just gone."""
    game = shell.controller
    work = partial(game.history.clear, paused=game.history.paused(game.options))
    waiting = _("Clear history"), _("The history is being cleared.")
    clear = partial(wait_for, shell, work, waiting, lambda _done: shell.to_table(game.refresh))
    dialog = Dialog(shell, *words.clearing())
    cancel = dialog.button(_("Cancel"), dialog.close)
    _yes(dialog, _("Clear history"), clear, CORAL)
    dialog.show(cancel)


def choose_seed(shell: Shell) -> None:
    def play(_event: object = None) -> None:
        try:
            seed = parse_seed(entry.get())
        except NotationError:
            complaint["text"] = words.bad_seed(entry.get())
            dialog.say(complaint["text"])
            entry.focus_set()
        else:
            dialog.leave()
            shell.to_table(lambda: shell.controller.new_match(seed))

    dialog = Dialog(shell, *words.choosing_seed())
    entry = ttk.Entry(dialog, font=fonts.font(20 * dialog.images.scale))
    entry.pack(fill="x")
    complaint = dialog.label("", CORAL)
    entry.insert(0, str(shell.controller.seed))
    entry.selection_range(0, "end")
    entry.bind("<Return>", play)
    dialog.button(_("Cancel"), dialog.close)
    dialog.button(_("Play"), play, PAPER)
    dialog.show(entry)


def _yes(dialog: Dialog, text: str, action: Callable[[], object], colour: str) -> ttk.Button:
    """Adds a button that closes the dialog and then acts."""

    def act() -> None:
        dialog.leave()
        action()

    return dialog.button(text, act, colour)
