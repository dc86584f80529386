"""Play a seed."""

from collections.abc import Callable
from tkinter import ttk

from ...model import NotationError, parse_seed
from ..drawing import theme
from ..drawing.theme import CORAL, PAPER
from . import messages
from .dialog import Opener


def ask(opener: Opener, current: int, on_seed: Callable[[int], object]) -> None:
    def play(_event: object = None) -> None:
        try:
            seed = parse_seed(entry.get())
        except NotationError as error:
            complaint.configure(text=str(error) if len(entry.get()) < 40 else "That is too long.")
            entry.focus_set()
        else:
            dialog.close()
            on_seed(seed)

    text = "A seed fixes every deck of a match, so friends can play the same cards."
    dialog = messages.begin(opener, "Play a seed", f"{text} Leaving a match is no loss.")
    entry = ttk.Entry(dialog.body, font=theme.font(20 * dialog.images.scale))
    entry.insert(0, str(current))
    entry.selection_range(0, "end")
    entry.pack(fill="x", pady=dialog.images.pixels(6))
    entry.bind("<Return>", play)
    entry.bind("<KP_Enter>", play)
    complaint = dialog.label("", 14, CORAL)
    dialog.button("Cancel", dialog.close)
    dialog.button("Play", play, PAPER)
    dialog.open(focus=entry)
