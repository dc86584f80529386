"""What Tk does not tell about an X11 desktop."""

import ctypes
import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_HOME_ROW_KEY = 39  # S, on an English keyboard
_LAST_LATIN = 0x3FF  # keysyms above this belong to other scripts


def is_x11(window: tk.Misc) -> bool:
    return bool(window.tk.call("tk", "windowingsystem") == "x11")


def has_display() -> bool:
    with suppress(OSError), _connection():
        return True
    return False


def wanted_dpi() -> float | None:
    """The scaling that the desktop asks for."""
    with suppress(OSError, TypeError, ValueError), _connection() as (xlib, display):
        xlib.XGetDefault.restype = ctypes.c_char_p
        return min(max(float(xlib.XGetDefault(display, b"Xft", b"dpi")), 48), 768)
    return None


def has_latin_letters(layout: int) -> bool:
    """`layout` counts from 0 through the keyboard layouts that the player switches between."""
    with suppress(OSError), _connection() as (xlib, display):
        return bool(xlib.XkbKeycodeToKeysym(display, _HOME_ROW_KEY, layout, 0) <= _LAST_LATIN)
    return True


def has_only_western_fonts(window: tk.Misc) -> bool:
    """A Tk that was built without Xft garbles every character beyond Latin-1."""
    if not is_x11(window):
        return False
    with suppress(tk.TclError):  # a Tk that cannot tell is not to be trusted either
        return bool(window.tk.call("::tk::pkgconfig", "get", "fontsystem") != "xft")
    return True


def can_draw(text: str) -> bool:
    """Whether some font has all these letters."""
    with suppress(OSError):  # Tk does not tell, so ask the library that finds its fonts
        fontconfig = ctypes.CDLL("libfontconfig.so.1")
        fontconfig.FcNameParse.restype = ctypes.c_void_p
        fontconfig.FcFontList.restype = ctypes.POINTER(ctypes.c_int)  # a list starts with its size
        letters = " ".join(f"{ord(letter):x}" for letter in text)
        wanted = ctypes.c_void_p(fontconfig.FcNameParse(f":charset={letters}".encode()))
        fonts = fontconfig.FcFontList(None, wanted, None)
        is_found = bool(fonts[0])
        fontconfig.FcFontSetDestroy(fonts)
        fontconfig.FcPatternDestroy(wanted)
        return is_found
    return True


@contextmanager
def _connection() -> Iterator[tuple[ctypes.CDLL, ctypes.c_void_p]]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    if not (display := ctypes.c_void_p(xlib.XOpenDisplay(None))):
        raise OSError("cannot open the display")
    try:
        yield xlib, display
    finally:
        xlib.XCloseDisplay(display)
