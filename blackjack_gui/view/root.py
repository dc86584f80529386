"""Starts Tk, at the scaling that the desktop asks for."""

import _tkinter
import ctypes
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from .. import COMMAND, NAME
from ..model import BlackjackError
from ..resources import asset
from .desktop import screen, x11
from .drawing import fonts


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
    # Only X11 gains by starting Tk in a second step. On Windows, Tk 9 keeps its scripts inside its
    # DLL, and the usual start is the one that Python makes sure can find them.
    starts_at_once = sys.platform in ("win32", "darwin")
    root = tk.Tk(className=COMMAND, useTk=starts_at_once)
    helper = Thread(target=meanwhile)
    helper.start()
    try:
        if not starts_at_once:
            _start_tk(root)
        _warm_up(root)
    finally:
        helper.join()
    if sys.platform == "win32":  # only now, as giving the window its icon there also shows it
        for windows in (["-default"], []):  # for every dialog to come, then for this window
            with suppress(tk.TclError):  # a window that tells of missing assets opens without them
                root.tk.call("wm", "iconbitmap", root, *windows, asset("icon.ico"))
    if x11.is_x11(root) and (dpi := x11.wanted_dpi()):
        # Tk turns a font's pixels into points by the screen's dpi, and Xft turns them back by the
        # desktop's dpi. Unless the two agree, text comes out at the wrong size.
        root.tk.call("tk", "scaling", dpi / 72)
    try:
        yield root
    finally:
        with suppress(tk.TclError):  # the player has closed it already
            close(root)


def show_alone(message: str) -> None:
    """For when the game cannot open. It needs neither Pillow nor the assets, which may be why."""
    from tkinter import messagebox

    from .widgets import styles

    with root_window() as root:
        root.withdraw()
        styles.apply(root, screen.scale(root))
        messagebox.showinfo(NAME, message.strip(), parent=root)


def close(root: tk.Tk) -> None:
    root.withdraw()
    root.update_idletasks()  # ttk complains of a style change that is still pending
    root.destroy()


def _start_tk(root: tk.Tk) -> None:
    # `loadtk` calls this too, but holds Python's lock all the while. A call through ctypes lets go
    # of the lock, so `meanwhile` really does run meanwhile.
    with suppress(AttributeError, OSError):
        ctypes.CDLL(_tkinter.__file__).Tk_Init(ctypes.c_void_p(root.tk.interpaddr()))
    try:
        root.loadtk()
    except tk.TclError as error:
        if x11.has_display():  # so Tk failed for some other reason
            raise
        raise NoDisplayError(
            f"Cannot open a window: {error}.\n"
            "Start the game from a desktop, or set DISPLAY (over SSH, connect with ssh -X)."
        ) from error


def _warm_up(root: tk.Tk) -> None:
    """Tk's first fonts and pictures are slow, so make them while `meanwhile` is running."""
    root.tk.call("image", "create", "photo", "first", "-width", 1, "-height", 1)
    # Each new picture asks the X server for black and white, unless some widget holds them.
    colours = "-foreground", "black", "-background", "white"
    for name, face in {".plain": fonts.font(17), ".bold": fonts.font(17, bold=True)}.items():
        root.tk.call("label", name, "-image", "first", "-font", face, *colours)
    if sys.platform != "win32":
        with suppress(OSError):  # as for the icon on Windows
            icon = asset("icon.png").read_bytes()  # under LANG=C, Tcl opens only ASCII paths
            root.iconphoto(True, tk.PhotoImage(master=root, data=icon))
