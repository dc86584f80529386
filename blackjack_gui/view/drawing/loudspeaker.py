"""The loudspeaker. It is drawn large and then shrunk, which smooths its edges."""

from PIL import Image

from .theme import INK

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
