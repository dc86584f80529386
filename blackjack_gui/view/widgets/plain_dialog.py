"""The dialog for failures. It needs neither Pillow nor the assets, which may be what failed."""

import tkinter as tk
from contextlib import suppress

from ... import NAME
from ...language import _
from ..desktop import screen
from ..desktop.root import root_window, set_icon
from ..drawing import fonts
from ..drawing.theme import GOLD, INK, PAPER

_NAME = "failure"


def show(root: tk.Tk, message: str) -> None:
    if _NAME not in root.children:  # an error that repeats gets one dialog
        dialog = tk.Toplevel(root, name=_NAME)
        dialog.transient(root)
        dialog.bind("<Visibility>", f"catch {{grab {dialog}}}")  # the table must not look live
        _fill(dialog, message)
        dialog.geometry(screen.centred(root, round(560 * screen.scale(root)), 0))


def show_alone(message: str) -> None:
    with root_window() as root:
        _fill(root, message)
        with suppress(tk.TclError):
            set_icon(root)
        root.mainloop()


def _fill(window: tk.Tk | tk.Toplevel, message: str) -> None:
    scale = screen.scale(window)
    pad = round(24 * scale)
    window.title(NAME)
    window.configure(background=INK, padx=pad, pady=pad)
    window.resizable(False, False)
    text = tk.Label(window, text=message.strip(), fg=PAPER, bg=INK, justify="left")
    text.configure(font=fonts.font(15 * scale), wraplength=round(560 * scale))
    text.pack()
    close = tk.Button(window, text=_("Close"), command=window.destroy, relief="flat", padx=pad)
    close.configure(font=fonts.font(16 * scale, bold=True), bg=PAPER, fg=INK, activebackground=GOLD)
    close.pack(anchor="e", pady=(pad, 0))
    close.focus_set()
    for key in ("<Return>", "<KP_Enter>", "<Escape>"):
        window.bind(key, lambda _key: window.destroy())
