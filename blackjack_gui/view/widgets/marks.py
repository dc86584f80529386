"""The tick, the cross and the star, each on a plain `ground`, which spares Tk from blending it."""

from ..drawing import art, symbols
from ..drawing.geometry import Point
from ..drawing.scene import Scene


def tick_or_cross(scene: Scene, at: Point, size: float, is_right: bool, ground: str) -> None:
    pixels = scene.images.pixels(size)
    key = "mark", pixels, is_right, ground
    scene.picture(
        at, scene.images.lend(key, lambda: art.on_ground(symbols.mark(pixels, is_right), ground))
    )


def star(scene: Scene, at: Point, size: float, ground: str) -> None:
    pixels = max(2, scene.images.pixels(size))
    key = "star", pixels, ground
    scene.picture(at, scene.images.lend(key, lambda: art.on_ground(symbols.star(pixels), ground)))
