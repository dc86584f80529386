"""Choosing a match by its number, which the code calls a seed."""

from tkinter import ttk

from ...language import _, number
from ...model import MAX_SEED, NotationError, parse_seed
from ..drawing import fonts
from ..drawing.theme import CORAL, PAPER
from ..shell import Shell
from .dialog import Dialog


def ask(shell: Shell) -> None:
    def play(_event: object = None) -> None:
        try:
            seed = parse_seed(entry.get())
        except NotationError:
            text = _('"{text}" is not a match number. Use a whole number from 0 to {most}.')
            complaint["text"] = text.format(text=entry.get()[:24], most=number(MAX_SEED))
            dialog.say(complaint["text"])
            entry.focus_set()
        else:
            dialog.leave()
            shell.to_table(lambda: shell.controller.new_match(seed))

    text = _(
        "The match number decides the shuffle, so friends can play the same cards. A match that "
        "you leave will not count as a loss."
    )
    dialog = Dialog(shell, _("Play a match number"), text)
    dialog.add(entry := ttk.Entry(dialog, font=fonts.font(20 * dialog.images.scale)))
    complaint = dialog.label("", CORAL)
    entry.insert(0, str(shell.controller.seed))
    entry.selection_range(0, "end")
    entry.bind("<Return>", play)
    dialog.button(_("Cancel"), dialog.close)
    dialog.button(_("Play"), play, PAPER)
    dialog.show(entry)
