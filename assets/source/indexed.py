"""Reduce a card to 256 colours, which decode faster than RGBA, with no visible loss."""

from collections import Counter

from palette import COLOURS
from PIL import Image, ImageColor

EXACT_COLOURS = 40
BLENDED_COLOURS = 200
CORNER_OPACITIES = range(0, 255, 17)


def to_indexed(card: Image.Image, outline: Image.Image) -> Image.Image:
    """Return the opaque `card` as a palette image, cut to the alpha mask `outline`."""
    channels = card.convert("RGB").tobytes()
    pixels = [channels[start : start + 3] for start in range(0, len(channels), 3)]
    by_frequency = [colour for colour, _ in Counter(pixels).most_common()]

    # The commonest colours are the flat fills, which must not shift. Only edges are approximated.
    exact = by_frequency[:EXACT_COLOURS]
    swatches = Image.frombytes("RGB", (len(by_frequency), 1), b"".join(by_frequency))
    blended = swatches.quantize(BLENDED_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette = bytes(blended.getpalette() or []).ljust(3 * BLENDED_COLOURS, b"\0") + b"".join(exact)
    index_of = dict(zip(by_frequency, blended.tobytes(), strict=True))
    index_of |= {colour: index for index, colour in enumerate(exact, BLENDED_COLOURS)}
    image = Image.frombytes("P", card.size, bytes(index_of[pixel] for pixel in pixels))

    # The rounded corners cut through plain paper, so they need only paper at a few opacities.
    opaque = len(palette) // 3
    corners = outline.point(lambda alpha: opaque + alpha // CORNER_OPACITIES.step)
    image.paste(corners, mask=outline.point(lambda alpha: 255 * (alpha < 255)))
    image.putpalette(palette + bytes(ImageColor.getrgb(COLOURS["paper"])) * len(CORNER_OPACITIES))
    image.info["transparency"] = b"\xff" * opaque + bytes(CORNER_OPACITIES)
    return image
