"""A strip above the table or a page, for news that must not stop play."""

import tkinter as tk

from ...language import _
from ..desktop import focus
from ..drawing import fonts
from ..drawing.images import Images
from ..drawing.theme import GOLD, INK, SLATE
from .button import Button, Look


class Notice(tk.Frame):
    """A message with an OK button."""

    def __init__(self, root: tk.Tk, scale: float, message: str) -> None:
        for other in list(root.children.values()):
            if isinstance(other, Notice) and other.message == message:
                other.destroy()
        super().__init__(root, background=INK)
        self.message: str = message
        dismiss = Button(self, self.dismiss)
        dismiss.dress(Images(self, scale), _("OK"), Look(72, 28, SLATE, 15))
        dismiss.pack(side="right", padx=round(8 * scale), pady=round(2 * scale))
        text = tk.Label(self, text=message, fg=GOLD, bg=INK, justify="left", anchor="w")
        text.configure(font=fonts.font(15 * scale))
        text.pack(fill="both", expand=True, padx=round(14 * scale), pady=round(4 * scale))
        text.bind("<Configure>", lambda event: text.configure(wraplength=event.width - 4))
        self.pack(before=root.pack_slaves()[-1], fill="x")

    def dismiss(self) -> None:
        if focus.last_in(self).startswith(str(self)):
            self.master.pack_slaves()[-1].focus_set()  # the table, or the page over it
        self.destroy()
