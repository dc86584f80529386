"""Pillow's part of the cards, chips and boxes. It needs no Tk, so any thread may call it.

An edge is smooth on any ground only if it is partly transparent. But Tk blends such a picture
slowly, by fetching what lies beneath it from the screen. So a card is drawn as an opaque *face*
inside a thin *rim*, and only the rim, which every card shares, needs blending.
"""

from functools import cache, lru_cache

from PIL import Image, ImageFilter, PngImagePlugin

from ...model import Card
from ...resources import asset
from .geometry import CARD_HEIGHT, CARD_WIDTH
from .theme import PAPER, blend

_CARD_EDGE = "#cfc9b8"
_CARD_RADIUS = 17 / 250  # as a share of its width
_SMALLER_SETS = 152, 250  # pixels across; they load faster, and the first needs no scaling
_SHADOW = 110  # how dark, of 255


def card_height(width: int) -> int:
    return round(width * CARD_HEIGHT / CARD_WIDTH)


def rim_reach(width: int) -> tuple[int, int]:
    """How far a rim reaches outside the card, for its shadow, and inside, to round its corners."""
    return max(2, width // 50), round(_radius(width) * 0.3) + 2


@lru_cache(maxsize=6)
def face(card: Card | None, width: int) -> Image.Image:
    """What lies inside the rim. `None` is the back."""
    folder = next((f"cards/{size}" for size in _SMALLER_SETS if width <= size), "cards")
    sharpest = Image.Resampling.LANCZOS if width <= _SMALLER_SETS[-1] else Image.Resampling.HAMMING
    height, (_outside, inside) = card_height(width), rim_reach(width)
    whole = _load(f"{folder}/{card or 'back'}.png", "RGB").resize((width, height), sharpest)
    return whole.crop((inside, inside, width - inside, height - inside))


@lru_cache(maxsize=1)
def blank_card(width: int, across: int) -> Image.Image:
    """With its shadow. A card that is turning over shows only `across` of its width."""
    height, radius = card_height(width), min(_radius(width), across // 2)
    margin, _inside = rim_reach(width)
    outline = rounded(across, height, radius)
    shade = Image.new("L", (across + 2 * margin, height + 2 * margin))
    shade.paste(_SHADOW, (margin, round(margin * 1.3)), outline)
    picture = _tinted("#000000", shade.filter(ImageFilter.BoxBlur(margin * 0.5)))
    picture.alpha_composite(_tinted(_CARD_EDGE, outline), (margin, margin))
    picture.paste(PAPER, (margin + 1, margin + 1), rounded(across - 2, height - 2, radius - 1))
    return picture


@lru_cache(maxsize=9)
def tilted_card(card: Card, width: int, degrees: float) -> Image.Image:
    upright, corner = blank_card(width, width).copy(), sum(rim_reach(width))
    upright.paste(face.__wrapped__(card, width), (corner, corner))  # leaves the cache to the table
    return upright.rotate(-degrees, Image.Resampling.BICUBIC, expand=True)


@lru_cache(maxsize=1)
def chip(diameter: int) -> Image.Image:
    return _load("chip.png", "RGBA").resize((diameter, diameter), Image.Resampling.HAMMING)


def chip_place(diameter: int, ground: str, is_filled: bool) -> Image.Image:
    """A chip in its tray, or the ring where one would lie. The tray is plain, so this is opaque."""
    picture = Image.new("RGB", (diameter, diameter), ground)
    if is_filled:
        picture.paste(chip(diameter), (0, 0), chip(diameter))
    else:
        outer, line = diameter // 12, max(1, diameter // 20)
        for inset, colour in ((outer, blend(ground, PAPER, 0.3)), (outer + line, ground)):
            picture.paste(colour, (inset, inset), circle(diameter - 2 * inset))
    return picture


def corner(radius: int, column: int, row: int, colour: str) -> Image.Image:
    """One round corner of a box. `column` and `row`, each 0 or 1, say which."""
    return _tinted(colour, _quarter(radius, column, row))


def rounded(width: int, height: int, radius: int) -> Image.Image:
    """The mask of a box with smooth round corners."""
    mask = Image.new("L", (width, height), 255)
    for column in (0, 1):
        for row in (0, 1):
            at = column * (width - radius), row * (height - radius)
            mask.paste(_quarter(radius, column, row), at)
    return mask


@lru_cache(maxsize=32)
def circle(diameter: int) -> Image.Image:
    """The mask of one."""
    return _large_circle().resize((diameter, diameter), Image.Resampling.BOX)


def _radius(width: int) -> int:
    return max(2, round(width * _CARD_RADIUS))


def _tinted(colour: str, mask: Image.Image) -> Image.Image:
    picture = Image.new("RGBA", mask.size, colour)
    picture.putalpha(mask)
    return picture


def _load(name: str, mode: str) -> Image.Image:
    with PngImagePlugin.PngImageFile(asset(name)) as file:  # Image.open would load every format
        if mode == "RGB":
            file.info.pop("transparency", None)
        return file.convert(mode)


def _quarter(radius: int, column: int, row: int) -> Image.Image:
    x, y = column * radius, row * radius
    return circle(2 * radius).crop((x, y, x + radius, y + radius))


@cache
def _large_circle() -> Image.Image:
    """Drawn row by row, since ImageDraw is slow to import and the launch needs this."""
    side = 384
    mask, radius = Image.new("L", (side, side)), side // 2
    for y in range(side):
        half = round((radius**2 - (y + 0.5 - radius) ** 2) ** 0.5)
        mask.paste(255, (radius - half, y, radius + half, y + 1))
    return mask
