"""Reads each card's picture as a player would, for the test plan.

Comparing the pictures with one another would not notice two that had changed places. So this reads
the corners against the sketches in data/card_marks.txt, looks at the colour, and counts the pips.
"""

from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from blackjack_gui.model import Card
from blackjack_gui.resources import asset
from blackjack_gui.view.drawing import art

from .helpers import DATA
from .pack import PACK, RANKS, with_symbols

# Where the marks lie on a card that is 250 by 350.
SIZE = 250, 350
CORNER_RANK, CORNER_SUIT, PIPS = (10, 12, 52, 60), (10, 61, 52, 100), (60, 20, 190, 330)
RED, BLACK = "♥♦", "♠♣"
SPECK = 10  # pixels; the sharp tip of a pip can come apart from the rest
INK = 255  # in a mask, where the paper is 0


@cache
def sketches():
    found = {}
    for block in (DATA / "card_marks.txt").read_text("utf-8").split("\n\n")[1:]:
        for name, *rows in zip(*map(str.split, block.splitlines()), strict=True):
            dots = bytes(INK * (dot == "#") for row in rows for dot in row)
            found[name] = outline(Image.frombytes("L", (len(rows[0]), len(rows)), dots))
    return found


def outline(mask):
    """A mark's rough shape, whatever its size and its pen."""
    small = mask.crop(mask.getbbox()).resize((16, 18), Image.Resampling.BOX)
    return small.filter(ImageFilter.GaussianBlur(1))


def most_like(mask, names):
    def unlikeness(name):
        return ImageStat.Stat(ImageChops.difference(seen, sketches()[name])).rms

    seen = outline(mask)
    return min(names, key=unlikeness)


def ink(picture):
    """Red ink and black ink are both dark in green light."""
    return picture.getchannel("G").point(lambda green: INK * (green < 140))


def suit_of(picture, mask):
    red, green, _blue = ImageStat.Stat(picture, mask).mean
    return most_like(mask, RED if red > 2 * green else BLACK)


def corner(card):
    rank, suit = card.crop(CORNER_RANK), card.crop(CORNER_SUIT)
    if not (ink(rank).getbbox() and ink(suit).getbbox()):
        return "a blank corner"
    return most_like(ink(rank), RANKS) + suit_of(suit, ink(suit))


def pips(card):
    """The number of separate patches of ink in the middle of the card."""
    left, found = ink(card.crop(PIPS).reduce(2)), 0  # at half the size, where filling is quick
    while (place := left.tobytes().find(INK)) >= 0:
        inked_before = left.histogram()[INK]
        y, x = divmod(place, left.width)
        ImageDraw.floodfill(left, (x, y), 0)
        found += inked_before - left.histogram()[INK] > SPECK
    return found


def read(picture):
    """Such as `7♥`, or else the ways in which the card disagrees with itself."""
    card = picture.convert("RGB").resize(SIZE, Image.Resampling.BICUBIC)
    name, other_corner = corner(card), corner(card.rotate(180))
    if name != other_corner:
        return f"{name} in one corner and {other_corner} in the other"
    if (rank := name[:-1]).isdigit() and (found := pips(card)) != int(rank):
        return f"{name} with {found} pips"
    return name


def widths():
    for file in asset("cards").rglob("AS.png"):
        with Image.open(file) as picture:
            yield picture.width


def report():
    sizes = sorted(widths())
    for width in sizes:
        if ImageStat.Stat(ink(art.face(None, width))).mean[0] < 0.6 * INK:
            return f"At {width} pixels wide, the back is as pale as a card’s face."
        for card in PACK:
            if (seen := read(art.face(Card.parse(card), width))) != with_symbols(card):
                return f"At {width} pixels wide, the picture of {with_symbols(card)} shows {seen}."
    return f"In {len(sizes)} sizes, all {len(PACK)} faces are the right card, and the back is none."


if __name__ == "__main__":
    print(report())
