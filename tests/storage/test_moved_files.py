"""What people do to the save: delete it, copy it, replace it, and keep it behind a link."""

import shutil
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from blackjack_gui import language
from blackjack_gui.model import Match
from blackjack_gui.storage import Record

from ..helpers import finished
from .faults import other_save, zero
from .history import (
    ANSWER,
    BOTH,
    answers,
    hands_in,
    hands_in_file,
    hands_of,
    names,
    play,
    running,
    seeds,
    store_matches,
    told,
)


@pytest.fixture
def kept(folder):
    return folder / "games-kept-1.sqlite3"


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


def test_a_deleted_save_comes_back_with_a_notice(folder, save):
    store_matches(folder, finished(7), finished(8))
    save.unlink()
    with running(folder) as history:
        assert history.resume().match.seed == 8
        (notice,) = told(history)
    assert "come back from its backup. To start afresh, use Clear history" in notice
    assert (hands_in(folder), names(folder)) == (hands_of(finished(7), finished(8)), BOTH)


def test_a_deleted_save_is_not_said_to_have_come_back_from_a_useless_backup(
    folder, save, backup, launch
):
    store_matches(folder, finished(7))
    save.unlink()
    zero(backup)
    (notice,) = told(launch())
    assert ("come back" in notice, "may be missing" in notice) == (False, True)


def test_a_save_deleted_just_before_quit_comes_back_with_the_match_on_the_table(
    folder, save, launch
):
    store_matches(folder, finished(7))
    with running(folder) as history:
        played = play(history, Record(Match(8)), hands=3)
        save.unlink()
    assert hands_in_file(save) == hands_of(finished(7), played.match)
    assert ["was missing" in notice for notice in told(launch())] == [True]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a folder that is in use")
def test_a_folder_that_is_deleted_in_play_comes_back_with_the_match(folder, launch):
    played = play(history := launch(), Record(Match(7)), hands=2)
    shutil.rmtree(folder)
    play(history, played, hands=1)
    assert hands_in(folder) == hands_of(played.match)


@pytest.mark.slow
def test_a_copy_put_in_place_opens_and_what_it_replaced_can_be_put_back(folder, save, kept):
    ours = finished(7), finished(8), finished(9)
    store_matches(folder, *ours)
    save.write_bytes(other_save(folder, finished(20)))
    with running(folder) as history:
        assert (seeds(history), [str(kept) in each for each in told(history)]) == ([20], [True])
    kept.replace(save)
    with running(folder) as history:
        assert [str(kept) in notice for notice in told(history)] == [True]
    assert (hands_in(folder), hands_in_file(kept)) == (hands_of(*ours), hands_of(finished(20)))


def test_a_match_played_while_the_save_was_moved_away_is_kept(folder, save, kept, launch):
    store_matches(folder, finished(7))
    away = save.rename(folder.with_name("away"))
    with running(folder) as history:
        play(history, Record(Match(8)))
        told(history)
    away.replace(save)
    assert [str(kept) in notice for notice in told(launch())] == [True]
    assert hands_in_file(kept) == hands_of(finished(7), finished(8))


def test_drill_answers_alone_are_worth_keeping(folder, save, kept, launch):
    store_matches(folder, finished(7))
    earlier = save.read_bytes()
    with running(folder) as history:
        history.save_answer(ANSWER)
    save.write_bytes(earlier)
    history = launch()
    assert len(told(history)) == 1
    kept.replace(save)
    assert answers(history) == [ANSWER]


@pytest.mark.parametrize(("seed", "notices"), [(7, 0), (1, 1)], ids=["dealt", "a Blackjack"])
def test_a_hand_that_was_only_dealt_is_not_worth_a_notice(seed, notices, folder, save, launch):
    store_matches(folder, Match(seed))
    save.write_bytes(other_save(folder, finished(20)))
    assert len(told(launch())) == notices


@pytest.mark.parametrize("is_backed_up_first", [False, True])
def test_news_that_a_quick_quit_would_hide_is_told_once_at_the_next_launch(
    is_backed_up_first, folder, save, kept
):
    store_matches(folder, finished(7))
    save.write_bytes(other_save(folder, finished(20)))
    with running(folder) as history:
        if is_backed_up_first:
            history.maintain(lambda _share: None)
    for expected in ([True], []):
        with running(folder) as history:
            assert [str(kept) in notice for notice in told(history)] == expected


def test_news_from_the_launch_is_told_in_the_language_that_the_save_then_gives(
    folder, save, launch, monkeypatch
):
    store_matches(folder, finished(7))
    save.unlink()
    history = launch()
    monkeypatch.setattr(language._catalogue, "gettext", str.upper)
    assert [notice.isupper() for notice in history.take_news()] == [True]


def test_a_copy_put_in_place_during_play_gains_the_match_on_the_table(folder, save, launch):
    played = play(history := launch(), Record(Match(7)), hands=2)
    save.write_bytes(other_save(folder, finished(20), finished(21)))
    play(history, played, hands=1)
    assert hands_in(folder) == hands_of(finished(20), finished(21), played.match)


def test_a_copy_in_which_the_match_on_the_table_went_further_does_not_get_it_twice(folder, save):
    with running(folder) as history:
        play(history, Record(Match(7)), hands=2)
        save.write_bytes(other_save(folder, finished(7)))
    assert hands_in(folder) == hands_of(finished(7))


def test_the_save_alone_has_every_move_even_during_play(save, launch):
    played = play(launch(), Record(Match(7)), hands=3)
    assert hands_in_file(save) == hands_of(played.match)


def test_a_links_target_is_mended(target, folder, save, launch):
    zero(target)
    launch().save(Record(finished(8)))
    assert (save.is_symlink(), names(target.parent)) == (True, {"mine.db"})
    assert hands_in_file(target) == hands_of(finished(7), finished(8))


def test_a_link_and_its_backup_stay_while_the_target_is_away(target, save, backup, launch):
    away, before = target.rename(target.with_name("away")), backup.read_bytes()
    played = play(history := launch(), Record(Match(8)), hands=2)
    assert ["link to a file that is not there" in notice for notice in told(history)] == [True]
    assert (save.is_symlink(), target.exists(), backup.read_bytes()) == (True, False, before)
    away.rename(target)
    play(history, played, hands=1)
    assert (seeds(history), told(history)) == ([7, 8], [])


@pytest.mark.parametrize(("refusals", "notices"), [(1, 0), (99, 1)], ids=["briefly", "for good"])
def test_a_backup_that_windows_will_not_replace_while_it_is_open_stays_whole(
    refusals, notices, folder, save, backup, launch, monkeypatch
):
    store_matches(folder, finished(7))
    (history := launch()).save(Record(finished(8)))
    replace, errors = Path.replace, [PermissionError(13, "Access is denied")] * refusals

    def as_on_windows(draft, target):
        if errors:
            raise errors.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr("time.sleep", lambda _seconds: None)
    assert ["Cannot keep a backup" in notice for notice in told(history)] == [True] * notices
    assert {seed for seed, *_cards in hands_in_file(backup)} == ({7} if notices else {7, 8})
    assert not list(folder.glob("*.part"))
