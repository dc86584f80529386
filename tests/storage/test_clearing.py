"""Clear history leaves nothing, and nothing comes back."""

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import Record, SaveError

from ..helpers import finished
from .history import ANSWER, BOTH, exported, facts, names, play, settle, store_matches, zero_header


@pytest.mark.slow
def test_the_damaged_files_go_too(folder, save, open_store):
    store_matches(folder, finished(7))
    store = open_store()
    for _ in range(2):
        zero_header(save)
        settle(store)
    (folder / "games-damaged-2.sqlite3-wal").write_text("a log that was kept with it")
    (folder / "games-damaged-notes.sqlite3").write_text("the player's own")
    store.clear()
    assert names(folder) == {*BOTH, "games-damaged-notes.sqlite3"}


def test_a_finished_match_on_the_table_stays_cleared(folder, open_store):
    store, record = open_store(), Record(finished(7))
    store.save(record)
    store.clear()
    store.save(record)
    store.close()
    assert (exported(folder), open_store().resume()) == ([], None)


@pytest.mark.parametrize("is_over", [False, True])
@pytest.mark.slow
def test_clearing_during_a_recovery_takes_what_waits_in_memory_too(
    is_over, folder, save, open_store, pause
):
    store_matches(folder, finished(7))
    zero_header(save)
    store, table = open_store(), Record(finished(9) if is_over else Match(9))
    with pause("blackjack_gui.storage.rescue.rebuild"):
        store.save(Record(finished(8)))
        store.save_answer(ANSWER)
        store.save(table)
        clearing = store.start_clear()
        play(store, table, hands=1)
        assert not clearing.is_done
    clearing.result()
    store.save(table)
    store.close()
    assert {row["seed"] for row in exported(folder)} == (set() if is_over else {"9"})
    assert (store.answers(), names(folder)) == ([], BOTH)


def test_a_match_that_is_finished_while_clearing_waits_is_cleared(folder, open_store, pause):
    store, record = open_store(), Record(Match(7))
    store.save(record)
    with pause("blackjack_gui.storage.claims.turn"):
        clearing = store.start_clear()
        play(store, record, hands=1000)
    clearing.result()
    assert exported(folder) == []


def test_damage_that_clearing_finds_does_not_cost_the_match_on_the_table(folder, sql, open_store):
    store, record = open_store(), Record(Match(7))
    play(store, record, hands=2)
    sql("UPDATE hands SET moves = 'X'")
    store.clear()
    assert facts(store.match(record.id)) == facts(record.match)


def test_clearing_says_why_it_cannot(folder, open_store):
    folder.write_text("a file in the way")
    with pytest.raises(SaveError, match="Could not clear the history"):
        open_store().start_clear().result()


@pytest.mark.slow
def test_clearing_after_a_recovery_is_not_taken_for_another_program(
    folder, save, open_store, pause
):
    store_matches(folder, finished(7))
    zero_header(save)
    store, table = open_store(), Record(Match(9))
    with pause("blackjack_gui.storage.record.delete_all_but") as is_deleting:
        with pause("blackjack_gui.storage.rescue.rebuild"):
            play(store, table, hands=1)
            clearing = store.start_clear()
        is_deleting()
        maintenance = store.tidy()  # as the window does when a recovery ends
    clearing.result()
    maintenance.result()
    assert ["was recovered" in notice for notice in store.notices] == [True]
    store.close()
    assert {row["seed"] for row in exported(folder)} == {"9"}
