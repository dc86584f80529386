"""Two copies of the game that do the same thing at the same instant."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import MatchInUseError, Record
from blackjack_gui.storage.claims import Claims

from ..helpers import finished
from .history import exported, names, store_matches


@pytest.fixture
def copies(tmp_path):
    copies = [Claims(tmp_path) for _ in range(3)]
    yield copies
    for copy in copies:
        copy.release()


def test_a_lock_taken_while_another_is_released_is_held_by_one_copy(copies, monkeypatch):
    first, second, third = copies
    unlink, taken = Path.unlink, []

    def interrupted(file):
        monkeypatch.setattr(Path, "unlink", unlink)
        monkeypatch.setattr(second, "sweep", lambda: None)
        taken.append(second.take(1))
        unlink(file)

    first.take(1)
    monkeypatch.setattr(Path, "unlink", interrupted)
    first.release()
    assert [*taken, third.take(1)].count(True) == 1


def test_a_lock_file_that_is_deleted_between_opening_and_locking_does_not_count(
    copies, monkeypatch
):
    first, second, third = copies
    connect = sqlite3.connect

    def interrupted(*arguments, **options):
        monkeypatch.setattr(sqlite3, "connect", connect)
        db = connect(*arguments, **options)
        first.release()
        assert third.take(1)
        return db

    first.take(1)
    monkeypatch.setattr(second, "sweep", lambda: None)
    monkeypatch.setattr(sqlite3, "connect", interrupted)
    assert not second.take(1)


def test_maintenance_that_starts_before_the_first_move_holds_its_lock(folder, open_store, pause):
    with pause("blackjack_gui.storage.spare.check") as reached:
        open_store().tidy()
        reached()
        open_store().save(Record(Match(7)))
        assert "games.lock" in names(folder)


def test_release_one_point_one_and_this_one_keep_each_other_out(folder, open_store):
    def lock_as_it_does(db):
        db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")

    store_matches(folder, Match(7))
    store = open_store()
    with closing(sqlite3.connect(folder / "match-1.lock", timeout=0)) as old:
        lock_as_it_does(old)
        with pytest.raises(MatchInUseError):
            store.resume()
    assert store.resume()
    with (
        closing(sqlite3.connect(folder / "match-1.lock", timeout=0)) as old,
        pytest.raises(sqlite3.OperationalError, match="locked"),
    ):
        lock_as_it_does(old)


@pytest.mark.parametrize("moment", range(1, 9))
@pytest.mark.slow
def test_two_first_launches_report_no_damage(moment, folder, save, open_store, monkeypatch):
    """The second copy makes its first move just before one of the first copy's statements."""
    first, second, connect, statements = open_store(), open_store(), sqlite3.connect, []

    def interrupt(statement):
        statements.append(statement)
        if len(statements) == moment:
            second.save(Record(finished(8)))

    def traced(*arguments, **options):
        monkeypatch.setattr(sqlite3, "connect", connect)
        db = connect(*arguments, **options)
        db.set_trace_callback(interrupt)
        return db

    monkeypatch.setattr(sqlite3, "connect", traced)
    first.save(Record(finished(7)))
    assert (first.recovery, second.recovery) == (None, None)
    first.close()
    second.close()
    assert not [name for name in [*names(folder), *first.notices] if "damaged" in name]
    assert {row["seed"] for row in exported(folder)} == {"7", "8"}
