from collections import Counter

import pytest

from blackjack_gui.model import (
    Deck,
    EmptyDeckError,
    NotationError,
    new_seed,
    parse_seed,
    parse_stacks,
)

from ..helpers import cards


def test_a_seed_gives_the_published_decks():
    assert Deck.shuffled(seed=1, hand=1).cards[:5] == cards("3H AH 2D 10D 8D")
    assert Deck.shuffled(seed=1, hand=2).cards[:5] == cards("AC 5S KD 8S 5H")


@pytest.mark.slow
def test_each_card_is_equally_likely_in_each_place():
    seeds = 20_000
    seen = Counter(
        pair for seed in range(seeds) for pair in enumerate(Deck.shuffled(seed, 1).cards)
    )
    assert len(seen) == 52 * 52
    expected, freedom = seeds / 52, 51 * 51
    # A card comes once in each deck, which widens the usual statistic by 52/51.
    chi_square = sum((count - expected) ** 2 / expected for count in seen.values()) * 51 / 52
    assert abs(chi_square - freedom) < 3.3 * (2 * freedom) ** 0.5  # all but 0.1% of fair shuffles


def test_a_stack_goes_on_top_and_the_rest_follow_in_the_seeds_order():
    deck = Deck.shuffled(1, 1, cards("KS AH"))
    assert deck.cards[:5] == cards("KS AH 3H 2D 10D")
    assert len(deck.cards) == len(set(deck.cards)) == 52


def test_a_deck_deals_from_the_top_until_it_runs_out():
    deck = Deck(cards("AS 2S"))
    assert (deck.draw(), deck.draw()) == cards("AS 2S")
    with pytest.raises(EmptyDeckError):
        deck.draw()


def test_a_new_seed_may_be_any_of_the_billion(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: limit - 1)
    assert new_seed() == 999_999_999


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0", 0),
        ("999,999,999", 999_999_999),
        (" 12 345\u00a0678 ", 12_345_678),
        ("0" * 12 + "7", 7),
    ],
)
def test_a_typed_seed_may_have_spaces_or_commas(typed, meant):
    assert parse_seed(typed) == meant


@pytest.mark.parametrize("text", ["", " ", "-1", "1000000000", "1.5", "1e3", "1_0", "²", "seven"])
def test_text_that_is_no_seed_is_refused_by_name(text):
    with pytest.raises(NotationError, match=f'"{text}" is not a seed'):
        parse_seed(text)


def test_stacks_are_parted_by_slashes_and_cards_by_spaces_or_commas():
    assert parse_stacks("10S,9h  KD / ts") == (cards("10S 9H KD"), cards("10S"))


@pytest.mark.parametrize(
    ("text", "cause"), [("AS / ", "no cards"), ("TS 2D 10s", "10S twice"), ("AS 1X", '"1X"')]
)
def test_a_bad_stack_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        parse_stacks(text)


@pytest.mark.parametrize("parse", [parse_seed, parse_stacks])
def test_only_the_start_of_long_bad_input_is_echoed(parse):
    with pytest.raises(NotationError, match=r'^"12341234\d+…" is not a') as error:
        parse("1234" * 30_000)
    assert len(str(error.value)) < 200
