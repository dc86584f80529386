"""The short questions and messages, which are windows of their own."""

import sys
import threading

import pytest

from blackjack_gui.storage import Store

from ..helpers import WIN, finished
from ..storage.history import exported, store_matches

DIALOGS = [
    ("Game", "New match"),
    ("Game", "Play a match number…"),
    ("History", "Clear history…"),
    *[("Help", "About Blackjack Duel")] * (sys.platform != "darwin"),
]


@pytest.mark.slow
def test_every_dialog_takes_the_keyboard_and_gives_it_back_on_escape(launch, folder):
    store_matches(folder, finished(1))
    player = launch(seed=7)
    player.click("Stand")
    for item in DIALOGS:
        player.choose(*item)
        player.press("d")
        assert (player.dialog is not None, player.table.hand) == (True, 1), item
        player.press("Escape")
        assert player.dialog is None, item
    player.press("d")
    assert player.table.hand == 2


def test_a_hidden_dialog_lets_go_so_that_the_game_can_be_restored(launch):
    player = launch(WIN)
    player.choose("Game", "New match")
    player.wait_until(player.root.grab_current)
    player.dialog.withdraw()
    player.wait_until(lambda: not player.root.grab_current())
    player.dialog.deiconify()
    assert player.wait_until(player.root.grab_current) is player.dialog


def test_a_click_on_the_table_leaves_the_keyboard_with_the_dialog(launch):
    player = launch(WIN)
    player.choose("Game", "New match")
    player.wait_until(lambda: player.focused() == "New match")
    player.canvas.focus_force()  # these two are what a window manager does
    player.root.tk.call(player.root.protocol("WM_TAKE_FOCUS"))
    player.press("Escape")
    assert player.dialog is None


def test_a_new_match_asks_first_during_a_match(launch):
    player = launch(seed=7)
    player.choose("Game", "New match")
    player.click("Keep playing")
    assert player.table.seed == 7
    player.choose("Game", "New match")
    player.click("New match")
    assert player.table.seed != 7


def test_the_menus_show_their_keys_and_f1_shows_the_rules(launch):
    player = launch(WIN)
    game = player.menus()["Game"]
    keys = [
        game.entrycget(name, "accelerator").strip() for name in ("Hit", "Stand", "Deal", "Hint")
    ]
    assert keys == ["H", "S", "D", "C"]
    player.press("F1")
    assert player.sees("until reaching 17")


def test_a_bad_seed_is_named_and_a_good_one_is_played(launch):
    player = launch(seed=7)
    player.choose("Game", "Play a match number…")
    player.press("h", "Return")
    assert player.sees('"h" is not a match number')
    assert len(player.table.player) == 2
    player.press("BackSpace", "4", "comma", "2", "Return")
    assert (player.dialog, player.table.seed) == (None, 42)


def test_clearing_the_history_asks_first(launch, folder):
    store_matches(folder, finished(1))
    player = launch(seed=7)
    for answer, has_history in (("Cancel", True), ("Clear history", False)):
        player.choose("History", "Clear history…")
        player.click(answer)
        assert bool(exported(folder)) == has_history


@pytest.mark.parametrize(("name", "said"), [("a.csv", "Wrote 1 hand"), ("no/a.csv", "Could not")])
@pytest.mark.slow
def test_the_menu_exports_the_history_or_says_why_not(launch, tmp_path, monkeypatch, name, said):
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(tmp_path / name))
    player = launch(seed=7)
    player.click("Stand")
    player.root.report_callback_exception = player.games_error_handler
    player.choose("History", "Export as CSV…")
    assert player.sees(said)
    assert (tmp_path / name).exists() == said.startswith("Wrote")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the system's chooser blocks closing")
def test_the_game_cannot_be_closed_under_the_file_chooser(launch):
    player = launch(seed=7)
    root, on_close = player.root, player.root.protocol("WM_DELETE_WINDOW")

    def close_then_cancel():
        if root.tk.call("grab", "current"):
            root.tk.call(root.protocol("WM_DELETE_WINDOW"))
            root.tk.eval("eval [wm protocol [grab current] WM_DELETE_WINDOW]")
        else:
            root.tk.call("after", 10, root.register(close_then_cancel))

    close_then_cancel()
    player.choose("History", "Export as CSV…")
    assert (root.winfo_exists(), root.protocol("WM_DELETE_WINDOW")) == (True, on_close)


def test_the_history_can_be_exported_twice(launch, tmp_path, monkeypatch):
    player = launch(seed=7)
    for file in (tmp_path / "a.csv", tmp_path / "b.csv"):
        monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda to=file, **_: str(to))
        player.choose("History", "Export as CSV…")
        assert player.sees(file.name)
        player.click("Close")


@pytest.mark.slow
def test_a_damaged_save_is_mentioned_without_blocking_play(launch, folder):
    folder.mkdir()
    (folder / "games.sqlite3").write_text("garbage " * 99)
    player = launch(seed=7)
    assert player.sees("The save was damaged")
    player.click("Stand", "OK")
    assert (player.table.points, player.sees("damaged")) == (4, False)


@pytest.mark.parametrize("is_cancelled", [False, True])
@pytest.mark.slow
def test_a_long_export_shows_its_progress_and_can_be_cancelled(launch, monkeypatch, is_cancelled):
    release, ended = threading.Event(), threading.Event()

    def stuck_at_two_fifths(_store, _file, on_progress):
        try:
            while not release.wait(0.005):
                on_progress(0.4)
            return 1234
        finally:
            ended.set()

    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: "a.csv")
    monkeypatch.setattr(Store, "export", stuck_at_two_fifths)
    player = launch(seed=7)
    player.is_patient = False
    player.choose("History", "Export as CSV…")
    player.wait(0.3)
    assert player.sees("Writing a.csv…", "40%")
    player.click("Cancel") if is_cancelled else release.set()
    player.rest()
    assert ended.wait(30)
    assert player.sees("You have 16" if is_cancelled else "Wrote 1234 hands to a.csv.")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the chooser is the system's")
def test_the_file_chooser_is_in_our_colours_whatever_the_desktop_asks_for(launch, home):
    from blackjack_gui.view.drawing import theme

    (home / ".Xdefaults").write_text("*foreground: #fcfcfc\n*background: #2a2e32\n")
    player, seen = launch(seed=7), []
    root = player.root

    def look_then_cancel():
        files = f"{root.tk.eval('grab current')}.contents.icons.cHull.canvas"
        if root.tk.eval(f"winfo exists {files}") == "1" and root.tk.eval(
            f"{files} find withtag text"
        ):
            seen.extend(
                [root.tk.eval(f"{files} {ask}") for ask in ("cget -bg", "itemcget text -fill")]
            )
            root.tk.eval("eval [wm protocol [grab current] WM_DELETE_WINDOW]")
        else:
            root.tk.call("after", 10, root.register(look_then_cancel))

    (home / "a folder").mkdir()
    root.tk.call("after", 10, root.register(look_then_cancel))
    player.choose("History", "Export as CSV…")
    assert seen == [theme.PANEL, theme.PAPER]


def test_a_notice_replaces_an_earlier_one_that_says_the_same(launch):
    player = launch(WIN)
    for message in ("The disk is full.", "The file is busy.", "The disk is full."):
        player.window.notify(message)
    player.rest()
    assert [player.texts().count(each) for each in ("The disk is full.", "The file is busy.")] == [
        1,
        1,
    ]


def test_an_error_is_told_and_play_goes_on_even_if_no_dialog_can_open(launch, monkeypatch):
    monkeypatch.setattr("blackjack_gui.view.dialogs.dialog.Dialog.show", lambda *_: 1 / 0)
    player = launch(seed=7)
    player.root.report_callback_exception = player.games_error_handler
    player.choose("Game", "New match")
    assert player.dialog is None
    assert player.sees("Something went wrong")
    player.click("Stand")
    assert player.table.points == 4


def test_play_goes_on_after_a_dialog_fails_to_open(launch, monkeypatch):
    monkeypatch.setattr("blackjack_gui.view.dialogs.questions._yes", lambda *_: 1 / 0)
    player = launch(seed=7)
    player.root.report_callback_exception = player.games_error_handler
    player.choose("Game", "New match")
    assert player.sees("Something went wrong")
    assert player.root.grab_current() is player.dialog
    player.dialog.destroy()
    player.click("Stand")
    assert player.table.points == 4


def test_speech_can_be_switched_in_a_dialog(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    player = launch(WIN)
    player.choose("Game", "New match")
    player.press("F2")
    assert player.controller.options.speech
