"""Plays the real window through Tk events, and reads what it shows."""

import time
import tkinter as tk
from itertools import count
from tkinter import ttk
from unittest.mock import Mock, patch

from PIL import ImageGrab

from blackjack_gui.controller import Controller
from blackjack_gui.model import parse_stacks
from blackjack_gui.storage import Store
from blackjack_gui.view.window import Window

from ..helpers import wait_until


def descendants(widget):
    for child in widget.children.values():
        if not isinstance(child, tk.Toplevel):
            yield child
            yield from descendants(child)


class Player:
    def __init__(self, root, folder, deck, seed, speed):
        self.root = root
        self.pause = 1  # the seconds that seem to pass between two moves
        self._now, self._event_times = 0, count(10_000, 5000)
        store = None if deck else Store(folder)
        self.controller = Controller(store, parse_stacks(deck) if deck else (), speed, self._clock)
        self.window = Window(root, self.controller, folder)
        self.canvas = self.window.table.canvas
        self.errors = []
        self.games_error_handler = root.report_callback_exception
        root.report_callback_exception = lambda _kind, error, _trace: self.errors.append(error)
        self.controller.start(self.window, seed)
        self.wait_until(self.canvas.winfo_viewable)
        self.canvas.focus_force()
        self.wait_until(root.focus_get)

    def _clock(self):
        self._now += self.pause
        return self._now

    @property
    def table(self):
        return self.window.table.shown

    @property
    def dialog(self):
        """The one on top."""
        dialogs = [each for each in self.root.children.values() if isinstance(each, tk.Toplevel)]
        return dialogs[-1] if dialogs else None

    @property
    def front(self):
        return self.dialog or self.root

    def buttons(self):
        found = (each for each in descendants(self.front) if isinstance(each, ttk.Button))
        return {button["text"]: button for button in found if button.winfo_manager()}

    def enabled(self):
        return {name for name, button in self.buttons().items() if button.instate(["!disabled"])}

    def widget(self, kind):
        return next(each for each in descendants(self.front) if each.winfo_class() == kind)

    def texts(self):
        texts = []
        for widget in descendants(self.front):
            if isinstance(widget, tk.Label):
                texts.append(widget["text"])
            elif isinstance(widget, tk.Canvas):
                texts += [widget.itemcget(item, "text") for item in items(widget, "text")]
        return texts

    def says(self, words):
        return any(words in text for text in self.texts())

    def pixels(self):
        self.root.update()
        self.root.winfo_pointerxy()  # a round trip, after which the server has drawn everything
        x, y = self.canvas.winfo_rootx(), self.canvas.winfo_rooty()
        box = x, y, x + self.canvas.winfo_width(), y + self.canvas.winfo_height()
        return ImageGrab.grab(box).convert("RGB")

    def click(self, *names, **details):
        for name in names:
            button = self.buttons()[name]
            for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>", "<Leave>"):
                if button.winfo_exists():
                    button.event_generate(event, x=20, y=20, **details)
            self.root.update()

    def click_at(self, x, y, widget=None):
        for event in ("<ButtonPress-1>", "<ButtonRelease-1>"):
            (widget or self.canvas).event_generate(event, x=round(x), y=round(y))
        self.root.update()

    def press(self, *keys, state=0):
        for key in keys:
            at = next(self._event_times)
            self.key_event("<KeyPress>", key, at, state)
            self.key_event("<KeyRelease>", key, at + 50, state)

    def key_event(self, kind, key, at, state=0):
        focus = self.wait_until(self.root.focus_get)
        focus.event_generate(kind, keysym=key, time=at, state=state)
        self.root.update()

    def menu(self, *labels):
        menu = self.root.nametowidget(self.root["menu"])
        for label in labels:
            menu = self.root.nametowidget(menu.entrycget(label, "menu"))
            self.root.tk.call(menu["postcommand"])
        return menu

    def choose(self, *labels):
        self.menu(*labels[:-1]).invoke(labels[-1])
        self.root.update()

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        self.wait_until(lambda: self.root.winfo_width() == self.canvas.winfo_width() == width)

    def timers(self):
        return self.root.tk.splitlist(self.root.tk.call("after", "info"))

    def rest(self):
        self.wait_until(lambda: not self.timers())

    def in_mid_animation(self):
        """Finishes the deal, then holds the next animation at its first frame."""
        self.window.table.animator.skip()
        stopped = Mock(monotonic=Mock(return_value=time.monotonic()))
        return patch("blackjack_gui.view.animator.time", stopped)

    def wait_until(self, condition):
        return wait_until(condition, meanwhile=self.root.update)

    def play_to_the_end(self, move="Stand"):
        while "New match" not in self.buttons():
            self.click("Deal" if "Deal" in self.enabled() else move)


def items(canvas, kind):
    return [item for item in canvas.find_all() if canvas.type(item) == kind]
