"""Places and sizes, in units. A unit is one pixel of the default window at 100% scaling."""

from typing import NamedTuple

WIDTH, HEIGHT = 1100, 750
SMALLEST = 720, 500
CARD_WIDTH, CARD_HEIGHT = 160, 224
CHIP = 36


class Point(NamedTuple):
    x: float
    y: float

    def towards(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top
