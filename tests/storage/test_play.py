"""What is played comes back."""

import pytest

from blackjack_gui.coach import play_by_advice, review
from blackjack_gui.model import Match
from blackjack_gui.options import Options
from blackjack_gui.storage import Record, record

from ..helpers import finished, step
from .faults import edit
from .history import (
    ANSWER,
    BOTH,
    LATER,
    answers,
    exported,
    facts,
    names,
    running,
    seeds,
    store_matches,
    told,
    unwatched,
)


@pytest.mark.slow
def test_every_position_of_a_match_comes_back(folder):
    store_matches(folder, match := Match(7))
    while not match.is_over:
        with running(folder) as history:
            played = history.resume()
            assert facts(played.match) == facts(match)
            step(played.match)
            history.save(played)
        step(match)
    assert names(folder) == BOTH


def test_a_finished_match_counts_once_however_often_it_is_reopened(folder, launch):
    store_matches(folder, finished(7))
    for _ in range(5):
        with running(folder) as history:
            assert history.resume().match.is_over
    assert seeds(launch()) == [7]


def test_quitting_in_mid_hand_neither_records_a_loss_nor_dodges_one(folder, launch):
    store_matches(folder, Match(7))
    history = launch()
    assert seeds(history) == []
    (played := history.resume()).match.stand()
    history.save(played)
    assert [match.counts.points for match in history.progress().matches] == [4]


def test_a_seed_goes_on_with_its_unfinished_match_but_not_a_finished_one(folder, launch):
    (begun := Match(7)).stand()
    store_matches(folder, begun, finished(8), Match(9))
    with running(folder) as history:
        assert (history.resume(8), history.resume(10)) == (None, None)
        assert facts(history.resume(7).match) == facts(begun)
    assert launch().resume().match.seed == 7


@pytest.mark.parametrize("chosen", [Options("fast", "blue", True), Options(speech=True)])
def test_options_come_back(chosen, launch):
    (history := launch()).save_options(**chosen._asdict())
    assert (launch().options_at_launch, history.trouble) == (chosen, "")


@pytest.mark.parametrize("value", ["'warp'", "7", "x'ff00'", "CAST(x'ff' AS TEXT)"])
def test_an_option_that_makes_no_sense_falls_back_to_its_default(value, folder, save, launch):
    store_matches(folder, Match(7))
    launch().save_options(speed="fast", felt="blue", sound=True)
    edit(save, f"UPDATE settings SET value = {value}")
    history = launch()
    assert (history.options_at_launch, history.resume(), told(history)) == (Options(), None, [])


def test_answers_come_back_in_order_and_touch_neither_statistics_nor_export(folder, launch):
    store_matches(folder, finished(7))
    history = launch()
    before = history.progress().matches, exported(folder)
    for answer in (ANSWER, LATER, ANSWER):
        history.save_answer(answer)
    assert answers(launch()) == [ANSWER, LATER, ANSWER]
    assert (history.progress().matches, exported(folder)) == before


@pytest.mark.parametrize(
    "change",
    [
        *("cards = 'AS'", "cards = 'KS QS 5D'", "cards = x'4153'", "cards = ''"),
        *("up_card = x'00'", "move = 'X'", "day = 'today'", "day = CAST(x'ff' AS TEXT)"),
    ],
)
def test_an_answer_that_makes_no_sense_is_left_out(change, save, launch):
    (history := launch()).save_answer(ANSWER)
    history.save_answer(LATER)
    edit(save, f"UPDATE answers SET {change} WHERE id = 1")
    assert answers(history) == [LATER]


@pytest.mark.parametrize("tally", ["NULL", "''", "'[1]'", "'1 2'", "x'ff'", "'[' || zeroblob(9)"])
def test_a_tally_that_makes_no_sense_is_counted_again(tally, folder, save, launch):
    store_matches(folder, finished(7))
    edit(save, f"UPDATE matches SET tally = {tally}")
    assert [each.counts for each in launch().progress().matches] == [review(finished(7)).counts]


def test_a_save_that_is_copied_alone_needs_no_match_counted_again(
    folder, backup, launch, monkeypatch
):
    store_matches(folder, finished(7), finished(8))
    backup.unlink()
    monkeypatch.setattr(record, "replay", lambda *_: pytest.fail("a match was played again"))
    history = launch()
    assert (seeds(history), told(history)) == ([7, 8], [])


@pytest.mark.slow
def test_the_table_and_statistics_agree_after_two_hundred_matches_were_left(folder, launch):
    store_matches(folder, play_by_advice(1), play_by_advice(2), *map(Match, range(100, 300)))
    (history := launch()).save(Record(play_by_advice(3)))
    at_the_table, in_statistics = history.progress(), history.count(unwatched)
    assert at_the_table.matches == in_statistics.matches
    assert (at_the_table.stars, at_the_table.is_learner) == (3, False)


def test_a_move_made_while_the_history_is_counted_is_saved_and_counted(launch):
    history, played = launch(), Record(Match(7))
    history.save(played)

    def stand(_share):
        played.match.stand()
        history.save(played)

    history.count(stand)
    assert [match.counts.hands for match in history.count(unwatched).matches] == [1]
