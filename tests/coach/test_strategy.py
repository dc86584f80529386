import pytest

from blackjack_gui.coach import (
    CELLS,
    Cell,
    PositionError,
    Rule,
    cell_advice,
    match_chance,
    rule_for,
    rule_move,
)
from blackjack_gui.model import Move

from .positions import chart, every_position


def test_the_chart_that_the_odds_give_is_the_five_rules():
    assert len(chart()) == 260
    assert chart() == {cell: rule_move(cell) for cell in CELLS}
    assert set(CELLS) == {each.cell for each in every_position().values()}


@pytest.mark.parametrize(
    ("cell", "rule", "move"),
    [
        ((11, False, 6), 1, "H"),
        ((17, False, 1), 2, "S"),
        ((16, False, 7), 3, "H"),
        ((12, False, 1), 3, "H"),
        ((16, False, 6), 4, "S"),
        ((12, False, 3), 4, "H"),
        ((12, False, 4), 4, "S"),
        ((17, True, 6), 5, "H"),
        ((18, True, 10), 5, "H"),
        ((18, True, 1), 5, "S"),
    ],
)
def test_each_rule_reaches_to_its_edges(cell, rule, move):
    assert (rule_for(Cell(*cell)), chart()[cell]) == (Rule(rule), Move(move))


@pytest.mark.parametrize("ask", [rule_for, rule_move, cell_advice])
@pytest.mark.parametrize("cell", [Cell(21, False, 5), Cell(11, True, 5), Cell(16, False, 11)])
def test_a_cell_that_is_not_on_the_chart_raises(ask, cell):
    with pytest.raises(PositionError, match="not on the chart"):
        ask(cell)


def test_the_exact_cards_overturn_the_rules_rarely_and_little_is_at_stake():
    overturned = [
        each.advice for each in every_position().values() if each.best is not rule_move(each.cell)
    ]
    assert len(overturned) == 105

    def most_at_stake(points):
        return max(
            abs(match_chance(points, each.hit) - match_chance(points, each.stand))
            for each in overturned
        )

    assert most_at_stake(5) < 0.01
    assert max(map(most_at_stake, range(1, 10))) < 0.013
