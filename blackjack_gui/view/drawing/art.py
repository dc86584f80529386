"""Pillow's part of the cards, chips and boxes. It needs no Tk, so any thread may call it.

Tk blends a partly transparent picture by fetching what lies beneath it from the screen, which is
slow. So in most of these pictures every pixel is opaque or clear. Only round corners need blending,
and `corner` does that here, once, whenever the colour beneath is known.
"""

from functools import lru_cache

from PIL import Image, PngImagePlugin

from ...model import Card
from ...resources import asset
from .geometry import CARD_HEIGHT, CARD_WIDTH
from .theme import PAPER

CARD_EDGE = "#b5af9d"

_ANY_AT_ALL = [0] + [255] * 255  # makes every pixel of a mask opaque, unless it is quite clear
_CARD_RADIUS = 17 / 250  # as a share of its width
_SMALLER_SETS = 152, 250  # pixels across; they load faster, and the first needs no scaling


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * CARD_HEIGHT / CARD_WIDTH)


def card_radius(width: int) -> int:
    return max(2, round(width * _CARD_RADIUS))


@lru_cache(maxsize=6)
def face(card: Card | None, width: int) -> Image.Image:
    """`None` is the back. The pixels that the corners only partly cover are left clear."""
    folder = next((f"cards/{size}" for size in _SMALLER_SETS if width <= size), "cards")
    sharpest = Image.Resampling.LANCZOS if width <= _SMALLER_SETS[-1] else Image.Resampling.HAMMING
    printed = _load(f"{folder}/{card or 'back'}.png", "RGB").resize(card_size(width), sharpest)
    edge, solid = _edge(width)
    printed.paste(CARD_EDGE, (0, 0), edge)
    printed.putalpha(solid)
    return printed


def deck(width: int, ground: str) -> Image.Image:
    """The back, with the edges of two more cards showing below it and to its right."""
    back, step = face(None, width), max(2, round(width / 38))
    outline = rounded(*back.size, card_radius(width))
    size = back.width + 2 * step, back.height + 2 * step
    pile, covered = Image.new("RGB", size, ground), Image.new("L", size)
    for shift in (2 * step, step, 0):
        pile.paste(back.convert("RGB"), (shift, shift), outline)
        covered.paste(255, (shift, shift), outline)
    pile.putalpha(covered.point(_ANY_AT_ALL))
    return pile


def blank(width: int) -> Image.Image:
    picture = Image.new("RGB", card_size(width), PAPER)
    picture.putalpha(_edge(width)[1])
    return picture


@lru_cache(maxsize=4)
def mark(name: str, width: int) -> Image.Image:
    """One of the small pictures in assets/marks, such as "tick" or "star"."""
    large = _load(f"marks/{name}.png", "RGBA")
    return large.resize((width, width * large.height // large.width), Image.Resampling.HAMMING)


def growing_mark(name: str, width: int, ground: str, grown: float) -> Image.Image:
    """It is shrunk from its full size, as reading the file for each frame would be slow."""
    full = on_ground(mark(name, width), ground)
    return full.resize([max(1, round(side * grown)) for side in full.size], Image.Resampling.BOX)


def on_ground(picture: Image.Image, ground: str) -> Image.Image:
    """An opaque copy of a picture that will lie on this plain colour."""
    opaque = Image.new("RGB", picture.size, ground)
    opaque.paste(picture, (0, 0), picture)
    return opaque


def corner(radius: int, column: int, row: int, colour: str, ground: str | None) -> Image.Image:
    """`column` and `row`, each 0 or 1, say which corner. With no ground, Tk must blend it."""
    mask = _quarter(radius, column, row)
    picture = Image.new("RGB", mask.size, ground or colour)
    picture.paste(colour, (0, 0), mask)
    picture.putalpha(mask.point(_ANY_AT_ALL) if ground else mask)
    return picture


def rounded(width: int, height: int, radius: int) -> Image.Image:
    """The mask of a box with smooth round corners."""
    mask = Image.new("L", (width, height), 255)
    for column in (0, 1):
        for row in (0, 1):
            at = column * (width - radius), row * (height - radius)
            mask.paste(_quarter(radius, column, row), at)
    return mask


@lru_cache(maxsize=32)
def _circle(diameter: int) -> Image.Image:
    """The mask of one."""
    return _load("marks/circle.png", "L").resize((diameter, diameter), Image.Resampling.BOX)


@lru_cache(maxsize=2)
def _edge(width: int) -> tuple[Image.Image, Image.Image]:
    """Two masks: of the line round a card, and of the pixels that the card wholly covers."""
    (_, height), radius, line = card_size(width), card_radius(width), max(1, round(width / 180))
    edge = Image.new("L", (width, height), 255)
    edge.paste(0, (line, line), rounded(width - 2 * line, height - 2 * line, max(1, radius - line)))
    return edge, rounded(width, height, radius).point([0] * 255 + [255])


def _load(name: str, mode: str) -> Image.Image:
    with PngImagePlugin.PngImageFile(asset(name)) as file:  # Image.open would load every format
        if mode == "RGB":
            file.info.pop("transparency", None)
        return file.convert(mode)


def _quarter(radius: int, column: int, row: int) -> Image.Image:
    x, y = column * radius, row * radius
    return _circle(2 * radius).crop((x, y, x + radius, y + radius))
