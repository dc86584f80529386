"""Gives Tk's own widgets, menus and file chooser the table's look."""

import tkinter as tk
from tkinter import font as tkfont
from tkinter import ttk

from ..desktop import x11
from ..drawing import fonts, theme
from ..drawing.theme import GOLD, INK, PANEL, PAPER, SILVER, SLATE


def apply(root: tk.Tk, scale: float) -> None:
    """It can be applied again, for another size of text or another language."""
    family, size, _weight = fonts.font(14 * scale)
    for name in ("TkDefaultFont", "TkTextFont", "TkHeadingFont", "TkCaptionFont", "TkIconFont"):
        tkfont.nametofont(name, root).configure(family=family, size=size)
    _style_widgets(ttk.Style(root), scale)
    tkfont.nametofont("TkMenuFont", root).configure(family=family, size=size)
    if x11.is_x11(root):  # elsewhere the system draws these
        _style_menus_and_stock_dialogs(root, scale)


def _style_widgets(style: ttk.Style, scale: float) -> None:
    pad = round(6 * scale)
    if style.theme_use() != "table":
        style.theme_create("table", parent="clam")  # clam's shapes, without its greys
        style.theme_use("table")
    style.configure(".", background=INK, fieldbackground=PANEL, foreground=PAPER)
    style.configure(".", bordercolor=SLATE, lightcolor=PANEL, darkcolor=PANEL, troughcolor=INK)
    style.configure(".", selectbackground=GOLD, selectforeground=INK, arrowcolor=SILVER)
    style.configure(".", font="TkDefaultFont", focuscolor=PAPER)
    style.map(".", foreground=[("disabled", SILVER)])
    for name in ("TButton", "TMenubutton", "TScrollbar"):
        style.configure(name, background=SLATE, anchor="center", padding=pad)
        style.map(name, background=[("active", theme.blend(SLATE, PAPER, 0.15))])
    style.configure("TScrollbar", arrowsize=3 * pad, gripcount=0)
    style.configure("TEntry", insertcolor=PAPER, padding=pad)
    style.map("TEntry", bordercolor=[("focus", GOLD)], lightcolor=[("focus", GOLD)])
    style.configure("TProgressbar", background=GOLD, lightcolor=GOLD, darkcolor=GOLD)
    style.layout("Table.TButton", [("Button.label", {"sticky": "nswe"})])
    style.configure("Table.TButton", background=INK)
    style.map("Table.TButton", background=[("active", INK)])


def _style_menus_and_stock_dialogs(root: tk.Tk, scale: float) -> None:
    for pattern, value in {
        "background": INK,
        "foreground": PAPER,
        "highlightBackground": INK,
        "selectBackground": GOLD,
        "selectForeground": INK,
        "Menu.background": PANEL,
        "Menu.foreground": PAPER,
        "Menu.selectColor": GOLD,
        "Menu.activeBackground": SLATE,
        "Menu.activeForeground": PAPER,
        "Menu.disabledForeground": theme.blend(SILVER, INK, 0.25),
        "Menu.relief": "flat",
        "Menu.borderWidth": round(5 * scale),
        "Menu.activeBorderWidth": 0,
        "Dialog.msg.wrapLength": round(520 * scale),
    }.items():
        root.option_add(f"*{pattern}", value)
