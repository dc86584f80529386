"""Turn parts of the SVG drawings into pixels.

All files in drawings/ share one namespace of ids, so any part can use any other.
"""

from functools import cache
from io import BytesIO
from pathlib import Path
from string import Template

import resvg_py
from PIL import Image

from palette import COLOURS, SUITS, Suit

DRAWINGS = Path(__file__).resolve().parent / "drawings"


def use(part: str, transform: str = "translate(0)") -> str:
    return f'<use href="#{part}" transform="{transform}"/>'


def rasterise(
    markup: str, view_box: tuple[int, int], scale: float, suit: Suit = SUITS["S"]
) -> Image.Image:
    width, height = view_box
    document = Template(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"<defs>{_all_parts()}</defs>{markup}</svg>"
    ).substitute(COLOURS | suit._asdict())
    png = resvg_py.svg_to_bytes(document, width=round(width * scale), skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")


@cache
def _all_parts() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(DRAWINGS.rglob("*.svg")))
