import pytest

from blackjack_gui.model import IllegalMoveError, Outcome, Reason

from ..helpers import LOSE, PUSH, WIN, cards, cases, played


@pytest.mark.parametrize("case", cases("rule_cases.csv"), ids=lambda case: case["case"])
def test_a_worked_hand_ends_as_the_rules_say(case):
    game = played(case["deck"], case["moves"])
    assert game.outcome is Outcome(case["outcome"])
    assert game.player.total == int(case["player_total"])
    assert game.dealer.total == int(case["dealer_total"])
    assert len(game.dealer.cards) == int(case["dealer_cards"])
    assert "".join(game.moves) == case["moves"]


def test_the_deal_goes_player_dealer_player_dealer():
    game = played("2S 3S 4S 5S")
    assert (game.player.cards, game.dealer.cards) == (cards("2S 4S"), cards("3S 5S"))
    assert (game.outcome, game.hole_is_shown) == (None, False)


def test_four_cards_and_a_total_of_twenty_still_leave_a_choice():
    assert played("2S 10H 3D 7C 5S 10D", "HH").outcome is None


@pytest.mark.parametrize(
    ("deck", "moves", "reason", "hole_is_shown"),
    [
        ("10S AH KD 10C", "", Reason.DEALER_BLACKJACK, True),
        ("10S 6H 6D 10C 6S", "H", Reason.PLAYER_BUST, False),
        ("10S 10H 2D 6C 6S", "S", Reason.DEALER_BUST, True),
        (WIN, "S", Reason.HIGHER_TOTAL, True),
        (LOSE, "S", Reason.LOWER_TOTAL, True),
        (PUSH, "S", Reason.EQUAL_TOTALS, True),
    ],
)
def test_each_outcome_carries_its_reason(deck, moves, reason, hole_is_shown):
    game = played(deck, moves)
    assert (game.reason, game.hole_is_shown) == (reason, hole_is_shown)


def test_a_move_in_a_finished_round_raises_and_changes_nothing():
    game = played(f"{WIN} 2S", "S")
    for move in (game.hit, game.stand):
        with pytest.raises(IllegalMoveError):
            move()
    assert (game.player.cards, game.moves) == (cards("10S KD"), ("S",))
