import sys

import pytest

from blackjack_gui.coach import play_by_advice
from blackjack_gui.model import Match

from ..helpers import LOSE, PUSH, WIN, finished
from ..storage.history import exported, store_matches

DIALOGS = [
    ("Game", "New match"),
    ("Game", "Play a seed…"),
    ("History", "Review this match"),
    ("History", "Statistics"),
    ("History", "Past matches"),
    ("History", "Clear history…"),
    ("Help", "Rules"),
    ("Help", "Luck and fairness"),
    ("Help", "About Blackjack Duel"),
]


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


def test_a_click_on_the_table_leaves_the_keyboard_with_the_dialog(launch):
    player = launch(WIN)
    player.press("F1")
    player.wait_until(lambda: player.root.focus_get() is player.buttons()["Close"])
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
    game = player.menu("Game")
    keys = [game.entrycget(name, "accelerator") for name in ("Hit", "Stand", "Deal", "Hint")]
    assert keys == ["H", "S", "D", "C"]
    player.press("F1")
    assert player.says("stands on any 17")


def test_a_bad_seed_is_named_and_a_good_one_is_played(launch):
    player = launch(seed=7)
    player.choose("Game", "Play a seed…")
    player.press("h", "Return")
    assert player.says('"h" is not a seed')
    assert len(player.table.player) == 2
    player.press("BackSpace", "4", "comma", "2", "Return")
    assert (player.dialog, player.table.seed) == (None, 42)


def test_review_shows_each_mistake_and_plays_the_seed_again(launch):
    player = launch(f"{LOSE} / 2S 10H 3D 7C", seed=5)
    player.play_to_the_end()
    player.click("Review")
    assert {"You lost the match in 5 hands", "best moves: 3 of 5", "Hand 2"} <= {*player.texts()}
    assert player.says("Hit was better: cost")
    player.click("Next mistake")
    assert player.says("Hand 4")
    player.click("Next")
    assert {"Hand 5", "Best move"} <= {*player.texts()}
    player.click("Play this seed again")
    assert (player.table.seed, player.table.hand, player.table.points) == (5, 1, 5)


def test_the_figures_that_review_shows_add_up(launch):
    player = launch(seed=7)
    player.play_to_the_end()
    player.click("Review")
    texts = player.texts()
    captions = "chance at the start", "cost of mistakes", "bad luck", "result"
    shown = (texts[texts.index(caption) - 1] for caption in captions)
    start, cost, luck, end = (float(each.strip("=%").replace("− ", "-")) for each in shown)
    assert (start, end, cost < 0) == (37.1, 0, True)
    assert start + cost + luck == pytest.approx(end)


def test_review_of_150_hands_with_no_mistakes_follows_a_click_on_the_graph(launch):
    player = launch(" / ".join([PUSH] * 29 + [WIN]))
    while player.table.points != 10:
        player.controller.deal()
        player.controller.stand()
    player.click("Review")
    assert player.says("You won the match in 150 hands")
    assert player.says("You made no mistakes.")
    assert "Next mistake" not in player.enabled()
    graph = player.widget("Canvas")
    player.click_at(graph.winfo_width() - 2, graph.winfo_height() * 0.4, graph)
    assert player.says("Hand 150")


def test_statistics_say_something_useful_with_no_games(launch):
    player = launch(seed=7)
    player.choose("History", "Statistics")
    assert player.says("perfect play wins 37% of matches")


def test_statistics_lead_to_past_matches_and_those_to_review(launch, folder):
    store_matches(folder, finished(7, hit_below=0), play_by_advice(7), Match(7))
    player = launch()
    player.choose("History", "Statistics")
    assert {"0 won, 1 lost", "9 played"} <= {*player.texts()}
    player.click("Past matches")
    listed = player.widget("Treeview")
    results = [listed.set(row, "Result") for row in listed.get_children()]
    assert ("replay, not counted" in results[0], results[1]) == (True, "Lost")
    player.press("Down", "Return")
    assert player.says("You lost the match in 9 hands")
    player.click("Close", "Play again")
    assert (player.dialog, player.table.seed, player.table.hand) == (None, 7, 1)


def test_clearing_the_history_asks_first(launch, folder):
    store_matches(folder, finished(1))
    player = launch(seed=7)
    for answer, has_history in (("Cancel", True), ("Clear history", False)):
        player.choose("History", "Clear history…")
        player.click(answer)
        assert bool(exported(folder)) == has_history


@pytest.mark.parametrize(("name", "said"), [("a.csv", "Wrote 1 hand"), ("no/a.csv", "Could not")])
def test_the_menu_exports_the_history_or_says_why_not(launch, tmp_path, monkeypatch, name, said):
    monkeypatch.setattr("tkinter.filedialog.asksaveasfilename", lambda **_: str(tmp_path / name))
    player = launch(seed=7)
    player.click("Stand")
    player.choose("History", "Export as CSV…")
    player.wait_until(lambda: "Close" in player.enabled())
    assert player.says(said)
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
            root.after(10, close_then_cancel)

    close_then_cancel()
    player.choose("History", "Export as CSV…")
    assert (root.winfo_exists(), root.protocol("WM_DELETE_WINDOW")) == (True, on_close)


def test_a_damaged_save_is_mentioned_without_blocking_play(launch, folder):
    folder.mkdir()
    (folder / "games.sqlite3").write_text("garbage " * 99)
    player = launch(seed=7)
    assert player.says("The save file was damaged")
    player.click("Stand", "OK")
    assert (player.table.points, player.says("damaged")) == (4, False)
