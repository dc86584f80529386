"""Who has the keyboard. By path name, as Tkinter has no object for Tk's copy of the menu bar."""

import tkinter as tk


def last_in(window: tk.Misc) -> str:
    return str(window.tk.call("focus", "-lastfor", window))


def give_back(window: tk.Misc) -> None:
    window.tk.call("focus", "-force", last_in(window))


def top_dialog(root: tk.Tk) -> tk.Misc | None:
    return root.children.get(str(root.tk.call("grab", "current", root)).strip("."))


def pass_to_dialogs(window: tk.Tk | tk.Toplevel, root: tk.Tk) -> None:
    """A click on a window under a dialog does nothing, yet on X11 it would take the keyboard."""

    def pass_on() -> None:
        if (dialog := top_dialog(root)) and dialog is not window:
            give_back(dialog)

    window.protocol("WM_TAKE_FOCUS", pass_on)
