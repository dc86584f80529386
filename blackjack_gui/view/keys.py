"""Keys: either case, no stray modifiers, and a held key counts once."""

import sys
import time
import tkinter as tk
from collections.abc import Callable

ONCE = "Once"  # a bind tag: put it first, and the widget never sees a key repeat

_IS_MAC = sys.platform == "darwin"
_COMMAND = "Command" if _IS_MAC else "Control"
_MODIFIERS = ("Control", "Alt", "Command" if _IS_MAC else "Mod4")

# In milliseconds. X11 repeats a key as a release and a press at the same moment. Other systems
# send presses alone, the first of them up to a second after the real one.
_AFTER_RELEASE = 20
_AFTER_PRESS = 1100


def drop_repeats(root: tk.Tk) -> None:
    windows: dict[int, tuple[float, int]] = {}

    def note(event: "tk.Event[tk.Misc]", window: int) -> str | None:
        now = event.time or time.monotonic() * 1000  # made-up events carry no time
        then, allowed = windows.get(event.keycode, (0, 0))
        windows[event.keycode] = now, window
        return "break" if 0 <= now - then < allowed else None

    root.bind_class(ONCE, "<KeyPress>", lambda event: note(event, _AFTER_PRESS))
    root.bind_all("<KeyRelease>", lambda event: note(event, _AFTER_RELEASE))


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
