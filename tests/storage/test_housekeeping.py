"""What people do to files: copy, replace, delete and protect them."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import Record, Store

from ..helpers import DATA, finished, step
from .history import (
    BOTH,
    contents,
    exported,
    facts,
    killed_after,
    names,
    play,
    settle,
    store_matches,
    zero_header,
)

NOBODY = 65534

PLAYS_SIX_HANDS = """
record = Record(Match(int(sys.argv[2])))
while len(record.match.rounds) < 6 or not record.match.round.outcome:
    step(record.match)
    store.save(record)
"""

# What release 1.0 left after a log-out: its latest changes are only in the log.
LEAVES_A_LOG = """
db = sqlite3.connect(store.folder / "games.sqlite3")
db.executescript("PRAGMA journal_mode = WAL; REPLACE INTO settings VALUES ('felt', 'wine')")
"""


@pytest.fixture
def released_save(folder, save):
    folder.mkdir()
    shutil.copyfile(DATA / "save-v1.sqlite3", save)


@pytest.fixture
def backup(tmp_path):
    store_matches(tmp_path / "backup", finished(20), finished(21))
    return tmp_path / "backup" / "games.sqlite3"


def seeds(store):
    return [match.seed for match in store.statistics().matches]


def copied_alone(save, to):
    to.mkdir(exist_ok=True)
    shutil.copy(save, to)
    return to


def test_the_save_alone_holds_every_move_in_play_and_after_a_kill(
    folder, save, tmp_path, open_store
):
    killed_after(PLAYS_SIX_HANDS, folder, 7)
    assert len(exported(copied_alone(save, tmp_path / "copy"))) == 6
    open_store().save(Record(finished(8)))
    assert len(exported(copied_alone(save, tmp_path / "copy"))) == 6 + len(finished(8).rounds)


def test_a_backup_put_back_after_a_kill_opens_whole_and_is_not_mixed_with_the_spare(
    folder, save, backup, open_store
):
    killed_after(PLAYS_SIX_HANDS, folder, 7)
    shutil.copy(backup, save)
    with closing(open_store()) as store:
        assert (store.resume().match.seed, store.notices) == (21, [])
    assert exported(folder) == exported(backup.parent)
    save.write_bytes(b"")
    assert seeds(open_store()) == [20, 21]


def test_a_backup_put_back_during_play_gains_the_match_on_the_table(save, backup, open_store):
    store, record = open_store(), Record(Match(7))
    store.save(record)
    for file, expected in ((save.read_bytes(), [7]), (backup.read_bytes(), [20, 21, 7])):
        for _ in range(4):
            step(record.match)
            store.save(record)
        save.write_bytes(file)
        store.save(record)
        assert (seeds(store), store.notices) == (expected, [])
        assert facts(store.match(record.id)) == facts(record.match)


def test_the_log_that_the_first_release_left_is_taken_in(released_save, folder, open_store):
    killed_after(LEAVES_A_LOG, folder)
    assert "games.sqlite3-wal" in names(folder)
    store = open_store()
    store.save(store.resume())
    assert (store.options().felt, len(exported(folder)), store.notices) == ("wine", 25, [])
    assert not list(folder.glob("games.sqlite3-*"))


def test_the_log_that_the_first_release_left_does_not_harm_a_backup(
    released_save, folder, save, backup, open_store
):
    killed_after(LEAVES_A_LOG, folder)
    shutil.copy(backup, save)
    store = open_store()
    assert (seeds(store), store.options().felt, store.notices) == ([20, 21], "green", [])


def test_moves_are_saved_while_the_first_release_has_the_file_open(released_save, save, open_store):
    with closing(sqlite3.connect(save)) as old:
        old.execute("PRAGMA journal_mode = WAL").fetchall()
        old.execute("SELECT * FROM settings").fetchall()
        store = open_store()
        store.save(Record(finished(8)))
        assert (seeds(store)[-1], store.notices) == (8, [])


def test_deleting_the_save_is_a_fresh_start(folder, save, open_store):
    store_matches(folder, finished(7))
    save.unlink()
    store = open_store()
    assert (store.resume(), exported(folder)) == (None, [])
    store.save(Record(finished(8)))
    assert (seeds(store), store.notices) == ([8], [])
    save.write_bytes(b"")
    assert seeds(store) == [8]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder that is in use")
def test_a_folder_that_is_deleted_in_play_comes_back_with_the_match(folder, open_store):
    store, record = open_store(), Record(Match(7))
    store.save(record)
    shutil.rmtree(folder)
    step(record.match)
    store.save(record)
    assert names(folder) == {*BOTH, "match-1.lock"}
    store.close()
    assert facts(open_store().resume().match) == facts(record.match)


def test_runs_that_are_killed_leave_nothing_that_piles_up(folder, open_store):
    for seed in (7, 8, 9):
        killed_after(PLAYS_SIX_HANDS, folder, seed)
    assert names(folder) == {*BOTH, "match-3.lock"}
    for left_by_chores in ("games.lock", "games.part"):
        (folder / left_by_chores).touch()
    open_store().close()
    assert names(folder) == BOTH


@contextmanager
def folder_of_an_ordinary_user():
    """Permissions do not bind root, as whom a container runs the tests."""
    is_root = hasattr(os, "setresuid") and os.geteuid() == 0
    if is_root:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        with tempfile.TemporaryDirectory() as name:
            yield Path(name)
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows folder has no such mode")
@pytest.mark.parametrize("folder_mode", [0o755, 0o555], ids=["file", "file and folder"])
@pytest.mark.parametrize("fixture", ["save-v1.sqlite3", "save-v2.sqlite3"])
def test_a_read_only_save_is_read_and_saves_as_soon_as_it_may(fixture, folder_mode, backup):
    released = (DATA / fixture).read_bytes()  # and `backup` has loaded all that the game needs
    with folder_of_an_ordinary_user() as folder, closing(Store(folder)) as store:
        save = folder / "games.sqlite3"
        save.write_bytes(released)
        save.chmod(0o444)
        folder.chmod(folder_mode)
        record = store.resume()
        assert (len(seeds(store)), len(exported(folder)), store.options().felt) == (4, 25, "blue")
        record.match.stand()
        store.save(record)
        settle(store)
        assert ["Cannot save" in notice for notice in store.notices] == [True]
        assert contents(folder)[save.name] == released
        folder.chmod(0o755)
        save.chmod(0o644)
        store.save(record)
        assert (len(exported(folder)), len(store.notices)) == (26, 1)


@pytest.mark.parametrize("is_folder_deleted", [False, True])
@pytest.mark.parametrize("match", [finished(7), Match(7)], ids=["finished", "unfinished"])
def test_nothing_comes_back_after_the_save_is_deleted(
    match, is_folder_deleted, folder, save, open_store
):
    if is_folder_deleted and sys.platform == "win32":
        pytest.skip("Windows keeps a folder that is in use")
    store, record = open_store(), Record(match)
    store.save(record)
    shutil.rmtree(folder) if is_folder_deleted else save.unlink()
    store.save_options(language="de")
    store.save(record)  # as the table does whenever it is drawn again
    store.close()
    assert (exported(folder), open_store().resume(), open_store().resume(7)) == ([], None, None)


@pytest.mark.parametrize("is_deleted_first", [False, True])
def test_a_save_deleted_during_maintenance_does_not_become_the_new_saves_backup(
    is_deleted_first, folder, save, open_store, pause
):
    store_matches(folder, finished(7))
    store = open_store()
    if is_deleted_first:
        save.unlink()
    with pause("blackjack_gui.storage.spare.check") as reached:
        maintenance = store.tidy()
        reached()
        save.unlink(missing_ok=True)
        store.save(Record(finished(8)))
    maintenance.result()
    zero_header(save)
    assert seeds(store) == [8]


@pytest.fixture
def target(folder, save, tmp_path):
    """The real save, on another drive, with a link to it in the data folder."""
    store_matches(folder, finished(7))
    (tmp_path / "drive").mkdir()
    target = save.rename(tmp_path / "drive" / "mine.db")
    with suppress(OSError):
        save.symlink_to(target)
    if not save.is_symlink():
        pytest.skip("this user may not make links")
    return target


def test_a_links_target_is_mended(target, folder, save, open_store):
    zero_header(target)
    store = open_store()
    assert (seeds(store), save.is_symlink(), names(target.parent)) == ([7], True, {"mine.db"})
    store.save(Record(finished(8)))
    assert b"SQLite" in target.read_bytes()[:6]
    assert {row["seed"] for row in exported(folder)} == {"7", "8"}


def test_a_link_and_its_backup_stay_while_the_target_is_away(target, save, spare, open_store):
    away, backup = target.rename(target.with_name("away")), spare.read_bytes()
    store, record = open_store(), Record(Match(8))
    play(store, record, hands=2)
    settle(store)
    assert (save.is_symlink(), target.exists(), spare.read_bytes()) == (True, False, backup)
    assert ["link to a file that is not there" in notice for notice in store.notices] == [True]
    away.rename(target)
    play(store, record, hands=1)
    assert (seeds(store), list(store.troubles)) == ([7, 8], [])
