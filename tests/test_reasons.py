import pytest

from blackjack_gui.coach import CELLS, Cell, Habit, Rule, advise, cell_advice, rule_for, rule_move
from blackjack_gui.controller.steps import Table
from blackjack_gui.language import percent
from blackjack_gui.model import Card, Hand, Move
from blackjack_gui.words import play, reasons

from .coach.positions import every_position
from .helpers import hand


@pytest.mark.slow
def test_the_advised_move_never_has_the_worse_figure():
    assert len(every_position()) == 5025
    for each in every_position().values():
        shown = {move: int(percent(play.hint_figure(each.advice.odds(move)))[:-1]) for move in Move}
        assert shown[each.best] == max(shown.values())


@pytest.mark.slow
def test_a_hint_speaks_of_this_hand_and_this_card_and_a_close_call_lights_neither_move():
    for each in every_position().values():
        move, why = reasons.reason(Hand(each.cards), each.up, each.advice)
        table = Table(0, 1, 5, each.cards, (each.up, None), advice=each.advice)
        card = "an ace" if each.up.rank == "A" else f" {each.up.value}"
        assert (str(each.cell.total) in move + why, card in move + why) == (True, True)
        assert (move + why).count(".") == 2
        if each.is_fair:
            assert (table.advised, move.upper().split()[0]) == (each.best, each.best.name)
        else:
            assert (table.advised, move) == (None, "Either move is right.")


def lowers_more_often_than_it_raises(cell):
    held = hand(f"AS {cell.total - 11}D")
    after = [
        held.with_card(Card(rank, "H")).total
        for rank in ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    ]
    return sum(each < cell.total for each in after) > sum(each > cell.total for each in after)


def test_each_reason_is_true_wherever_it_is_given():
    """With 16 or less, standing wins only if the dealer busts."""
    claims = {
        "No card can bust you": lambda cell, odds: odds.bust == 0,
        "Most cards would bust you": lambda cell, odds: odds.bust > 0.5,
        "usually reaches 17": lambda cell, odds: odds.stand.win < 0.3,
        "often busts": lambda cell, odds: odds.stand.win > 1 / 3,
        "few cards would bust it": lambda cell, odds: odds.bust < 1 / 3,
        "usually beats 18": lambda cell, odds: odds.stand.lose > 0.5,
        "could drop the ace to 1": lambda cell, odds: lowers_more_often_than_it_raises(cell),
    }
    for cell in CELLS:
        (is_true,) = (test for claim, test in claims.items() if claim in reasons.why(cell))
        assert is_true(cell, cell_advice(cell)), cell


def test_a_reason_says_when_the_exact_cards_overturn_the_rule():
    held, up = hand("4S 5D 7C"), Card.parse("KH")
    assert reasons.reason(held, up, advise(held, up)) == (
        "Either move is right.",
        "With these cards, 16 against a 10 is a close call.",
    )


@pytest.mark.parametrize(
    ("cell", "title", "holding"),
    [
        (Cell(14, False, 7), "14 against a 7", "14 against a 7"),
        (Cell(18, True, 1), "Soft 18 against an ace", "soft 18 against an ace"),
        (Cell(9, False, 8), "9 against an 8", "9 against an 8"),
        (Cell(13, True, 10), "Soft 13 against a 10", "soft 13 against a 10"),
    ],
)
def test_a_cell_is_put_into_words(cell, title, holding):
    assert reasons.position(cell) == title
    assert reasons.question(cell) == f"You have {holding}. Hit or stand?"


def test_every_rule_and_every_way_to_break_one_has_words_of_its_own():
    assert len({*map(reasons.rule_name, Rule), *map(reasons.rule_summary, Rule)}) == 10
    breaks = {(rule_for(cell), move) for cell in CELLS for move in Move if move != rule_move(cell)}
    names = {reasons.habit_name(Habit(*each, (), 1)): each[1] for each in breaks}
    assert len(names) == 7
    assert all(name.upper().startswith(move.name) for name, move in names.items())
