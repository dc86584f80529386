"""Threads, errors and saving, as the player meets them in the window."""

import gc
import shutil
import sqlite3
import threading
import tkinter as tk
from contextlib import closing

import pytest
from PIL import ImageTk

from blackjack_gui.resources import asset
from blackjack_gui.storage import claims, job
from blackjack_gui.view.commands import Id

from ..helpers import finished
from ..process import run
from ..storage.history import exported, store_matches
from .player import CTRL

DIALOGS = Id.STATISTICS, Id.REVIEW, Id.CHART, Id.RULES, Id.PAST_MATCHES, Id.PLAY_SEED


def open_and_close(player, name):
    player.window.commands.run(player.window.commands[name])
    player.rest()
    player.wait_until(player.dialog.winfo_viewable)
    player.press("Escape")


def test_a_closed_dialog_gives_its_pictures_back_at_once(launch, folder):
    store_matches(folder, *map(finished, range(6)))
    player = launch()
    pictures = set(player.root.image_names())
    gc.disable()
    try:
        for name in DIALOGS:
            open_and_close(player, name)
            assert set(player.root.image_names()) == pictures, name
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_collection_on_another_thread_finds_nothing_that_would_call_tk(
    launch, folder, monkeypatch
):
    store_matches(folder, *map(finished, range(6)))
    player, freed = launch(), []
    gc.collect()
    gc.disable()
    try:
        for name in DIALOGS:
            open_and_close(player, name)
        for choice in (("View", "Blue"), ("View", "Large"), ("Options", "Deutsch")):
            player.choose(*choice)
        player.window.notify("The disk is full.")
        player.click("OK")
        player.resize(800, 560)
        for kind in (tk.Image, tk.Variable, ImageTk.PhotoImage):
            monkeypatch.setattr(kind, "__del__", lambda each: freed.append(type(each)))
        (collector := threading.Thread(target=gc.collect)).start()
        collector.join()
        assert freed == []
    finally:
        gc.enable()


@pytest.mark.slow
def test_quitting_while_statistics_are_counted_ends_the_game(screen, folder):
    store_matches(folder, *map(finished, range(40)))
    script = """
        import gc, time
        from blackjack_gui.storage import Statistics
        from blackjack_gui.view.commands import Id
        from blackjack_gui.view.desktop.focus import top_dialog
        gc.disable()
        window.commands.run(window.commands[Id.RULES])
        top_dialog(root).close()
        read = Statistics.read
        Statistics.read = lambda db: (time.sleep(0.4), gc.collect(), read(db))[2]
        window.commands.run(window.commands[Id.STATISTICS])
        root.after(1, lambda: window.commands.run(window.commands[Id.QUIT]))
    """
    result = run("--data-dir", folder, "--speed", "off", when_open=script)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.slow
def test_clearing_waits_for_another_copy_without_freezing_and_can_be_cancelled(launch, folder):
    store_matches(folder, finished(1))
    player = launch(seed=7)
    player.is_patient = False
    with claims.turn(folder, job.unwatched):
        player.choose("History", "Clear history…")
        assert player.sees("damaged save files")
        player.click("Clear history")
        player.wait(1)
        assert player.sees("being cleared")
        player.click("Cancel")
    player.click("Stand")
    player.rest()
    assert len(exported(folder)) == len(finished(1).rounds) + 1


@pytest.mark.slow
def test_an_error_in_the_maintenance_is_logged_and_told_once(launch, folder, monkeypatch):
    monkeypatch.setattr("blackjack_gui.storage.tally_cache.rebuild", lambda *_, **__: 1 / 0)
    player = launch(seed=7, speed="off")
    assert player.sees("Something went wrong in saving")
    player.click("OK")
    player.play_to_the_end()
    assert not player.sees("Something went wrong")
    assert (folder / "blackjack-duel.log").read_text("utf-8").count("ZeroDivisionError") == 1


def test_an_error_of_ours_in_saving_a_move_does_not_stop_play(launch, folder, monkeypatch):
    player = launch(seed=7)
    monkeypatch.setattr("blackjack_gui.storage.record.write", lambda db, _: db.execute("SELEKT"))
    player.click("Stand")
    assert (player.table.points, player.sees("Something went wrong in saving")) == (4, True)
    assert not list(folder.glob("*damaged*"))
    player.press("q", state=CTRL)
    assert player.sees("1 hand that you played has not been saved")


@pytest.mark.parametrize("geometry", ["1100x750", "1900x1040"])
@pytest.mark.slow
def test_a_missing_card_gets_one_message_and_the_game_stays(
    launch, tmp_path, monkeypatch, geometry
):
    from blackjack_gui.view.drawing import art

    shutil.copytree(asset("cards"), tmp_path / "cards", ignore=shutil.ignore_patterns("5S.png"))
    shutil.copy(asset("chip.png"), tmp_path)
    monkeypatch.setattr(art, "asset", tmp_path.joinpath)
    art.face.cache_clear()
    player = launch("2S 10H 3D 7C 5S", geometry=geometry)
    player.root.report_callback_exception = player.games_error_handler
    player.click("Hit")
    assert player.sees("5S.png")
    player.dialog.destroy()
    player.click("Stand", "Deal")
    assert (player.dialog, player.table.hand, player.sees("You have 5")) == (None, 2, True)


@pytest.mark.slow
def test_quitting_with_unsaved_hands_asks_and_the_notice_goes_when_saving_works(
    launch, folder, monkeypatch
):
    monkeypatch.setattr("blackjack_gui.view.window._LAST_SAVE", 0.05)
    player, closed = launch(seed=7), []
    monkeypatch.setattr("blackjack_gui.view.window.close", closed.append)
    with closing(sqlite3.connect(folder / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.click("Stand")
        assert player.sees("Another program")
        for _ in range(2):
            player.root.tk.call(player.root.protocol("WM_DELETE_WINDOW"))
        assert (player.sees("1 hand that you played has not been saved"), closed) == (True, [])
        player.click("Keep playing")
        assert player.dialog is None
    player.click("Deal")
    assert not player.sees("Another program")
    player.press("q", state=CTRL)
    assert (closed, len(exported(folder)) > 0) == ([player.root], True)
