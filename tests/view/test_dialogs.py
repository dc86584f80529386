import gc
import sys
import threading

import pytest

from blackjack_gui.coach import play_by_advice, review
from blackjack_gui.model import Match, parse_stacks
from blackjack_gui.storage import Store

from ..helpers import LOSE, PUSH, WIN, finished
from ..storage.history import exported, store_matches

DIALOGS = [
    ("Game", "New match"),
    ("Game", "Play a match number…"),
    ("History", "Review"),
    ("History", "Statistics"),
    ("History", "Past matches"),
    ("History", "Clear history…"),
    ("Help", "How to play"),
    ("Help", "Luck and fairness"),
    ("Help", "Keys"),
    ("Learn", "Five rules for winning"),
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


@pytest.mark.slow
def test_every_picture_in_every_dialog_stays_during_a_deal_and_a_garbage_collection(launch, folder):
    store_matches(folder, *map(finished, range(1, 6)))
    player = launch(seed=7)
    player.click("Stand")
    player.is_patient = False
    for item in (DIALOGS[2], DIALOGS[3], ("Help", "How to play")):
        player.choose(*item)
        player.wait_until(player.dialog.winfo_viewable)
        player.wait_until(player.focused)
        before = player.pixels()
        player.controller.deal()
        player.rest()
        gc.collect()
        player.dialog.canvas.configure(cursor="")  # repaints it all
        assert player.pixels() == before, item
        player.press("Escape")


def test_a_dialog_can_be_enlarged_and_its_words_grow_with_it(launch):
    from .sight import words_in

    player = launch(WIN)
    player.choose("Game", "New match")
    before = [words.size for words, _ in words_in(player.dialog)]
    player.resize(player.dialog.winfo_width() * 3 // 2, player.dialog.winfo_height() * 3 // 2)
    assert [words.size for words, _ in words_in(player.dialog)] == pytest.approx(
        [1.5 * each for each in before], abs=2
    )
    assert player.sees("It will not count as a loss")


def test_a_hidden_dialog_lets_go_so_that_the_game_can_be_restored(launch):
    player = launch(WIN)
    player.press("F1")
    player.wait_until(player.root.grab_current)
    player.dialog.withdraw()
    player.wait_until(lambda: not player.root.grab_current())
    player.dialog.deiconify()
    assert player.wait_until(player.root.grab_current) is player.dialog


def test_the_rules_define_the_games_words_and_fit_the_smallest_window(launch):
    player = launch(WIN)
    player.resize(720, 500)
    player.press("F1")
    assert player.sees(
        "Hit to take", "Stand to keep", "is a bust", "called a push", "a soft hand", "hole card"
    )
    assert (player.dialog.winfo_width() <= 720, player.dialog.winfo_height() <= 500) == (True, True)


def test_the_page_of_keys_lists_every_command_that_has_one(launch):
    from blackjack_gui.view.desktop.keys import label

    player = launch(WIN)
    player.choose("Help", "Keys")
    texts = player.texts()
    for command in player.window.commands.with_keys():
        assert texts[texts.index(label(command.key)) + 1] == command.text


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


@pytest.mark.slow
def test_review_shows_each_mistake_and_the_arrows_go_from_hand_to_hand(launch):
    player = launch(f"{LOSE} / 2S 10H 3D 7C", seed=5)
    player.play_to_the_end()
    player.click("Review")
    assert player.sees("You lost the match in 5 hands", "You got 3 of 5 choices right.")
    assert player.sees("Hand 2", "dealt face down", "5 against a 10", "Hitting was better.")
    assert player.sees("No card can bust you", "Crosses are mistakes")
    assert not any("%" in text for text in player.texts())
    assert player.enabled() == {"Next mistake", "Practise these hands", "Close"}
    player.click("Next mistake")
    assert player.sees("Hand 4")
    player.press("Right")
    assert player.sees("Hand 5", "You stood: the right move.")


@pytest.mark.parametrize(
    ("match", "said"),
    [
        (finished(31, hit_below=15), "This win was luck"),
        (finished(1, parse_stacks(WIN)), "The cards were kind"),
        (finished(1, parse_stacks(LOSE)), "The cards were unkind"),
        (finished(270101006), "Following the five rules wins this match"),
    ],
)
def test_review_says_whether_the_cards_were_kind(match, said):
    words = pytest.importorskip("blackjack_gui.words.review")
    assert words.the_cards(review(match)).startswith(said)


@pytest.mark.slow
def test_review_of_150_hands_with_no_mistakes_follows_a_click_on_the_graph(launch):
    player = launch(" / ".join([PUSH] * 29 + [WIN]), speed="off")
    while player.table.points != 10:
        player.controller.deal()
        player.controller.stand()
    player.click("Review")
    assert player.sees("You won the match in 150 hands")
    assert player.sees("A flawless match: 150 choices and no mistakes.")
    assert "Next mistake" not in player.enabled()
    player.click_at(975, 220)
    assert player.sees("Hand 150")


def test_statistics_say_something_useful_with_no_games(launch):
    player = launch(seed=7)
    player.choose("History", "Statistics")
    assert player.sees("Finish a hand, and this window starts to show")


def test_statistics_lead_to_past_matches_and_those_to_review(launch, folder):
    store_matches(folder, finished(7, hit_below=0), play_by_advice(7), Match(7))
    player = launch()
    player.choose("History", "Statistics")
    assert player.sees("0 won, 1 lost", "Lately you make 56 mistakes in 100 choices")
    player.click("Past matches")
    listed = player.widget("Treeview")
    results = [listed.set(row, "Result") for row in listed.get_children()]
    assert ("(replay)" in results[0], results[1]) == (True, "Lost")
    assert listed.set("0", "Your play") == "No mistakes"
    player.press("Down", "Return")
    assert player.sees("You lost the match in 9 hands")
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
    player.wait(0.5)
    assert player.sees("Writing a.csv…", "40%")
    player.click("Cancel") if is_cancelled else release.set()
    player.rest()
    assert ended.wait(30)
    assert player.sees("You have 16" if is_cancelled else "Wrote 1,234 hands to a.csv.")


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


def test_play_goes_on_after_a_dialog_fails_to_open(launch, monkeypatch):
    monkeypatch.setattr("blackjack_gui.view.dialogs.dialog.Dialog.open", lambda *_: 1 / 0)
    player = launch(seed=7)
    player.root.report_callback_exception = player.games_error_handler
    player.press("F1")
    assert player.sees("Something went wrong")
    assert player.root.grab_current() is player.dialog
    player.dialog.destroy()
    player.click("Stand")
    assert player.table.points == 4


def test_review_does_not_call_a_near_tie_a_mistake(launch):
    player = launch("9S 10H 7D 9C")
    player.click("Stand")
    player.press("r")
    assert player.sees("You stood: a close call.", "1 choice and no mistakes.")
    assert "Next mistake" not in player.enabled()


def test_speech_can_be_switched_in_a_dialog(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    player = launch(WIN)
    player.choose("Help", "How to play")
    player.press("F2")
    assert player.controller.options.speech
