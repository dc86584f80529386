import pytest

from blackjack_gui.coach import grade, play_by_advice, review
from blackjack_gui.model import Match, Outcome, parse_stacks

from ..helpers import PUSH, WIN, finished, played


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
    assert sum(made.cost for made in summary.decisions) == 0
    assert summary.coach_outcome == summary.outcome


def test_the_review_says_how_the_coach_does_with_the_same_decks():
    summary = review(finished(1, parse_stacks(f"{WIN} 5S"), hit_below=21))
    assert (summary.outcome, summary.coach_outcome) == (Outcome.LOSE, Outcome.WIN)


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
    assert (summary.counts.choices, summary.counts.hints) == (10, 2)
