"""A clock that moves only when a test says so, in place of Tk's timers and the animator's time."""

import tkinter as tk
from itertools import count

LONG_FRAME = 0.09  # seconds; every movement is still drawn a few times on its way


class SteppedClock:
    def __init__(self, monkeypatch):
        self.now = 0.0
        self.timers = {}
        self._names = (f"stepped-{number}" for number in count())
        after, after_cancel = tk.Misc.after, tk.Misc.after_cancel

        def start(widget, milliseconds, action):
            if milliseconds == "idle":
                return after(widget, milliseconds, action)
            name = next(self._names)
            self.timers[name] = self.now + max(milliseconds / 1000, LONG_FRAME), widget, action
            return name

        def cancel(widget, name):
            if not self.timers.pop(name, None):
                after_cancel(widget, name)

        monkeypatch.setattr(tk.Misc, "after", start)
        monkeypatch.setattr(tk.Misc, "after_cancel", cancel)
        monkeypatch.setattr("blackjack_gui.view.table.animator.perf_counter", lambda: self.now)

    def fire_next(self, until=float("inf")):
        """False if no timer is due by then."""
        name = min(self.timers, key=lambda name: self.timers[name][0], default=None)
        if name is None or self.timers[name][0] > until:
            return False
        self.now, widget, action = self.timers.pop(name)
        tk.CallWrapper(action, None, widget)()  # so that an error goes where Tk would send it
        return True
