"""The menu bar: its Alt letters, and the languages that it offers."""

import sys

import pytest

from ..helpers import WIN
from ..process import run

on_x11 = pytest.mark.skipif(sys.platform != "linux", reason="other systems draw their own menus")


def alt_letters(player):
    bar = player.root.nametowidget(player.root["menu"])
    return {title: title[int(bar.entrycget(title, "underline"))] for title in player.menus()}


@on_x11
def test_alt_h_opens_help_with_all_its_entries(launch):
    player = launch(WIN)
    player.key_event("<KeyPress>", 1, keysym="h", state=0x8)
    opened = player.root.tk.eval("focus")
    assert player.root.tk.call(opened, "entrycget", "active", "-label") == "How to play"
    assert player.root.tk.call("winfo", "height", opened) > 60
    assert len({letter.lower() for letter in alt_letters(player).values()}) == 5


@on_x11
@pytest.mark.slow
def test_chinese_titles_have_the_english_letters_in_brackets(launch, monkeypatch):
    english = "".join(alt_letters(launch(WIN)).values()).upper()
    monkeypatch.setattr("blackjack_gui.language._can_show", lambda _name: True)
    letters = alt_letters(launch(WIN, language="zh_CN"))
    assert ("".join(letters.values()), letters["游戏(G)"]) == (english, "G")


@on_x11
@pytest.mark.slow
def test_chinese_is_neither_used_nor_offered_without_a_font_for_it(screen, tmp_path):
    (fonts := tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>/usr/share/fonts</dir><cachedir>{tmp_path}</cachedir>"
        "<selectfont><rejectfont><pattern><patelt name='charset'><charset><int>0x4e2d</int>"
        "</charset></patelt></pattern></rejectfont></selectfont></fontconfig>"
    )
    script = """
        from blackjack_gui import language
        from blackjack_gui.view.command_table import languages
        labels = [command.label for command in languages(window).commands]
        print(language.current(), "Русский" in labels, "简体中文" in labels)
        window.quit()
    """
    result = run("--deck", WIN, "--language", "zh_CN", when_open=script, FONTCONFIG_FILE=str(fonts))
    assert (result.stdout, result.stderr) == ("en True False\n", "")


def test_an_english_launch_does_not_look_through_the_fonts(launch, monkeypatch):
    asked = []
    monkeypatch.setattr("blackjack_gui.view.desktop.x11.can_draw", asked.append)
    launch(WIN)
    assert asked == []


@on_x11
@pytest.mark.parametrize("code", ["en", "de", "ru"])
@pytest.mark.slow
def test_every_menu_fits_a_netbooks_screen_at_the_largest_text_size(launch, code):
    player = launch(WIN, language=code, text_size=150)
    menus = player.menus().values()
    player.root.update()
    assert max(menu.winfo_reqheight() for menu in menus) <= 600
    assert max(menu.winfo_reqwidth() for menu in menus) <= 1024


@on_x11
def test_a_menu_that_was_clicked_open_holds_the_mouse_until_a_click_elsewhere(launch):
    player = launch(seed=7)
    call = player.root.tk.call
    (bar,) = (each for each in map(str, call("winfo", "children", ".")) if each.startswith(".#"))
    for event in ("<Enter>", "<Motion>", "<ButtonPress-1>"):
        call("event", "generate", bar, event, "-x", 20, "-y", 10)
    assert str(call("grab", "current", ".")) == bar
    for event in ("<Leave>", "<ButtonRelease-1>"):
        call("event", "generate", bar, event, "-x", 800, "-y", 400)
    assert str(call("grab", "current", ".")) == ""
