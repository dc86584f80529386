"""Keys, on any keyboard layout and in either case. A held key or a double click counts once."""

import ctypes
import math
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from string import ascii_letters
from tkinter import ttk

from ...controller import DOUBLE_CLICK
from ...language import pgettext
from . import x11

ONCE = "Once"  # a bind tag: a widget that has it first never sees a held key's repeats

# The bits of an event's state. The game's Ctrl is a Mac's Command.
_MODIFIERS = {
    "darwin": {"Alt": 0x10, "Control": 0x4, "Ctrl": 0x8},
    "win32": {"Alt": 0x20000, "Ctrl": 0x4},
    "linux": {"Alt": 0x8, "Super": 0x40, "Ctrl": 0x4},
}
# The letters of an English keyboard, by each system's numbers for their places.
_X11_PLACES = {
    first + place: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for place, letter in enumerate(row)
}
_MAC_PLACES = {
    place: letter for place, letter in enumerate("ASDFHGZXCV BQWERYT") if letter != " "
} | {45: "N", 46: "M"}
# A Mac keeps F11 for itself, its F1 and F2 set the brightness, and Command-? searches the menus.
_MAC_KEYS = {"F11": "Control+Ctrl+F", "F1": "Ctrl+R", "F2": "Ctrl+E"}
_KEYPAD = {"KP_Enter": "Return"} | {
    f"KP_{way}": way for way in ("Left", "Right", "Up", "Down", "Prior", "Next", "Home", "End")
}

# In milliseconds. X11 repeats a key as a release and a press at the same moment. Other systems
# send presses alone, the first of them up to a second after the real one.
_AFTER_RELEASE = 3
_AFTER_PRESS = {"win32": 1100, "darwin": 1100}  # X11 can lose a release, if its page has closed


class Keys:
    """The keys of a window or a page, named as a menu shows them: `H`, `F1` or `Ctrl+N`."""

    def __init__(self, window: tk.Misc) -> None:
        self._actions: dict[str, Callable[[], object]] = {}
        self.listen_to(window)

    def listen_to(self, widget: tk.Misc) -> None:
        """A window hears its children's keys by itself. A page has to be told of each child."""
        widget.bind("<KeyPress>", self._on_press)

    def add(self, key: str, action: Callable[[], object]) -> None:
        self._actions[key] = self._actions[_native(key)] = action

    def _on_press(self, press: "tk.Event[tk.Misc]") -> str | None:
        modifiers = _MODIFIERS.get(sys.platform, _MODIFIERS["linux"])
        held = [name for name, bit in modifiers.items() if int(press.state) & bit]
        if action := self._actions.get("+".join([*held, _name(press)])):
            action()
        return "break" if action else None


def label(key: str) -> str:
    """As this system's menus write it."""
    if sys.platform == "darwin":
        return _native(key).replace("Ctrl", "Command").replace("+", "-")
    return key.replace("Ctrl", pgettext("key", "Ctrl")).replace("Escape", pgettext("key", "Esc"))


def _native(key: str) -> str:
    return _MAC_KEYS.get(key, key) if sys.platform == "darwin" else key


def _name(press: "tk.Event[tk.Misc]") -> str:
    """A Latin letter is itself. Only on a layout that has none does a key go by its place."""
    if len(press.keysym) == 1 and press.keysym in ascii_letters:
        return press.keysym.upper()
    if sys.platform == "win32":  # its key codes are the Latin letters, on every layout
        letter = chr(press.keycode) if ord("A") <= press.keycode <= ord("Z") else None
    elif sys.platform == "darwin":
        is_other_alphabet = 0x400 <= press.keysym_num < 0xF000
        letter = _MAC_PLACES.get(press.keycode >> 24) if is_other_alphabet else None
    else:
        letter = _X11_PLACES.get(press.keycode)
        layout = int(press.state) >> 13 & 3  # X11 puts its number in these two bits
        if letter and x11.has_latin_letters(layout):
            letter = None
    return letter or press.keysym


def set_up(root: tk.Tk) -> None:
    """The rules that hold in every window."""
    _turn_off_input_methods(root)
    _drop_repeats(root)
    _drop_stray_clicks(root)
    once(root)
    for key, main_key in _KEYPAD.items():
        with suppress(tk.TclError):  # a system that has no name for it sends the main key itself
            root.bind_all(f"<{key}>", f"event generate %W <{main_key}>")


def once(widget: tk.Misc) -> None:
    widget.bindtags((ONCE, *widget.bindtags()))


def _turn_off_input_methods(root: tk.Tk) -> None:
    """An input method, such as Pinyin for Chinese, would swallow H, S and D to spell a word."""
    root.tk.call("tk", "useinputmethods", False)  # this works only on X11
    if sys.platform == "win32":
        # Each window has its own, so the system's file chooser can still take a Chinese name.
        set_method = ctypes.windll.imm32.ImmAssociateContextEx
        focused = ctypes.windll.user32.GetFocus
        root.bind_all("<FocusIn>", lambda _event: set_method(focused(), None, 0), add=True)


def _drop_repeats(root: tk.Tk) -> None:
    quiet: dict[int, range] = {}  # for each key, the times at which a press would be a repeat

    def note(event: "tk.Event[tk.Misc]", span: int) -> str | None:
        is_repeat = event.time and event.time in quiet.get(event.keycode, ())
        quiet[event.keycode] = range(event.time, event.time + span)
        return "break" if is_repeat else None

    root.bind_class(ONCE, "<KeyPress>", lambda key: note(key, _AFTER_PRESS.get(sys.platform, 0)))
    root.bind_all("<KeyRelease>", lambda key: note(key, _AFTER_RELEASE))


def _drop_stray_clicks(root: tk.Tk) -> None:
    """If a double click's first half brings up a page, a dialog or the table, its second is lost.

    Otherwise it would press whatever has just appeared under the pointer.
    """
    last_surface, last_time, last_place = "", 0, (0, 0)
    is_dropping = False

    def is_stray(click: "tk.Event[tk.Misc]") -> bool:
        nonlocal last_surface, last_time, last_place
        surface, place = str(click.widget), (click.x_root, click.y_root)
        if not root.tk.call("winfo", "viewable", surface):
            return True  # the click waited while a page was being drawn over this widget
        if root.tk.call("winfo", "class", surface) == "TButton":
            surface = surface.rpartition(".")[0]  # what the button lies on
        is_soon = 0 < click.time - last_time < DOUBLE_CLICK * 1000
        if is_soon and surface != last_surface and math.dist(last_place, place) < 5:
            return True
        last_surface, last_time, last_place = surface, click.time, place
        return False

    def on_press(click: "tk.Event[tk.Misc]") -> str | None:
        nonlocal is_dropping
        is_dropping = is_stray(click)
        return "break" if is_dropping else None

    def on_release(click: "tk.Event[tk.Misc]") -> None:
        """A window manager's own events can press a button, even though its press was dropped."""
        if is_dropping and isinstance(click.widget, ttk.Button):
            click.widget.state(["!pressed"])

    root.bind_class(ONCE, "<ButtonPress-1>", on_press)
    root.bind_class(ONCE, "<ButtonRelease-1>", on_release)
    # Tk's own binding is for any button, and one for the left button alone would take its place.
    root.bind_class("Menu", "<ButtonPress>", is_stray, add=True)
