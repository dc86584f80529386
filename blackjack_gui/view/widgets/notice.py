"""A strip above the table, for news that must not stop play."""

import tkinter as tk

from ..drawing import theme
from ..drawing.images import Images
from ..drawing.theme import GOLD, INK, SLATE
from .button import Button


class Notice(tk.Frame):
    def __init__(self, above: tk.Widget, scale: float, message: str) -> None:
        super().__init__(above.master, background=INK)
        self._above = above
        dismiss = Button(self, "OK", self._dismiss, (64, 28), SLATE)
        dismiss.dress(Images(self, scale))
        dismiss.pack(side="right", padx=round(8 * scale), pady=round(2 * scale))
        font = theme.font(14 * scale)
        text = tk.Label(self, text=message, font=font, fg=GOLD, bg=INK, justify="left", anchor="w")
        text.pack(fill="both", expand=True, padx=round(14 * scale), pady=round(4 * scale))
        text.bind("<Configure>", lambda event: text.configure(wraplength=event.width - 4))
        self.pack(before=above, fill="x")

    def _dismiss(self) -> None:
        self._above.focus_set()
        self.destroy()
