"""The backup keeps up with every move, and a recovery that falls short says so."""

import shutil
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import Record
from blackjack_gui.storage.spare import add_change

from ..helpers import DATA, finished
from .history import ANSWER, exported, facts, no_room, play, settle, store_matches, zero_header

LOSS = "Some hands may have been lost."


@contextmanager
def lines_failing(spare, monkeypatch):
    def opened(path, mode="r", *rest, real=Path.open, **options):
        return (no_room if (path, mode) == (spare, "ab") else real)(path, mode, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", opened)
        yield


def test_moves_made_during_the_first_backup_of_an_old_save_are_in_it(
    folder, save, open_store, pause
):
    folder.mkdir()
    shutil.copyfile(DATA / "save-v1.sqlite3", save)
    with closing(open_store()) as store:
        record = Record(Match(1))
        with pause("blackjack_gui.storage.spare.check") as reached:
            maintenance = store.tidy()
            reached()
            play(store, record, hands=3)
        maintenance.result()
        store.save(Record(finished(8)))
    history = exported(folder)
    zero_header(save)
    settle(store := open_store())
    assert exported(folder) == history
    assert [LOSS in notice for notice in store.notices] == [False]


@pytest.mark.slow
def test_a_move_made_just_as_the_backup_is_renamed_is_not_missed(folder, save, open_store, pause):
    store = open_store()
    store.save(Record(finished(7)))
    with pause("pathlib.Path.replace") as reached:
        maintenance = store.tidy()
        reached()
        store.save(Record(finished(8)))
    maintenance.result()
    store.close()
    zero_header(save)
    assert len(open_store().statistics().results) == 2


def test_a_line_that_could_not_be_written_goes_with_the_next(
    folder, save, spare, open_store, monkeypatch
):
    store = open_store()
    settle(store)
    store.save_options(speed="fast")
    with lines_failing(spare, monkeypatch):
        store.save(Record(finished(7)))
        store.save_answer(ANSWER)
        store.save_options(felt="wine")
    store.save(Record(Match(8)))
    zero_header(save)
    assert len(store.statistics().results) == 1
    assert (store.answers(), store.options().felt) == ([ANSWER], "wine")


@pytest.mark.slow
def test_no_single_line_is_needed_but_the_last(folder, save, spare, open_store):
    store, record = open_store(), Record(Match(7))
    play(store, record, hands=4)
    history = exported(folder)
    copy, *lines = spare.read_bytes().split(b"\nchanged ")
    zero_header(save)
    for missing in range(len(lines) - 1):
        spare.write_bytes(b"\nchanged ".join([copy, *lines[:missing], *lines[missing + 1 :]]))
        assert exported(folder) == history


def test_a_gap_in_the_backup_costs_only_the_hands_after_it_and_is_told(save, open_store):
    """A line of release 1.1 has only the hand that changed, so a missed line leaves a gap."""
    match = finished(7)
    with closing(open_store()) as store:
        store.save_options(felt="wine")
    for number in (1, 2, 3, 5, 6):
        hand = number, 1, *Record(match).row(number), "2026-03-01 12:00:00"
        add_change(save, {"matches": [(1, 7, hand[-1], None)], "hands": [hand]})
    zero_header(save)
    settle(store := open_store())
    assert facts(store.match(1))[1] == facts(match)[1][:3]
    assert [LOSS in notice for notice in store.notices] == [True]


@pytest.mark.parametrize("backup", ["missing", "torn", "whole"])
@pytest.mark.slow
def test_the_notice_says_whether_anything_may_be_lost(backup, folder, save, spare, open_store):
    store_matches(folder, finished(7))
    store = open_store()
    store.save(Record(finished(8)))
    if backup == "missing":
        spare.unlink()
    elif backup == "torn":
        spare.write_bytes(spare.read_bytes()[:-40])
    zero_header(save)
    settle(store)
    assert [LOSS in notice for notice in store.notices] == [backup != "whole"]
