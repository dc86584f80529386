"""What the table teaches a learner, and what an ending says and offers, with no display."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from blackjack_gui.coach import Cell, Question, review, todays_seed
from blackjack_gui.coach.memory import PARTS
from blackjack_gui.coach.strategy import part_of
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Offer
from blackjack_gui.model import Hand, Outcome, parse_stacks
from blackjack_gui.storage import Store
from blackjack_gui.view.audio import narration

from .helpers import finished
from .stage import Stage

DAY = date(2027, 1, 18)
WON_BY_STANDING = 55  # a seed


@pytest.fixture
def reopen(tmp_path, calendar):
    """Starts the game on one folder, in place of any that is running."""
    calendar(DAY)
    running = []

    def reopen(seed=None):
        while running:
            running.pop().close()
        running.append(Controller(Store(tmp_path)))
        return Stage(running[0], seed)

    yield reopen
    running[0].close()


def always_stand():
    return "S"


def corrected(deck, moves):
    stage = Stage(Controller(None, parse_stacks(deck)))
    stage.controller.set_options(corrects=True)
    return stage.make(moves).notes


@pytest.mark.slow
def test_a_learner_is_corrected_until_they_finish_a_match_with_no_mistake(reopen):
    stage = reopen(7)
    assert stage.table.notes == ()
    assert stage.make("S").notes[0].startswith("Hitting on 16 was better.")
    stage.play_match(7, always_stand)
    stage = reopen(8)
    assert stage.make_a_mistake().notes != ()
    stage.play_match(9)
    stage = reopen(7)
    assert (stage.make("S").notes, stage.controller.is_correcting) == ((), False)


@pytest.mark.parametrize("corrects", [False, True])
@pytest.mark.slow
def test_the_players_own_choice_of_coach_holds_for_good(reopen, corrects):
    reopen(1).controller.set_options(coach=False, corrects=corrects)
    assert bool(reopen(7).make("S").notes) == corrects
    reopen().play_match(9)
    assert bool(reopen(8).make_a_mistake().notes) == corrects


@pytest.mark.parametrize(
    ("deck", "moves", "said"),
    [
        ("10S 10H 4D 7C 9S", "H", "That was the right move, and an unlucky card."),
        ("10S 6H 4D KC 3S", "S", "Standing was the right move, though it lost this time."),
        ("10S 6H 4D KC 9S", "H", "Standing on 14 was better. A dealer who shows a 6 often busts."),
        (
            "10S 9H 4D 7C KS",
            "S",
            "That worked this time. But hitting on 14 against a 9 wins more often.",
        ),
    ],
)
def test_the_table_keeps_the_choice_apart_from_the_luck(deck, moves, said):
    assert corrected(deck, moves) == (said,)


def test_a_word_after_a_bust_tells_nothing_of_the_hole_card():
    assert corrected("10S 6H 4D KC 9S", "H") == corrected("10S 6H 4D 5C 9S", "H")


@pytest.mark.parametrize(
    ("deck", "moves", "said"),
    [
        ("10S 5H 2D 5C 9S 10D", "H", "You were lucky this time."),
        ("10S 5H 3D 10C 9S", "H", "This cost you the hand"),
        ("5S 10H 4D 9C KS", "S", "This cost you a point"),
        ("10S 10H 4D KC KS", "S", "It made no difference this time."),
        ("10S 10H 4D KC KS", "H", ""),
    ],
)
def test_review_says_what_the_cards_made_of_a_mistake(deck, moves, said):
    words = pytest.importorskip("blackjack_gui.words.review")
    stage = Stage(Controller(None, parse_stacks(deck)))
    stage.make(moves)
    told = words.luck(stage.controller.review().hands[0])
    assert (told.startswith(said), bool(told)) == (True, bool(said))


def test_review_opens_on_a_mistake_that_lost_its_hand_and_gives_each_reason_once():
    words = pytest.importorskip("blackjack_gui.words.review")
    stage = Stage(Controller(None, parse_stacks("10S 6H KD 10C AS 5D / 10S 5H 3D 10C AS 9S")))
    stage.make("H")  # far the costlier by the odds, but it won
    stage.controller.deal()
    stage.make("HH")
    played = stage.controller.review()
    assert words.hand_that_mattered_most(played) == 2
    assert [bool(each.why) for each in words.of_hand(played.hands[1], 2)[2]] == [True, False]


@pytest.mark.slow
def test_a_flawless_loss_of_a_daily_match_names_the_close_call_that_parted_them(reopen):
    stage = reopen()

    def stand_on_close_calls():
        is_close = not Question(stage.table.player, stage.table.dealer[0]).is_fair
        return "S" if is_close and stage.table.hand in (10, 31, 48) else stage.right_move

    table = stage.play_match(270118008, stand_on_close_calls)
    assert (table.outcome, table.is_flawless) == (Outcome.LOSE, True)
    assert "on a close call in hand 10" in " ".join(table.summary)


@pytest.mark.slow
def test_an_ending_says_what_went_right_and_then_one_habit(reopen):
    stage = reopen()
    stage.play_match(7, always_stand)
    table = stage.play_match(11, lambda: "H" if Hand(stage.table.player).total < 17 else "S")
    played = stage.controller.review()
    choices, right = len(played.decisions), len(played.decisions) - len(played.mistakes)
    assert table.summary[1] == f"You got {right} of {choices} choices right."
    assert table.summary[2].startswith("One habit to break:")


def test_the_five_rules_are_the_next_step_until_they_are_practised_and_then_todays_match(reopen):
    stage = reopen()
    table = stage.play_match(7, always_stand)
    assert table.offers == (Offer.FIVE_RULES, Offer.TODAY, Offer.NEW_MATCH, Offer.REVIEW)
    assert table.next_step is Offer.FIVE_RULES
    stage.controller.start_drill(is_first=True)
    asked = []
    while stage.controller.can_move:
        asked.append(part_of(Cell.of(Hand(stage.table.player), stage.table.dealer[0])))
        stage.make(stage.right_move)
        stage.controller.deal()
    assert (len(asked), set(asked), sum(each.is_exception for each in asked)) == (8, set(PARTS), 2)
    stage.controller.end_drill()
    assert (stage.table.offers, stage.table.next_step) == (table.offers, Offer.TODAY)


def test_a_daily_match_ends_with_its_date_its_mistakes_its_streak_and_tomorrow(reopen):
    stage = reopen()
    table = stage.play_match(todays_seed(DAY), always_stand)
    mistakes = len(stage.controller.review().mistakes)
    heard = " ".join(
        line for a, b in pairwise(stage.steps) for line in narration.of_step(a.table, b)
    )
    for fact in ("2027-01-18", f"{mistakes} mistakes.", "1 day in a row", "tomorrow"):
        assert fact in " ".join(table.summary + table.outlook) and fact in heard
    assert table.offers == (Offer.TRY_AGAIN, Offer.COPY_RESULT, Offer.NEW_MATCH, Offer.REVIEW)
    assert Offer.TODAY not in stage.play_match(7).offers


@pytest.mark.parametrize("is_left_open", [False, True])
@pytest.mark.slow
def test_the_next_day_an_ending_offers_the_new_match(reopen, calendar, is_left_open):
    stage = reopen()
    assert stage.play_match(todays_seed(DAY)).next_step is Offer.COPY_RESULT
    calendar(DAY + timedelta(1))
    stage = stage if is_left_open else reopen()
    stage.controller.follow_calendar()
    assert (stage.table.next_step, "tomorrow" in stage.table.outlook[0]) == (Offer.TODAY, False)


def test_nothing_comes_between_a_launch_and_a_hand_in_progress(reopen, calendar):
    table = reopen(7).table
    calendar(DAY + timedelta(1))
    assert reopen().table == table


def test_a_replay_says_from_its_first_hand_that_it_will_not_count(reopen):
    stage = reopen(7)
    assert "replay" not in stage.play_match(7).footer
    stage.controller.new_match(7)
    for table in (stage.table, reopen().table):
        assert table.footer == "This is a replay, so it will not count."
        assert table.footer in narration.whole_table(table)


@pytest.mark.slow
def test_the_result_to_share_has_a_mark_a_hand_and_owns_up_to_hints_and_replays(reopen):
    stage, seed = reopen(), todays_seed(DAY)
    stage.play_match(seed, always_stand)
    hands = review(finished(seed, hit_below=0)).hands
    title, result, marks = stage.controller.result_to_share().splitlines()
    assert title == "Blackjack Duel, the daily match of 2027-01-18"
    mistakes = sum(len(hand.mistakes) for hand in hands)
    assert result == f"Lost in {len(hands)} hands. {mistakes} mistakes."
    assert [mark == "×" for mark in marks] == [bool(hand.mistakes) for hand in hands]
    stage.controller.new_match(seed)
    while not stage.controller.can_hint:
        stage.controller.deal()
    stage.controller.hint()
    stage.play_match(seed)
    _title, result, _marks, hints, replay = stage.controller.result_to_share().splitlines()
    assert (result.endswith("No mistakes."), "hints" in hints, "replay" in replay) == (True,) * 3
