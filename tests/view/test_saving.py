"""What the player sees when something happens to the save."""

from contextlib import closing

import pytest

from blackjack_gui.storage import files

from ..helpers import finished
from ..storage.faults import locked, no_room, other_save, zero
from ..storage.history import hands_in, hands_in_file, hands_of, store_matches
from .player import CTRL

pytestmark = pytest.mark.slow


@pytest.fixture
def save(folder):
    store_matches(folder, finished(6))
    return folder / "games.sqlite3"


@pytest.fixture
def closed(monkeypatch):
    """The windows that Quit has closed. They stay open for the test."""
    monkeypatch.setattr("blackjack_gui.view.window.close", (roots := []).append)
    return roots


def test_a_deleted_save_comes_back_with_a_notice_that_ok_takes_away(launch, save):
    save.unlink()
    player = launch()
    assert (player.table.seed, player.sees("has come back from its backup")) == (6, True)
    player.click("OK")
    assert not player.sees("backup")


def test_a_damaged_save_is_mended_and_the_notice_names_the_kept_file(launch, save):
    zero(save)
    player = launch()
    assert (player.table.seed, player.sees("games-damaged-1.sqlite3")) == (6, True)


def test_a_copy_put_in_place_opens_and_a_notice_names_what_it_replaced(launch, folder, save):
    save.write_bytes(other_save(folder, finished(20)))
    player = launch()
    assert player.table.seed == 20
    # The notice comes with the last timer, so a busy screen may not have drawn it yet.
    assert player.wait_until(lambda: player.sees("games-kept-1.sqlite3"))


def test_the_backup_is_renewed_after_each_match(launch, folder):
    launch(seed=7, speed="off").play_to_the_end()
    assert hands_in_file(folder / "games-spare.sqlite3") == hands_in(folder) != []


def test_quit_asks_once_about_a_waiting_hand_and_the_notice_goes_when_saving_works(
    launch, folder, save, closed
):
    player = launch(seed=7)
    with locked(save, "IMMEDIATE"):
        player.click("Stand")
        assert player.sees("another program is using it", "lost if you quit")
        for _ in range(2):
            player.root.tk.call(player.root.protocol("WM_DELETE_WINDOW"))
        assert (player.sees("1 hand is not saved."), closed) == (True, [])
        player.click("Keep playing")
        assert player.dialog is None
    player.click("Deal")
    assert not player.sees("another program")
    player.press("q", state=CTRL)
    assert (closed, hands_in(folder)[-1][0]) == ([player.root], 7)


def test_quit_asks_about_a_drill_answer_that_found_no_room(launch, save, closed):
    player = launch(seed=7)
    player.controller.start_drill()
    player.rest()
    with no_room():
        player.click("Stand")
        player.press("q", state=CTRL)
    assert (player.sees("1 drill answer is not saved."), closed) == (True, [])
    player.click("Quit")
    assert closed == [player.root]


def test_no_room_for_the_backup_and_then_for_a_move_gives_one_notice(launch, save):
    launch()  # which saves the window's place
    with no_room():
        player = launch()
        assert player.sees("Cannot keep a backup")
        player.controller.new_match(7)
    assert (player.sees("Cannot save"), player.sees("Cannot keep a backup")) == (True, False)


def test_clearing_waits_for_another_window_without_freezing_and_can_be_cancelled(
    launch, folder, save, monkeypatch
):
    from blackjack_gui.view.dialogs import dialog

    player, jobs, start = launch(seed=7), [], dialog.Job
    monkeypatch.setattr(dialog, "Job", lambda work: jobs.append(start(work)) or jobs[-1])
    player.is_patient = False
    with closing(files.lock(files.backup_of(save))):
        player.choose("History", "Clear history…")
        player.click("Clear history")
        player.wait(1)
        assert player.sees("being cleared")
        player.click("Cancel")
    assert jobs[0].wait(30)
    assert hands_in(folder) == hands_of(finished(6))


def test_an_error_in_the_maintenance_is_logged_and_play_goes_on(launch, folder, monkeypatch):
    player = launch(seed=7, speed="off")
    player.root.report_callback_exception = player.games_error_handler
    with monkeypatch.context() as patch:
        patch.setattr("blackjack_gui.storage.backup.renew", lambda *_: 1 / 0)
        while not player.controller.is_match_over:
            player.controller.stand()
            player.controller.deal()
            player.root.update()
        player.rest()
    assert player.sees("Something went wrong")
    assert (folder / "blackjack-duel.log").read_text("utf-8").count("ZeroDivisionError") == 1
