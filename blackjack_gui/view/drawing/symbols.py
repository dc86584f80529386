"""Small symbols, drawn row by row, since ImageDraw is slow to import and these show at launch."""

from PIL import Image

from .theme import INK, PAPER, SILVER

_SIDE = 120  # drawn this large, then shrunk


def loudspeaker(size: int, is_on: bool) -> Image.Image:
    """With waves beside it, or with a cross."""
    picture, colour = Image.new("RGB", (_SIDE, _SIDE), INK), PAPER if is_on else SILVER
    for y in range(16, 104):
        rise = abs(y - 59.5)
        spans: list[tuple[float, float]] = [(4 if rise < 17 else 11 + rise, 56)]
        if is_on:
            arcs = (radius for radius in (32, 56) if rise < radius * 0.66)
            spans += [(x := 50 + (radius**2 - rise**2) ** 0.5, x + 10) for radius in arcs]
        elif rise < 19:
            spans += [(x := 88 + side * rise, x + 11) for side in (-1, 1)]
        for left, right in spans:
            picture.paste(colour, (round(left), y, round(right), y + 1))
    return picture.resize((size, size), Image.Resampling.BOX)
