"""Windows and macOS, with each system's answers stood in."""

import ctypes
import sys
import tkinter as tk
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from ..helpers import WIN
from ..process import run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they stand in for other systems")

COMMAND, CONTROL = 0x8, 0x4


@pytest.fixture
def pretend(screen, monkeypatch):
    from blackjack_gui.view import menus
    from blackjack_gui.view.desktop import keys, placement, screen_reader, shutdown
    from blackjack_gui.view.desktop import screen as screens

    def pretend(platform):
        windows = Mock(**{"kernel32.OpenMutexW.return_value": 0})
        monkeypatch.setattr(ctypes, "windll", windows, raising=False)
        monkeypatch.setattr(screen_reader, "_has_voice_over", lambda: False)
        for module in (menus, keys, placement, screens, screen_reader, shutdown):
            monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))

    return pretend


def labels(menu):
    places = (n for n in range(menu.index("end") + 1) if menu.type(n) != "separator")
    return [menu.entrycget(place, "label") for place in places]


@pytest.mark.slow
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


@pytest.mark.slow
def test_macos_has_its_own_keys_for_help_speech_closing_and_full_screen(
    launch, pretend, monkeypatch
):
    pretend("darwin")
    toggled = []
    monkeypatch.setattr(
        "blackjack_gui.view.desktop.placement.Placement.toggle_full_screen",
        lambda _: toggled.append(1),
    )
    player = launch(WIN)
    assert (
        player.menus()["Options"].entrycget("Full screen", "accelerator").strip()
        == "Control-Command-F"
    )
    player.press("f", state=COMMAND | CONTROL)
    player.press("r", state=COMMAND)
    assert (toggled, player.texts()[0]) == ([1], "How to play")
    player.choose("Game", "New match")
    monkeypatch.setitem(sys.modules, "prism", None)
    player.press("e", state=COMMAND)
    assert player.controller.options.speech
    player.press("w", state=COMMAND)
    assert player.dialog is None


@pytest.mark.slow
def test_on_macos_a_click_in_the_dock_brings_the_game_back(launch, pretend):
    pretend("darwin")
    player = launch(WIN)
    player.root.withdraw()
    player.root.tk.call("::tk::mac::ReopenApplication")
    assert player.root.state() == "normal"


@pytest.mark.parametrize("platform", ["win32", "darwin"])
@pytest.mark.slow
def test_windows_and_macos_start_tk_in_the_usual_way(pretend, monkeypatch, platform):
    from blackjack_gui.view import root

    pretend(platform)
    monkeypatch.setattr(root, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(tk.Tk, "loadtk", lambda _: pytest.fail("Tk was started in a second step"))
    with root.root_window() as window:
        assert window.winfo_exists()


@pytest.mark.slow
def test_a_broken_tk_is_not_blamed_on_the_display(screen, tmp_path):
    before = """
        import tkinter
        def fail(_): raise tkinter.TclError("no usable tk.tcl in /home/display")
        tkinter.Tk.loadtk = fail
    """
    said = run("--data-dir", tmp_path, before=before).stderr
    assert ("no usable tk.tcl" in said, "set DISPLAY" in said) == (True, False)


@pytest.mark.slow
def test_on_windows_no_input_method_gets_the_keys_of_the_table_or_a_dialog(launch, pretend):
    pretend("win32")
    ctypes.windll.user32.GetFocus.return_value = "table"
    player = launch(WIN)
    ctypes.windll.user32.GetFocus.return_value = "dialog"
    player.choose("Game", "New match")
    player.wait_until(player.dialog.focus_get)
    for window in ("table", "dialog"):
        ctypes.windll.imm32.ImmAssociateContextEx.assert_any_call(window, None, 0)


@pytest.mark.parametrize("mutex", [0, 44])
def test_narrator_counts_as_a_screen_reader(pretend, mutex):
    from blackjack_gui.view.desktop.screen_reader import has_screen_reader

    pretend("win32")
    ctypes.windll.kernel32.OpenMutexW = lambda *asked: mutex * (asked[2] == "NarratorRunning")
    assert has_screen_reader() == bool(mutex)


@pytest.mark.parametrize("is_on", [False, True])
@pytest.mark.slow
def test_voice_over_counts_as_a_screen_reader(screen, monkeypatch, is_on):
    from blackjack_gui.view.desktop import screen_reader

    answers = {(b"NSWorkspace", b"sharedWorkspace"): 7, (7, b"isVoiceOverEnabled"): is_on}
    objc = SimpleNamespace(
        objc_getClass=lambda name: name,
        sel_registerName=lambda name: name,
        objc_msgSend=lambda *message: answers[message],
    )
    monkeypatch.setattr(screen_reader, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(ctypes, "CDLL", lambda _path: objc)
    assert screen_reader.has_screen_reader() == is_on


@pytest.mark.slow
def test_on_macos_a_dialog_opens_over_a_window_on_a_second_monitor(launch, pretend):
    from blackjack_gui.view.desktop.screen import centred

    pretend("darwin")
    player = launch(WIN)
    player.root.geometry("800x600+3000+100")
    player.wait_until(lambda: player.root.winfo_rootx() == 3000)
    assert centred(player.root, 400, 300).startswith("+3200+")


@pytest.mark.slow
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


@pytest.mark.slow
def test_on_windows_a_log_out_closes_the_game(launch, pretend, monkeypatch):
    from blackjack_gui.view.desktop.shutdown import on_shutdown

    player, happened = launch(WIN), []
    pretend("win32")
    monkeypatch.setattr("os._exit", happened.append)
    on_shutdown(player.root, lambda: happened.append("put away"))
    player.root.tk.call(player.root.protocol("WM_SAVE_YOURSELF"))
    assert happened == ["put away", 0]


@pytest.mark.parametrize(("platform", "place"), [("win32", ord("S")), ("darwin", 1 << 24)])
@pytest.mark.slow
def test_a_russian_keyboard_stands_on_each_system(pretend, platform, place):
    from blackjack_gui.view.desktop.keys import Keys

    pretend(platform)
    bound, done = {}, []
    Keys(SimpleNamespace(bind=bound.__setitem__)).add("S", lambda: done.append("stood"))
    bound["<KeyPress>"](
        SimpleNamespace(keysym="Cyrillic_yeru", keysym_num=0x6D9, keycode=place, state=0)
    )
    assert done == ["stood"]
