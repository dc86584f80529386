"""Long work: it shows progress, can be cancelled, and keeps no move from being saved."""

import threading
from contextlib import closing

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import ExportError, Job, JobCancelledError, Record, tally

from ..helpers import finished, wait_until
from .history import exported, names, settle, store_matches


def test_a_job_shows_its_share_and_cleans_up_when_cancelled():
    cleaned = []

    def endless(progress):
        try:
            while True:
                progress(0.25)
        finally:
            cleaned.append(True)

    job = Job(endless)
    wait_until(lambda: job.share == 0.25)
    assert (job.wait(0.01), job.is_done) == (False, False)
    job.cancel()
    assert (job.is_done, cleaned) == (True, [True])
    with pytest.raises(JobCancelledError):
        job.result()


@pytest.mark.slow
def test_a_long_export_keeps_no_copy_of_the_game_from_saving(folder, tmp_path, open_store, pause):
    store_matches(folder, finished(7))
    first, second = open_store(), open_store()
    with pause("blackjack_gui.storage.record.read") as reached:
        job = first.start_export(tmp_path / "out.csv")
        reached()
        first.save(Record(finished(8)))
        second.save(Record(finished(9)))
    assert (job.result(), job.share) == (len(finished(7).rounds), 1)
    assert {row["seed"] for row in exported(folder)} == {"7", "8", "9"}
    assert first.notices == second.notices == []


def test_quitting_cancels_an_export_and_leaves_nothing(folder, tmp_path, open_store, monkeypatch):
    def endless(db):
        while True:
            yield ("a", "row")

    store_matches(folder, finished(7))
    monkeypatch.setattr("blackjack_gui.storage.export._finished_hands", endless)
    (file := tmp_path / "out.csv").write_text("earlier")
    threads = threading.active_count()
    with closing(open_store()) as store:
        job = store.start_export(file)
        wait_until(lambda: job.share)
        store.tidy()
    with pytest.raises(JobCancelledError):
        job.result()
    assert (file.read_text(), names(tmp_path)) == ("earlier", {file.name, folder.name})
    assert names(folder) == {"games.sqlite3", "games-spare.sqlite3"}
    assert threading.active_count() == threads


def test_the_windows_export_recovers_a_damaged_save_or_says_why_it_fails(
    folder, save, sql, tmp_path, open_store
):
    store_matches(folder, finished(7))
    save.write_bytes(save.read_bytes()[:-1])
    store = open_store()
    assert store.start_export(tmp_path / "out.csv").result() == len(finished(7).rounds)
    assert ["was damaged" in notice for notice in store.notices] == [True]
    with pytest.raises(ExportError, match="Could not write"):
        store.start_export(tmp_path / "no" / "out.csv").result()
    sql("PRAGMA user_version = 99")
    with pytest.raises(ExportError, match="newer version"):
        store.start_export(tmp_path / "out.csv").result()


@pytest.mark.parametrize("cached", ["NULL", "'outdated'"])
def test_tallies_are_rebuilt_once(cached, folder, sql, open_store, monkeypatch):
    store_matches(folder, *map(finished, range(3)))
    before = open_store().statistics().matches
    sql(f"UPDATE matches SET tally = {cached}")
    counted, count = [], tally.count
    monkeypatch.setattr(tally, "count", lambda played: counted.append(played.id) or count(played))
    for _ in range(2):
        assert open_store().start_statistics().result().matches == before
    assert sorted(counted) == [1, 2, 3]


def test_a_move_made_while_tallies_are_counted_is_saved_and_counted(open_store, pause):
    store, record = open_store(), Record(Match(7))
    store.save(record)
    with pause("blackjack_gui.storage.tally.count") as reached:
        chores = store.tidy()
        reached()
        assert store.chores is store.tidy() is chores
        record.match.stand()
        store.save(record)
    chores.result()
    assert (store.statistics().hands, store.chores, store.notices) == ((0, 0, 1), None, [])


@pytest.mark.slow
def test_recent_statistics_count_only_a_few_outdated_matches(folder, sql, open_store):
    store_matches(folder, *map(finished, range(20)))
    store = open_store()
    everything = store.statistics().matches
    assert store.recent_statistics().matches == everything
    sql("UPDATE matches SET tally = NULL")
    recent = store.recent_statistics().matches
    assert 0 < len(recent) < 20
    assert recent == everything[-len(recent) :]


def test_a_spare_that_cannot_be_written_is_mentioned_once(folder, open_store):
    store_matches(folder, finished(7))
    (folder / "games.part").mkdir()
    store = open_store()
    for _ in range(2):
        settle(store)
    assert ["Cannot keep a backup" in notice for notice in store.notices] == [True]
    assert len(store.statistics().results) == 1
    assert list(store.troubles) == store.notices
    (folder / "games.part").rmdir()
    settle(store)
    assert not store.troubles
