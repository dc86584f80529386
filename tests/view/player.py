"""Plays the real window through Tk events, and reads what it shows."""

import sys
from itertools import count
from tkinter import ttk

from blackjack_gui.controller import Controller
from blackjack_gui.model import parse_stacks
from blackjack_gui.storage import Store
from blackjack_gui.view.desktop.focus import top_dialog
from blackjack_gui.view.drawing.geometry import Point
from blackjack_gui.view.table.layout import Layout
from blackjack_gui.view.window import Window

from ..helpers import wait_until
from . import sight

CTRL = 0x8 if sys.platform == "darwin" else 0x4
ALT = {"darwin": 0x10, "win32": 0x20000}.get(sys.platform, 0x8)


class Player:
    """After each action it waits for the table to come to rest, unless `is_patient` is off."""

    def __init__(self, root, clock, folder, deck, speed, options):
        self.root, self.clock = root, clock
        self.is_patient = True
        self._event_times = count(10_000, 5000)
        store = None if deck else Store(folder)
        self.controller = Controller(store, parse_stacks(deck) if deck else (), speed)
        if options:
            self.controller.set_options(**options)
        self.window = Window(root, self.controller, folder)
        self.canvas = self.window.table.canvas
        self.errors = []
        self.games_error_handler = root.report_callback_exception
        root.report_callback_exception = lambda _kind, error, _trace: self.errors.append(error)

    def start(self, seed):
        self.controller.start(self.window, seed)
        self.wait_until(self.canvas.winfo_viewable)
        self.canvas.focus_force()
        self.wait_until(self.root.focus_get)
        self.rest()

    @property
    def table(self):
        return self.window.table.shown

    @property
    def layout(self):
        zoom = self.controller.options.text_size / 100
        return Layout(self.canvas.winfo_width(), self.canvas.winfo_height(), zoom)

    @property
    def dialog(self):
        """The one on top."""
        return top_dialog(self.root)

    @property
    def page(self):
        """The one on top."""
        return self.window.pages[-1] if self.window.pages else None

    @property
    def front(self):
        return self.dialog or self.root

    def buttons(self):
        found = (each for each in sight.descendants(self.front) if isinstance(each, ttk.Button))
        shown = (each for each in found if each.winfo_manager() and each.master.winfo_manager())
        return {button["text"]: button for button in shown}

    def enabled(self):
        return {name for name, button in self.buttons().items() if button.instate(["!disabled"])}

    def focused(self):
        widget = self.root.focus_get()
        return widget["text"] if isinstance(widget, ttk.Button) else None

    def widget(self, kind):
        return next(each for each in sight.descendants(self.front) if each.winfo_class() == kind)

    def texts(self):
        """Only those that can be read on the screen."""
        self.wait_until(self.front.winfo_viewable)
        return sight.readable(self.front)

    def sees(self, *phrases):
        texts = self.texts()
        return all(any(phrase in text for text in texts) for phrase in phrases)

    def pixels(self):
        return sight.pixels(self.dialog or self.page or self.canvas)

    def click(self, *names, **details):
        for name in names:
            self.click_button(self.buttons()[name], **details)

    def click_button(self, button, **details):
        for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>", "<Leave>"):
            if button.winfo_exists():
                button.event_generate(event, x=20, y=20, **details)
        self._settle()

    def click_at(self, x, y):
        """In units, on the page or else on the table."""
        self._point("<ButtonPress-1>", Point(x, y))
        self._settle()

    def point_at(self, x, y):
        self._point("<Motion>", Point(x, y))
        self._settle()

    def press(self, *keys, state=0):
        for key in keys:
            at = next(self._event_times)
            self.key_event("<KeyPress>", at, keysym=key, state=state)
            self.key_event("<KeyRelease>", at + 50, keysym=key, state=state)
            self._settle()

    def key_event(self, kind, at, **details):
        self.wait_until(self.root.focus_get).event_generate(kind, time=at, **details)
        self.root.update()

    def menus(self):
        """Each as it is when it has just been opened."""
        bar = self.root.nametowidget(self.root["menu"])
        cascades = (n for n in range(bar.index("end") + 1) if bar.type(n) == "cascade")
        found = {
            bar.entrycget(n, "label"): bar.nametowidget(bar.entrycget(n, "menu")) for n in cascades
        }
        for menu in found.values():
            self.root.tk.call(menu["postcommand"])
        return found

    def choose(self, menu, label):
        self.menus()[menu].invoke(label)
        self._settle()

    def run(self, name):
        self.window.commands.run(self.window.commands[name])
        self._settle()

    def click_on(self, text, **details):
        """On the first words of the page that start so."""
        self.root.update()
        box = next(each.box for each, _ in sight.words_in(self.root) if each.text.startswith(text))
        x, y = box.centre.moved(-self.page.winfo_rootx(), -self.page.winfo_rooty())
        self.page.event_generate("<ButtonPress-1>", x=round(x), y=round(y), **details)
        self._settle()

    def resize(self, width, height):
        self.front.geometry(f"{width}x{height}")
        self.wait_until(lambda: self.front.winfo_width() == width)
        self._settle()

    def wait(self, seconds):
        until = self.clock.now + seconds
        self.root.update()
        while self.clock.fire_next(until):
            self.root.update()
        self.clock.now = until

    def rest(self):
        """Until no timer is pending."""
        self.wait_until(lambda: not self.clock.fire_next())
        assert not self.root.tk.call("after", "info") or self.dialog

    def wait_until(self, condition):
        return wait_until(condition, meanwhile=self.root.update, pause=0)

    def play_to_the_end(self, move="Stand"):
        while "New match" not in self.buttons():
            self.click("Deal" if "Deal" in self.enabled() else move)

    def _point(self, event, at):
        scene = (self.page or self.window.table).scene
        scene.canvas.event_generate(event, x=round(at.x * scene.scale), y=round(at.y * scene.scale))

    def _settle(self):
        self.root.update()
        if self.is_patient:
            self.rest()
