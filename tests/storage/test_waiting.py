"""While the save cannot be written, play goes on and waits in memory."""

import os
import sqlite3
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import MatchInUseError, Record, SaveError

from ..helpers import DATA, finished
from .faults import edit, locked, no_room
from .history import (
    ANSWER,
    LATER,
    answers,
    contents,
    exported,
    facts,
    hands_in,
    hands_of,
    play,
    running,
    seeds,
    store_matches,
    told,
    unwatched,
)

NOBODY = 65534


@contextmanager
def folder_of_an_ordinary_user():
    """Permissions do not bind root, as whom a container runs the tests."""
    is_root = hasattr(os, "setresuid") and os.geteuid() == 0
    with tempfile.TemporaryDirectory() as name:
        if is_root:
            os.chown(name, NOBODY, -1)
            os.setresuid(NOBODY, NOBODY, 0)
        try:
            yield Path(name)
        finally:
            if is_root:
                os.setresuid(0, 0, 0)


def test_with_no_room_quit_asks_about_all_that_waits_and_the_export_has_it(
    folder, tmp_path, launch
):
    store_matches(folder, finished(7))
    history, before = launch(), contents(folder)
    with no_room():
        played = play(history, Record(Match(77)), hands=2)
        history.save_answer(ANSWER)
        history.save_options(felt="wine")
        assert history.unsaved() == [
            "2 hands are not saved.",
            "1 drill answer is not saved.",
            "Your options are not saved.",
        ]
        assert ["lost if you quit" in notice for notice in told(history)] == [True]
        everything = hands_of(finished(7), played.match)
        assert history.export(tmp_path / "out.csv", unwatched) == len(everything)
        assert (seeds(history), answers(history), contents(folder)) == ([7, 77], [ANSWER], before)
    assert (history.unsaved(), told(history), hands_in(folder)) == ([], [], everything)
    assert (answers(launch()), launch().options_at_launch.felt) == ([ANSWER], "wine")


@pytest.mark.slow
def test_a_full_disk_is_named_and_what_was_saved_stays_whole(folder, launch, monkeypatch):
    def with_no_room_to_grow(file, connect=sqlite3.connect, **options):
        db = connect(file, **options)
        if str(file) != ":memory:":
            db.execute("PRAGMA max_page_count = 1").fetchall()
        return db

    store_matches(folder, finished(7))
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", with_no_room_to_grow)
        with running(folder) as history:
            for seed in range(100, 110):
                history.save(Record(finished(seed)))
            assert ["the disk is full" in notice for notice in told(history)] == [True]
    history = launch()
    assert (told(history), hands_in(folder)) == ([], hands_of(*map(finished, seeds(history))))
    assert seeds(history)[0] == 7


def test_quit_does_not_ask_about_a_hand_that_was_only_dealt_or_the_windows_place(folder, launch):
    with no_room():
        (history := launch()).save(Record(Match(7)))
        history.save_options(geometry="900x600+0+0")
        assert (bool(history.trouble), history.unsaved()) == (True, [])


@pytest.mark.parametrize("how", ["IMMEDIATE", "EXCLUSIVE"])
@pytest.mark.slow
def test_a_busy_file_is_not_taken_for_a_damaged_one_and_catches_up(how, folder, save, launch):
    store_matches(folder, finished(7))
    (history := launch()).save_answer(ANSWER)
    with locked(save, how):
        played = play(history, Record(Match(8)), hands=1)
        history.save_answer(LATER)
        assert answers(history)[-1] == LATER
        assert ["another program is using it" in each for each in told(history)] == [True]
    play(history, played, hands=1)
    assert (told(history), answers(history)) == ([], [ANSWER, LATER])
    assert hands_in(folder) == hands_of(finished(7), played.match)


def test_a_saved_match_is_not_started_again_while_the_file_is_busy(folder, save, launch):
    store_matches(folder, Match(6), Match(7))
    history = launch()
    with locked(save), pytest.raises(MatchInUseError, match="busy"):
        history.resume(6)
    assert history.resume(6).id == 1


def test_a_waiting_match_is_gone_on_with_and_is_the_one_left_on_the_table(folder, launch):
    store_matches(folder, finished(6))
    history = launch()
    with no_room():
        first = play(history, Record(Match(7)), hands=1)
        second = play(history, Record(Match(8)), hands=1)
        assert history.resume(7) is first
        play(history, first, hands=1)
    assert history.unsaved() == []
    assert hands_in(folder) == hands_of(finished(6), first.match, second.match)
    assert facts(history.resume().match) == facts(first.match)


def test_a_save_from_a_newer_version_is_left_untouched(folder, save):
    store_matches(folder, finished(7))
    edit(save, "PRAGMA user_version = 99")
    newer = contents(folder)
    with running(folder) as history:
        assert history.resume() is None
        play(history, Record(Match(9)))
        assert [match.seed for match in history.progress().matches] == [9]
        assert ["newer version" in notice for notice in told(history)] == [True]
        with pytest.raises(SaveError, match="newer version"):
            history.clear(unwatched)
        assert history.unsaved() == [f"{len(finished(9).rounds)} hands are not saved."]
    assert contents(folder) == newer


def test_a_folder_that_cannot_be_made_gives_one_notice(folder, launch):
    folder.write_text("a file in the way")
    play(history := launch(), Record(Match(7)))
    assert (["Cannot save" in each for each in told(history)], seeds(history)) == ([True], [7])


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows folder has no such mode")
@pytest.mark.parametrize("folder_mode", [0o755, 0o555], ids=["file", "file and folder"])
@pytest.mark.parametrize("sample", ["save-v1.sqlite3", "save-v3.sqlite3"])
def test_a_read_only_save_is_read_and_saves_as_soon_as_it_may(sample, folder_mode, tmp_path):
    released = (DATA / sample).read_bytes()
    store_matches(tmp_path, finished(7))  # which loads all that the ordinary user may not read
    with folder_of_an_ordinary_user() as folder:
        (save := folder / "games.sqlite3").write_bytes(released)
        save.chmod(0o444)
        folder.chmod(folder_mode)
        with running(folder) as history:
            hands = len(exported(folder))
            (played := history.resume()).match.stand()
            history.save(played)
            assert ["it is read-only" in notice for notice in told(history)] == [True]
            assert (contents(folder), hands > 20) == ({save.name: released}, True)
            folder.chmod(0o755)
            save.chmod(0o644)
            assert (history.unsaved(), len(exported(folder))) == ([], hands + 1)
