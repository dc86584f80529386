"""What the table teaches a learner, and what an ending says and offers, with no display."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from blackjack_gui.coach import Cell, review, todays_seed
from blackjack_gui.coach.memory import PARTS
from blackjack_gui.coach.strategy import part_of
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Offer
from blackjack_gui.model import Hand, Outcome, parse_stacks
from blackjack_gui.storage import Store
from blackjack_gui.view.audio import narration
from blackjack_gui.words import reasons
from blackjack_gui.words import results as review_words

from .helpers import finished
from .stage import Stage
from .storage.history import play, running, unwatched

DAY = date(2027, 1, 18)


@pytest.fixture
def reopen(tmp_path, calendar):
    """Starts the game on one folder, in place of any that is running."""
    calendar(DAY)
    games = []

    def reopen(seed=None):
        while games:
            games.pop().close()
        games.append(Controller(Store(tmp_path)))
        return Stage(games[0], seed)

    yield reopen
    games[0].close()


def always_stand():
    return "S"


def corrected(deck, moves):
    stage = Stage(Controller(None, parse_stacks(deck)))
    stage.controller.set_options(corrects=True)
    stage.make(moves)
    return stage.table.remark.is_right, stage.remark


@pytest.mark.slow
def test_a_learner_is_corrected_until_they_finish_a_match_with_no_mistake(reopen):
    stage = reopen(7)
    assert stage.table.remark is None
    assert stage.make("S").remark.verdict == "Hitting on 16 against a 10 was better."
    stage.play_match(7, always_stand)
    stage = reopen(8)
    assert stage.make_a_mistake().remark
    stage.play_match(9)
    stage = reopen(7)
    assert (stage.make("S").remark, stage.controller.is_correcting) == (None, False)


@pytest.mark.parametrize("corrects", [False, True])
@pytest.mark.slow
def test_the_players_own_choice_of_coach_holds_for_good(reopen, corrects):
    reopen(1).controller.set_options(coach=False, corrects=corrects)
    assert bool(reopen(7).make("S").remark) == corrects
    reopen().play_match(9)
    assert bool(reopen(8).make_a_mistake().remark) == corrects


@pytest.mark.parametrize(
    ("deck", "moves", "is_right", "ending"),
    [
        ("10S 10H 4D 7C 9S", "H", True, "A right move can still lose."),
        ("10S 6H 4D KC 3S", "S", True, "A right move can still lose."),
        ("10S 6H 4D KC 9S", "H", False, "A dealer who shows a 6 often busts."),
        ("10S 10H 5D 6C KS", "S", False, "You got away with it this time."),
    ],
)
def test_the_table_keeps_the_choice_apart_from_the_luck(deck, moves, is_right, ending):
    mark, said = corrected(deck, moves)
    assert (mark, said.endswith(ending), "wins more often" in said) == (is_right, True, False)


@pytest.mark.parametrize(("deck", "moves"), [("10S 4H 2D KC 5S", "S"), ("10S 4H 2D KC KS", "H")])
def test_a_close_call_that_goes_badly_is_said_to_be_right(deck, moves):
    mark, said = corrected(deck, moves)
    assert mark and said.startswith("Either move is right.") and said.endswith("can still lose.")


@pytest.mark.slow
def test_a_learner_is_praised_for_a_hard_choice_but_not_for_an_easy_one_or_for_ever(reopen):
    def praised(stage):
        """The totals, in a match that is played by the five rules."""
        totals = set()
        while not stage.table.ending:
            total = Hand(stage.table.player).total
            if stage.controller.can_move and stage.make(stage.right_move).remark:
                totals.add(total)
            stage.controller.deal()
        return totals

    stage = reopen(14)
    assert {13, 14, 15, 16} <= praised(stage) <= set(range(12, 19))
    assert praised(reopen(8)) == set()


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
    stage = Stage(Controller(None, parse_stacks(deck)))
    stage.make(moves)
    told = review_words.luck(stage.controller.review().hands[0])
    assert (told.startswith(said), bool(told)) == (True, bool(said))


@pytest.mark.slow
def test_a_flawless_loss_of_a_daily_match_names_the_close_call_that_parted_them(reopen):
    stage = reopen()

    def stand_on_close_calls():
        is_close = not stage.position.is_fair
        return "S" if is_close and stage.table.hand in (10, 31, 48) else stage.right_move

    table = stage.play_match(270118008, stand_on_close_calls)
    assert (table.outcome, table.ending.has_star) == (Outcome.LOSE, True)
    assert table.ending.comment == "A close call in hand 10 went against you."


@pytest.mark.slow
def test_an_ending_statistics_and_a_drill_name_the_same_habit(reopen):
    stage = reopen()
    stage.play_match(7, always_stand)
    table = stage.play_match(11, lambda: "H" if Hand(stage.table.player).total < 17 else "S")
    worst = stage.controller.history.progress().memory.habits()[0]
    assert table.ending.to_practise == reasons.advice(worst.part)
    stage.controller.start_drill()
    drilled = stage.play_on(always_stand).ending
    worst = stage.controller.history.progress().memory.habits()[0]
    assert drilled.to_practise == reasons.advice(worst.part)


def test_an_ending_names_no_habit_that_the_player_has_since_put_right(reopen):
    stage = reopen(128)
    stage.make("S")
    ending = stage.play_on().ending
    assert stage.controller.history.progress().memory.habits() == []
    assert (ending.marks[0], ending.to_practise, "put" in ending.comment) == (False, "", True)


def test_the_five_rules_are_the_next_step_until_they_are_practised_and_then_todays_match(reopen):
    stage = reopen()
    offers = stage.play_match(7, always_stand).ending.offers
    assert offers == (Offer.FIVE_RULES, Offer.TODAY, Offer.NEW_MATCH, Offer.REVIEW)
    stage.controller.start_drill(is_first=True)
    asked = []
    while stage.controller.can_move:
        asked.append(part_of(Cell.of(Hand(stage.table.player), stage.table.dealer[0])))
        stage.make(stage.right_move)
        stage.controller.deal()
    assert (len(asked), set(asked), sum(each.is_exception for each in asked)) == (8, set(PARTS), 2)
    assert stage.table.ending.offers[0] is Offer.TODAY
    stage.controller.end_drill()
    assert stage.table.ending.offers == offers[1:]


def test_a_daily_match_ends_with_its_date_and_a_calendar_which_are_spoken_too(reopen):
    stage = reopen()
    ending = stage.play_match(todays_seed(DAY), always_stand).ending
    heard = " ".join(
        line for a, b in pairwise(stage.steps) for line in narration.of_step(a.table, b)
    )
    assert (ending.date, ending.calendar.played) == ("Monday 18 January", {DAY})
    for fact in (ending.date, f"{sum(ending.marks)} of {len(ending.marks)}", "Streak: 1"):
        assert fact in heard
    assert ending.offers == (Offer.COPY_RESULT, Offer.TRY_AGAIN, Offer.NEW_MATCH, Offer.REVIEW)
    assert Offer.TODAY not in stage.play_match(7).ending.offers


def test_a_daily_match_says_once_that_its_cards_were_chosen(reopen):
    stage = reopen()
    stage.play_match(todays_seed(DAY))
    assert {table.hand for _action, table in stage.steps if "five rules" in table.footer} == {1}


@pytest.mark.slow
def test_todays_match_reopens_its_first_ending_all_day(reopen):
    stage = reopen()
    stage.controller.play_todays_match()
    first, shared = stage.play_on(always_stand), stage.controller.result_to_share()
    stage.play_match(todays_seed(DAY))
    stage.play_match(7)
    for is_reopened in (False, True):
        stage = reopen() if is_reopened else stage
        stage.controller.play_todays_match()
        assert (stage.table.ending.marks, stage.table.player) == (first.ending.marks, first.player)
        assert stage.controller.result_to_share() == shared


@pytest.mark.parametrize("is_left_open", [False, True])
@pytest.mark.slow
def test_the_next_day_an_ending_offers_the_new_match(reopen, calendar, is_left_open):
    stage = reopen()
    assert stage.play_match(todays_seed(DAY)).ending.offers[0] is Offer.COPY_RESULT
    calendar(DAY + timedelta(1))
    stage = stage if is_left_open else reopen()
    stage.controller.follow_calendar()
    assert stage.table.ending.offers[0] is Offer.TODAY


@pytest.mark.parametrize("quits_meanwhile", [False, True])
@pytest.mark.slow
def test_in_mid_match_a_new_days_match_is_seen_to_wait_and_leads_back(
    reopen, calendar, quits_meanwhile
):
    stage = reopen()
    stage.play_match(todays_seed(DAY))
    stage.controller.new_match(7)
    left = stage.make("S")
    calendar(DAY + timedelta(1))
    stage = reopen()
    assert (left.is_today_waiting, stage.table) == (False, left._replace(is_today_waiting=True))
    stage.controller.play_todays_match()
    stage = reopen() if quits_meanwhile else stage
    assert stage.play_on().ending.offers[0] is Offer.BACK
    stage.controller.back_to_paused_match()
    assert stage.table == left


@pytest.mark.slow
def test_there_is_no_way_back_to_a_match_that_the_player_has_since_given_up(reopen):
    stage = reopen(7)
    stage.controller.play_todays_match()
    stage.play_match(8)
    stage.controller.play_todays_match()
    assert Offer.BACK not in stage.play_on().ending.offers


@pytest.mark.parametrize("is_after_the_ending", [False, True])
@pytest.mark.parametrize("deed", ["finishes", "clears"])
@pytest.mark.slow
def test_the_way_back_never_starts_a_match_again_after_another_window_has_had_it(
    reopen, tmp_path, deed, is_after_the_ending
):
    stage = reopen(7)
    stage.make("S")
    stage.controller.play_todays_match()
    if is_after_the_ending:
        stage.play_on()
    with running(tmp_path) as other:
        play(other, other.resume(7)) if deed == "finishes" else other.clear(unwatched)
    assert (Offer.BACK in stage.play_on().ending.offers) == is_after_the_ending
    stage.controller.back_to_paused_match()
    assert stage.table.seed == todays_seed(DAY) and Offer.BACK not in stage.table.ending.offers


@pytest.mark.parametrize("year", [1999, 2100])
def test_a_clock_outside_this_century_has_no_daily_match_and_is_told_why(reopen, calendar, year):
    calendar(date(year, 12, 30))
    stage = reopen(7)
    stage.controller.play_todays_match()
    assert (stage.table.seed, str(year) in stage.notices[0]) == (7, True)
    assert Offer.TODAY not in stage.play_on().ending.offers
    launched = Stage(stage.controller, todays=True)
    assert (launched.table.seed, launched.notices) == (7, stage.notices)


def test_a_stacked_deck_is_no_daily_match(calendar):
    calendar(DAY)
    stage = Stage(Controller(None, parse_stacks("10S 10H 7D 10C")), todays=True)
    assert (stage.table.seed, stage.play_on().ending.date) == (todays_seed(DAY), "")
    assert "five rules" not in review_words.the_cards(stage.controller.review())


def test_a_replay_counts_after_all_once_the_history_is_cleared(reopen):
    stage = reopen(7)
    stage.play_on()
    stage.controller.new_match(7)
    stage.controller.history.clear(lambda _share: None)
    stage.controller.refresh()
    assert "replay" not in stage.table.footer
    ending = stage.play_on().ending
    assert (ending.has_star, "replay" in ending.comment) == (True, False)
    assert stage.controller.history.progress().stars == 1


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
    name, day, result, *marks, mistakes, streak = stage.controller.result_to_share().splitlines()
    assert (name, day, streak) == ("Blackjack Duel", "Monday 18 January", "Streak: 1")
    assert result == f"Lost in {len(hands)} hands"
    assert mistakes == f"{sum(len(hand.mistakes) for hand in hands)} mistakes"
    assert [mark == "×" for mark in "".join(marks)] == [bool(hand.mistakes) for hand in hands]
    stage.controller.new_match(seed)
    while not stage.controller.can_hint:
        stage.controller.deal()
    stage.controller.hint()
    stage.play_match(seed)
    lines = stage.controller.result_to_share().splitlines()
    assert lines[-4:-1] == ["No mistakes", "Played with hints", "A replay"]
    assert max(map(len, lines)) <= 24  # which a phone shows on one line
