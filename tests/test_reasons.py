"""Every sentence about odds is checked against the solver, in each position that can show it."""

import re

import pytest

from blackjack_gui.coach import CELLS, Cell, Rule, cell_advice, rule_move
from blackjack_gui.coach.memory import PARTS
from blackjack_gui.coach.strategy import part_of
from blackjack_gui.controller import coaching
from blackjack_gui.model import Deck, Hand, Move
from blackjack_gui.words import play, reasons

from .coach.positions import deal, every_position

DECK = Deck.shuffled(0, 1).cards


def lowers_more_often_than_it_raises(position):
    held = Hand(position.cards)
    unseen = (card for card in DECK if card not in (*position.cards, position.up))
    changes = [held.with_card(card).total - held.total for card in unseen]
    return sum(each < 0 for each in changes) > sum(each > 0 for each in changes)


def busts_less_than_4_to_6(position):
    """With 16 or less, standing wins only if the dealer busts."""
    values = tuple(sorted(card.value for card in position.cards))
    others = (every_position().get((values, up)) for up in (4, 5, 6))
    return all(position.advice.stand.win < each.advice.stand.win for each in others if each)


def compared(position):
    """How much more often the advised move wins and loses than the other."""
    best, other = sorted(Move, key=lambda move: move is not position.best)
    ours, theirs = position.advice.odds(best), position.advice.odds(other)
    return ours.win - theirs.win, ours.lose - theirs.lose


CLAIMS = {
    "No card can bust you.": lambda at: at.advice.bust == 0,
    "No card can bust you, as your ace": lambda at: at.advice.bust == 0 and at.cell.is_soft,
    "Most cards would bust you.": lambda at: at.advice.bust > 0.5,
    "usually reaches 17 or more.": lambda at: at.advice.stand.win < 1 / 3,
    "often busts.": lambda at: at.advice.stand.win > 0.3,
    "Most cards cannot bust 12": lambda at: at.advice.bust < 0.5 and busts_less_than_4_to_6(at),
    "usually beats 18, and no card": lambda at: at.advice.stand.lose > 0.5 and not at.advice.bust,
    "more likely to lower your total": lowers_more_often_than_it_raises,
    "wins a little less often, but": lambda at: -0.1 < compared(at)[0] < 0 > compared(at)[1],
    "This move loses more often, but": lambda at: min(compared(at)) > 0,
    "is a close call.": lambda at: not at.is_fair,
}


@pytest.mark.slow
def test_each_reason_is_true_in_every_position_that_shows_it():
    used = set()
    for position in every_position().values():
        for reason in coaching.hint(Hand(position.cards), position.up).reasons:
            (claim,) = (each for each in CLAIMS if each in reason)
            assert CLAIMS[claim](position), (position, reason)
            used.add(claim)
    assert (used, len(every_position())) == (set(CLAIMS), 5025)


@pytest.mark.slow
def test_a_hint_speaks_of_this_hand_and_this_card_and_a_close_call_lights_neither_move():
    for each in every_position().values():
        hint = coaching.hint(Hand(each.cards), each.up)
        position = reasons.question(each.cell).removeprefix("You have ").partition(".")[0]
        if each.is_fair:
            assert hint.verdict == f"{each.best.name.capitalize()} on {position}."
            assert hint.advised is each.best
        else:
            assert (hint.advised, hint.verdict) == (None, "Either move is right.")
            assert position in hint.reasons[0]


@pytest.mark.slow
def test_each_figure_of_a_hint_is_the_chance_that_its_label_names():
    for each in every_position().values():
        for move in Move:
            odds = each.advice.odds(move)
            said = dict(re.findall(r"(win|tie|lose) (\d+)%", play.odds_in_words(move, odds)))
            shown = [int(said[name]) for name in ("win", "tie", "lose")]
            assert shown == pytest.approx([100 * share for share in odds], abs=0.5)


@pytest.mark.slow
def test_the_fifth_rule_s_reason_is_true_of_every_soft_hand():
    assert reasons.rule_reason(Rule.SOFT).endswith("but from 18 few cards improve it.")
    for each in (each for each in every_position().values() if each.cell.is_soft):
        held = Hand(each.cards)
        better = [card for card in DECK if held.with_card(card).total > held.total]
        assert each.advice.bust == 0
        assert held.total < 18 or len(better) < len(DECK) / 4


def test_standing_on_17_against_a_7_is_said_to_win_26_and_tie_37():
    odds = deal(["10", "7"], "7").advice.stand
    assert play.odds_in_words(Move.STAND, odds).startswith("Stand: you win 26%, tie 37% and lose")


def test_the_advice_for_each_habit_is_right_in_every_cell_that_it_names():
    def is_named(cell, part):
        total, is_soft, up = cell
        return {
            "Hit on 11 or less.": total <= 11,
            "Stand on hard 17 or more.": total >= 17 and not is_soft,
            "Hit on 12 to 16 against 7 to ace.": 12 <= total <= 16 and up not in range(2, 7),
            "Stand on hard 12 to 16 against 2 to 6, but hit on 12 against a 2 or 3.": (
                not is_soft and 12 <= total <= 16 and up in range(4 if total == 12 else 2, 7)
            ),
            "Hit on 12 against a 2 or 3.": total == 12 and up in (2, 3),
            "Hit on soft 17 or less.": is_soft and total <= 17,
            "Stand on soft 18 or more, except soft 18 against a 9 or 10.": (
                is_soft and total >= 18 and not (total == 18 and up in (9, 10))
            ),
            "Hit on soft 18 against a 9 or 10.": is_soft and total == 18 and up in (9, 10),
        }[reasons.advice(part)]

    for cell in CELLS:
        assert is_named(cell, part_of(cell))
        moves = {part.move for part in PARTS if is_named(cell, part)}
        assert moves == {rule_move(cell)} == {cell_advice(cell).best}


@pytest.mark.parametrize(
    ("cell", "holding"),
    [
        (Cell(14, False, 7), "14 against a 7"),
        (Cell(18, True, 1), "soft 18 against an ace"),
        (Cell(9, False, 8), "9 against an 8"),
        (Cell(13, True, 10), "soft 13 against a 10"),
    ],
)
def test_a_cell_is_put_into_words(cell, holding):
    assert reasons.question(cell) == f"You have {holding}. Hit or stand?"
