"""Keeps a canvas showing a list of items, while touching only those that have changed.

Tk repaints everything between two changed items, so leaving the rest alone keeps frames quick.
"""

import tkinter as tk
from collections.abc import Sequence

# A canvas item: its kind, its coordinates in pixels, and its options as Tk takes them.
Item = tuple[str, tuple[int, ...], tuple[object, ...]]


class Items:
    """What a canvas shows. After `show`, it is just as if that list had been drawn afresh."""

    def __init__(self, canvas: tk.Canvas) -> None:
        self._canvas = canvas
        self._shown: list[Item] = []  # from the bottom up
        self._numbers: list[int] = []  # the canvas's own, for each of those

    def show(self, wanted: Sequence[Item]) -> None:
        """Later items lie on top."""
        same, most = 0, min(len(self._shown), len(wanted))
        while same < most and self._shown[same] == wanted[same]:  # the lowest seldom change
            same += 1
        old = dict(zip(self._shown[same:], self._numbers[same:], strict=True))
        new = dict.fromkeys(reversed(wanted[same:]))  # from the top down, and each only once
        if leaving := [number for item, number in old.items() if item not in new]:
            self._canvas.delete(*leaving)
        numbers = self._stack(list(new), old)
        self._shown[same:], self._numbers[same:] = reversed(new), reversed(numbers)

    def _stack(self, top_down: Sequence[Item], old: dict[Item, int]) -> list[int]:
        """Puts these on the canvas in order, moving as few of the old ones as it can."""
        heights = {item: height for height, item in enumerate(old)}
        numbers: list[int] = []
        ceiling = len(heights)
        for item in top_down:
            number = old.get(item) or self._create(item)
            if heights.get(item, ceiling) < ceiling:  # it already lies under all that came before
                ceiling = heights[item]
            elif numbers:
                self._canvas.tag_lower(number, numbers[-1])
            numbers.append(number)
        return numbers

    def _create(self, item: Item) -> int:
        kind, position, options = item
        return int(self._canvas.tk.call(self._canvas, "create", kind, position, *options))
