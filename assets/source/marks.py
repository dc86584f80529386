"""Draws the small pictures, such as the tick, the star and the loudspeaker, into assets/marks/."""

import math
import sys
from pathlib import Path

from PIL import Image, ImageDraw

ASSETS = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ASSETS.parent))

from blackjack_gui.view.drawing.theme import CORAL, GOLD, INK, PAPER, SILVER, SKY, blend  # noqa: E402

_SIDE = 240


def mark(is_right: bool) -> Image.Image:
    """A blue disc with a tick, or a red one with a cross."""
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(picture)
    pen.ellipse((0, 0, _SIDE - 1, _SIDE - 1), SKY if is_right else CORAL)
    tick, cross = [(64, 124, 104, 164, 176, 80)], [(76, 76, 164, 164), (76, 164, 164, 76)]
    for line in tick if is_right else cross:
        pen.line(line, INK, 26, joint="curve")
    return picture


def star(size: int) -> Image.Image:
    """Of gold, with one side of each point in shade."""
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


def circle() -> Image.Image:
    """A mask, from which every round corner is cut."""
    mask = Image.new("L", (256, 256))
    ImageDraw.Draw(mask).ellipse((0, 0, 255, 255), 255)
    return mask


def ring() -> Image.Image:
    """Where a chip would lie. It is faint, so that it takes on the colour of its tray."""
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    ImageDraw.Draw(picture).ellipse((18, 18, 221, 221), outline=f"{PAPER}4d", width=11)
    return picture.reduce(2)  # the launch reads it, and even a 4K screen needs no more


def loudspeaker(colour: str, has_waves: bool) -> Image.Image:
    """With waves or a cross."""
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    pen = ImageDraw.Draw(picture)
    pen.polygon([(8, 86), (56, 86), (112, 30), (112, 210), (56, 154), (8, 154)], colour)
    for radius in (84, 132) if has_waves else ():
        pen.arc((100 - radius, 120 - radius, 100 + radius, 120 + radius), -38, 38, colour, 20)
    for line in () if has_waves else ((150, 84, 222, 156), (150, 156, 222, 84)):
        pen.line(line, colour, 18)
    return picture.reduce(2)  # as for the ring


def menu_mark(is_round: bool, is_on: bool) -> Image.Image:
    """A ring with a dot, or a box with a tick. Those that Tk draws itself are tiny."""
    picture = Image.new("RGBA", (104, 104))
    pen, colour = ImageDraw.Draw(picture), GOLD if is_on else SILVER
    pen.rounded_rectangle((24, 20, 88, 84), 32 if is_round else 12, outline=colour, width=5)
    if is_on and is_round:
        pen.ellipse((39, 35, 73, 69), colour)
    elif is_on:
        pen.line((38, 52, 52, 66, 74, 36), colour, 9, joint="curve")
    return picture


if __name__ == "__main__":
    pictures = {
        "tick": mark(is_right=True),
        "cross": mark(is_right=False),
        "star": star(_SIDE),
        "circle": circle(),
        "ring": ring(),
        "sound-on": loudspeaker(PAPER, has_waves=True),
        "sound-off": loudspeaker(SILVER, has_waves=False),
        "sound-failed": loudspeaker(CORAL, has_waves=False),
        "radiobutton-on": menu_mark(is_round=True, is_on=True),
        "radiobutton-off": menu_mark(is_round=True, is_on=False),
        "checkbutton-on": menu_mark(is_round=False, is_on=True),
        "checkbutton-off": menu_mark(is_round=False, is_on=False),
    }
    for name, picture in pictures.items():
        picture.save(ASSETS / "marks" / f"{name}.png", optimize=True)
