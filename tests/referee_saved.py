"""Referees the ordinary, saved game, for the test plan. The save is in a temporary folder.

Between moves the game crashes, or the player quits, asks for hints, takes drills and looks at
today's match, and the table must be the same afterwards. Each match comes from New match, some
before the last one is over.
"""

from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from blackjack_gui.controller import Controller
from blackjack_gui.storage import Store

from .chance import match_numbers, seeded_secrets
from .referee import ENDINGS, Foul, Referee, kind_of
from .stage import Stage

MATCHES = 10
CHANCE = 2  # a seed with which some of the matches are won
LENGTHS = (None, None, 1, None, 4)  # the hands after which a match is left; None plays it out
INTERRUPTED = 0.25  # the share of all tables at which the player does something else first


class SavedGameReferee(Referee):
    """The rules are those of `Referee`, which knows nothing of saves."""

    def __init__(self, folder):
        self._folder, self._kinds_met = folder, set()
        super().__init__(self._open())

    def check(self, yours, dealers, points, message, allowed):
        super().check(yours, dealers, points, message, allowed)
        for interrupt in self._interruptions(kind_of(message)):
            interrupt()
            self.compare(yours, dealers, points, message, allowed)

    def show_again(self):
        """Quitting saves the match once more, which would hide a move that was never saved."""
        self.crash_and_come_back()
        self.quit_and_come_back()

    def _interruptions(self, kind):
        """The first table of each kind, such as a bust, gets them all, or chance could miss it."""
        every = [self.quit_and_come_back, self.hint, self.drill, self.switch_coach]
        if kind not in self._kinds_met:
            self._kinds_met.add(kind)
            return [*every, self.visit_todays_match]
        if self.dice.random() < INTERRUPTED:
            return self.dice.choices(every, weights=(3, 1, 1, 1))
        return []

    def quit_and_come_back(self):
        self.stage.controller.close()
        self.stage = self._open()

    def crash_and_come_back(self):
        self._store.put_on_table(None)  # frees the match's lock, as the end of a process would
        self.stage = self._open()

    def hint(self):
        self.stage.controller.hint()

    def drill(self):
        self.stage.controller.start_drill()
        self.stage.controller.hit()
        self.forget_steps()  # a drill has cards of its own
        self.stage.controller.end_drill()

    def visit_todays_match(self):
        if not (controller := self.stage.controller).is_match_over:
            controller.play_todays_match()
            self.forget_steps()  # it too has cards of its own
            if controller.options.paused_match:  # a wrong clock has no match for today
                controller.back_to_paused_match()

    def switch_coach(self):
        self.stage.controller.set_options(coach=not self.stage.controller.options.coach)

    def _open(self):
        self._store = Store(self._folder)
        return Stage(Controller(self._store))


def report():
    with TemporaryDirectory() as folder, seeded_secrets(CHANCE):
        referee, ends = SavedGameReferee(Path(folder)), set()
        try:
            for place, seed in enumerate(islice(match_numbers(CHANCE), MATCHES)):
                points = referee.play_match(seed, LENGTHS[place % len(LENGTHS)])
                ends.add({10: "won", 0: "lost"}.get(points, "left"))
                if points in ENDINGS and place % 3 == 0:
                    referee.play_again(seed)
                if place % 2:  # New match is also a way out of a drill
                    referee.stage.controller.start_drill()
                referee.forget_steps()
                referee.stage.controller.new_match()
        except Foul as foul:
            return str(foul)
        finally:
            referee.stage.controller.close()
    kinds = ", ".join(sorted(ends, reverse=True))
    return f"In {MATCHES} matches ({kinds}), every card, point and message was as the rules say."


if __name__ == "__main__":
    print(report())
