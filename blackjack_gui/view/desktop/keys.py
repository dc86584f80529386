"""Keys: either case and no stray modifiers. A held key or a double click counts once."""

import math
import sys
import time
import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

ONCE = "Once"  # a bind tag: put it first, and the widget never sees a repeat

_IS_MAC = sys.platform == "darwin"
_COMMAND = "Command" if _IS_MAC else "Control"
_MODIFIERS = ("Control", "Alt", "Command" if _IS_MAC else "Mod4")

# In milliseconds. X11 repeats a key as a release and a press at the same moment. Other systems
# send presses alone, the first of them up to a second after the real one.
_AFTER_RELEASE = 20
_AFTER_PRESS = 1100
_DOUBLE_CLICK = 400


def drop_repeats(root: tk.Tk) -> None:
    windows: dict[int, tuple[float, int]] = {}

    def note(event: "tk.Event[tk.Misc]", window: int) -> str | None:
        now = event.time or time.monotonic() * 1000  # made-up events carry no time
        then, allowed = windows.get(event.keycode, (0, 0))
        windows[event.keycode] = now, window
        return "break" if 0 <= now - then < allowed else None

    root.bind_class(ONCE, "<KeyPress>", lambda event: note(event, _AFTER_PRESS))
    root.bind_all("<KeyRelease>", lambda event: note(event, _AFTER_RELEASE))


def drop_stray_clicks(root: tk.Tk) -> None:
    """When a click opens or closes a dialog, its double must not press what is there now."""
    last: tk.Event[tk.Misc] | None = None

    def note(click: "tk.Event[tk.Misc]") -> None:
        nonlocal last
        is_stray = (
            last is not None
            and last.widget is not click.widget
            and 0 < click.time - last.time < _DOUBLE_CLICK
            and math.dist((last.x_root, last.y_root), (click.x_root, click.y_root)) < 5
        )
        last = click
        if is_stray and isinstance(click.widget, ttk.Button):
            click.widget.state(["!pressed"])  # so the release does nothing

    root.bind_class(ONCE, "<ButtonRelease-1>", note)


def once(widget: tk.Misc) -> None:
    widget.bindtags((ONCE, *widget.bindtags()))


def bind(window: tk.Misc, key: str, command: Callable[[], object]) -> None:
    """`key` is as a menu shows it: `H`, `F1` or `Ctrl+N`."""
    *held, name = key.split("+")
    for keysym in {name, name.lower()} if len(name) == 1 else {name}:
        if held:
            window.bind(f"<{_COMMAND}-Key-{keysym}>", lambda _: command())
        else:
            window.bind(f"<Key-{keysym}>", lambda _: command())
            for modifier in _MODIFIERS:
                if not window.bind(sequence := f"<{modifier}-Key-{keysym}>"):
                    window.bind(sequence, "# another key altogether")


def label(key: str) -> str:
    return key.replace("Ctrl+", "Command-") if _IS_MAC else key
