"""Render the cards, the chip, the trophy and the app icon from the drawings into assets/."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import deck
from drawing import rasterise, use
from ico import to_ico
from indexed import to_indexed
from PIL import Image

ASSETS = Path(__file__).resolve().parent.parent
CARD_FOLDERS = {"cards/152": 0.608, "cards/250": 1, "cards": 2}
ICO_SIZES = (16, 24, 32, 48, 64, 256)
SHEET_COLUMNS = 13
SHEET_GAP = 10
FELT = "#17643f"


def render_cards(scale: float) -> dict[str, Image.Image]:
    outline = rasterise(use("card-outline"), deck.VIEW_BOX, scale=scale).getchannel("A")
    return {
        name: to_indexed(rasterise(markup, deck.VIEW_BOX, scale=scale, suit=suit), outline)
        for name, markup, suit in deck.cards()
    }


def render_square(part: str, size: int) -> Image.Image:
    return rasterise(use(part), (256, 256), scale=size / 256)


def save_icons() -> None:
    icon = render_square("icon", 256)
    icon.save(ASSETS / "icon.png", optimize=True)
    squares = [icon.resize((size, size), Image.Resampling.LANCZOS) for size in ICO_SIZES]
    (ASSETS / "icon.ico").write_bytes(to_ico(squares))
    # Drawn afresh at each size, because resampled images compress far worse.
    mac_icons = [render_square("mac-icon", size) for size in (1024, 512, 256, 128, 64, 32)]
    mac_icons[0].save(ASSETS / "icon.icns", append_images=mac_icons[1:])


def contact_sheet(cards: Sequence[Image.Image]) -> Image.Image:
    width, height = deck.VIEW_BOX
    across, down = width + SHEET_GAP, height + SHEET_GAP
    rows = -(-len(cards) // SHEET_COLUMNS)
    sheet = Image.new("RGB", (SHEET_COLUMNS * across + SHEET_GAP, rows * down + SHEET_GAP), FELT)
    for position, card in enumerate(cards):
        row, column = divmod(position, SHEET_COLUMNS)
        small = card.convert("RGBA").resize(deck.VIEW_BOX, Image.Resampling.LANCZOS)
        sheet.paste(small, (SHEET_GAP + column * across, SHEET_GAP + row * down), small)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also save a contact sheet")
    sheet_path: Path | None = parser.parse_args().sheet

    for folder, scale in CARD_FOLDERS.items():
        cards = render_cards(scale)
        (ASSETS / folder).mkdir(parents=True, exist_ok=True)
        for name, card in cards.items():
            card.save(ASSETS / folder / f"{name}.png", optimize=True)
    render_square("chip", 128).save(ASSETS / "marks/chip.png", optimize=True)
    rasterise(use("trophy"), (300, 150), scale=3).save(ASSETS / "marks/trophy.png", optimize=True)
    save_icons()
    if sheet_path:
        contact_sheet(list(cards.values())).save(sheet_path)


if __name__ == "__main__":
    main()
