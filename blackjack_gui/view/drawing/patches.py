"""Sorts what has changed in a frame into patches of the screen that lie far apart."""

from collections.abc import Iterable
from typing import TypeVar

from .geometry import Box

T = TypeVar("T")

_SPARE_AREA = 100_000  # pixels; repainting so many costs about as much as starting another patch


def patches(changes: Iterable[tuple[T, Box]]) -> list[set[T]]:
    found: list[tuple[set[T], Box]] = []
    for change, box in changes:
        patch = {change}
        while near := next((each for each in found if _is_near(each[1], box)), None):
            found.remove(near)
            patch, box = patch | near[0], _around(near[1], box)
        found.append((patch, box))
    return [patch for patch, _box in found]


def _is_near(one: Box, other: Box) -> bool:
    """Patches that overlap must go together, or one would show the other half changed."""
    both = _around(one, other)
    overlap = both.width < one.width + other.width and both.height < one.height + other.height
    return overlap or _area(both) - _area(one) - _area(other) < _SPARE_AREA


def _around(one: Box, other: Box) -> Box:
    return Box(*map(min, one[:2], other[:2]), *map(max, one[2:], other[2:]))


def _area(box: Box) -> float:
    return box.width * box.height
