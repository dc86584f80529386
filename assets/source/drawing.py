"""Turn parts of the SVG drawings into pixels.

All files in drawings/ share one namespace of ids, so any part can use any other.
"""

from functools import cache
from io import BytesIO
from pathlib import Path
from string import Template

import resvg_py
from palette import COLOURS, SUITS, Suit
from PIL import Image

DRAWINGS = Path(__file__).resolve().parent / "drawings"

# Transforms that the court figures share, as $name.
POSES = {
    "facing_right": "translate(0 81) scale(1.17)",
    "facing_left": "translate(0 81) scale(-1.17 1.17)",
    "grip": "translate(55 140) rotate(2)",
}


def use(part: str, transform: str = "translate(0)") -> str:
    return f'<use href="#{part}" transform="{transform}"/>'


def rasterise(
    markup: str, view_box: tuple[int, int], scale: float, suit: Suit = SUITS["S"]
) -> Image.Image:
    width, height = view_box
    document = Template(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"<defs>{_all_parts()}</defs>{markup}</svg>"
    ).substitute(COLOURS | POSES | suit._asdict())
    png = resvg_py.svg_to_bytes(document, width=round(width * scale), skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


@cache
def _all_parts() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(DRAWINGS.rglob("*.svg")))
