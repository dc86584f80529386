"""The real game's answers to the launcher."""

import runpy
import sys

import pytest

from ..helpers import ROOT
from ..process import run

pytestmark = pytest.mark.slow

LAUNCHER = runpy.run_path(str(ROOT / "assets/start/installed.py"))
OPENED, NEEDS_NO_WINDOW = LAUNCHER["OPENED"] + "\n", LAUNCHER["NEEDS_NO_WINDOW"] + "\n"
NO_CARDS = """
from PIL import PngImagePlugin
def read_all_but_cards(file, real=PngImagePlugin.PngImageFile):
    return real("no-such-card" if "cards" in str(file) else file)
PngImagePlugin.PngImageFile = read_all_but_cards
"""
TELL_IF_SHOWN = """
import tkinter as tk
def start(root, *more, real=tk.Tk.mainloop):
    real(root)
    print(root.winfo_ismapped())
tk.Tk.mainloop = start
"""


def test_a_trial_opens_the_game_unseen_and_leaves_no_file(screen, home):
    result = run(before=TELL_IF_SHOWN, BLACKJACK_DUEL_LAUNCHER="trial")
    assert (result.returncode, result.stderr, result.stdout) == (0, OPENED, "0\n")
    assert list(home.rglob("blackjack*")) == []


def test_a_trial_fails_if_the_cards_cannot_be_drawn(screen):
    result = run(before=NO_CARDS, BLACKJACK_DUEL_LAUNCHER="trial")
    assert (result.returncode, OPENED in result.stderr) == (1, False)
    assert "no-such-card" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a screen")
@pytest.mark.parametrize(("before", "status"), [("", 0), ("sys.modules['PIL'] = None", 1)])
def test_with_no_screen_a_trial_still_loads_the_game(before, status):
    result = run(before=before, BLACKJACK_DUEL_LAUNCHER="trial", DISPLAY="")
    assert (result.returncode, OPENED in result.stderr) == (status, not status)


def test_the_game_says_once_that_it_has_opened(screen):
    result = run(when_open="root.after_idle(root.quit)", BLACKJACK_DUEL_LAUNCHER="play")
    assert (result.returncode, result.stderr) == (0, OPENED)


def test_a_game_that_cannot_start_leaves_the_telling_to_the_launcher(screen):
    result = run(before="sys.modules['PIL'] = None", BLACKJACK_DUEL_LAUNCHER="play")
    assert (result.returncode, OPENED in result.stderr, "PIL" in result.stderr) == (1, False, True)


def test_an_export_that_is_refused_is_no_failure_to_start(tmp_path):
    result = run("--export-history=-", "--data-dir", tmp_path / "x", BLACKJACK_DUEL_LAUNCHER="play")
    assert (result.returncode, result.stderr.startswith(NEEDS_NO_WINDOW)) == (1, True)
