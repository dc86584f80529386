"""Says what has the keyboard, since Tk tells a screen reader nothing."""

import tkinter as tk
from collections.abc import Callable

from ...language import _
from ..widgets.button import Button
from . import narration


def follow(root: tk.Tk, say: Callable[..., object], hush: Callable[[], object]) -> None:
    """Tk's own menus and file chooser have no Python objects, so this asks Tk by their names."""

    def ask(event: "tk.Event[tk.Misc]", *question: object) -> str:
        return str(root.tk.call(event.widget, *question))

    def on_button(event: "tk.Event[tk.Misc]") -> None:
        is_ours = isinstance(event.widget, Button)
        # A player who has pointed at a button with the mouse can see which one it is.
        if not (is_ours and ask(event, "instate", "hover") == "1"):
            name = getattr(event.widget, "spoken", "") or ask(event, "cget", "-text")
            say(_("{name}, button").format(name=name))

    def on_entry(event: "tk.Event[tk.Misc]") -> None:
        say(narration.named(_("Text box"), ask(event, "get")))

    def on_menu(event: "tk.Event[tk.Misc]") -> None:
        place = ask(event, "index", "active")
        if place.isdigit() and (kind := ask(event, "type", place)) != "separator":
            label = ask(event, "entrycget", place, "-label")
            if kind in ("checkbutton", "radiobutton"):
                is_on = root.getboolean(root.getvar(ask(event, "entrycget", place, "-variable")))
                label = narration.switched(label, is_on)
            hush()
            say(label, ask(event, "entrycget", place, "-accelerator").strip())

    root.bind_class("TButton", "<FocusIn>", on_button, add=True)
    root.bind_class("TEntry", "<FocusIn>", on_entry, add=True)
    root.bind_class("Menu", "<<MenuSelect>>", on_menu, add=True)
    root.bind_all("<<TraverseIn>>", lambda _event: hush(), add=True)
