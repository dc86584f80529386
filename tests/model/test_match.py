import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_gui.model import Deck, IllegalMoveError, Match, Outcome, parse_stacks

from ..helpers import LOSE, PUSH, WIN, finished, step


@given(seed=st.integers(0, 999_999_999), choices=st.randoms())
@pytest.mark.slow
def test_any_match_keeps_the_rules_and_ten_points(seed, choices):
    match, points = Match(seed), 5
    while not match.is_over:
        step(match, hit_below=choices.choice([0, 15, 21]))
        assert match.player_points + match.dealer_points == 10
    for number, game in enumerate(match.rounds, 1):
        assert 0 < points < 10
        points += {Outcome.WIN: 1, Outcome.PUSH: 0, Outcome.LOSE: -1}[game.outcome]
        dealt = {*game.player.cards, *game.dealer.cards}
        assert dealt == set(Deck.shuffled(seed, number).cards[: len(dealt)])
        assert len(game.player.cards) <= 5
    assert points == match.player_points in (0, 10)


def test_a_point_moves_to_the_winner_and_a_push_moves_none():
    match, scores = Match(1, parse_stacks(f"{WIN} / {PUSH} / {LOSE}")), []
    for _ in range(4):
        match.stand()
        scores.append((match.player_points, match.dealer_points))
        match.deal()
    assert scores == [(6, 4), (6, 4), (5, 5), (6, 4)]


@pytest.mark.parametrize(("stack", "outcome"), [(WIN, Outcome.WIN), (LOSE, Outcome.LOSE)])
def test_the_match_goes_on_at_one_point_and_ends_at_none(stack, outcome):
    match = Match(1, parse_stacks(stack))
    for _ in range(4):
        match.stand()
        assert (match.is_over, match.outcome) == (False, None)
        match.deal()
    match.stand()
    assert (match.is_over, match.outcome) == (True, outcome)


def test_no_hand_is_dealt_during_a_hand_or_after_the_match():
    for match in (Match(1, parse_stacks(WIN)), finished(1)):
        with pytest.raises(IllegalMoveError):
            match.deal()


def test_a_match_takes_a_new_seed_unless_it_is_given_one(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 42)
    assert (Match().seed, Match(0).seed) == (42, 0)
