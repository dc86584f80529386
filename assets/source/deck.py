"""Lay out each card as SVG markup, from the parts in the drawings."""

from collections.abc import Iterator

from drawing import use
from palette import SUITS, Suit

VIEW_BOX = (250, 350)
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
COURTS = {"J": "jack", "Q": "queen", "K": "king"}

# Pips are placed from the centre of the card; those below it are printed upside down.
COLUMN, ROW = 35, 105  # well clear of the corner indices
PIP_SCALE = 0.43
ENDS = [(0, -ROW), (0, ROW)]
CORNERS = [(x, y) for x in (-COLUMN, COLUMN) for y in (-ROW, ROW)]
SIX = [*CORNERS, (-COLUMN, 0), (COLUMN, 0)]
TWO_COLUMNS_OF_FOUR = [*CORNERS, *((x, y // 3) for x, y in CORNERS)]
PIP_LAYOUTS = {
    "2": ENDS,
    "3": [*ENDS, (0, 0)],
    "4": CORNERS,
    "5": [*CORNERS, (0, 0)],
    "6": SIX,
    "7": [*SIX, (0, -ROW // 2)],
    "8": [*SIX, (0, -ROW // 2), (0, ROW // 2)],
    "9": [*TWO_COLUMNS_OF_FOUR, (0, 0)],
    "10": [*TWO_COLUMNS_OF_FOUR, (0, -ROW * 2 // 3), (0, ROW * 2 // 3)],
}


def cards() -> Iterator[tuple[str, str, Suit]]:
    """Yield the file name, the markup and the colours of every card, the back last."""
    for letter, suit in SUITS.items():
        for rank in RANKS:
            yield rank + letter, use("paper") + _picture(rank, suit) + _indices(rank), suit
    yield "back", use("paper") + use("back"), SUITS["S"]


def _picture(rank: str, suit: Suit) -> str:
    if rank == "A":
        return use("ornate-ace" if suit.suit == "spade" else "plain-ace")
    if rank in COURTS:
        return _court(f"{COURTS[rank]}-of-{suit.suit}s")
    return "".join(_pip(x, y) for x, y in PIP_LAYOUTS[rank])


def _pip(x: int, y: int) -> str:
    turn = 180 if y > 0 else 0
    return use("pip", f"translate({125 + x} {175 + y}) rotate({turn}) scale({PIP_SCALE})")


def _court(figure: str) -> str:
    half = f'<g class="figure" clip-path="url(#court-half)">{use(figure, "translate(125)")}</g>'
    return use("court-panel") + _both_ways(half) + use("sash")


def _indices(rank: str) -> str:
    return _both_ways(
        f'<g class="rank">{use(f"rank-{rank}", "translate(30.5 16)")}</g>'
        + use("pip", "translate(30.5 80) scale(.33)")
    )


def _both_ways(markup: str) -> str:
    return f'{markup}<g transform="rotate(180 125 175)">{markup}</g>'
