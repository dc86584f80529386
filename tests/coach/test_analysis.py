import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack_gui.coach import grade, match_chance, play_by_advice, review
from blackjack_gui.model import Match, Outcome, parse_stacks

from ..helpers import PUSH, WIN, finished, played


@given(seed=st.integers(0, 999_999_999), hit_below=st.integers(0, 21))
@pytest.mark.slow
def test_mistakes_and_luck_add_up_to_the_result(seed, hit_below):
    match = finished(seed, hit_below=hit_below)
    summary = review(match)
    result = 1 if match.outcome is Outcome.WIN else 0
    assert match_chance(5) - summary.cost + summary.luck == pytest.approx(result, abs=1e-12)
    assert all((each.cost > 0) != each.is_best for each in summary.decisions)


def test_a_decision_is_graded_by_its_odds_and_not_by_how_the_cards_fell():
    lucky, unlucky = played("10S 6H KD 10C AS KH", "H"), played("10S 6H KD 10C KH", "H")
    assert (lucky.outcome, unlucky.outcome) == (Outcome.WIN, Outcome.LOSE)
    assert grade(lucky, 5) == grade(unlucky, 5)
    # From the published odds of 10 10 against 6, and the match chances at 6, 5 and 4 points.
    lost_wins, extra_losses = 0.797155217 - 0.073340770, 0.918367347 - 0.099752427
    cost = lost_wins * (0.471992 - 0.371258) + extra_losses * (0.371258 - 0.280599)
    assert grade(lucky, 5)[0].cost == pytest.approx(cost, abs=1e-5)


def test_the_coachs_own_match_has_no_mistakes():
    summary = review(play_by_advice(7))
    assert summary.decisions
    assert summary.cost == 0
    assert (summary.coach_outcome, summary.coach_hands) == (summary.outcome, len(summary.hands))


def test_the_review_says_how_the_coach_does_with_the_same_decks():
    summary = review(finished(1, parse_stacks(f"{WIN} 5S"), hit_below=21))
    assert (summary.outcome, summary.coach_outcome) == (Outcome.LOSE, Outcome.WIN)
    assert summary.chances == list(map(match_chance, (5, 4, 3, 2, 1, 0)))


def test_the_hand_in_play_and_the_cards_to_come_are_never_reviewed():
    match = Match(1, parse_stacks(WIN))
    match.stand()
    match.deal()
    summary = review(match)
    assert (len(summary.hands), summary.coach_outcome) == (1, None)


def test_the_coach_gives_up_on_decks_that_push_for_ever():
    assert len(play_by_advice(1, parse_stacks(PUSH), most_hands=20).rounds) == 20


def test_a_review_knows_which_moves_were_made_with_the_coach_showing():
    match = finished(1, parse_stacks("5S 10H 6D 7C 9S"))  # in each hand a hit, and then a stand
    summary = review(match, coached={(1, 2), (3, 1)})
    marks = [[each.is_coached for each in hand.decisions] for hand in summary.hands[:3]]
    assert marks == [[False, True], [False, False], [True, False]]
    assert (len(summary.decisions), len(summary.unaided)) == (10, 8)
