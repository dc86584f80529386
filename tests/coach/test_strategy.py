import pytest
import solver

from blackjack_gui.coach import (
    CELLS,
    Cell,
    PositionError,
    Rule,
    cell_advice,
    chart,
    match_chance,
    play_by_advice,
    review_hands,
    rule_for,
    rule_move,
    strength,
    strength_at,
)
from blackjack_gui.model import Move, best_total

from ..helpers import finished
from .positions import every_position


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


@pytest.mark.parametrize(
    ("should_hit", "published"),
    [
        (lambda at: best_total(at[0]) < 17, 0.2806),
        (lambda at: sum(at[0]) <= 11 and best_total(at[0]) < 18, 0.2839),
        (lambda at: False, 0.1159),
        (lambda at: rule_move(every_position()[at].cell) is Move.HIT, 0.3701),
    ],
    ids=["copy the dealer", "never risk a bust", "always stand", "the five rules"],
)
@pytest.mark.slow
def test_a_way_of_playing_has_its_published_strength(should_hit, published):
    advice = {at: each.advice for at, each in every_position().items()}
    lost = sum(
        chance * advice[at].margin
        for at, chance in solver.times_met(should_hit).items()
        if should_hit(at) != advice[at].should_hit
    )
    assert strength_at(lost) == pytest.approx(published, abs=5e-5)


@pytest.mark.slow
def test_real_hands_show_the_strength_of_the_way_they_were_played():
    hands = (hand for seed in range(150) for hand in review_hands(finished(seed)))
    assert strength(hands) == pytest.approx(0.2806, abs=0.01)
    assert strength(review_hands(play_by_advice(7))) == pytest.approx(match_chance(5))


def test_the_worst_play_has_no_strength_and_no_play_has_none_to_tell():
    assert strength_at(1.5) == 0
    with pytest.raises(PositionError, match="finished hands"):
        strength([])
