"""The caller's thread never waits without a limit, and is told what quitting would lose."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import Job, JobCancelledError, Record, claims
from blackjack_gui.storage.job import unwatched

from ..helpers import finished
from .history import exported, facts, no_room, play, returns, store_matches, zero_header


def test_cancelling_need_not_wait_for_work_that_is_stuck():
    release = threading.Event()
    job = Job(lambda progress: release.wait() and progress(0))
    returns(lambda: job.cancel(0))
    assert not job.is_done
    release.set()
    with pytest.raises(JobCancelledError):
        job.result()


@pytest.mark.parametrize("stuck_in", ["tally.parse", "spare.check", "rescue.rebuild"])
@pytest.mark.slow
def test_closing_does_not_wait_for_a_job_that_is_stuck(stuck_in, folder, save, open_store, pause):
    store_matches(folder, finished(7))
    if stuck_in == "rescue.rebuild":
        zero_header(save)
    store = open_store()
    with pause(f"blackjack_gui.storage.{stuck_in}") as reached:
        job = store.start_statistics()
        reached()
        returns(store.close)
        returns(store.close)
        assert store.recovery or not job.is_done
    returns(job.wait)


@pytest.mark.slow
def test_a_suspended_copy_holds_up_only_jobs(folder, save, open_store):
    store_matches(folder, finished(7))
    store, record = open_store(), Record(Match(8))
    with claims.turn(folder, unwatched):
        clearing = returns(store.start_clear)
        play(store, record, hands=2)
        clearing.cancel()
        with pytest.raises(JobCancelledError):
            clearing.result()
        assert {row["seed"] for row in exported(folder)} == {"7", "8"}
        zero_header(save)
        assert facts(returns(lambda: store.match(1))) == facts(finished(7))
        returns(store.close)


def test_finishing_waits_for_a_recovery_and_counts_what_it_could_not_save(
    folder, save, open_store, pause
):
    store, record = open_store(), Record(Match(7))
    play(store, record, hands=2)
    assert returns(lambda: store.finish_saving(3600)) == 0
    zero_header(save)
    with pause("blackjack_gui.storage.rescue.rebuild"):
        play(store, record, hands=3)
        record.match.deal()
        store.save(record)
        assert returns(lambda: store.finish_saving(0.01)) == 3
    assert store.finish_saving(60) == 0
    assert facts(store.match(1)) == facts(record.match)


def test_finishing_tries_a_failed_recovery_again(folder, save, open_store, monkeypatch):
    store_matches(folder, finished(7))
    zero_header(save)
    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", no_room)
        play(store, Record(Match(9)), hands=3)
        assert returns(lambda: store.finish_saving(3600)) == 3
    assert (store.finish_saving(60), list(store.troubles)) == (0, [])
    assert [row["seed"] for row in exported(folder)].count("9") == 3


def test_a_trouble_lasts_until_saving_works(save, open_store):
    store, record = open_store(), Record(Match(7))
    store.save(record)
    with closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store, record, hands=1)
        assert (store.finish_saving(0.01), len(store.notices)) == (1, 1)
        assert list(store.troubles) == store.notices
    assert (store.finish_saving(60), list(store.troubles)) == (0, [])
