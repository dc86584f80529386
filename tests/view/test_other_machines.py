import os
import sys

import pytest

from blackjack_gui.view.drawing import theme

from ..helpers import LOSE, WIN
from ..process import run
from .screens import other_screen

pytestmark = pytest.mark.slow

MEASURE = """
    from blackjack_gui.view.commands import Id
    def measure():
        hit = next(b for b in window.table.canvas.winfo_children() if b["text"] == "Hit")
        sizes = root.winfo_width(), root.winfo_height() + root.winfo_rooty(), hit.winfo_width()
        menu_line = root.tk.call("font", "metrics", "TkMenuFont", "-linespace")
        window.commands.run(window.commands[Id.ABOUT])
        root.update()
        dialog = root.winfo_children()[-1]
        print(*sizes, menu_line, dialog.winfo_width(), dialog.winfo_height())
        window.quit()
    root.after(200, measure)
"""


def measured(size, dpi):
    with other_screen(size, dpi) as display:
        result = run("--deck", WIN, "--speed", "off", when_open=MEASURE, DISPLAY=display)
    assert result.stderr == ""
    return list(map(int, result.stdout.split()))


@pytest.mark.parametrize("size", ["1024x600", "5760x1080"])
def test_the_window_and_its_dialogs_fit_one_monitor(screen, size):
    width, height, *_, dialog_width, dialog_height = measured(size, 96)
    across, down = map(int, size.split("x"))
    assert 720 <= width <= min(across, 1920)
    assert max(height, dialog_height) <= down - 30  # with a title bar
    assert dialog_width <= across


def test_the_window_buttons_menus_and_dialogs_scale_together(screen, home):
    normal = measured("3840x2160", 96)
    doubled = pytest.approx([2 * length for length in normal], rel=0.08)
    assert measured("3840x2160", 192) == doubled
    (home / ".Xdefaults").write_text("Xft.dpi: 192\n")
    assert measured("3840x2160", 96) == doubled


def test_the_windows_size_comes_back(launch):
    player = launch(seed=7)
    player.resize(800, 560)
    player.rest()
    assert launch().root.geometry().startswith("800x560+")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Tk knows where the window is")
def test_a_window_that_was_never_moved_is_not_pinned_to_the_corner(launch):
    player = launch(seed=7)
    player.root.geometry("800x560+0+0")
    player.wait_until(lambda: player.root.winfo_width() == 800)
    player.rest()
    assert player.controller.options.geometry == "800x560"
    assert launch().root.geometry().startswith("800x560+")


@pytest.mark.parametrize(
    "geometry",
    ["800x560+9000+9000", "800x560+-5000+0", "9999x9999+0+0", "?", "800x600+\u0661+\u0661"],
)
def test_a_remembered_place_that_is_off_screen_is_dropped(launch, geometry):
    launch(seed=7).controller.set_options(geometry=geometry)
    root = launch().root
    assert 0 <= root.winfo_rootx() <= root.winfo_screenwidth() - root.winfo_width()
    assert 0 <= root.winfo_rooty() <= root.winfo_screenheight() - root.winfo_height()


@pytest.mark.parametrize("fault", ["ImageTk", "_imagingtk"])
def test_the_cards_look_the_same_without_imagetk(launch, monkeypatch, fault):
    def picture():
        player = launch(WIN, seed=1)
        return player.pixels()

    usual = picture()
    if fault == "ImageTk":
        monkeypatch.setattr("blackjack_gui.view.drawing.images.ImageTk", None)
    else:
        monkeypatch.delattr("PIL._imagingtk")
        monkeypatch.setitem(sys.modules, "PIL._imagingtk", None)
    assert picture() == usual


def test_with_no_streams_an_error_gets_a_dialog_and_a_log_and_play_goes_on(
    launch, folder, monkeypatch
):
    player = launch(seed=7)
    player.root.report_callback_exception = player.games_error_handler
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        player.root.after(0, lambda: 1 / 0)
        player.rest()
    assert player.sees(str(log := folder / "blackjack-duel.log"))
    assert "ZeroDivisionError" in log.read_text("utf-8")
    player.dialog.destroy()
    player.click("Stand")
    assert player.table.points == 4


def test_a_failure_at_start_up_gets_a_dialog_that_names_the_log(screen, folder):
    without_pillow_or_streams = """
        from tkinter import messagebox
        def read_and_close(root):
            print(root.tk.eval(".__tk__messagebox.msg cget -text"), file=sys.__stdout__)
            root.tk.eval(".__tk__messagebox.ok invoke")
        def show(*words, parent, real=messagebox.showinfo):
            if parent.tk.call("tk", "windowingsystem") != "x11":  # the system's own cannot be read
                return print(*words, file=sys.__stdout__)
            parent.bind_class("TButton", "<FocusIn>", lambda _: read_and_close(parent))
            real(*words, parent=parent)
        messagebox.showinfo = show
        sys.modules["PIL"] = sys.stdout = sys.stderr = None
    """
    result = run("--data-dir", folder, before=without_pillow_or_streams)
    assert (result.returncode, result.stderr) == (1, "")
    assert "could not start" in result.stdout
    assert f"{folder}{os.sep}blackjack-duel.log" in result.stdout


def contrast(*colours):
    def luminance(colour):
        parts = (part / 255 for part in bytes.fromhex(colour[1:]))
        linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return sum(p * weight for p, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_text_has_a_contrast_of_four_and_a_half_to_one():
    on_dark = theme.PAPER, theme.MIST, theme.SILVER, theme.GOLD, theme.CORAL, theme.SKY
    grounds = {theme.INK: on_dark, theme.PANEL: on_dark, theme.SLATE: [theme.PAPER]}
    for felt in theme.FELTS.values():
        grounds |= {felt.centre: [theme.PAPER, theme.MIST], felt.well: on_dark}
    for ground, colours in grounds.items():
        assert min(contrast(colour, ground) for colour in colours) >= 4.5, ground


def test_every_word_on_the_high_contrast_felt_stands_out_at_seven_to_one(launch):
    from .sight import box_of, words_in

    player, ratios = launch("AS 10H 6D 7C KS KD / AS AH KD QC", felt="contrast"), {}
    for keys in ("c", "hh", "d", "dhhd", "dhh"):
        player.press(*keys)
        screen, (x, y, *_) = player.pixels(), box_of(player.canvas)
        for words, colour in words_in(player.root):
            left, top, right, bottom = words.box
            around = screen.crop((left - x - 2, top - y - 3, right - x + 2, bottom - y + 3))
            _, ground = max(
                each for each in around.getcolors(10**6) if f"#{bytes(each[1]).hex()}" != colour
            )
            ratios[words.text] = contrast(colour, f"#{bytes(ground).hex()}")
    assert {"Bust", "Blackjack", "Match point", "The dealer wins the match"} <= ratios.keys()
    assert {text: ratio for text, ratio in ratios.items() if ratio < 7} == {}


def test_larger_text_reaches_the_table_the_menus_and_the_pages(launch):
    from .sight import words_in

    def sizes():
        found = {words.text: words.size for words, _ in words_in(player.root)}
        player.choose("Learn", "Five rules for winning")
        note = next(words.size for words, _ in words_in(player.root) if "bust" in words.text)
        player.press("Escape")
        menu = -int(player.root.tk.call("font", "configure", "TkMenuFont", "-size"))
        return found["You have 20. Hit or stand?"], found["DEALER"], menu, note

    player = launch(WIN)
    usual = sizes()
    player.choose("Options", "Large")
    assert sizes() == pytest.approx([1.25 * each for each in usual], abs=1)


def test_a_tk_without_xft_is_given_only_characters_that_it_can_show(launch, monkeypatch):
    monkeypatch.setattr("blackjack_gui.view.desktop.x11.has_only_western_fonts", lambda _: True)
    player = launch(LOSE + " / 2S 10H 3D 7C", speed="off")
    player.play_to_the_end()
    texts = player.texts()
    player.click("Review")
    texts += player.texts()
    assert "Dealer's 19 beats your 17." in texts
    assert max("".join(texts)) <= "ÿ"
