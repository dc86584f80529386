"""Finds the cards that a canvas shows, and tells each by the rank and suit in its corner.

It compares the corner with the picture files, which `tests/read_cards.py` checks in their turn.
"""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from blackjack_gui.resources import asset
from blackjack_gui.view.drawing import art
from blackjack_gui.view.drawing.geometry import CARD_WIDTH, Box

from ..pack import PACK, with_letters, with_symbols

FACE_DOWN = "▒"

_CORNER = Box(6, 6, 34, 66)  # on a card of the usual width
_REVIEWS_WIDTH = 108
_CORNERS_SHARE = 0.225  # of a card's width, where a page shows no more of it


class SeenCard(NamedTuple):
    box: Box  # on the canvas
    name: str


def on_screen(player, screen):
    """From left to right, as they look in these pixels of the canvas."""
    return _as_they_look(_on_the_table(player), screen)


def in_this_frame(player):
    """From the pictures that Tk holds, as grabbing the screen for every frame would be slow."""
    return [_read(player, *each) for each in _on_the_table(player)]


def in_review(player, screen, level_with):
    """The names in the row that is level with this box of the screen, from left to right."""
    page = player.page
    y = level_with.centre.y - page.winfo_rooty()
    pictures = _card_pictures(page, round(_REVIEWS_WIDTH * page.scene.scale))
    row = [(box, photo) for box, photo in pictures if box.top < y < box.bottom]
    return [card.name for card in _as_they_look(row, screen)]


def on_page(player):
    """The whole cards, of any size, from left to right and with names such as `10S`."""
    page = player.page
    boxes = (Box(*page.bbox(item)) for item in page.find_all() if page.type(item) == "image")
    widths = {box.width for box in boxes if box.width > _CORNER.width}
    seen = (_read(player, *each) for width in widths for each in _card_pictures(page, width))
    return sorted(card._replace(name=with_letters(card.name)) for card in seen)


def corners_on_page(player):
    """The box and the rank of each card that the page shows by its corner alone."""
    page = player.page
    for item in page.find_all():
        box = Box(*page.bbox(item))
        if page.type(item) == "image" and 1.7 < box.height / box.width < 1.9:
            corner = _corner(box.width / _CORNERS_SHARE).moved(-1, -1)
            data = page.tk.call(page.itemcget(item, "image"), "data", "-format", "ppm")
            yield box, _name(Image.open(BytesIO(data)).crop(corner))[:-1]


def _as_they_look(pictures, screen):
    """A card whose corner is covered, or off the edge, is not read as itself."""
    return sorted(
        SeenCard(box, _name(screen.crop(_corner(box.width).moved(box.left, box.top))))
        for box, _photo in pictures
    )


def _read(player, box, photo):
    data = player.root.tk.call(photo, "data", "-format", "ppm", "-from", *_corner(box.width))
    return SeenCard(box, _name(Image.open(BytesIO(data))))


def _on_the_table(player):
    return _card_pictures(player.canvas, round(player.layout.card_width * player.layout.scale))


def _card_pictures(canvas, width):
    """The deck is left out because it is larger, and a turning card because it is narrower."""
    for item in canvas.find_all():
        if canvas.type(item) == "image":
            box = Box(*canvas.bbox(item))
            if (box.width, box.height) == art.card_size(width):
                yield box, canvas.itemcget(item, "image")


def _corner(card_width):
    return Box(*(round(edge * card_width / CARD_WIDTH) for edge in _CORNER))


def _name(corner):
    return _most_alike(corner.resize((_CORNER.width, _CORNER.height)).tobytes())


@cache
def _most_alike(pixels):
    seen = Image.frombytes("RGB", (_CORNER.width, _CORNER.height), pixels)

    def unlikeness(file):
        return sum(ImageStat.Stat(ImageChops.difference(seen, _true_corner(file))).sum2)

    file = min([*PACK, "back"], key=unlikeness)
    return FACE_DOWN if file == "back" else with_symbols(file)


@cache
def _true_corner(file):
    with Image.open(asset(f"cards/{CARD_WIDTH}/{file}.png")) as picture:
        return picture.convert("RGBA").convert("RGB").crop(_CORNER)
