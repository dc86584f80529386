import sqlite3
from contextlib import closing, contextmanager

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import MatchInUseError, Record, SaveError

from ..helpers import finished, step
from .history import contents, exported, facts, settle, store_matches


def with_no_room_to_grow(*arguments, connect=sqlite3.connect, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA max_page_count = 1").fetchall()
    return db


@contextmanager
def locked(save):
    with closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def play_a_match(store, seed=9):
    store.options()
    if recovery := store.recovery:
        recovery.result()
    record = store.resume() or Record(Match(seed))
    store.save(record)
    while not record.match.is_over:
        step(record.match)
        store.save(record)
    settle(store)
    return record.match


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: whole[:50],
        lambda whole: whole[:8192],
        lambda whole: whole[:-100],
        lambda whole: b"not a database, " * 500,
        lambda whole: whole[:4096] + b"\xff" * (len(whole) - 4096),
    ],
    ids=["cut in the header", "cut at a page", "cut in the last page", "garbage", "garbled pages"],
)
@pytest.mark.slow
def test_a_damaged_file_is_kept_aside_unchanged_and_saving_starts_afresh(
    spoil, folder, save, spare, open_store
):
    store_matches(folder, Match(8))
    spare.unlink()
    save.write_bytes(spoiled := spoil(save.read_bytes()))
    store = open_store()
    match = play_a_match(store)
    aside = folder / "games-damaged-1.sqlite3"
    assert aside.read_bytes() == spoiled
    assert [str(aside) in notice for notice in store.notices] == [True]
    assert len(exported(folder)) == len(match.rounds)


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE hands SET moves = 'SS' WHERE match_id = 2",
        "UPDATE hands SET moves = 'X' WHERE match_id = 2",
        "UPDATE hands SET player_cards = 'AS KS' WHERE match_id = 2",
        "UPDATE hands SET coached = '9' WHERE match_id = 2",
        "DELETE FROM hands WHERE match_id = 2 AND number = 2",
        "UPDATE matches SET seed = 'seven' WHERE id = 2",
    ],
)
@pytest.mark.slow
def test_rows_that_break_the_rules_cost_only_their_own_match(
    change, folder, save, spare, sql, open_store
):
    store_matches(folder, finished(7), finished(8))
    spare.unlink()
    sql(change)
    spoiled = save.read_bytes()
    store = open_store()
    play_a_match(store)
    assert (folder / "games-damaged-1.sqlite3").read_bytes() == spoiled
    assert ["was damaged" in notice for notice in store.notices] == [True]
    assert [match.seed for match in store.statistics().matches] == [7, 9]


def test_statistics_do_not_believe_the_cached_counts_of_a_match_with_no_seed(
    folder, spare, sql, open_store
):
    store_matches(folder, finished(7), finished(8))
    spare.unlink()
    sql("UPDATE matches SET seed = 'seven' WHERE id = 1")
    assert [match.seed for match in open_store().statistics().matches] == [8]


def test_a_second_damaged_file_does_not_replace_the_first(folder, save, open_store):
    folder.mkdir()
    for garbage in (b"first " * 99, b"second " * 99):
        save.write_bytes(garbage)
        with closing(open_store()) as store:
            settle(store)
    kept = [file.read_bytes()[:5] for file in sorted(folder.glob("*damaged*"))]
    assert kept == [b"first", b"secon"]


def test_a_save_from_a_newer_version_is_left_untouched(folder, sql, open_store):
    store_matches(folder, Match(7))
    sql("PRAGMA user_version = 99")
    newer = contents(folder)
    with closing(open_store()) as store:
        assert play_a_match(store).seed == 9
        with pytest.raises(SaveError, match="newer version"):
            store.clear()
    assert ["newer version" in notice for notice in store.notices] == [True]
    assert contents(folder) == newer


@pytest.mark.slow
def test_a_busy_file_is_not_taken_for_a_damaged_one_and_catches_up(folder, save, open_store):
    store_matches(folder, Match(7))
    store = open_store()
    with closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN IMMEDIATE")
        match = play_a_match(store)
    assert ["Another program" in notice for notice in store.notices] == [True]
    store.close()
    assert not list(folder.glob("*damaged*"))
    assert facts(open_store().resume().match) == facts(match) == facts(finished(7))


@pytest.mark.slow
def test_each_new_spell_of_trouble_gets_a_notice(folder, save, open_store, monkeypatch):
    store = open_store()
    for seed in (1, 2):
        store.save(Record(Match(seed)))
        with locked(save):
            store.save(Record(finished(seed + 10)))
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", with_no_room_to_grow)
        for seed in range(100, 110):
            store.save(Record(finished(seed)))
    said = ["Another program", "Another program", "disk is full"]
    assert all(words in notice for words, notice in zip(said, store.notices, strict=True))
    assert len(store.statistics().results) == 12


def test_a_seed_is_not_started_twice_while_the_file_is_locked(save, open_store):
    store, left = open_store(), Record(Match(7))
    store.save(Record(Match(6)))
    store.save(left)
    with locked(save):
        left.match.stand()
        store.save(left)
        store.save(Record(Match(8)))
        assert store.resume(7) is left
        store.save(left)
        with pytest.raises(MatchInUseError, match="busy"):
            store.resume(6)
    store.close()
    assert facts(open_store().resume().match) == facts(left.match)
    assert [match.seed for match in open_store().statistics().matches].count(7) == 1


def test_a_folder_that_cannot_be_made_gives_one_notice(folder, open_store):
    folder.write_text("a file in the way")
    store = open_store()
    play_a_match(store)
    assert ["Cannot save" in notice for notice in store.notices] == [True]


@pytest.mark.slow
def test_a_full_disk_gives_one_notice_and_what_was_saved_stays_whole(
    folder, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", with_no_room_to_grow)
        with closing(open_store()) as store:
            for seed in range(100, 110):
                store.save(Record(finished(seed)))
    assert ["disk is full" in notice for notice in store.notices] == [True]
    store = open_store()
    assert facts(store.match(1)) == facts(finished(7))
    assert all(match.tally.outcome for match in store.statistics().matches)
    assert not store.notices
