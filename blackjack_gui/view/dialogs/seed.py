"""Choosing a match by its number, which the code calls a seed."""

from tkinter import ttk

from ...language import _
from ...model import NotationError, parse_seed
from ...words import dialogs as words
from ..drawing import fonts
from ..drawing.theme import CORAL, PAPER
from ..shell import Shell
from .dialog import Dialog


def ask(shell: Shell) -> None:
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
