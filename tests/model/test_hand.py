from itertools import combinations_with_replacement, product

import pytest

from blackjack_gui.model import RANKS, SUITS, Card, Hand, NotationError

from ..helpers import cards, hand


def totals_with_each_ace_both_ways(ranks):
    worth = {"A": (1, 11), "J": (10,), "Q": (10,), "K": (10,)}
    return {sum(way) for way in product(*(worth.get(rank) or (int(rank),) for rank in ranks))}


def test_every_hand_of_up_to_five_cards_agrees_with_a_brute_force_scorer():
    for size in range(6):
        for ranks in combinations_with_replacement(RANKS, size):
            totals = totals_with_each_ace_both_ways(ranks)
            best = max((total for total in totals if total <= 21), default=min(totals))
            for order in (ranks, ranks[::-1]):
                held = Hand(Card(rank, "S") for rank in order)
                assert held.total == best, ranks
                assert held.is_soft == (best > min(totals)), ranks
                assert held.is_bust == (best > 21), ranks
                assert held.is_blackjack == (size == 2 and best == 21), ranks


def test_a_hand_never_changes():
    two = hand("10S 6D")
    three = two.with_card(Card.parse("2C"))
    assert (two.cards, three.cards) == (cards("10S 6D"), cards("10S 6D 2C"))


def test_hands_with_the_same_cards_are_equal():
    assert {hand("AS KD"), hand("AS KD"), hand("AS QD")} == {hand("AS KD"), hand("AS QD")}
    assert hand("AS KD") != hand("AS QD") != hand("AS KD")
    assert hand("AS KD") != "AS KD"


def test_every_card_reads_back_from_its_text():
    for text in map("".join, product(RANKS, SUITS)):
        assert str(Card.parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("ts", "10S"), ("10♠", "10S"), ("a♥\ufe0f", "AH"), ("Q♦", "QD"), (" k♣ ", "KC")],
)
def test_a_typed_card_may_be_in_either_case_with_t_or_a_suit_symbol(typed, meant):
    assert str(Card.parse(typed)) == meant


@pytest.mark.parametrize("text", ["", "S", "10", "1S", "11H", "AX", "XS", "ASS"])
def test_text_that_is_no_card_is_refused_by_name(text):
    with pytest.raises(NotationError, match=f'"{text}" is not a card'):
        Card.parse(text)


@pytest.mark.parametrize("name", ["cards", "total", "is_soft", "anything_else"])
def test_a_hand_cannot_be_changed(name):
    with pytest.raises(AttributeError):
        setattr(hand("AS 6D"), name, 0)
