"""The screen: its scaling, and where on it a window may go."""

import ctypes
import re
import sys
import tkinter as tk

from ..drawing.geometry import HEIGHT, SMALLEST, WIDTH, Box, Point

_FRAME = 90  # room for a title bar, the menu bar and a task bar
# Without the flag, `\d` would take the digits of any script, and Tk reads only 0 to 9.
_GEOMETRY = re.compile(r"(\d{1,5})x(\d{1,5})(\+(-?\d{1,5})\+(-?\d{1,5}))?", re.ASCII)


def scale(window: tk.Misc) -> float:
    """1 at 100%, 2 at 200%, or less if the smallest window would not fit the screen."""
    wanted = max(1, round(window.winfo_fpixels("1i") / 24) / 4)
    return fitting(window, wanted, *SMALLEST)


def fitting(window: tk.Misc, wanted: float, width: float, height: float) -> float:
    """The largest scale up to `wanted` at which a window of this size fits the screen."""
    return min(
        wanted,
        0.96 * window.winfo_screenwidth() / width,
        (window.winfo_screenheight() - _frame(window)) / height,
    )


def opening_geometry(root: tk.Tk, remembered: str) -> tuple[int, int, str]:
    """The width, the height and the position."""
    if found := _GEOMETRY.fullmatch(remembered):
        width, height = int(found[1]), int(found[2])
        if 0 < width <= root.winfo_vrootwidth() and 0 < height <= root.winfo_vrootheight():
            x, y = int(found[4] or 0), int(found[5] or 0)
            is_visible = found[3] and _is_on_screen(root, x, y, width, height)
            return width, height, found[3] if is_visible else _first_place(root, width, height)
    fit = fitting(root, scale(root), WIDTH, HEIGHT)
    width, height = round(WIDTH * fit), round(HEIGHT * fit)
    return width, height, _first_place(root, width, height)


def centred(parent: tk.Misc, width: int, height: int) -> str:
    """A position over the middle of `parent`, kept on the screen if Tk knows that screen.

    On macOS it knows only the first monitor.
    """
    x = parent.winfo_rootx() + (parent.winfo_width() - width) // 2
    y = parent.winfo_rooty() + (parent.winfo_height() - height) // 3
    desktop = _desktop(parent)
    if sys.platform != "darwin" or desktop.holds(_middle(parent)):
        x = int(max(desktop.left, min(x, desktop.right - width)))
        y = int(max(desktop.top, min(y, desktop.bottom - height - _FRAME)))
    return f"+{x}+{y}"


def is_on_first_monitor(window: tk.Misc) -> bool:
    monitor = Box(0, 0, window.winfo_screenwidth(), window.winfo_screenheight())
    return monitor.holds(_middle(window))


def _frame(window: tk.Misc) -> float:
    return _FRAME * max(1, window.winfo_fpixels("1i") / 96)


def _first_place(root: tk.Tk, width: int, height: int) -> str:
    """Empty, so that the system picks the place: it knows where each monitor is, and Tk does not.

    But Windows puts each new window lower, until its buttons are under the task bar. So there the
    window is centred.
    """
    if sys.platform != "win32":
        return ""
    spare = root.winfo_screenwidth() - width, root.winfo_screenheight() - _frame(root) - height
    return "+{}+{}".format(*(max(0, int(each // 2)) for each in spare))


def _middle(window: tk.Misc) -> Point:
    corner = Point(window.winfo_rootx(), window.winfo_rooty())
    return corner.moved(window.winfo_width() / 2, window.winfo_height() / 2)


def _desktop(window: tk.Misc) -> Box:
    left, top = window.winfo_vrootx(), window.winfo_vrooty()
    return Box(left, top, left + window.winfo_vrootwidth(), top + window.winfo_vrootheight())


def _is_on_screen(root: tk.Tk, x: int, y: int, width: int, height: int) -> bool:
    """Whether the title bar and the middle of the window would both show."""
    across = x + width // 2
    if sys.platform == "win32":  # monitors of different sizes leave holes in the desktop
        from ctypes.wintypes import POINT  # not above, as it would slow the launch elsewhere

        if not ctypes.windll.user32.MonitorFromPoint(POINT(across, y + 10), 0):
            return False
    return all(_desktop(root).holds(Point(across, down)) for down in (y, y + height // 2))
