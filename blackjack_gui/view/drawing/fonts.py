"""Type: the game's font, and fitting words to their room, since fonts differ between systems."""

import re
import sys
import tkinter as tk
from functools import lru_cache

from ... import language

Font = tuple[str, int, str]

_FAMILY = {"win32": "Segoe UI", "darwin": "Helvetica Neue"}.get(sys.platform, "Helvetica")
# Left to itself, a system may draw Chinese in Japanese forms.
_CHINESE_FAMILIES = {"win32": "Microsoft YaHei UI", "darwin": "PingFang SC"}
_CHINESE = _CHINESE_FAMILIES.get(sys.platform, "Noto Sans CJK SC")
_CAPITAL_HEIGHT = 0.72  # as a share of the font's size
_SMALLEST = 5  # pixels
# A Chinese character, or a run of others, with any marks that may not start a line.
_UNBREAKABLE = r"[\uff08\u201c]?(?:[!-~]+|.)[\u3001\u3002\uff0c\uff09\uff1a\uff1b\uff1f\u201d]*"


def font(pixels: float, bold: bool = False) -> Font:
    family = _CHINESE if language.current() == "zh_CN" else _FAMILY
    return family, -max(_SMALLEST, round(pixels)), "bold" if bold else "normal"


def size_of(face: Font) -> int:
    return -face[1]


class Ruler:
    """Measures words, in pixels. Asking Tk is slow, so it remembers the answers."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._holder = f"{window}.fonts"  # a canvas that is never shown
        self._held: set[Font] = set()
        window.tk.call("destroy", self._holder)  # that of an earlier ruler
        window.tk.call("canvas", self._holder)
        self.width = lru_cache(maxsize=256)(self._width)
        self.height = lru_cache(maxsize=64)(self._height)
        self.broken = lru_cache(maxsize=64)(self._broken)
        self.drop = lru_cache(maxsize=32)(self._drop)

    def fitted(self, text: str, pixels: float, bold: bool, room: float) -> Font:
        """The largest font, up to this size, in which one line fits."""
        face = font(pixels, bold)
        while (width := self.width(text, face)) > room and size_of(face) > _SMALLEST:
            face = font(min(size_of(face) - 1, size_of(face) * room / width), bold)
        return face

    def _broken(self, text: str, face: Font, width: int) -> str:
        """Tk breaks lines at spaces. Chinese has none, and Tk would start a line with a comma."""
        if language.current() != "zh_CN":
            return text
        lines = []
        for paragraph in text.split("\n"):
            lines.append("")
            for piece in re.findall(_UNBREAKABLE, paragraph):
                if lines[-1] and self._width(lines[-1] + piece, face) > width:
                    lines.append("")
                lines[-1] += piece
        return "\n".join(lines)

    def _hold(self, face: Font) -> None:
        """Tk loads a font anew for every question, unless something is using it."""
        if face not in self._held:
            self._held.add(face)
            self._window.tk.call(self._holder, "create", "text", 0, 0, "-font", face)

    def _width(self, text: str, face: Font) -> int:
        self._hold(face)
        return int(self._window.tk.call("font", "measure", face, text))

    def _height(self, text: str, face: Font, width: int) -> int:
        """Tk tells how it would wrap a text only through a widget, which is never shown."""
        self._hold(face)
        text = self.broken(text, face, width)
        label = tk.Label(self._window, text=text, font=face, wraplength=width, bd=0, pady=0)
        height = label.winfo_reqheight()
        label.destroy()
        return height

    def _drop(self, face: Font) -> float:
        """How far down a line must go to have its capitals centred, and not its whole height."""
        self._hold(face)
        metrics = self._window.tk.splitlist(self._window.tk.call("font", "metrics", face))
        ascent, descent = int(metrics[1]), int(metrics[3])
        return (_CAPITAL_HEIGHT * size_of(face) - ascent + descent) / 2
