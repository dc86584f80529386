"""Plays some weeks of matches in the window, and checks the coach, the stars and the streak."""

from collections import defaultdict
from datetime import timedelta
from itertools import cycle
from random import Random

from blackjack_gui.coach import todays_seed

from .. import deals, diary, rulebook
from ..chance import match_numbers, seeded_secrets
from ..coach_rulebook import Choice, Played
from ..referee import blaming, in_hand, insist
from ..rulebook import Foul
from . import coach_verdicts, fidgets, lessons, page_verdicts
from .coach_sight import Look
from .guest import new_guest

CHANCE = 3
ON_REQUEST, AFTER_A_MISTAKE, ALWAYS = "On request", "After a mistake", "Always"
WAYS_TO_ASK = "button", "key", "menu", ALWAYS, "before the deal"
FIRST_CHOICES = 100  # until then, Statistics gives the number of mistakes and not their rate
ADVISED_MATCHES = 3 * len(WAYS_TO_ASK)
DIVERTED = 0.1  # the share of choices before which the player does something else


class CoachReferee:
    def __init__(self, guest, calendar, stacked, dice):
        self._guest, self._calendar, self._stacked, self._dice = guest, calendar, stacked, dice
        self._scripts = defaultdict(diary.scripts(dice, ADVISED_MATCHES).__next__)
        self._numbers = match_numbers(CHANCE)
        self._ways = cycle(WAYS_TO_ASK)
        self._coach = AFTER_A_MISTAKE  # as for every new player
        self.history = []

    @property
    def _today(self):
        return self._calendar.return_value

    def spend_the_day(self, day, visits):
        self._calendar.return_value = day
        if self.history:
            with blaming(f"On {day}, Statistics"):
                page_verdicts.in_statistics(self._guest, self.history, day)
        for visit in visits:
            with blaming(f"On {day}, the table"):
                match = self._begin(visit)
            self._play(match, visit)
            with blaming(f"Match {match.seed}"):
                self._look_back(match)

    def _begin(self, visit):
        guest, today = self._guest, self._today
        if visit == "again":
            seed, of_day = self.history[-1].seed, self.history[-1].of_day
        elif visit == "ordinary":
            seed, of_day = next(self._numbers), None
        else:
            of_day = today + timedelta({"yesterday": -1, "early": 1}.get(visit, 0))
            seed = todays_seed(of_day)  # case 36 checks these
        is_replay = seed in self._stacked
        self._stacked[seed] = self._scripts[seed].deals
        if not self.history:
            guest.arrive(speed="off", speech=True)
        elif visit == "ordinary":
            guest.choose("Game", "New match")
            if guest.dialog:
                guest.click("New match")
        elif visit == "again":
            guest.open_page("Past matches")
            guest.click("Play again")
        elif of_day == today:
            self._open_todays_match()
        else:
            guest.play_match_number(seed)
        insist(Look(guest).matching("Match no.*"), [f"Match no. {rulebook.with_spaces(seed)}"])
        self.history.append(Played(seed, of_day, today, is_replay))
        return self.history[-1]

    def _open_todays_match(self):
        guest = self._guest
        guest.watch_the_cards()
        if guest.sees("Play today’s match"):
            guest.click_at(*guest.layout.today.centre)
        elif "Today’s match" in guest.enabled():
            guest.click("Today’s match")
        else:
            guest.choose("Game", "Today’s match")

    def _play(self, match, visit):
        script, choices = self._scripts[match.seed], []
        way = next(self._ways) if script.advised_hand else None
        for number, rest in rulebook.match(script.deals):
            with in_hand(number, match.seed):
                if choice := Choice.at(rest):
                    asks = (number, len(choices) + 1) == script[1:]
                    self._choose(match, choice, choices, way if asks else None)
                    choices.append(choice)
                    continue
                match.hands.append(choices)
                match.scores.append(rest.table.points)
                self._end_the_hand(match, choices)
                choices = []
                if match.is_finished or (visit == "left" and number == 4):
                    return
                if visit == "late" and number == 2:
                    self._calendar.return_value += timedelta(1)
                    fidgets.quit_and_come_back(self._guest, self._dice)
                if way == "before the deal" and number + 1 == script.advised_hand:
                    self._show_the_coach(ALWAYS)
                self._deal()

    def _choose(self, match, choice, earlier, way_to_ask):
        guest = self._guest
        guest.watch_the_cards()
        if self._coach != ALWAYS:
            self._expect_no_hint(earlier)
            self._ask(way_to_ask)
        if way_to_ask or self._coach == ALWAYS:
            match.hints.add((len(match.hands) + 1, len(earlier) + 1))
            coach_verdicts.with_a_hint(guest, choice)
        if not earlier and len(match.hands) < 2:
            coach_verdicts.of_the_match(guest, match, hand=len(match.hands) + 1)
        if self._dice.random() < (0.5 if way_to_ask else DIVERTED):
            self._do_something_else()
        guest.watch_the_cards()
        guest.click(choice.move)

    def _ask(self, way):
        if way == "button":
            self._guest.click("Hint")
        elif way == "key":
            self._guest.press("c")
        elif way == "menu":
            self._guest.choose("Game", "Hint")
        elif way:
            self._show_the_coach(ALWAYS)

    def _do_something_else(self):
        """None of it is advice, and none may make the game forget that there was some."""
        guest, dice = self._guest, self._dice
        dice.choice(
            [
                lambda: fidgets.quit_and_come_back(guest, dice),
                lambda: fidgets.take_a_drill(guest, dice),
                lambda: fidgets.ask_for_this_match(guest, dice),
                lambda: fidgets.try_a_language(guest, dice),
                lambda: coach_verdicts.pictures_of_the_lessons(guest),
                lambda: self._show_the_coach(ON_REQUEST),
                lambda: fidgets.read_a_page(guest, dice),
            ]
        )()

    def _end_the_hand(self, match, choices):
        """Once it is over, asking for the coach costs nothing."""
        self._guest.watch_the_cards()
        if not match.is_finished:
            self._expect_no_hint(choices)
        if self._coach == ALWAYS or self._dice.random() < 0.3:
            self._guest.press("c")
            self._show_the_coach(ALWAYS)
            self._show_the_coach(self._dice.choice((ON_REQUEST, AFTER_A_MISTAKE)))

    def _deal(self):
        guest = self._guest
        if self._dice.random() > DIVERTED / 2:
            return guest.click("Deal")
        before = coach_verdicts.pictures_of_the_lessons(guest)
        guest.click("Deal")
        if coach_verdicts.pictures_of_the_lessons(guest) != before:
            raise Foul("had five rules or a chart that changed with the deal.")
        return None

    def _expect_no_hint(self, choices):
        last = choices[-1] if choices else None
        coach_verdicts.with_no_hint(self._guest, last, must_correct=self._coach != ON_REQUEST)

    def _show_the_coach(self, when):
        self._guest.choose("Learn", when)
        self._coach = when

    def _look_back(self, match):
        guest, history = self._guest, self.history
        if match.is_finished:
            if self._dice.random() < 0.3:
                fidgets.quit_and_come_back(guest, self._dice)
            coach_verdicts.at_the_ending(guest, match, history, self._today)
        page_verdicts.in_past_matches(guest, history)
        if self._dice.random() < 0.5:
            guest.press("Return")
        else:
            guest.press("Escape", "r")
        page_verdicts.in_review(guest, match)
        if guest.page:
            guest.press("Escape")
        page_verdicts.in_statistics(guest, history, self._today)
        if sum(len(hand) for each in history for hand in each.hands) < FIRST_CHOICES:
            page_verdicts.of_the_first_choices(guest, history)


def report(chance=CHANCE):
    dice, stacked = Random(chance), {}
    with (
        seeded_secrets(CHANCE),
        deals.stacked(stacked),
        deals.calendar() as calendar,
        new_guest() as guest,
    ):
        referee = CoachReferee(guest, calendar, stacked, dice)
        try:
            for days, visits in enumerate(diary.DAYS):
                referee.spend_the_day(diary.FIRST_DAY + timedelta(days), visits.split())
            with blaming("A page that teaches"):
                lessons.read_them_all(guest)
            with blaming("A drill"):
                for is_careful in (True, False):
                    lessons.take_a_drill(guest, dice, is_careful)
        except Foul as foul:
            return str(foul)
        guest.leave()
    return f"In {len(referee.history)} matches, every hint, mistake, star and streak was right."


if __name__ == "__main__":
    print(report())
