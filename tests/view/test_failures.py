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
from blackjack_gui.storage import Store
from blackjack_gui.view.commands import Id

from ..helpers import finished
from ..process import run
from ..storage.history import exported, store_matches
from .player import CTRL

PAGES = Id.STATISTICS, Id.REVIEW, Id.CHART, Id.RULES, Id.FIVE_RULES, Id.PAST_MATCHES


def open_and_close(player, name):
    player.run(name)
    player.wait_until((player.dialog or player.page).winfo_viewable)
    player.press("Escape")


@pytest.mark.slow
def test_a_closed_page_or_dialog_gives_its_pictures_back_at_once(launch, folder):
    store_matches(folder, *map(finished, range(6)))
    player = launch()
    pictures = set(player.root.image_names())
    gc.disable()
    try:
        for name in (*PAGES, Id.PLAY_SEED):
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
        for name in (*PAGES, Id.PLAY_SEED):
            open_and_close(player, name)
        for choice in (("Options", "Blue"), ("Options", "Large"), ("Options", "Deutsch")):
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
        from blackjack_gui.storage import summaries
        from blackjack_gui.view.commands import Id
        gc.disable()
        window.commands.run(window.commands[Id.RULES])
        window.go_back()
        read = summaries.read
        summaries.read = lambda *all: (time.sleep(0.4), gc.collect(), read(*all))[2]
        window.commands.run(window.commands[Id.STATISTICS])
        root.after(1, lambda: window.commands.run(window.commands[Id.QUIT]))
    """
    result = run("--data-dir", folder, "--speed", "off", when_open=script)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("name", [Id.STATISTICS, Id.PAST_MATCHES])
@pytest.mark.slow
def test_a_long_count_shows_its_progress_and_can_be_cancelled(launch, monkeypatch, name):
    player, ended = launch(seed=7), threading.Event()

    def stuck_at_two_fifths(_store, on_progress):
        try:
            while not ended.wait(0.005):
                on_progress(0.4)
        finally:
            ended.set()

    monkeypatch.setattr(Store, "count", stuck_at_two_fifths)
    player.is_patient = False
    player.run(name)
    player.wait(0.3)
    assert player.sees("being counted", "40%")
    player.click("Cancel")
    assert (ended.wait(30), player.page, player.sees("You have 16")) == (True, None, True)


@pytest.mark.slow
def test_an_error_in_the_maintenance_is_logged_and_play_goes_on(launch, folder, monkeypatch):
    player = launch(seed=7, speed="off")
    player.root.report_callback_exception = player.games_error_handler
    with monkeypatch.context() as patch:
        patch.setattr(Store, "back_up", lambda *_: 1 / 0)
        player.press(*"sd" * 8, "s")
    assert player.sees("Something went wrong")
    player.dialog.destroy()
    player.click("New match")
    assert player.table.hand == 1
    assert (folder / "blackjack-duel.log").read_text("utf-8").count("ZeroDivisionError") == 1


def test_a_page_that_fails_to_draw_leaves_the_table_in_play(launch, monkeypatch):
    monkeypatch.setattr("blackjack_gui.view.pages.how_to_play.HowToPlay.paint", lambda *_: 1 / 0)
    player = launch(seed=7)
    player.root.report_callback_exception = player.games_error_handler
    player.press("F1")
    assert player.sees("Something went wrong")
    player.dialog.destroy()
    player.click("Stand")
    assert player.table.points == 4


@pytest.mark.parametrize("geometry", ["1100x750", "1900x1040"])
@pytest.mark.slow
def test_a_missing_card_gets_one_message_and_the_game_stays(
    launch, tmp_path, monkeypatch, geometry
):
    from blackjack_gui.view.drawing import art

    shutil.copytree(asset("cards"), tmp_path / "cards", ignore=shutil.ignore_patterns("5S.png"))
    shutil.copytree(asset("marks"), tmp_path / "marks")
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
    player, closed = launch(seed=7), []
    monkeypatch.setattr("blackjack_gui.view.window.close", closed.append)
    with closing(sqlite3.connect(folder / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.click("Stand")
        assert player.sees("another program")
        for _ in range(2):
            player.root.tk.call(player.root.protocol("WM_DELETE_WINDOW"))
        assert (player.sees("1 hand is not saved"), closed) == (True, [])
        player.click("Keep playing")
        assert player.dialog is None
    player.click("Deal")
    assert not player.sees("another program")
    player.press("q", state=CTRL)
    assert (closed, len(exported(folder)) > 0) == ([player.root], True)
