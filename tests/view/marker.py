"""Follows a case of TEST_PLAN.md as a marker would, from the command line to the closed window."""

import gc
import tkinter as tk
from itertools import count

from blackjack_gui import cli
from blackjack_gui.controller import Controller

from ..pack import published_order, with_symbols
from ..plan_page import STOPPED
from . import clock as clocks
from .onlooker import Onlooker
from .plan_steps import LOOK_UP, WATCH, inputs, options_of
from .player import CTRL, Player

SHORT_FRAME = 0.03  # seconds; no two cards of the deal land within one such frame
PLACES = "1st", "2nd", "3rd", "4th"


class Marker(Player):
    """A `Player` of a window that the game has opened by itself, who watches every frame."""

    def __init__(self, controller, window, clock):
        self.controller, self.window, self.clock = controller, window, clock
        self.root, self.canvas = window.root, window.table.canvas
        self.is_patient, self._event_times = True, count(10_000, 5000)
        self.onlooker, self.errors = Onlooker(), []
        self.root.report_callback_exception = lambda _kind, error, _: self.errors.append(error)

    def sit_down(self):
        self.wait_until(self.canvas.winfo_viewable)
        self.canvas.focus_force()
        self.wait_until(self.root.focus_get)
        self.rest()

    def rest(self):
        self.wait_until(lambda: self.onlooker.watch(self) or not self.clock.fire_next())
        super().rest()
        self.onlooker.note_rest()

    def follow(self, actions):
        """Returns what the table shows afterwards."""
        trouble = ()
        for verb, name in inputs(actions):
            self.is_patient = verb != "Click without waiting"
            if name == "Escape":
                self.press(name)
            elif verb == "Press":
                self.press(name[-1].lower(), state=CTRL * name.startswith("Ctrl"))
            elif name in self.enabled():
                self.click(name)
            else:
                trouble = (f"{name} could not be clicked.",)
                break
        seen = self.onlooker.look(self, tells_order=WATCH in actions)
        return seen._replace(remarks=seen.remarks + trouble)

    def close_window(self):
        self.root.tk.call(self.root.protocol("WM_DELETE_WINDOW"))


def follow_case(case, monkeypatch, note):
    """After each step this calls `note` with the marker, the step's place and what was seen."""
    if any(WATCH in step.actions for step in case.steps):
        monkeypatch.setattr(clocks, "LONG_FRAME", SHORT_FRAME)
    clock, numbers = clocks.SteppedClock(monkeypatch), set()
    waiting = list(enumerate(step.actions for step in case.steps))

    def play_until_the_next_start(controller, window):
        marker = Marker(controller, window, clock)
        marker.sit_down()
        while True:
            place, actions = waiting.pop(0)
            seen = marker.follow(actions)
            if LOOK_UP in actions:
                seen = _looked_up(seen, numbers)
            numbers.add(seen.match_number)
            note(marker, place, STOPPED if marker.errors else str(seen))
            if not waiting or options_of(waiting[0][1]):
                return marker.close_window()

    while waiting:
        _run_game(options_of(waiting[0][1]), monkeypatch, play_until_the_next_start)


def _looked_up(seen, earlier_numbers):
    """Nobody can know a new match's cards beforehand, so they are named by their places."""
    top = map(with_symbols, published_order(seen.match_number, 1))
    places = dict(zip(top, PLACES, strict=False))

    def by_place(hand):
        return " ".join(places.get(name, name) for name in hand.partition(" (")[0].split())

    is_new = seen.match_number not in earlier_numbers
    return seen._replace(
        yours=by_place(seen.yours),
        dealers=by_place(seen.dealers),
        message="*The number is new.*" if is_new else "*The number is an earlier match’s.*",
    )


def _run_game(options, monkeypatch, play):
    """Runs the game's own `main`, with `play` in the place of Tk's wait for the mouse."""
    parts, problems, start = [], [], Controller.start

    def start_and_note_parts(controller, window, *others, **named):
        parts.extend([controller, window])
        start(controller, window, *others, **named)

    def main_loop(_root):
        try:
            play(*parts)
        except Exception as problem:  # `main` would turn it into a message for a player
            problems.append(problem)

    with monkeypatch.context() as patch:
        patch.setattr(Controller, "start", start_and_note_parts)
        patch.setattr(tk.Tk, "mainloop", main_loop)
        patch.setattr(gc, "freeze", lambda: None)  # or this window would outlive its test
        # The game's own dialog for a failed start would wait for a click that never comes.
        patch.setattr("blackjack_gui.report.fail", lambda message, **_: print(message))
        status = cli.main(options)
    if problems:
        raise problems[0]
    assert (status, bool(parts)) == (0, True), "the game did not open, or did not end well"
