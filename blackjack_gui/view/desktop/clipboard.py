"""Copies text so that it can be pasted, on Windows even after the game has closed."""

import ctypes
import sys
import tkinter as tk

_UNICODE_TEXT = 13  # Windows' number for that format, CF_UNICODETEXT


def copy(root: tk.Tk, text: str) -> None:
    root.clipboard_clear()
    root.clipboard_append(text)
    # Tk only promises the text to Windows, and hands it over when a program asks. If the game
    # closes first, the text is lost (CPython's gh-84632). So the game itself asks, at once.
    if sys.platform == "win32" and ctypes.windll.user32.OpenClipboard(None):
        ctypes.windll.user32.GetClipboardData(_UNICODE_TEXT)
        ctypes.windll.user32.CloseClipboard()
