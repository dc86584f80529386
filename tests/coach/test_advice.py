from collections import Counter

import pytest
import solver

from blackjack_gui.coach import (
    Advice,
    PositionError,
    advise,
    cell_advice,
    hand_odds,
    match_chance,
    odds,
)
from blackjack_gui.model import Card, Deck, NotationError, Outcome, Round

from ..helpers import cards, cases, hand
from .positions import deal


@pytest.mark.parametrize("case", cases("coach_cases.csv"), ids="{0[player]} v {0[up]}".format)
def test_a_sample_position_has_the_published_odds(case):
    advice = advise(*deal(case["player"].split(), case["up"]))
    assert advice.should_hit == (case["best"] == "hit")
    for move in ("hit", "stand"):
        expected = [float(case[f"{move}_{outcome}"]) for outcome in ("win", "push", "lose")]
        assert list(getattr(advice, move)) == pytest.approx(expected, abs=1e-8)


@pytest.mark.slow
def test_the_odds_table_is_what_the_solver_finds():
    whole, rows = solver.solve()
    assert len(rows) == 5025
    assert hand_odds() == pytest.approx(whole, abs=1e-10)
    for key, (hit, stand, bust) in rows.items():
        stored = Advice(*odds.look_up(odds.position_key(*key)))
        differences = zip(
            (*stored.hit, *stored.stand, stored.bust), (*hit, *stand, bust), strict=True
        )
        assert max(abs(ours - theirs) for ours, theirs in differences) < 1e-10, key
    weight = whole.lose / whole.win
    differing = sum(
        (hit.worth(weight) > stand.worth(weight)) != (hit.worth(1) > stand.worth(1))
        for hit, stand, _ in rows.values()
    )
    assert differing == 12  # between the best move for the match and the best for one hand
    for cell, (hit, stand, bust) in solver.solve_cells(whole, rows).items():
        stored = cell_advice(cell)
        assert (*stored.hit, *stored.stand, stored.bust) == pytest.approx((*hit, *stand, bust))


def test_best_play_achieves_the_published_figures():
    assert hand_odds() == pytest.approx((0.43307781, 0.08572274, 0.48119946), abs=1e-8)
    chances = [0, 0.059481, 0.125571, 0.199005, 0.280599, 0.371258]
    chances += [0.471992, 0.583918, 0.708282, 0.846464, 1]
    assert list(map(match_chance, range(11))) == pytest.approx(chances, abs=1e-6)


@pytest.mark.slow
def test_playing_the_real_model_by_the_advice_gives_the_predicted_rates():
    hands, outcomes = 30_000, Counter()
    for seed in range(hands):
        game = Round(Deck.shuffled(seed, 1))
        while game.outcome is None:
            game.play(advise(game.player.cards, game.dealer.cards[0]).best)
        outcomes[game.outcome] += 1
    for outcome, chance in zip(Outcome, hand_odds(), strict=True):
        assert abs(outcomes[outcome] - hands * chance) < 3 * (hands * chance * (1 - chance)) ** 0.5


def test_the_chance_of_a_bust_counts_only_unseen_cards():
    assert advise(cards("10S 6D"), Card.parse("7H")).bust == pytest.approx(29 / 49)


def test_suits_order_and_picture_cards_make_no_difference():
    assert advise(cards("KS 6D"), Card.parse("QH")) == advise(cards("6C 10H"), Card.parse("JD"))


@pytest.mark.parametrize(
    ("held", "up", "cause"),
    [
        ("10S", "5H", "two cards"),
        ("10S 10S", "5H", "twice"),
        ("10S 5H", "5H", "twice"),
        ("AS KD", "5H", "no choice"),
        ("10S KD 2C", "5H", "no choice"),
        ("2S 2H 2D 2C 3S", "5H", "no choice"),
    ],
)
def test_an_impossible_or_choiceless_position_raises(held, up, cause):
    with pytest.raises(PositionError, match=cause):
        advise(cards(held), Card.parse(up))


@pytest.mark.parametrize("points", [-1, 11, 2.5])
def test_an_impossible_score_raises(points):
    with pytest.raises(PositionError):
        match_chance(points)


def test_a_move_may_be_given_as_its_letter():
    advice = advise(cards("10S 6D"), Card.parse("10H"))
    assert (advice.odds("H"), advice.odds("S")) == (advice.hit, advice.stand)
    with pytest.raises(ValueError, match="'fold' is not a valid Move"):
        advice.odds("fold")


@pytest.mark.parametrize("held", [["10S", "6D"], "10S 6D", "ts, 6♦", hand("10S 6D")])
def test_cards_may_be_given_as_text_or_as_a_hand(held):
    assert advise(held, "10H") == advise(cards("10S 6D"), Card.parse("10H"))


@pytest.mark.parametrize(
    ("held", "up", "cause"),
    [
        ([10, 6], "10H", '"10" is not a card'),
        ([Card("1", "S"), Card("6", "D")], "10H", '"1S" is not a card'),
        (["10S", "6D"], None, '"None" is not a card'),
        (Card("10", "S"), "5H", "two cards"),
    ],
)
def test_what_is_no_card_is_named(held, up, cause):
    with pytest.raises((NotationError, PositionError), match=cause):
        advise(held, up)


@pytest.mark.parametrize(
    ("points", "odds", "cause"),
    [
        ("5", None, "whole number from 0 to 10, not '5'"),
        (10, (0.4, 0.1, 0.5), "At 10 points the match is over"),
        (0, (0.4, 0.1, 0.5), "At 0 points the match is over"),
    ],
)
def test_a_match_chance_that_cannot_be_given_names_the_cause(points, odds, cause):
    with pytest.raises(PositionError, match=cause):
        match_chance(points, odds)
