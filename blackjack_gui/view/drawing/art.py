"""Pillow's part of the pictures. It needs no Tk, so any thread may call it.

Every pixel is opaque or clear. Tk blends anything in between by fetching what lies beneath it
from the screen, in every frame, so edges are blended here instead, once, against a `ground`.
"""

from functools import cache, lru_cache

from PIL import Image, ImageFilter, PngImagePlugin

from ...model import Card
from ...resources import asset
from .geometry import CARD_HEIGHT, CARD_WIDTH
from .theme import PAPER, blend

_CARD_EDGE = "#d9d4c5"
_PILE_EDGE = "#a9a595"
_CARD_RADIUS = 17 / 250  # as a share of its width
_SMALLER_SETS = 152, 250  # pixels across; they load faster, and the first needs no scaling


@lru_cache(maxsize=8)
def card(which: Card | None, width: int, ground: str) -> Image.Image:
    """`None` is the back."""
    folder = next((f"cards/{size}" for size in _SMALLER_SETS if width <= size), "cards")
    blank, inside = _blank_card(width, ground)
    face = _load(f"{folder}/{which or 'back'}.png", "RGB")
    sharpest = Image.Resampling.LANCZOS if width <= _SMALLER_SETS[-1] else Image.Resampling.HAMMING
    face = face.resize((width, inside.height + 2), sharpest)  # a large card needs the quicker one
    picture, margin = blank.copy(), (blank.width - inside.width) // 2
    picture.paste(face.crop((1, 1, width - 1, face.height - 1)), (margin, margin), inside)
    return picture


@lru_cache(maxsize=1)
def deck(width: int, ground: str) -> Image.Image:
    """The back, with the edges of a few more cards showing below it and to its right."""
    back, (bottom, inside) = card(None, width, ground), _blank_card(width, ground)
    step, margin = max(1, round(width / 60)), (bottom.width - inside.width) // 2
    pile = Image.new("RGBA", (back.width + 3 * step, back.height + 3 * step))
    for shift in (0, 3 * step):
        pile.paste(bottom, (shift, shift), bottom)
    face = back.crop((margin, margin, margin + inside.width, margin + inside.height))
    for shift in (3 * step, 2 * step, step, 0):
        pile.paste(_PILE_EDGE, (margin + shift + 1, margin + shift + 1), inside)
        pile.paste(face, (margin + shift, margin + shift), inside)
    return pile


def blank(width: int, ground: str) -> Image.Image:
    picture, inside = _blank_card(width, ground)
    picture, margin = picture.copy(), (picture.width - inside.width) // 2
    picture.paste(PAPER, (margin, margin), inside)
    return picture


def narrowed(picture: Image.Image, share: float) -> Image.Image:
    size = max(2, round(picture.width * share)), picture.height
    return picture.resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=9)
def tilted_card(which: Card, width: int, degrees: float, ground: str) -> Image.Image:
    upright = card.__wrapped__(which, width, ground)  # or it would push others out of the cache
    tilted = upright.rotate(-degrees, Image.Resampling.BILINEAR, expand=True)
    return _solid(tilted, tilted.getchannel("A"), ground)


@lru_cache(maxsize=2)
def chip(diameter: int, ground: str) -> Image.Image:
    picture = _load("chip.png", "RGBA").resize((diameter, diameter), Image.Resampling.HAMMING)
    mask = picture.getchannel("A")
    shadow = _shadow(mask, max(1, diameter // 12), ground)
    margin = (shadow.width - diameter) // 2
    shadow.paste(picture.convert("RGB"), (margin, margin), mask)
    return shadow


def corner(radius: int, column: int, row: int, colour: str, ground: str) -> Image.Image:
    """One round corner of a box. `column` and `row`, each 0 or 1, say which."""
    return _solid(colour, _quarter(radius, column, row), ground)


def rounded(width: int, height: int, radius: int) -> Image.Image:
    """The mask of a box with smooth round corners."""
    mask = Image.new("L", (width, height), 255)
    for column in (0, 1):
        for row in (0, 1):
            at = column * (width - radius), row * (height - radius)
            mask.paste(_quarter(radius, column, row), at)
    return mask


@lru_cache(maxsize=3)
def _blank_card(width: int, ground: str) -> tuple[Image.Image, Image.Image]:
    """A card's shadow and edge, and the mask of what lies inside the edge."""
    height = round(width * CARD_HEIGHT / CARD_WIDTH)
    radius = max(2, round(width * _CARD_RADIUS))
    outline = rounded(width, height, radius)
    blank = _shadow(outline, max(2, width // 40), ground)
    margin = (blank.width - width) // 2
    blank.paste(_CARD_EDGE, (margin, margin), outline)
    return blank, rounded(width - 2, height - 2, radius - 1)


def _shadow(outline: Image.Image, margin: int, ground: str) -> Image.Image:
    shade = Image.new("L", (outline.width + 2 * margin, outline.height + 2 * margin))
    shade.paste(255, (margin, round(margin * 1.3)), outline)
    shade = shade.filter(ImageFilter.BoxBlur(margin * 0.45))
    shade.paste(255, (margin, margin), outline)
    return _solid(blend(ground, "#000000", 0.5), shade, ground)


def _solid(paint: Image.Image | str, mask: Image.Image, ground: str) -> Image.Image:
    """`paint` blended into the ground through `mask`, and cut off where the mask is faint."""
    picture = Image.new("RGB", mask.size, ground)
    picture.paste(paint, (0, 0), mask)
    picture.putalpha(mask.point([0] * 40 + [255] * 216))
    return picture


def _load(name: str, mode: str) -> Image.Image:
    with PngImagePlugin.PngImageFile(asset(name)) as file:  # Image.open would load every format
        if mode == "RGB":
            file.info.pop("transparency", None)
        return file.convert(mode)


def _quarter(radius: int, column: int, row: int) -> Image.Image:
    x, y = column * radius, row * radius
    return _circle(2 * radius).crop((x, y, x + radius, y + radius))


@lru_cache(maxsize=32)
def _circle(diameter: int) -> Image.Image:
    return _large_circle().resize((diameter, diameter), Image.Resampling.BOX)


@cache
def _large_circle() -> Image.Image:
    """Row by row, since ImageDraw is slow to import and this is on the launch's path."""
    circle = Image.new("L", (256, 256))
    for y in range(256):
        half = round((128**2 - (y - 127.5) ** 2) ** 0.5)
        circle.paste(255, (128 - half, y, 128 + half, y + 1))
    return circle
