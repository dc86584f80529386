from contextlib import closing
from datetime import date, timedelta

import pytest

from blackjack_gui.coach import play_by_advice
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Action, Phase
from blackjack_gui.model import Hand, parse_stacks
from blackjack_gui.storage import MatchInUseError, Store

from .helpers import LOSE, USUAL_DAY, WIN, cards, finished
from .stage import Stage
from .storage.history import exported, store_matches

SIXTEEN = "10S 10H 6D 7C 2S"
STRONG_TEN = "A dealer who shows a 10 usually reaches 17 or more."


def practice(deck):
    return Stage(Controller(None, parse_stacks(deck)), seed=1)


def test_a_match_opens_with_its_first_hand_dealt():
    table = practice(SIXTEEN).table
    assert (table.player, table.dealer) == (cards("10S 6D"), (*cards("10H"), None))
    assert (table.points, table.headline) == (5, "You have 16. Hit or stand?")


def test_nothing_that_the_view_is_given_depends_on_the_hole_card():
    def seen(hole):
        stage = practice(f"2S 10H 3D {hole} 10S KD")
        for command in (stage.controller.hit, stage.controller.hint, stage.controller.hit):
            command()
        assert stage.table.headline.startswith("You bust")
        return stage.steps

    assert seen("2C") == seen("KC")


def test_the_result_and_the_point_come_only_after_the_dealers_cards():
    stage = practice("10S 10H 2D 6C KS")
    stage.steps.clear()
    stage.controller.stand()
    told = [
        (
            action,
            len([card for card in table.dealer if card]),
            table.outcome is not None,
            table.points,
        )
        for action, table in stage.steps
        if action not in (Action.SHOW, Action.PAUSE)
    ]
    assert told == [
        (Action.TURN_HOLE, 2, False, 5),
        (Action.DRAW_CARD, 3, False, 5),
        (Action.ANNOUNCE, 3, True, 5),
        (Action.MOVE_POINT, 3, True, 6),
    ]


def test_commands_are_ignored_while_the_view_is_busy():
    stage = practice(WIN)
    stage.is_slow = True
    stage.controller.stand()
    steps = len(stage.steps)
    for name in ("hit", "stand", "deal", "hint"):
        getattr(stage.controller, name)()
    assert len(stage.steps) == steps


def test_neither_review_nor_midnight_gives_a_result_away_while_the_dealer_plays(calendar):
    stage = practice(WIN)
    stage.is_slow = True
    stage.controller.stand()
    steps = len(stage.steps)
    calendar(USUAL_DAY + timedelta(1))
    stage.controller.follow_calendar()
    assert (stage.controller.can_review, len(stage.steps)) == (False, steps)


def test_review_opens_once_any_hand_is_over():
    stage = practice(WIN)
    assert not stage.controller.can_review
    stage.make("S")
    stage.controller.deal()
    assert stage.controller.can_review


def test_a_move_counts_however_soon_after_the_last():
    stage = Stage(Controller(None, parse_stacks("2S 10H 3D 7C 2H 2D")))
    assert len(stage.make("HH").player) == 4


def test_only_deal_goes_on_from_a_result_and_nothing_from_the_end_of_a_match():
    stage = practice(LOSE)
    for hand in range(1, 6):
        stage.controller.deal()
        assert (stage.table.hand, stage.table.phase) == (hand, Phase.CHOOSING)
        stage.controller.stand()
        result = stage.table
        stage.controller.hit()
        stage.controller.stand()
        assert stage.table == result
    stage.controller.deal()
    assert (stage.table.points, stage.table.ending.title) == (0, "The dealer wins the match")


@pytest.mark.parametrize(
    ("deck", "moves", "note"),
    [
        ("AS AH KD QC", "", "The dealer’s Blackjack beats even yours."),
        ("5S KH 6D AC", "", "The dealer’s Blackjack wins at once, whatever you hold."),
        ("AS 6H KD 5C 10D", "", "Your Blackjack counts as a plain 21."),
        ("2S 10H 3D 7C 2H 4S 3C", "HHH", "Five cards is your limit, so you stand."),
        ("5S 10H 6D 9C KS", "H", "On 21 you stand automatically."),
        ("10S AH 8D 6C", "S", "The dealer stands on soft 17."),
        ("10S 2H 8D 3C 2S 4H 3D 5S", "S", "The dealer has no card limit."),
    ],
)
def test_the_table_explains_a_house_rule_at_work(deck, moves, note):
    assert practice(deck).make(moves).notes[0] == note


def test_a_hint_makes_no_move_and_lasts_for_one_choice():
    stage = practice(SIXTEEN)
    stage.controller.hint()
    assert (stage.table.advised, stage.table.player) == ("H", cards("10S 6D"))
    assert stage.make("H").remark is None


def test_a_hint_gives_the_move_for_this_hand_and_then_the_reason():
    stage = practice("10S 9H 5D 7C")
    stage.controller.hint()
    assert stage.remark.startswith("Hit on 15 against a 9. A dealer who shows a 9 usually")


def test_a_hint_says_beforehand_that_it_costs_the_star():
    stage = practice(WIN)
    assert stage.table.hint_costs_star
    stage.controller.hint()
    assert not (stage.table.hint_costs_star or stand_to_the_end(stage).ending.has_star)


def test_once_a_mistake_has_cost_the_star_a_hint_is_no_longer_said_to(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller, seed=7)
        assert not stage.make("S").hint_costs_star
        controller.deal()
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller)
        assert not stage.table.hint_costs_star
        controller.new_match(8)
        assert stage.table.hint_costs_star


@pytest.mark.parametrize("ask", [Controller.hint, lambda game: game.set_options(coach=True)])
def test_advice_is_saved_as_soon_as_it_shows_so_that_no_crash_wins_the_star_back(tmp_path, ask):
    with closing(Controller(Store(tmp_path))) as controller, closing(Store(tmp_path)) as other:
        stage, advised = Stage(controller, seed=2), set()

        def ask_and_hit_below_17():
            ask(controller)
            advised.add((stage.table.hand, len(stage.table.player) - 1))
            assert other.recorded().coached == advised
            return "H" if Hand(stage.table.player).total < 17 else "S"

        stage.play_on(ask_and_hit_below_17)
    assert {choice for _hand, choice in advised} >= {1, 2, 3}


def test_in_practice_the_coach_is_silent_until_it_is_asked_for():
    assert practice("10S 6H KD 7C 5S").make("H").remark is None


def test_an_always_shown_coach_advises_and_corrects():
    stage = practice("10S 6H KD 7C 5S")
    stage.controller.set_options(coach=True)
    assert stage.table.advised == "S"
    assert stage.make("H").remark.is_right is False
    assert stage.remark == "Standing on 20 against a 6 was better. Most cards would bust you."
    stage.controller.set_options(coach=False)
    assert stage.table.remark is None


def test_a_move_is_saved_before_the_next_can_be_made_even_if_drawing_it_fails(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller, seed=7)
        stage.play = lambda _steps: 1 / 0
        with pytest.raises(ZeroDivisionError):
            controller.stand()
        assert len(exported(tmp_path)) == 1


def test_the_table_comes_back_as_it_was_left_with_its_hint(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        first = Stage(controller, seed=7)
        controller.hint()
    with closing(Controller(Store(tmp_path))) as controller:
        assert Stage(controller).steps == [(Action.SHOW, first.table)]


def test_a_match_that_is_open_in_another_window_is_left_to_it(tmp_path):
    with (
        closing(Controller(Store(tmp_path))) as first,
        closing(Controller(Store(tmp_path))) as second,
    ):
        Stage(first, seed=7)
        stage = Stage(second, seed=7)
        assert stage.notices == ["Your match is open in another window. This is a new one."]
        table = stage.table
        with pytest.raises(MatchInUseError):
            second.new_match(7)
        assert (stage.table, table.seed != 7) == (table, True)


def test_the_seed_on_the_table_goes_on_with_its_match_in_practice_too():
    stage = practice(WIN)
    table = stage.make("S")
    stage.controller.new_match(table.seed)
    assert stage.table == table


def test_a_speed_for_one_run_is_not_saved_with_the_other_options(tmp_path):
    with closing(Controller(Store(tmp_path), speed="off")) as controller:
        Stage(controller)
        controller.set_options(felt="blue")
        assert controller.options.speed == "off"
    with closing(Controller(Store(tmp_path))) as controller:
        assert (controller.options.speed, controller.options.felt) == ("normal", "blue")


def test_advice_goes_when_a_coach_that_was_on_at_the_start_is_turned_off(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        Stage(controller, seed=7)
        controller.set_options(coach=True)
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller)
        assert stage.table.advised
        controller.set_options(coach=False)
        assert stage.table.remark is None


def test_only_the_view_can_say_that_it_has_settled_and_that_shows_nothing_new():
    stage = practice(SIXTEEN)
    stage.is_slow = True
    stage.controller.hit()
    stage.controller.set_options(geometry="800x600")
    steps = len(stage.steps)
    assert not stage.controller.can_move
    stage.controller.settled()
    assert (stage.controller.can_move, len(stage.steps)) == (True, steps)


def test_a_coach_that_waits_for_a_mistake_gives_the_reason_and_aids_no_move(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller, seed=7)
        controller.set_options(corrects=True)
        assert stage.table.remark is None
        stage.make("S")
        assert stage.remark == f"Hitting on 16 against a 10 was better. {STRONG_TEN}"
        assert controller.review().counts.hints == 0


@pytest.mark.parametrize("deck", [LOSE, "10S 4H 2D KC KS"], ids=["the best move", "the rule's"])
def test_a_coach_that_waits_for_a_mistake_is_silent_after_a_good_move(deck):
    stage = practice(deck)
    stage.controller.set_options(corrects=True)
    assert stage.make("S").remark is None


def test_a_hint_counts_in_review_and_past_matches_alike(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller, seed=7)
        controller.hint()
        stage.make("S")
        (listed,) = controller.history.progress().matches
        assert listed.counts.hints == 1
        assert controller.review() == controller.history.review(listed.id)


def test_the_welcome_goes_after_three_hands_and_stays_away(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        stage, welcomed = Stage(controller, seed=7), []
        for _ in range(4):
            welcomed.append(bool(stage.table.welcome))
            stage.make("S")
            controller.deal()
        assert welcomed == [True, True, True, False]
        controller.new_match(8)
        assert not stage.table.welcome


def test_a_player_with_a_history_gets_no_welcome(tmp_path):
    store_matches(tmp_path, finished(7))
    with closing(Controller(Store(tmp_path))) as controller:
        assert not Stage(controller, seed=8).table.welcome


def stand_to_the_end(stage):
    while not stage.make("S").ending:
        stage.controller.deal()
    return stage.table


@pytest.mark.parametrize(
    ("deck", "has_star", "is_right", "sentence"),
    [
        (WIN, True, True, ""),
        (LOSE, True, True, "The cards went the dealer’s way."),
        ("AS 10H KD QC", False, True, "The cards decided every hand."),
        ("5S 10H 6D 7C", False, False, "Hit on 11 or less."),
    ],
)
def test_a_match_ends_on_what_the_player_controlled(deck, has_star, is_right, sentence):
    ending = stand_to_the_end(practice(deck)).ending
    assert (ending.has_star, ending.marks) == (has_star, (is_right,) * 5)
    assert ending.comment + ending.to_practise == sentence


@pytest.mark.parametrize(
    ("deck", "moves", "said"),
    [
        ("KS 10H 6D 7C", "", "Your cards: 10 + 6 = 16."),
        ("AS 10H 6D 7C", "", "Your cards: 11 + 6 = 17. Your hand is soft"),
        ("AS 10H 6D 7C 9S", "H", "Your cards: 1 + 6 + 9 = 16. An ace counts 1 here"),
        (
            "10S 9H 8D 9C",
            "S",
            "Your cards: 10 + 8 = 18. The dealer’s: 9 + 9 = 18. A push is a tie.",
        ),
        ("10S 9H 8D 9C KS", "H", "Your cards: 10 + 8 + 10 = 28. To bust is to go over 21"),
    ],
)
def test_a_beginner_is_shown_each_sum_and_told_each_new_word(deck, moves, said):
    assert said in " ".join(practice(deck).make(moves).notes)


def test_a_new_word_is_explained_only_the_first_time():
    stage = practice("10S 9H 8D 9C")
    first = stage.make("S").notes
    stage.controller.deal()
    assert ("A push is a tie." in first, "A push is a tie." in stage.make("S").notes) == (
        True,
        False,
    )


@pytest.mark.slow
def test_a_player_who_has_finished_a_match_is_no_longer_told_the_basics():
    stage = practice("AS 10H 6D 8C 9S 2S")
    stand_to_the_end(stage)
    stage.controller.new_match()
    assert (stage.table.notes, stage.table.welcome) == ((), ())
    assert stage.make("H").notes == ()


def test_the_match_is_not_over_until_the_view_has_shown_that():
    stage = practice(WIN)
    for _ in range(4):
        stage.make("S")
        stage.controller.deal()
    stage.is_slow = True
    stage.make("S")
    assert not stage.controller.is_match_over
    stage.controller.settled()
    assert stage.controller.is_match_over


def test_todays_match_says_what_it_is_and_stays_out_of_the_matches_won_and_lost(tmp_path, calendar):
    calendar(date(2027, 1, 2))
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller, seed=7)
        controller.play_todays_match()
        seed = controller.seed
        assert "cards were chosen" in stage.table.footer
    store_matches(tmp_path, play_by_advice(270101006))
    with closing(Controller(Store(tmp_path))) as controller:
        assert "cards were chosen" in Stage(controller, seed).table.footer
        statistics = controller.history.progress()
        assert (statistics.results, statistics.stars) == ([], 1)


def test_a_cleared_match_does_not_come_back_when_it_is_shown_again(tmp_path):
    store_matches(tmp_path, finished(7))
    with closing(Controller(Store(tmp_path))) as controller:
        Stage(controller, seed=None)
        controller.history.clear(lambda _share: None)
        controller.start_drill()
        controller.end_drill()
        assert (controller.is_match_over, len(controller.history.progress().matches)) == (True, 0)
