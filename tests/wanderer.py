"""A player who wanders through matches, drills and days at random, and keeps their own record."""

from datetime import timedelta

from blackjack_gui.coach import CELLS, todays_seed
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Offer
from blackjack_gui.storage import Store

from . import coach_rulebook, proofreader
from .coach_rulebook import MOVES, Choice, Played
from .helpers import USUAL_DAY
from .stage import Stage
from .storage.history import age, unwatched

_DAYS_ON = 1, 1, 1, 1, 1, 2, 7, 31, 365, -1
_OTHER_DAYS = -365, -31, -7, -1, 1, 7, 31, 365


class Wanderer:
    """The proofreader compares all that the game tells them with that record."""

    def __init__(self, folder, calendar, dice):
        self._folder, self._calendar, self._dice = folder, calendar, dice
        self._today, self._record, self._choices = USUAL_DAY, [], {}
        self._has_asked = False  # for advice, since the last look at the table
        calendar(self._today)
        self.stage = Stage(Controller(Store(folder)), seed=(seed := dice.randrange(10**6)))
        self._begin(seed, None)
        self._watch()

    @property
    def game(self):
        return self.stage.controller

    def play_a_match(self):
        """Mostly one thing alone decides its star: a hint or a mistake at some sort of choice."""
        dice = self._dice
        is_odd = dice.choice([_nowhere, _anywhere, _at_a_close_call, _late_in_a_hand, _when_soft])
        odd_things = [self._hint, self._show_the_coach, lambda: None, self._err]
        odd_thing, is_often = dice.choice(odd_things), dice.random() < 0.3
        while not self._match.is_finished:
            if dice.random() < 0.04:
                self._wander()
            elif not self.game.can_move:
                self._deal()
            elif is_odd(self._choice()) and dice.random() < 0.5:
                (dice.choice(odd_things) if is_often else odd_thing)()
                is_odd = is_odd if is_often else _nowhere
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

    def _deal(self):
        """Between hands, asking for advice gives none, and so costs nothing."""
        if self._dice.random() < 0.1:
            self._dice.choice([self.game.hint, self._show_the_coach])()
        self._has_asked = False
        self.game.deal()

    def _move(self, move):
        self._choices[self._match].append(self._choice(move))
        self.stage.make(move[0])

    def _err(self):
        self._move(self._wrong_move())

    def _wrong_move(self):
        return next(move for move in MOVES if move != self._choice().rule)

    def _hint(self):
        self.game.hint()
        self._has_asked = True
        self._watch()
        if self._dice.random() < 0.5:
            self._wander()

    def _show_the_coach(self):
        self.game.set_options(coach=True)
        self._has_asked = self.game.can_move
        self._watch()
        self._hide_the_coach()

    def _hide_the_coach(self):
        self.game.set_options(coach=False, corrects=self._dice.random() < 0.7)

    def _watch(self):
        """Notes any advice that was asked for, and any hand that has ended."""
        match, table = self._match, self.stage.table
        choices = self._choices[match]
        choice = table.hand, len(choices) + 1
        is_advised = bool(table.remark and table.remark.odds)
        assert is_advised == self._has_asked or choice in match.hints
        if self._has_asked:
            match.hints.add(choice)
        self._has_asked = False
        if table.outcome and table.hand > len(match.hands):
            match.hands.append(choices)
            match.scores.append(table.points)
            self._choices[match] = []
        made = match.hands[-1] if table.outcome else choices
        proofreader.at_the_table(table, made[-1] if made else None)
        proofreader.of_the_match(table, match, made, self._listed, self._today)

    def _wander(self):
        ways = [self._quit_and_come_back, self._pass_time, self._choose_a_match, self._take_a_drill]
        ways += [lambda: self.game.history.maintain(unwatched), self._check]
        self._dice.choices([*ways, self._clear], [3] * len(ways) + [1])[0]()

    def _quit_and_come_back(self):
        self.game.close()
        self.stage = Stage(Controller(Store(self._folder)))

    def _take_a_drill(self):
        """Nothing in it is advice about the match that waits, even with the coach on Always."""
        game, dice = self.game, self._dice
        most, slips, answers = dice.choice((0, 1, 3, 99)), dice.choice((0, 0.1, 0.5)), []
        self.stage.steps.clear()
        game.start_drill(**dice.choice([{}, {"is_first": True}, {"cells": dice.sample(CELLS, 2)}]))
        while game.can_move and len(answers) < most:
            proofreader.of_a_question(self.stage.steps, number=len(answers) + 1)
            game.set_options(coach=dice.random() < 0.5)
            dice.choice([game.hint, game.refresh, lambda: None])()
            proofreader.at_the_table(self.stage.table, None)
            answer = self._choice(
                self._wrong_move() if dice.random() < slips else self._choice().rule
            )
            proofreader.at_the_table(self.stage.make(answer.move[0]), answer)
            answers.append((answer, self.stage.remark))
            self.stage.steps.clear()
            game.deal()
        if self.stage.table.ending:
            is_today_waiting = self._today not in coach_rulebook.days_earned(self._listed)
            proofreader.after_a_drill(self.stage.table, answers, is_today_waiting)
        self._hide_the_coach()
        dice.choice([game.end_drill, self._quit_and_come_back, self._choose_a_match])()

    def _clear(self):
        """The match in play stays, and is now the first with its number."""
        self.game.history.clear(unwatched)
        self.game.refresh()
        self._record, self._match.is_replay = [self._match], False

    def _pass_time(self):
        if self._dice.random() < 0.6:
            days = self._dice.choice(_DAYS_ON)
            self._today += timedelta(days)
            age(self._folder, days)
            self._calendar(self._today)
            self.game.follow_calendar()

    def _choose_a_match(self):
        dice, ending = self._dice, self.stage.table.ending
        if ending and Offer.BACK in ending.offers and dice.random() < 0.5:
            self.game.back_to_paused_match()
            return self._go_on_with(self._paused.seed, self._paused.of_day)
        if dice.random() < 0.5:
            return self._open_todays_match()
        other_day = self._today + timedelta(dice.choice(_OTHER_DAYS))
        earlier = dice.choice(self._record)
        seed, of_day = dice.choice(
            [
                (dice.randrange(10**6), None),
                (todays_seed(other_day), other_day),
                (earlier.seed, earlier.of_day),
            ]
        )
        self.game.new_match(seed)
        return self._go_on_with(seed, of_day)

    def _go_on_with(self, seed, of_day):
        """The unfinished match with this number, or else a new one."""
        alike = [each for each in self._record if each.seed == seed]
        if self._match.seed == seed and not self._match.is_finished:
            return
        if alike and not alike[-1].is_finished:
            self._match = alike[-1]
        else:
            self._begin(seed, of_day)

    def _open_todays_match(self):
        self.game.play_todays_match()
        today = self._today
        if not self._match.is_finished and self._match.of_day != today:
            self._paused = self._match
        if begun := [each for each in self._record if each.of_day == each.begun_on == today]:
            self._match = begun[0]
        else:
            self._begin(todays_seed(today), today)

    def _begin(self, seed, of_day):
        is_replay = any(each.seed == seed for each in self._record)
        self._match = Played(seed, of_day, self._today, is_replay)
        self._record.append(self._match)
        self._choices[self._match] = []

    @property
    def _listed(self):
        return [each for each in self._record if each.hands]

    def _check(self):
        game, match, listed = self.game, self._match, self._listed
        for progress in (game.history.progress(), game.history.count(unwatched)):
            proofreader.in_the_history(progress, listed, self._today)
        if match.hands:
            proofreader.in_review(game.review(), match)
        if listed:
            place = self._dice.randrange(len(listed))
            proofreader.in_review(game.history.review(progress.matches[place].id), listed[place])
        if match.is_finished and match.of_day:
            streak, _best = coach_rulebook.streaks(listed, self._today)
            assert game.result_to_share().splitlines()[1:] == match.to_share(streak)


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
