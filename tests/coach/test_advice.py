from collections import Counter

import pytest

from blackjack_gui.coach import PositionError, advise, hand_odds, match_chance, solver, table
from blackjack_gui.model import Card, Deck, Outcome, Round

from ..helpers import cards, cases


def position(ranks, up):
    suits = {}
    *held, up = (
        Card(rank, next(suits.setdefault(rank, iter("SHDC")))) for rank in [*ranks.split(), up]
    )
    return held, up


@pytest.mark.parametrize("case", cases("coach_cases.csv"), ids="{0[player]} v {0[up]}".format)
def test_a_sample_position_has_the_published_odds(case):
    advice = advise(*position(case["player"], case["up"]))
    assert advice.should_hit == (case["best"] == "hit")
    for move in ("hit", "stand"):
        expected = [float(case[f"{move}_{outcome}"]) for outcome in ("win", "push", "lose")]
        assert list(getattr(advice, move)) == pytest.approx(expected, abs=1e-8)


def test_the_odds_table_is_what_the_solver_finds():
    whole, rows = solver.solve()
    assert len(rows) == 5025
    assert hand_odds() == pytest.approx(whole, abs=1e-10)
    for key, (hit, stand, bust) in rows.items():
        stored = table.look_up(*key)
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


def test_best_play_achieves_the_published_figures():
    assert hand_odds() == pytest.approx((0.43307781, 0.08572274, 0.48119946), abs=1e-8)
    chances = [0, 0.059481, 0.125571, 0.199005, 0.280599, 0.371258]
    chances += [0.471992, 0.583918, 0.708282, 0.846464, 1]
    assert list(map(match_chance, range(11))) == pytest.approx(chances, abs=1e-6)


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
