"""Pictures at one scale, made with Pillow when they are first needed."""

import io
import tkinter as tk
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageFilter, PngImagePlugin

from ...model import Card
from ...resources import asset
from .geometry import CARD_HEIGHT, CARD_WIDTH, CHIP
from .theme import PAPER

try:
    from PIL import ImageTk
except ImportError:
    ImageTk = None  # type: ignore[assignment]

# As shares of a card's width.
_RADIUS = 17 / 250
_BLANK_MARGIN = 7 / 250
_SHADOW = 0.06
_PILE_STEP = 0.02

_SMALLER_SETS = 160, 250  # pixels across; they load faster, and the first needs no scaling
_MOST_FACES = 16  # the dealer's ten, the player's five, and the back


class Piece(NamedTuple):
    """Part of a picture, with its top left corner measured from the picture's centre."""

    x: int
    y: int
    image: Image.Image
    photo: str


class Photo(str):
    """The name of a Tk image, which lives as long as this does."""

    owner: object


class Images:
    def __init__(self, window: tk.Misc, scale: float) -> None:
        self.scale = scale
        self._window = window
        self._kept: dict[Hashable, Photo] = {}
        self._edges: dict[tuple[int, int], list[Piece]] = {}
        self._faces: dict[tuple[Card | None, int], Piece] = {}

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def card(self, card: Card | None, width: float, turn: float, depth: int) -> list[Piece]:
        """An opaque face inside four thin edges, since Tk blends transparency slowly.

        `None` is the back. `turn` is how much of its width a turning card shows, and `depth`
        how many cards the pile seems to have.
        """
        across = self.pixels(width)
        if (across, depth) not in self._edges:
            self._edges[across, depth] = [self._piece(*edge) for edge in _edges(across, depth)]
        face = self._faces.pop((card, across), None) or self._piece(*_face(card, across))
        self._faces[card, across] = face
        if len(self._faces) > _MOST_FACES:
            del self._faces[next(iter(self._faces))]
        pieces = [*self._edges[across, depth], face]
        return pieces if turn == 1 else [self._narrowed(piece, turn) for piece in pieces]

    def chip(self) -> Photo:
        return self.keep("chip", lambda: _chip(self.pixels(CHIP)))

    def disc(self, diameter: int, colour: str) -> Photo:
        return self.keep((diameter, colour), lambda: _filled(_circle(diameter), colour))

    def keep(self, key: Hashable, make: Callable[[], Image.Image]) -> Photo:
        if key not in self._kept:
            self._kept[key] = photo(self._window, make())
        return self._kept[key]

    def _piece(self, x: int, y: int, image: Image.Image) -> Piece:
        return Piece(x, y, image, photo(self._window, image))

    def _narrowed(self, piece: Piece, turn: float) -> Piece:
        left, right = round(piece.x * turn), round((piece.x + piece.image.width) * turn)
        size = max(1, right - left), piece.image.height
        return self._piece(left, piece.y, piece.image.resize(size, Image.Resampling.NEAREST))


def warm_up() -> None:
    """Makes what the usual window will ask for first. It needs no Tk, so any thread may call it."""
    _blank(CARD_WIDTH)
    _chip(CHIP)


def photo(window: tk.Misc, image: Image.Image) -> Photo:
    made: object = None
    if ImageTk:
        with suppress(ImportError, TypeError, tk.TclError):  # it may not find this Python's Tk
            made = ImageTk.PhotoImage(image, master=window)
    if made is None:
        png = io.BytesIO()
        image.save(png, "PNG", compress_level=0)
        made = tk.PhotoImage(master=window, data=png.getvalue())
    name = Photo(made)
    name.owner = made
    return name


def _load(name: str, mode: str) -> Image.Image:
    with PngImagePlugin.PngImageFile(asset(name)) as file:  # Image.open would load every format
        if mode == "RGB":
            file.info.pop("transparency", None)
        return file.convert(mode)


def rounded(width: int, height: int, radius: int) -> Image.Image:
    """The mask of a box with smooth round corners."""
    mask, circle = Image.new("L", (width, height), 255), _circle(2 * radius)
    for column in (0, 1):
        for row in (0, 1):
            x, y = column * radius, row * radius
            corner = circle.crop((x, y, x + radius, y + radius))
            mask.paste(corner, (column * (width - radius), row * (height - radius)))
    return mask


@lru_cache(maxsize=32)
def _circle(diameter: int) -> Image.Image:
    return _large_circle().resize((diameter, diameter), Image.Resampling.BOX)


@cache
def _large_circle() -> Image.Image:
    circle = Image.new("L", (256, 256))
    for y in range(256):
        half = round((128**2 - (y - 127.5) ** 2) ** 0.5)
        circle.paste(255, (128 - half, y, 128 + half, y + 1))
    return circle


def _filled(mask: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def _with_shadow(image: Image.Image, margin: int) -> Image.Image:
    shade = Image.new("L", (image.width + 2 * margin, image.height + 2 * margin))
    shade.paste(135, (margin, round(margin * 1.25)), image.getchannel("A"))
    shadowed = _filled(shade.filter(ImageFilter.GaussianBlur(margin * 0.33)), "#000000")
    shadowed.alpha_composite(image, (margin, margin))
    return shadowed


@lru_cache(maxsize=1)
def _chip(diameter: int) -> Image.Image:
    chip = _load("chip.png", "RGBA").resize((diameter, diameter), Image.Resampling.HAMMING)
    return _with_shadow(chip, max(1, diameter // 8))


def _measure(width: int) -> tuple[int, int]:
    """A card's height, and the width of the blank margin that belongs to its edges."""
    return round(width * CARD_HEIGHT / CARD_WIDTH), max(2, round(width * _BLANK_MARGIN))


def _face(card: Card | None, width: int) -> tuple[int, int, Image.Image]:
    height, inset = _measure(width)
    folder = next((f"cards/{size}" for size in _SMALLER_SETS if width <= size), "cards")
    face = _load(f"{folder}/{card or 'back'}.png", "RGB")
    face = face.resize((width, height), Image.Resampling.LANCZOS)
    face = face.crop((inset, inset, width - inset, height - inset))
    return inset - width // 2, inset - height // 2, face


@lru_cache(maxsize=1)
def _blank(width: int) -> Image.Image:
    height, _ = _measure(width)
    radius = max(2, round(width * _RADIUS))
    blank = _filled(rounded(width, height, radius), "#d9d4c5")
    blank.paste(PAPER, (1, 1), rounded(width - 2, height - 2, radius - 1))
    return _with_shadow(blank, max(1, round(width * _SHADOW)))


def _edges(width: int, depth: int) -> list[tuple[int, int, Image.Image]]:
    blank, (_, inset) = _blank(width), _measure(width)
    shifts = [round(width * _PILE_STEP) * below for below in reversed(range(depth))]
    pile = Image.new("RGBA", (blank.width + shifts[0], blank.height + shifts[0]))
    for shift in shifts:
        pile.alpha_composite(blank, (shift, shift))
    near = (blank.width - width) // 2 + inset
    right, bottom = blank.width - near, blank.height - near
    boxes = [
        (0, 0, pile.width, near),
        (0, near, near, bottom),
        (right, near, pile.width, bottom),
        (0, bottom, pile.width, pile.height),
    ]
    x, y = blank.width // 2, blank.height // 2
    return [(box[0] - x, box[1] - y, pile.crop(box)) for box in boxes]
