"""Clicks and keys: each real one counts, and none makes a move that was not meant."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from blackjack_gui.view.commands import Id
from blackjack_gui.view.desktop import keys

from ..conftest import skip_window_test
from ..helpers import DEALER_DRAWS, LOW_CARDS, WIN
from ..process import run
from .player import CTRL
from .screens import other_screen

pytestmark = pytest.mark.slow

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="it needs X11")


@pytest.mark.parametrize("speed", ["off", "fast", "normal", "slow"])
def test_a_double_click_on_hit_takes_one_card(launch, speed):
    player = launch(LOW_CARDS, speed=speed)
    player.is_patient = False
    player.click("Hit")
    for _ in range(7):  # a second click at any moment up to 490 ms
        player.wait(0.07)
        assert "Hit" not in player.enabled()
        player.click("Hit")
    player.rest()
    assert (len(player.table.player), "Hit" in player.enabled()) == (3, True)


def test_later_clicks_do_not_keep_hit_disabled_for_longer(launch):
    player = launch(LOW_CARDS, speed="off")
    player.is_patient = False
    player.click("Hit")
    player.wait(0.4)
    player.click("Hint")
    player.wait(0.11)
    assert "Hit" in player.enabled()


def test_a_live_button_acts_however_soon_after_another(launch):
    player = launch("5S 10H 6D 8C 2S 7S", speed="off")
    player.is_patient = False
    player.press("s", "d", "h", "s")
    player.click("Deal", "Hit", "Stand")
    assert [len(hand.player.cards) for hand in player.controller.review().hands] == [2, 3, 3]


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
@pytest.mark.parametrize("key", ["h", "space"])
def test_a_key_held_for_two_seconds_takes_one_card(launch, monkeypatch, key, system):
    player = launch(LOW_CARDS, speed="off")
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=system))
    repeat = ("<KeyRelease>", "<KeyPress>") if system == "linux" else ("<KeyPress>",)
    player.buttons()["Hit"].focus_set()
    player.key_event("<KeyPress>", 1000, keysym=key)
    for moment in range(1500, 3000, 40):
        for kind in repeat:
            player.key_event(kind, moment, keysym=key)
    player.key_event("<KeyRelease>", 3000, keysym=key)
    assert len(player.table.player) == 3
    player.key_event("<KeyPress>", 3010, keysym=key)
    assert len(player.table.player) == 4


@on_x11
def test_a_key_counts_again_though_its_release_was_lost_with_the_page_that_it_closed(launch):
    """X11 addresses a key to the page under the pointer, and Tk drops it if that has gone."""
    player = launch(WIN)
    player.run(Id.FIVE_RULES)
    player.click("The chart")
    for moment in (1000, 1300):
        player.key_event("<KeyPress>", moment, keysym="Escape")
    assert player.page is None


def test_h_hits_in_either_case_but_not_with_control(launch):
    player, held = launch(LOW_CARDS), []
    for key, state in (("h", 4), ("h", 0), ("H", 0), ("h", 2)):  # 2 is Caps Lock
        player.press(key, state=state)
        held.append(len(player.table.player))
    assert held == [2, 3, 4, 5]


@on_x11
@pytest.mark.parametrize(
    ("layout", "done"),
    [
        (["ru"], "stood asked quit"),
        (["gr"], "stood asked quit"),
        (["us", "-variant", "dvorak"], ""),
    ],
    ids=["Russian", "Greek", "Dvorak"],
)
def test_a_key_goes_by_its_letter_or_else_by_its_place(screen, layout, done):
    """Presses the keys that lie where an English keyboard has S, Ctrl+N and Ctrl+Q."""
    if not shutil.which("setxkbmap"):
        skip_window_test("other keyboard layouts need setxkbmap")
    script = """
        import tkinter
        def press(place, state):
            root.focus_get().event_generate("<KeyPress>", keycode=place, state=state)
            root.update()
        root.update()
        window.table.canvas.focus_force()
        root.update()
        press(39, 0)
        print("stood" * (window.table.shown.points == 6))
        press(57, 4)
        print("asked" * bool(root.grab_current()))
        try:
            press(24, 4)
            window.quit()
        except tkinter.TclError:
            print("quit")
    """
    with other_screen("1280x900", 96) as display:
        subprocess.run(["setxkbmap", *layout], env={**os.environ, "DISPLAY": display}, check=True)
        result = run("--deck", WIN, "--speed", "off", when_open=script, DISPLAY=display)
    assert (result.stdout.split(), result.stderr) == (done.split(), "")


@on_x11
def test_no_input_method_can_swallow_the_letter_keys(launch):
    player = launch(WIN)
    player.press("F1", "Escape")
    assert not player.root.tk.call("tk", "useinputmethods")


@pytest.mark.parametrize("enter", ["Return", *["KP_Enter"] * (sys.platform == "linux")])
def test_enter_presses_the_focused_button_or_deals_but_never_makes_a_move(launch, enter):
    player = launch(WIN)
    player.press(enter)
    assert player.enabled() == {"Hit", "Stand", "Hint"}
    player.press("s", enter)
    assert player.table.hand == 2
    player.press("Tab", "Tab", enter)
    assert (player.table.points, player.focused()) == (7, "Deal")
    player.press(enter, "F1", "Tab", enter)
    assert (player.table.hand, player.page) == (3, None)


@pytest.mark.parametrize("right", ["Right", *["KP_Right"] * (sys.platform == "linux")])
def test_the_arrows_move_the_focus_on_the_table_and_in_dialogs(launch, right):
    player = launch("10S 6H KD 7C 5S")
    player.press("Tab", "c", right, "space")
    assert (len(player.table.player), player.table.points) == (2, 6)
    player.press("n", state=CTRL)
    assert player.focused() == "New match"
    player.press(right)
    assert player.focused() == "Keep playing"


def test_a_double_space_on_hint_makes_no_move(launch):
    player = launch(LOW_CARDS)
    player.press("Tab", "Tab", "Tab", "space", "space")
    assert (player.sees("Hit on 5"), len(player.table.player)) == (True, 2)


def test_tab_and_space_play_a_whole_match(launch):
    player = launch(WIN)
    player.press("Tab", "Tab")
    assert player.focused() == "Stand"
    for _ in range(5):
        player.press("space")
        if player.focused() == "Deal":
            player.press("space", "Tab")
    assert (player.sees("You win the match"), player.focused()) == (True, "New match")


def test_a_double_click_on_a_dialog_does_not_fall_through_to_the_table(launch):
    player = launch(WIN)
    player.press("s")
    player.choose("Game", "New match")
    for name, moment, hand in (("Keep playing", 1000, 1), ("Deal", 1150, 1), ("Deal", 2000, 2)):
        player.click(name, time=moment, rootx=500, rooty=500)
        assert (player.dialog, player.table.hand) == (None, hand)


def test_a_button_that_appears_under_a_double_click_waits_for_it_to_end(launch, monkeypatch):
    from blackjack_gui.view.commands import Id

    ended = launch(WIN, speed="off")
    ended.play_to_the_end()
    place = ended.layout.button(Id.NEW_MATCH, ended.table).centre
    player = launch(WIN)
    player.click(*["Stand", "Deal"] * 4)
    pointer = player.canvas.winfo_rootx() + place.x, player.canvas.winfo_rooty() + place.y
    monkeypatch.setattr(player.canvas, "winfo_pointerxy", lambda: pointer)
    player.is_patient = False
    player.press("s")
    player.click_at(*place)  # on the felt, which skips to the ending
    assert (player.sees("You win the match"), player.enabled()) == (True, {"Review"})
    player.rest()
    assert player.enabled() == {"Review", "New match"}


MINIMISES = """
def play():
    yield lambda: controller.can_move and root.winfo_viewable()
    yield lambda: root.iconify() or root.state() == "iconic"
    controller.stand()
    yield lambda: controller.can_deal
    root.deiconify()
    yield root.winfo_viewable
    root.update()
    canvas = window.table.canvas
    texts = [each for each in canvas.find_all() if canvas.type(each) == "text"]
    print(*(canvas.itemcget(each, "text") for each in texts), sep="|")
    window.quit()

def go_on(steps, is_ready=lambda: True):
    if is_ready():
        is_ready = next(steps, None)
    if is_ready:
        root.after(20, go_on, steps, is_ready)

go_on(play())
"""


@on_x11
def test_a_hand_can_end_while_the_window_is_minimised(screen):
    if not shutil.which("openbox"):
        skip_window_test("minimising needs a window manager")
    with other_screen("1280x900", 96) as display:
        variables = os.environ | {"DISPLAY": display}
        with subprocess.Popen("openbox", env=variables, stdout=subprocess.DEVNULL) as manager:
            try:
                result = run("--deck", "10S 10H 9D 6C 4S", when_open=MINIMISES, DISPLAY=display)
            finally:
                manager.terminate()
    shown = set(result.stdout.strip().split("|"))
    assert {"Dealer’s 20 beats your 19. You lose a point.", "20", "4 chips", "6 chips"} <= shown


@on_x11
def test_a_hand_can_end_while_a_menu_is_open(launch):
    player = launch(DEALER_DRAWS)
    player.is_patient = False
    player.press("s")
    player.canvas.event_generate("<F10>")
    assert "menu" in str(player.root.tk.call("focus"))
    player.rest()
    assert player.enabled() == {"Deal"}


def test_twenty_clicks_and_keys_in_the_dealers_turn_change_nothing(launch):
    player = launch(DEALER_DRAWS)
    player.is_patient = False
    player.click("Stand")
    for _ in range(4):
        player.click("Hit", "Stand", "Deal")
        player.press("h", "d")
        player.wait(0.3)
    player.rest()
    assert (player.table.hand, player.table.points, len(player.table.player)) == (1, 4, 2)
    assert player.sees("Dealer’s 20 beats your 19. You lose a point.")


def test_a_click_on_the_felt_skips_to_the_result_which_nothing_spoils_before(launch):
    player = launch(DEALER_DRAWS)
    player.is_patient = False
    player.click("Stand")
    assert "You 5" in player.root.title()
    assert (player.sees("You lose"), player.enabled()) == (False, set())
    player.click_at(5, 5)
    assert ("You 4" in player.root.title(), player.enabled()) == (True, {"Deal"})


def test_a_click_on_the_deck_deals_unless_it_is_the_double_of_one_that_skipped(launch):
    player = launch(DEALER_DRAWS)
    deck = player.layout.deck.centre
    player.is_patient = False
    player.click("Stand")
    player.click_at(*deck)
    player.click_at(*deck)
    player.rest()
    assert player.sees("You lose a point.")
    player.click_at(*deck)
    player.rest()
    assert player.table.hand == 2


def test_a_new_match_in_the_dealers_turn_is_untouched_by_the_old_hand(launch):
    player = launch(DEALER_DRAWS)
    player.is_patient = False
    player.click("Stand")
    player.choose("Game", "New match")
    player.click("New match")
    player.rest()
    assert (player.table.points, len(player.table.dealer)) == (5, 2)
    assert player.enabled() == {"Hit", "Stand", "Hint"}


def test_a_new_match_in_the_dealers_turn_that_decides_the_match_asks_as_in_any_other(launch):
    player = launch(DEALER_DRAWS)
    player.press(*"sd" * 4)
    player.is_patient = False
    player.press("s")
    player.press("n", state=CTRL)
    assert player.sees("Start a new match?")
    player.click("Keep playing")
    player.rest()
    assert player.sees("The dealer wins the match")


@pytest.mark.parametrize("action", ["DEAL_CARD", "TURN_HOLE", "DRAW_CARD"])
def test_closing_in_mid_animation_is_silent(screen, action):
    script = f"""
        def watch():
            if any(step.action.name == "{action}" for step, _ in window.table.animator.moving):
                root.tk.call(root.protocol("WM_DELETE_WINDOW"))
            else:
                controller.stand()
                root.after(5, watch)
        watch()
    """
    result = run("--deck", DEALER_DRAWS, "--speed", "fast", when_open=script)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_seed_is_copied_by_a_click(launch):
    player = launch(WIN, seed=123_456_789)
    player.is_patient = False
    player.click_at(*player.layout.seed.centre)
    assert (player.root.clipboard_get(), player.sees("Copied")) == ("123456789", True)


def test_dealing_automatically_leaves_time_to_read_and_waits_for_a_page(launch):
    player = launch(WIN)
    player.click("Stand")
    assert player.table.hand == 1  # it is off until it is chosen
    player.is_patient = False
    player.choose("Options", "Deal automatically")
    player.wait(1.5)
    assert player.sees("You win a point.")
    player.press("F1")
    player.wait(5)
    assert player.table.hand == 1
    player.press("Escape")
    player.wait(5)
    assert (player.table.hand, player.enabled()) == (2, {"Hit", "Stand", "Hint"})


@on_x11
def test_dealing_automatically_waits_for_a_menu_and_for_the_window_to_be_in_front(launch):
    import tkinter

    player = launch(WIN, auto_deal=True)
    player.is_patient = False
    player.press("s")
    player.canvas.event_generate("<F10>")
    player.wait(9)
    player.root.tk.eval("event generate [focus] <Escape>; event generate [focus] <Escape>")
    other = tkinter.Tk()
    other.update()
    other.focus_force()
    other.update()
    player.wait(9)
    assert player.table.hand == 1
    player.canvas.focus_force()
    other.destroy()
    player.wait(9)
    assert player.table.hand == 2
