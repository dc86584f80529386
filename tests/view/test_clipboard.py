"""Copied text, after the game has gone. Only Windows keeps it without a clipboard manager."""

import subprocess
import sys

import pytest

from ..helpers import ROOT

RESULT = "Blackjack Duel\n○○×○"
COPY = f"""
import tkinter as tk
from blackjack_gui.view.desktop import clipboard, root
window = tk.Tk()
clipboard.copy(window, {RESULT!a})
root.close(window)
"""
PASTE = "import tkinter; print(ascii(tkinter.Tk().clipboard_get()))"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "win32", reason="it is about Windows' own clipboard")
def test_a_copied_result_can_be_pasted_after_the_game_has_closed(screen):
    subprocess.run([sys.executable, "-c", COPY], cwd=ROOT, check=True)
    pasted = subprocess.run([sys.executable, "-c", PASTE], capture_output=True, text=True)
    assert pasted.stdout.strip() == ascii(RESULT)
