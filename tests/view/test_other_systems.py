"""Windows and macOS, with each system's answers stood in."""

import sys
from types import SimpleNamespace

import pytest

from ..helpers import WIN

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they stand in for other systems")

COMMAND, CONTROL = 0x8, 0x4


@pytest.fixture
def pretend(screen, monkeypatch):
    from blackjack_gui.view import menus
    from blackjack_gui.view.desktop import keys, placement, shutdown
    from blackjack_gui.view.desktop import screen as screens

    def pretend(platform):
        for module in (menus, keys, placement, screens, shutdown):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))

    return pretend


def labels(menu):
    places = (n for n in range(menu.index("end") + 1) if menu.type(n) != "separator")
    return [menu.entrycget(place, "label") for place in places]


def test_macos_has_about_and_quit_in_the_application_menu(launch, pretend, monkeypatch):
    pretend("darwin")
    player, closed = launch(WIN), []
    assert not {"Quit", "About Blackjack Duel"} & {
        n for m in player.menus().values() for n in labels(m)
    }
    player.root.tk.call("tkAboutDialog")
    assert player.sees("Version")
    monkeypatch.setattr("blackjack_gui.view.window.close", closed.append)
    player.root.tk.call("tk::mac::Quit")
    assert closed == [player.root]


def test_macos_has_its_own_keys_for_help_closing_and_full_screen(launch, pretend, monkeypatch):
    pretend("darwin")
    toggled = []
    monkeypatch.setattr(
        "blackjack_gui.view.desktop.placement.Placement.toggle_full_screen",
        lambda _: toggled.append(1),
    )
    player = launch(WIN)
    assert (
        player.menus()["View"].entrycget("Full screen", "accelerator").strip()
        == "Control-Command-F"
    )
    player.press("f", state=COMMAND | CONTROL)
    player.press("question", state=COMMAND | 1)  # with Shift
    assert (toggled, player.sees("The hole card")) == ([1], True)
    player.press("w", state=COMMAND)
    assert player.dialog is None


def test_on_macos_a_dialog_opens_over_a_window_on_a_second_monitor(launch, pretend):
    from blackjack_gui.view.desktop.screen import centred

    pretend("darwin")
    player = launch(WIN)
    player.root.geometry("800x600+3000+100")
    player.wait_until(lambda: player.root.winfo_rootx() == 3000)
    assert centred(player.root, 400, 300).startswith("+3200+")


def test_on_windows_full_screen_stays_on_a_second_monitor(launch, pretend, monkeypatch):
    player, states = launch(WIN), []
    player.root.geometry("800x600+3000+100")
    player.wait_until(lambda: player.root.winfo_rootx() == 3000)
    pretend("win32")
    monkeypatch.setattr(player.root, "state", lambda *new: states.extend(new))
    player.window.placement.toggle_full_screen()
    assert states == ["zoomed"]


def test_on_windows_the_first_window_is_centred_above_the_task_bar(pretend):
    from blackjack_gui.view.desktop.screen import opening_geometry

    pretend("win32")
    laptop = SimpleNamespace(
        winfo_screenwidth=lambda: 1366, winfo_screenheight=lambda: 768, winfo_fpixels=lambda _: 96
    )
    assert opening_geometry(laptop, "") == (994, 678, "+186+0")


def test_on_windows_a_log_out_closes_the_game(launch, pretend, monkeypatch):
    pretend("win32")
    player, closed = launch(WIN), []
    monkeypatch.setattr("blackjack_gui.view.window.close", closed.append)
    player.root.tk.call(player.root.protocol("WM_SAVE_YOURSELF"))
    assert closed == [player.root]


@pytest.mark.parametrize(("platform", "place"), [("win32", ord("S")), ("darwin", 1 << 24)])
def test_a_russian_keyboard_stands_on_each_system(pretend, platform, place):
    from blackjack_gui.view.desktop.keys import Keys

    pretend(platform)
    bound, done = {}, []
    Keys(SimpleNamespace(bind=bound.__setitem__)).add("S", lambda: done.append("stood"))
    bound["<KeyPress>"](
        SimpleNamespace(keysym="Cyrillic_yeru", keysym_num=0x6D9, keycode=place, state=0)
    )
    assert done == ["stood"]
