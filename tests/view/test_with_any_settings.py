"""The table and Review keep the rules in every language, size of window, text size and felt."""

from contextlib import contextmanager
from itertools import cycle
from random import Random

import pytest

from blackjack_gui.language import LANGUAGES, _, current

from .. import deals, rulebook
from ..conftest import skip_window_test
from ..helpers import TEN_CARD_DEALER
from ..pack import PACK, RANKS
from ..referee import in_hand
from ..rulebook import Deal

pytestmark = pytest.mark.slow

SEED = 1
SIZES = (720, 500), (1100, 750), (720, 1100), (2400, 520), (1920, 1020), (2500, 1600)
LONGEST = Deal(tuple(TEN_CARD_DEALER.split()), 2)


@contextmanager
def at_the_table(hands, **options):
    from .guest import new_guest

    with deals.stacked({SEED: hands}), new_guest() as guest:
        guest.arrive(SEED)
        guest.watch_the_cards()
        guest.window.set_options(**options)
        yield guest
        guest.resize(*SIZES[0])  # away from the pointer; pyproject.toml says why
        guest.leave()


def resize(guest, width, height):
    across, down = guest.room()
    guest.resize(min(width, across), min(height, down))


def referee(guest, hands, before_each_deal=lambda: None):
    from . import verdicts

    for number, rest in rulebook.match(hands):
        with in_hand(number, SEED):
            guest.watch_the_cards()
            verdicts.in_any_language(guest, rest)
            if rest.table.gain is not None:
                verdicts.in_review(guest, rest, number, hole=hands[number - 1].deck[3])
                before_each_deal()
                guest.watch_the_cards()
            guest.click(_(rest.move))


def four_of_a_kind(rank):
    """The dealer then draws the highest cards that are left."""
    four = [card for card in PACK if card[:-1] == rank]
    return Deal((*four, *[card for card in reversed(PACK) if card not in four][:8]), 2)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_card_can_be_told_from_the_others_of_its_rank_in_a_window_of_any_size(screen, size):
    hands = [four_of_a_kind(rank) for rank in RANKS]
    for match in deals.in_matches([LONGEST, *hands]):
        with at_the_table(match, speed="off") as guest:
            resize(guest, *size)
            referee(guest, match)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_cards_chips_figures_and_colours_are_right_in_every_language(screen, code):
    from .guest import OPTIONS

    dice = Random(code)
    alike = deals.by_result(deals.kind_against_kind(dice))
    every_result = [LONGEST, *map(dice.choice, alike)]
    wins, losses = (
        [deal for deal in every_result if deals.last_rest(deal).table.gain == gain] * 20
        for gain in (1, -1)
    )
    # Each language meets every value of every other setting, in a mixture of its own.
    sizes = cycle(dice.sample(SIZES, len(SIZES)))
    names = "speed", "text_size", "felt", "coach", "corrects"
    values = {name: cycle(dice.sample(OPTIONS[name], len(OPTIONS[name]))) for name in names}

    def change_the_settings():
        guest.window.set_options(**{name: next(each) for name, each in values.items()})
        resize(guest, *next(sizes))

    for hands in (every_result + wins, losses):
        match = deals.in_matches(hands)[0]
        with at_the_table(match, language=code) as guest:
            if current() != code:
                skip_window_test(f"this machine has no font for {code}")
            referee(guest, match, change_the_settings)
