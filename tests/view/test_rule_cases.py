"""The cases of TEST_PLAN.md, played by mouse in the animated window and read from its pixels."""

import re
import shlex

import pytest
from PIL import Image, ImageChops, ImageStat

from blackjack_gui.model import Deck, Hand
from blackjack_gui.resources import asset
from blackjack_gui.view.drawing.geometry import CARD_HEIGHT, CARD_WIDTH

from ..plan import PICTURES, PLAN, cases

CORNER = 6, 6, 34, 66  # of a card: its rank and its suit
SUITS = str.maketrans("SHDC", "♠♥♦♣")


@pytest.fixture(scope="module")
def corners():
    def corner(card):
        with Image.open(asset(f"cards/152/{card or 'back'}.png")) as picture:
            return picture.convert("RGBA").convert("RGB").crop(CORNER)

    return {card: corner(card) for card in (*Deck.shuffled(0, 1).cards, None)}


def cards_seen(player, side, corners):
    """The card whose corner looks most like the screen, at each place where one should lie."""
    layout, screen, table = player.layout, player.pixels(), player.table
    for x, y in layout.seats(table)[side].cards(len((table.dealer, table.player)[side])):
        origin = (x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2) * 2
        box = [
            round((start + edge) * layout.scale) for start, edge in zip(origin, CORNER, strict=True)
        ]
        seen = screen.crop(box).resize(corners[None].size)
        unlikeness = {
            card: sum(ImageStat.Stat(ImageChops.difference(seen, corner)).sum2)
            for card, corner in corners.items()
        }
        yield min(unlikeness, key=unlikeness.get)


def described(player, corners):
    """What a person would write down. A word or a number counts only if it can be read."""
    texts = player.texts()

    def as_seen(words):
        return words if any(words in text.split(" or ") for text in texts) else "(not shown)"

    def hand(cards):
        names = " ".join(str(card).translate(SUITS) for card in cards if card)
        if None in cards:
            return f"{names} and a card face down"
        return f"{names}, total {as_seen(str(Hand(cards).total))}"

    dealers, yours = (hand(list(cards_seen(player, side, corners))) for side in (0, 1))
    you, dealer = map(as_seen, re.findall(r"\d+", player.root.title()))
    headline = player.table.headline if player.table.headline in texts else "(not shown)"
    return (
        f"You hold {yours}. The dealer holds {dealers}. Points: you {you}, dealer {dealer}. "
        f"The table says “{headline}”"
    )


@pytest.mark.parametrize("case", cases(PLAN.read_text("utf-8")), ids=lambda case: case.number)
def test_a_case_of_the_plan_gives_its_expected_result(
    launch, corners, case, record_property, request
):
    command, clicks = re.fullmatch(r"Run `(.*)`\.(.*)", case.steps).groups()
    _program, *words = shlex.split(command)
    options = dict(zip(words[::2], words[1::2], strict=True))
    player, looks = launch(options["--deck"], seed=int(options.get("--seed", 1))), []
    for step in [*re.findall("Hit|Stand|Deal|Look", clicks), "Look"]:
        if step == "Look":
            looks.append(described(player, corners))
        else:
            assert step in player.enabled()
            player.click(step)
    record_property("seen", seen := " After that: ".join(looks))
    picture = PICTURES / f"case-{case.number}.png"
    if request.config.getoption("--take-pictures") and picture.name in PLAN.read_text("utf-8"):
        player.pixels().resize((440, 300), Image.Resampling.LANCZOS).save(picture, optimize=True)
    assert seen == case.expected
