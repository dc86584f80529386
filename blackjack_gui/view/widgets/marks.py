"""The tick, the cross and the star, each on a plain `ground`, which spares Tk from blending it."""

from ..drawing import art
from ..drawing.geometry import Point
from ..drawing.scene import Scene


def tick_or_cross(scene: Scene, at: Point, size: float, is_right: bool, ground: str) -> None:
    _paint(scene, at, size, "tick" if is_right else "cross", ground)


def star(scene: Scene, at: Point, size: float, ground: str) -> None:
    _paint(scene, at, size, "star", ground)


def _paint(scene: Scene, at: Point, size: float, name: str, ground: str) -> None:
    pixels = max(2, scene.images.pixels(size))
    key = name, pixels, ground
    scene.picture(at, scene.images.lend(key, lambda: art.on_ground(art.mark(name, pixels), ground)))
