"""Clear history leaves nothing, and nothing comes back."""

import sqlite3
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from blackjack_gui.model import Match
from blackjack_gui.options import Options
from blackjack_gui.storage import Record, SaveError

from ..helpers import finished
from .faults import locked, no_room, other_save, zero
from .history import (
    ANSWER,
    BOTH,
    answers,
    contents,
    hands_in,
    hands_of,
    names,
    play,
    running,
    seeds,
    store_matches,
    told,
    unwatched,
)


@pytest.mark.slow
def test_no_file_keeps_a_trace_of_the_history(folder, save):
    store_matches(folder, finished(7))
    save.write_bytes(other_save(folder, finished(20)))
    with running(folder) as history:
        history.save_answer(ANSWER)
        history.maintain(unwatched)
        zero(save)
        (folder / "games.sqlite3-draft.part").write_text("left by a crash")
        (folder / "games-damaged-notes.sqlite3").write_text("the player's own")
        history.clear(unwatched)
        assert (told(history), seeds(history), answers(history)) == ([], [], [])
    assert names(folder) == {*BOTH, "games-damaged-notes.sqlite3"}
    traces = b"10S 6D", str(finished(20).round.player).encode()
    assert not any(trace in data for trace in traces for data in contents(folder).values())
    with closing(sqlite3.connect(save)) as db:
        assert not db.execute(
            "SELECT 1 FROM match_days UNION SELECT 1 FROM answer_places"
        ).fetchall()


def test_nothing_comes_back_when_the_save_is_then_deleted(folder, save, launch):
    with running(folder) as history:
        history.save(Record(finished(7)))
        history.maintain(unwatched)
        history.clear(unwatched)
    save.unlink()
    history = launch()
    assert (history.resume(), seeds(history)) == (None, [])


@pytest.mark.slow
def test_the_options_stay_and_so_do_the_matches_in_play(folder, launch):
    store_matches(folder, finished(1), finished(2))
    first, second = launch(), launch()
    for history, seed in ((first, 7), (second, 8)):
        play(history, Record(Match(seed)), hands=1)
    first.save_options(felt="wine")
    first.clear(unwatched)
    assert (seeds(first), launch().options_at_launch.felt, told(second)) == ([7, 8], "wine", [])


def test_what_waits_in_memory_goes_too(folder, launch):
    history = launch()
    with no_room():
        history.save(Record(finished(8)))
        history.save_answer(ANSWER)
        played = play(history, Record(Match(9)), hands=1)
    history.clear(unwatched)
    assert (history.unsaved(), answers(history)) == ([], [])
    assert hands_in(folder) == hands_of(played.match)


@pytest.mark.parametrize("hands_saved", [0, 1])
def test_a_paused_match_stays_with_its_moves_that_wait_in_memory(hands_saved, folder, launch):
    history = launch()
    played = play(history, Record(Match(7)), hands=hands_saved)
    with no_room():
        play(history, played, hands=1)
        todays = play(history, Record(Match(9)), hands=1)
    history.clear(unwatched, history.paused(Options(paused_match="7")))
    assert (history.unsaved(), seeds(history)) == ([], [7, 9])
    assert hands_in(folder) == hands_of(played.match, todays.match)


@pytest.mark.parametrize("how", ["DEFERRED", "IMMEDIATE"], ids=["read", "written"])
def test_a_save_that_another_program_is_using_keeps_its_backup(how, folder, save, launch):
    store_matches(folder, finished(7))
    history, before = launch(), contents(folder)
    with locked(save, how), pytest.raises(SaveError, match=r"Could not clear .* another program"):
        history.clear(unwatched)
    assert contents(folder) == before


def test_a_clearing_that_cannot_be_written_says_so_and_leaves_the_history(folder, launch):
    store_matches(folder, finished(7))
    history = launch()
    with no_room(), pytest.raises(SaveError, match="Could not clear the history"):
        history.clear(unwatched)
    assert (told(history), seeds(history), set(contents(folder))) == ([], [7], BOTH)


def test_a_clearing_that_was_cancelled_while_it_waited_deletes_nothing(folder, launch):
    def cancelled(_share):
        raise CancelledError

    store_matches(folder, finished(7))
    before = contents(folder)
    with pytest.raises(CancelledError):
        launch().clear(cancelled)
    assert contents(folder) == before
