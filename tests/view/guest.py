"""A restless player of the saved game, for the test plan's referees in the window."""

import gc
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from blackjack_gui.controller import Controller
from blackjack_gui.language import _
from blackjack_gui.storage import Store, export_history
from blackjack_gui.view.drawing.geometry import Point
from blackjack_gui.view.job import Job
from blackjack_gui.view.root import root_window
from blackjack_gui.view.window import Window

from ..rulebook import with_spaces
from ..storage.history import unwatched
from .clock import SteppedClock
from .marker import Marker

OPTIONS = {
    "speed": ("off", "fast", "normal", "normal", "slow"),
    "text_size": (100, 125, 150),
    "felt": ("green", "blue", "wine", "contrast"),
    "coach": (False, False, True),
    "corrects": (False, True),
    "auto_deal": (False, False, True),
    "speech": (False, True),
}
PAGES = {
    "Five rules for winning": "Learn",
    "Statistics": "History",
    "Past matches": "History",
    "Review": "History",
    "How to play": "Help",
}
_SIZES = (720, 500), (1000, 520), (720, 780), (1100, 750), (1270, 866)
_BARS = 150  # pixels, for the title, the menus and the task bar
_DOUBLE_CLICK = 0.6  # seconds, after which every button that may be live is so


class Listener:
    """Stands in for the voice, and keeps what it is given."""

    problem, is_talking = "", False

    def __init__(self):
        self.said = []

    def say(self, text, _language):
        self.said.append(text)

    def _do_nothing(self):
        pass

    begin = hush = finish = close = _do_nothing


class Guest(Marker):
    """Nothing here waits for the cards. Call `watch_the_cards` for that."""

    def __init__(self, folder, clock, voice):
        self._folder, self.clock, self.voice = folder, clock, voice
        self.on_frame = lambda: None
        self.copied = ""  # in place of the clipboard, which may be the user's own
        self._running = ExitStack()
        self._interpreters = []  # Tk aborts if it is freed on another thread, such as the save's

    def arrive(self, seed=None, **options):
        """Opens the game, which then begins to deal, or shows the table that was left."""
        root = self._running.enter_context(root_window())
        self._interpreters.append(root.tk)
        controller = self._running.enter_context(closing(Controller(Store(self._folder))))
        controller.set_options(language="en", **options)
        super().__init__(controller, Window(root, controller, self._folder), self.clock)
        self.is_patient = False
        controller.start(self.window, seed)
        self.take_the_keyboard()

    def copy(self, _root, text):
        self.copied = text

    def take_the_keyboard(self):
        self.wait_until(self.canvas.winfo_viewable)
        self.canvas.focus_force()
        self.wait_until(self.root.focus_get)

    def leave(self):
        with self._running:
            self.close_window()
        if self.errors:
            raise self.errors[0]

    def close(self):
        self._running.close()

    def watch_the_cards(self, frames=float("inf")):
        """Unlike `rest`, this does not wait so long that the game deals by itself."""
        self.root.update()
        self.on_frame()
        while self.window.table.animator.moving and (frames := frames - 1) >= 0:
            self.clock.fire_next()
            self.root.update()
            self.on_frame()
        if not self.window.table.animator.moving:
            self.wait(_DOUBLE_CLICK)

    def wait_for_the_deal(self):
        before = self.table
        while self.table is before and not self.window.table.animator.moving:
            if not self.clock.fire_next():
                return

    def press_with_space(self, name):
        self.buttons()[name].focus_set()
        self.press("space")
        self.canvas.focus_set()

    def room(self):
        return self.root.winfo_screenwidth(), self.root.winfo_screenheight() - _BARS

    def sizes(self):
        """Small, wide, tall, usual and large, as far as the screen has room for them."""
        across, down = self.room()
        return [size for size in _SIZES if size[0] <= across and size[1] <= down]

    def resize(self, width, height):
        self.root.geometry("+0+0")
        super().resize(width, height)
        self.canvas.winfo_pointerxy()  # a round trip, after which the pointer's events have come
        self.root.update()
        self.take_the_keyboard()  # with no window manager, it goes when the pointer is left out

    def open_page(self, name):
        """False if the game does not offer it now."""
        # In Chinese, a menu's title ends with its key.
        menu = next(title for title in self.menus() if title.startswith(_(PAGES[name])))
        self.choose(menu, _(name))
        return self.page is not None

    def play_match_number(self, seed):
        self.choose("Game", "Play a match number…")
        self.widget("TEntry").delete(0, "end")
        self.widget("TEntry").insert(0, with_spaces(seed))
        self.press("Return")

    def poke(self, x, y):
        """Points at this place on the table, and tries each button of the mouse there."""
        for event in ("<Motion>", "<ButtonPress-1>", "<ButtonPress-2>", "<ButtonPress-3>"):
            self._point(event, Point(x, y))
        self.root.update()

    def exported(self):
        """The CSV of the command line and of the menu, without the last column, the time."""
        files = self._folder / "command.csv", self._folder / "menu.csv"
        export_history(self._folder, files[0])
        self.controller.history.export(files[1], unwatched)
        lines = (line for file in files for line in file.read_text("utf-8").splitlines())
        return [line.rpartition(",")[0] for line in lines]

    def hole_cards_place(self):
        return self.layout.seats(self.table)[0].cards(max(2, len(self.table.dealer)))[1]


@contextmanager
def new_guest():
    """With a save of their own, in a temporary folder."""
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        voice = Listener()
        patch.setattr("blackjack_gui.view.audio.speech.Voice", lambda: voice)
        patch.setattr("blackjack_gui.view.window.has_screen_reader", lambda: False)
        # Work on another thread takes real time, so on a busy machine it would add frames.
        wait = Job.wait
        patch.setattr(Job, "wait", lambda job, _seconds: wait(job, None))
        with closing(Guest(Path(folder), SteppedClock(patch), voice)) as guest:
            patch.setattr("blackjack_gui.view.desktop.clipboard.copy", guest.copy)
            yield guest
    del guest
    gc.collect()
