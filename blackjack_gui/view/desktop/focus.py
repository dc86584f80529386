"""Which widget has the keyboard.

Widgets go by their Tk path names here, as Tkinter has no object for Tk's copy of the menu bar.
"""

import ctypes
import sys
import tkinter as tk
from collections.abc import Iterable, Sequence
from functools import partial
from tkinter import ttk

from .keys import Keys


def last_in(window: tk.Misc) -> str:
    return str(window.tk.call("focus", "-lastfor", window))


def give_back(window: tk.Misc) -> None:
    window.tk.call("focus", "-force", last_in(window))


def top_dialog(root: tk.Tk) -> tk.Toplevel | None:
    children: Iterable[tk.Misc] = root.children.values()
    dialogs = [child for child in children if isinstance(child, tk.Toplevel)]
    return dialogs[-1] if dialogs else None


def drop_unshown_dialog(root: tk.Tk) -> bool:
    """One that failed on its way to the screen would block every command. True if there was one."""
    if (dialog := top_dialog(root)) and dialog.state() == "withdrawn":
        dialog.destroy()
    return dialog is not top_dialog(root)


def is_covered(root: tk.Tk) -> bool:
    """Whether a dialog, a menu or the file chooser is open over the table."""
    if sys.platform == "win32" and ctypes.windll.user32.GetCapture():
        return True  # an open menu holds the mouse
    return bool(top_dialog(root) or root.tk.call("grab", "current", root))


def is_in_front(root: tk.Tk) -> bool:
    return bool(str(root.tk.call("focus", "-displayof", root)))


def pass_to_dialogs(window: tk.Tk | tk.Toplevel, root: tk.Tk) -> None:
    """A click on a window under a dialog does nothing, yet on X11 it would take the keyboard."""

    def pass_on() -> None:
        if (dialog := top_dialog(root)) and dialog is not window:
            give_back(dialog)

    window.protocol("WM_TAKE_FOCUS", pass_on)


def follow_arrows(keys: Keys, window: tk.Misc, buttons: Sequence[ttk.Button]) -> None:
    """The arrows go round the live buttons, unless an entry is using them."""

    def move(by: int) -> None:
        focused = last_in(window)
        live = [each for each in buttons if each.winfo_viewable() and each.instate(["!disabled"])]
        names = list(map(str, live))
        if focused in names:
            window.tk.call("tk::TabToWindow", live[(names.index(focused) + by) % len(live)])
        elif live and window.tk.call("winfo", "class", focused) != "TEntry":
            window.tk.call("tk::TabToWindow", live[0 if by > 0 else -1])

    for key, by in {"Left": -1, "Up": -1, "Right": 1, "Down": 1}.items():
        keys.add(key, partial(move, by))
