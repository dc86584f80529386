"""Draws the tick, the cross and the star into assets/."""

import math
import sys
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ASSETS.parent))

from blackjack_gui.view.drawing.theme import CORAL, GOLD, INK, SKY, blend  # noqa: E402

_SIDE = 240


def mark(is_right: bool) -> Image.Image:
    """A blue disc with a tick, or a red one with a cross."""
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 0, _SIDE - 1, _SIDE - 1), SKY if is_right else CORAL)
    tick, cross = [(64, 124, 104, 164, 176, 80)], [(76, 76, 164, 164), (76, 164, 164, 76)]
    for line in tick if is_right else cross:
        pen.line(line, INK, 26, joint="curve")
    return picture


def star(size: int) -> Image.Image:
    """Of gold, with one side of each point in shade."""
    middle = 1.5 * size
    picture = Image.new("RGBA", (3 * size, 3 * size))

    def corner(place: int) -> tuple[float, float]:
        angle, reach = math.tau * place / 10, middle * (0.46 if place % 2 else 1)
        return middle + reach * math.sin(angle), 1.08 * middle - reach * math.cos(angle)

    for place in range(10):
        colour = blend(GOLD, "#fff3c4", 0.4) if place % 2 else blend(GOLD, "#9a6a10", 0.2)
        facet = (middle, 1.08 * middle), corner(place), corner(place + 1)
        ImageDraw.Draw(picture).polygon(facet, colour)
    return picture.reduce(3)


if __name__ == "__main__":
    for name, each in {"tick": mark(True), "cross": mark(False), "star": star(_SIDE)}.items():
        each.save(ASSETS / f"{name}.png", optimize=True)
