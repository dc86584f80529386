"""Starts Tk, at the scaling that the desktop asks for."""

import _tkinter
import ctypes
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from ... import COMMAND
from ...model import BlackjackError
from ...resources import asset
from ..drawing import theme
from .screen import is_x11


class NoDisplayError(BlackjackError):
    """There is no screen to open a window on."""


@contextmanager
def root_window(meanwhile: Callable[[], object] = lambda: None) -> Iterator[tk.Tk]:
    """`meanwhile` runs on another thread while Tk starts."""
    if sys.platform == "win32":
        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)  # or Windows stretches and blurs us
        if not getattr(sys, "frozen", False):  # or the task bar shows Python's icon
            ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(COMMAND)
    root = tk.Tk(className=COMMAND, useTk=False)
    helper = Thread(target=meanwhile)
    helper.start()
    try:
        _start_tk(root)
        _warm_up(root)
    finally:
        helper.join()
    if is_x11(root) and (dpi := _xft_dpi()):
        # Tk turns pixels into points by the screen's dpi, and Xft turns them back by its own.
        root.tk.call("tk", "scaling", dpi / 72)
    try:
        yield root
    finally:
        with suppress(tk.TclError):  # closed already
            close(root)


def close(root: tk.Tk) -> None:
    root.withdraw()
    root.update_idletasks()  # ttk complains of a style change that is still pending
    root.destroy()


def set_icon(root: tk.Tk) -> None:
    if sys.platform == "win32":
        for windows in (["-default"], []):  # those to come, and this one
            root.tk.call("wm", "iconbitmap", root, *windows, asset("icon.ico"))
    else:
        root.iconphoto(True, tk.PhotoImage(master=root, file=asset("icon.png")))


def _start_tk(root: tk.Tk) -> None:
    if sys.platform == "linux":
        # What `loadtk` would call, but ctypes lets other threads run meanwhile.
        with suppress(AttributeError, OSError):
            ctypes.CDLL(_tkinter.__file__).Tk_Init(ctypes.c_void_p(root.tk.interpaddr()))
    try:
        root.loadtk()
    except tk.TclError as error:
        if "display" not in str(error):
            raise
        raise NoDisplayError(
            f"Cannot open a window: {error}.\n"
            "Start the game from a desktop, or set DISPLAY (over SSH, connect with ssh -X)."
        ) from error


def _warm_up(root: tk.Tk) -> None:
    """Tk's first font and first picture are slow, and other threads can run meanwhile."""
    root.tk.call("image", "create", "photo", "first", "-width", 1, "-height", 1)
    # Each new picture asks the X server for black and white, unless some widget holds them.
    colours = "-foreground", "black", "-background", "white"
    root.tk.call("label", ".first", "-image", "first", "-font", theme.font(15), *colours)


def _xft_dpi() -> float | None:
    """The scaling that a Linux desktop asks for. Tk does not read it."""
    with suppress(OSError, TypeError, ValueError):
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        x11.XGetDefault.restype = ctypes.c_char_p
        if display := ctypes.c_void_p(x11.XOpenDisplay(None)):
            setting = x11.XGetDefault(display, b"Xft", b"dpi")
            x11.XCloseDisplay(display)
            return min(max(float(setting), 48), 768)
    return None
