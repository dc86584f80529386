"""Referees the ordinary, saved game, for the test plan. The save is in a temporary folder.

Between moves the game crashes, midnight passes, or the player quits, asks for hints, takes drills
and looks at other matches, and the table must be the same afterwards. That goes for ordinary
matches, today's match and replays alike. At the end, the history must hold just what was played.
"""

import csv
from datetime import timedelta
from io import StringIO
from itertools import islice, zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from blackjack_gui.controller import Controller
from blackjack_gui.storage import Store, export_history

from . import deals
from .chance import match_numbers, seeded_secrets
from .deals import DAYS_MATCH
from .referee import Referee, any_options, in_words, names
from .rulebook import FACE_DOWN, Foul, Moment, total
from .stage import Stage

CHANCE = 2
LENGTHS = None, 1, None, 4, None  # of the ordinary matches, in hands; None plays one out
INTERRUPTED = 0.2  # the share of all tables at which the player does something else first
ANOTHER_MATCH, LONGEST_MATCH = 5, 135
GAINS = {"win": 1, "push": 0, "lose": -1}


class SavedGameReferee(Referee):
    """The rules are those of `Referee`, which knows nothing of saves."""

    def __init__(self, folder, calendar):
        self._folder, self._calendar = folder, calendar
        self._sort, self._kinds_met = None, set()
        self._options_dice = Random(CHANCE)
        self.played = {}  # for each match's number, the last table of each finished hand
        super().__init__(self._open(todays=True))

    def play_match(self, seed, hands):
        self._sort = seed == DAYS_MATCH, seed in self.played
        finished = super().play_match(seed, hands)
        told = [_reviewed(hand) for hand in self.stage.controller.review().hands]
        _insist_on_hands(f"Review of match {seed}", told, finished)
        self.played.setdefault(seed, finished)
        return finished

    def give(self, move):
        """A move must be saved at once, whatever the options are."""
        self.stage.controller.set_options(**any_options(self._options_dice))
        self.forget_steps()
        super().give(move)

    def check(self, rest):
        super().check(rest)
        for interrupt in self._interruptions(rest.kind):
            interrupt()
            self.compare(rest)

    def show_again(self):
        """Quitting saves the match once more, which would hide a move that was never saved."""
        self.crash_and_come_back()
        self.quit_and_come_back()

    def _interruptions(self, kind):
        """The first table of each kind, such as a bust, gets them all, or chance could miss it."""
        every = [self.quit_and_come_back, self.hint, self.drill, self.switch_coach]
        every += [self.visit_another_match, self.name_this_match, self.visit_todays_match]
        every += [self.pass_midnight, self.back_up, self.open_a_second_window]
        if (self._sort, kind) not in self._kinds_met:
            self._kinds_met.add((self._sort, kind))
            return every
        return [self.dice.choice(every)] if self.dice.random() < INTERRUPTED else []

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
        self.dice.choice((self.stage.controller.hit, self.stage.controller.stand))()
        self.stage.controller.deal()
        self.forget_steps()  # a drill has cards of its own
        self.stage.controller.end_drill()

    def switch_coach(self):
        self.stage.controller.set_options(coach=not self.stage.controller.options.coach)

    def visit_another_match(self):
        if not (controller := self.stage.controller).is_match_over:
            seed = controller.seed
            controller.new_match(ANOTHER_MATCH)
            self.forget_steps()
            controller.new_match(seed)

    def name_this_match(self):
        """Asking for a match that is under way, in the window or at a launch, goes on with it."""
        if not (controller := self.stage.controller).is_match_over:
            controller.new_match(controller.seed)
            controller.close()
            self.stage = self._open(controller.seed)

    def visit_todays_match(self):
        controller, seed = self.stage.controller, self.stage.controller.seed
        if not controller.is_match_over:
            if self.dice.random() < 0.5:
                controller.play_todays_match()
            else:
                controller.close()
                self.stage = self._open(todays=True)
            self.forget_steps()
            if seed == DAYS_MATCH:  # a replay of it comes back by its number
                self.stage.controller.new_match(seed)
            else:
                self.stage.controller.back_to_paused_match()

    def pass_midnight(self):
        """Then the clock is set back, which leaves today's match as it was."""
        for days in (1, -1):
            self._calendar.return_value += timedelta(days)
            self.stage.controller.follow_calendar()

    def back_up(self):
        self.stage.controller.history.maintain(lambda _share: None)
        self.stage.controller.refresh()

    def open_a_second_window(self):
        """It must play a match of its own, or a move made there would be a second try."""
        with seeded_secrets(CHANCE + 1):
            other = Stage(Controller(Store(self._folder))).controller
        is_shared = other.seed == self.stage.controller.seed and not other.is_match_over
        other.close()
        if is_shared:
            raise Foul("was on the table in two windows at once.")
        self.quit_and_come_back()

    def compare_history(self):
        export_history(self._folder, text := StringIO())
        rows = [row for row in csv.DictReader(StringIO(text.getvalue())) if row["replay"] == "no"]
        matches = reversed(self.stage.controller.history.progress().matches)
        results = {each.seed: each.counts.outcome for each in matches}
        for seed, finished in self.played.items():
            told = [_exported(row) for row in rows if int(row["seed"]) == seed]
            _insist_on_hands(f"The export of match {seed}", told, finished)
            result = results[seed].value if results[seed] else "left"
            right = {10: "win", 0: "lose"}.get(finished[-1].points, "left")
            if result != right:
                raise Foul(f"The history has “{result}” for match {seed}, and not “{right}”.")

    def _open(self, seed=None, todays=False):
        self._store = Store(self._folder)
        return Stage(Controller(self._store), seed, todays)


def _as_on_the_table(yours, dealers, points, gain):
    """The history may tell the hole card after a bust, which the table does not."""
    shown = (dealers[0], FACE_DOWN, *dealers[2:]) if total(yours) > 21 else dealers
    return Moment(yours, shown, points, gain)


def _reviewed(hand):
    hands = names(hand.player.cards), names(hand.dealer.cards)
    return _as_on_the_table(*hands, hand.points, hand.reason.outcome.points)


def _exported(row):
    hands = (tuple(row[f"{side}_cards"].split()) for side in ("player", "dealer"))
    return _as_on_the_table(*hands, int(row["player_points"]), GAINS[row["outcome"]])


def _insist_on_hands(where, told, finished):
    for place, (each, right) in enumerate(zip_longest(told, finished), 1):
        if each != right:
            found, due = (in_words(hand) if hand else "nothing" for hand in (each, right))
            raise Foul(f"{where} gave “{found}” for hand {place}. The rules give “{due}”.")


def play(referee, stacked, calendar):
    referee.play_match(DAYS_MATCH, deals.ordinary(DAYS_MATCH, referee.dice))
    referee.play_again(DAYS_MATCH)
    calendar.return_value += timedelta(1)  # so that the other matches have a new one to visit
    for place, seed in enumerate(islice(match_numbers(CHANCE), len(LENGTHS) + len(stacked))):
        if place % 2:  # New match is also a way out of a drill
            referee.stage.controller.start_drill()
        referee.forget_steps()
        referee.stage.controller.new_match()
        hands = stacked.get(seed) or islice(deals.ordinary(seed, referee.dice), LENGTHS[place])
        referee.play_match(seed, hands)
        if place == 0:
            referee.play_again(seed)
    referee.compare_history()


def report():
    later_seeds = islice(match_numbers(CHANCE), len(LENGTHS), None)
    matches = deals.one_match_for_each_ending(dice := Random(1))
    matches.append(
        deals.long_match([deal for each in matches for deal in each], LONGEST_MATCH, dice)
    )
    stacked = dict(zip(later_seeds, matches, strict=False))
    with (
        TemporaryDirectory() as folder,
        seeded_secrets(CHANCE),
        deals.stacked(stacked),
        deals.calendar() as calendar,
    ):
        referee = SavedGameReferee(Path(folder), calendar)
        try:
            play(referee, stacked, calendar)
        except Foul as foul:
            return str(foul)
        finally:
            referee.stage.controller.close()
    return f"In {len(referee.played)} matches, every card, point and message was as the rules say."


if __name__ == "__main__":
    print(report())
