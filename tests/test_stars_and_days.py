"""A player wanders through matches and days at random. The coach's rulebook keeps their record."""

from datetime import timedelta
from random import Random

import pytest

from blackjack_gui.coach import todays_seed
from blackjack_gui.controller import Controller
from blackjack_gui.storage import Store

from . import coach_rulebook
from .coach_rulebook import MOVES, Choice, Played
from .helpers import USUAL_DAY
from .stage import Stage
from .storage.history import unwatched

MATCHES = 60
_DAYS_ON = 1, 1, 1, 1, 1, 2, 7, 31, 365, -1
_OTHER_DAYS = -365, -31, -7, -1, 1, 7, 31, 365


class Wanderer:
    def __init__(self, folder, calendar, dice):
        self._folder, self._calendar, self._dice = folder, calendar, dice
        self._today, self._record, self._choices = USUAL_DAY, [], {}
        self.stage = Stage(Controller(Store(folder)), seed=1)
        self._begin(1, None)
        self._watch()

    @property
    def game(self):
        return self.stage.controller

    def play_a_match(self):
        """Mostly one thing alone decides its star: a hint or a mistake at some sort of choice."""
        dice = self._dice
        is_odd = dice.choice([_nowhere, _anywhere, _at_a_close_call, _late_in_a_hand, _when_soft])
        odd_thing = dice.choice([self._hint, self._show_the_coach, lambda: None, self._err])
        while not self._match.is_finished:
            if dice.random() < 0.04:
                self._wander()
            elif not self.game.can_move:
                self.game.deal()
            elif is_odd(self._choice()) and dice.random() < 0.5:
                odd_thing()
                is_odd = _nowhere
            else:
                choice = self._choice()
                self._move(dice.choice(MOVES) if choice.is_close_call else choice.rule)
            self._watch()
        self._check()
        self._pass_time()
        self._choose_a_match()
        self._watch()

    def _choice(self, move=""):
        return Choice.on(self.stage.table, move)

    def _move(self, move):
        self._choices[self._match].append(self._choice(move))
        self.stage.make(move[0])

    def _err(self):
        self._move(next(move for move in MOVES if move != self._choice().rule))

    def _hint(self):
        self.game.hint()
        self._watch()
        if self._dice.random() < 0.5:
            self._wander()

    def _show_the_coach(self):
        self.game.set_options(coach=True)
        self._watch()
        self.game.set_options(coach=False)

    def _watch(self):
        """Notes any advice that shows, and any hand that has ended."""
        match, table = self._match, self.stage.table
        if table.remark and table.remark.odds:
            match.hints.add((table.hand, len(self._choices[match]) + 1))
        if table.outcome and table.hand > len(match.hands):
            match.hands.append(self._choices[match])
            match.scores.append(table.points)
            self._choices[match] = []

    def _wander(self):
        ways = [self._quit_and_come_back, self._pass_time, self._choose_a_match, self._take_a_drill]
        ways += [lambda: self.game.history.maintain(unwatched), self._check]
        self._dice.choices([*ways, self._clear], [3] * len(ways) + [1])[0]()

    def _quit_and_come_back(self):
        self.game.close()
        self.stage = Stage(Controller(Store(self._folder)))

    def _take_a_drill(self):
        self.game.start_drill()
        self.stage.make(self._dice.choice("HS"))
        self.game.end_drill()

    def _clear(self):
        """The match in play stays, and is now the first with its number."""
        self.game.history.clear(unwatched)
        self.game.refresh()
        self._record, self._match.is_replay = [self._match], False

    def _pass_time(self):
        if self._dice.random() < 0.6:
            self._today += timedelta(self._dice.choice(_DAYS_ON))
            self._calendar(self._today)

    def _choose_a_match(self):
        dice = self._dice
        if dice.random() < 0.5:
            return self._open_todays_match()
        other_day, earlier = (
            self._today + timedelta(dice.choice(_OTHER_DAYS)),
            dice.choice(self._record),
        )
        seed, of_day = dice.choice(
            [
                (dice.randrange(10**6), None),
                (todays_seed(other_day), other_day),
                (earlier.seed, earlier.of_day),
            ]
        )
        self.game.new_match(seed)
        alike = [each for each in self._record if each.seed == seed]
        if self._match.seed == seed and not self._match.is_finished:
            return None
        if alike and not alike[-1].is_finished:
            self._match = alike[-1]
            return None
        return self._begin(seed, of_day)

    def _open_todays_match(self):
        self.game.play_todays_match()
        today = self._today
        if begun := [each for each in self._record if each.of_day == each.begun_on == today]:
            self._match = begun[0]
        else:
            self._begin(todays_seed(today), today)

    def _begin(self, seed, of_day):
        is_replay = any(each.seed == seed for each in self._record)
        self._match = Played(seed, of_day, self._today, is_replay)
        self._record.append(self._match)
        self._choices[self._match] = []

    def _check(self):
        history, listed = self.game.history, [each for each in self._record if each.hands]
        streaks = coach_rulebook.streaks(listed, self._today)
        counted = [each for each in listed if each.counts_as_won_or_lost]
        for progress in (history.progress(), history.count(unwatched)):
            assert [
                (each.seed, each.counts.points, each.counts.mistakes, each.has_star)
                for each in progress.matches
            ] == [(each.seed, each.points, each.mistakes, each.has_star) for each in listed]
            assert progress.days == coach_rulebook.days_earned(listed)
            assert (progress.calendar.streak, progress.calendar.best_streak) == streaks
            assert progress.stars == sum(each.has_star for each in listed)
            assert [each.points > 0 for each in progress.results] == [
                each.points > 0 for each in counted
            ]
        assert self.game.seed == self._match.seed
        if ending := self.stage.table.ending:
            assert (ending.has_star, list(ending.marks)) == (
                self._match.has_star,
                self._match.marks,
            )


def _nowhere(_choice):
    return False


def _anywhere(_choice):
    return True


def _at_a_close_call(choice):
    return choice.is_close_call


def _late_in_a_hand(choice):
    return len(choice.yours) > 3


def _when_soft(choice):
    return coach_rulebook.is_soft(choice.yours)


@pytest.mark.slow
@pytest.mark.parametrize("chance", range(3))
def test_the_stars_the_mistakes_and_the_streak_follow_the_rules_whatever_the_player_does(
    chance, tmp_path, calendar
):
    wanderer = Wanderer(tmp_path, calendar, Random(chance))
    try:
        for _ in range(MATCHES):
            wanderer.play_a_match()
    finally:
        wanderer.game.close()
