"""Small symbols. Each is drawn large and then shrunk, which smooths its edges."""

import math

from PIL import Image

from .theme import CORAL, GOLD, INK, SKY, blend

_SIDE = 120


def loudspeaker(size: int, colour: str, has_waves: bool) -> Image.Image:
    """With waves or a cross. Drawn row by row, as ImageDraw would add 1.5 MiB to every game."""
    mask = bytearray(_SIDE * _SIDE)
    for y in range(16, 104):
        rise = abs(y - 59.5)
        spans: list[tuple[float, float]] = [(4 if rise < 17 else 11 + rise, 56)]
        if has_waves:
            arcs = (radius for radius in (32, 56) if rise < radius * 0.66)
            spans += [(x := 50 + (radius**2 - rise**2) ** 0.5, x + 10) for radius in arcs]
        elif rise < 19:
            spans += [(x := 88 + side * rise, x + 11) for side in (-1, 1)]
        for left, right in ((round(left), round(right)) for left, right in spans):
            mask[_SIDE * y + left : _SIDE * y + right] = b"\xff" * (right - left)
    large, picture = Image.frombytes("L", (_SIDE, _SIDE), mask), Image.new("RGB", (size, size), INK)
    picture.paste(colour, (0, 0), large.resize(picture.size, Image.Resampling.BOX))
    return picture


def mark(size: int, is_right: bool) -> Image.Image:
    """A blue disc with a tick, or a red one with a cross."""
    from PIL import ImageDraw

    picture = Image.new("RGBA", (2 * _SIDE, 2 * _SIDE))
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 0, 2 * _SIDE - 1, 2 * _SIDE - 1), SKY if is_right else CORAL)
    tick, cross = [(64, 124, 104, 164, 176, 80)], [(76, 76, 164, 164), (76, 164, 164, 76)]
    for line in tick if is_right else cross:
        pen.line(line, INK, 26, joint="curve")
    return picture.resize((size, size), Image.Resampling.HAMMING)


def star(size: int) -> Image.Image:
    """Of gold, with one side of each point in shade."""
    from PIL import ImageDraw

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
