"""How movements gather and lose speed. Each takes and gives a share of the way, from 0 to 1."""

import math


def slowing(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def gathering(progress: float) -> float:
    return progress * (progress + 0.3) / 1.3


def gentle(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2


def during(time: float, start: float, end: float) -> float:
    """The progress of a movement that takes only this part of the time."""
    return min(1, max(0, (time - start) / (end - start)))
