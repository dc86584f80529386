"""A simulated player with two bad habits, taught by drills and by random questions.

The drills are told only what the game would know: the choices in a few real matches, in which
the player also slips now and then. The player learns alike from either kind of question.
"""

from collections import Counter
from datetime import date
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from blackjack_gui.coach import CELLS, Cell, Lesson, attempts, cell_advice, rule_move
from blackjack_gui.model import Match, Move

pytestmark = pytest.mark.slow

TODAY = date(2030, 1, 1)
CORRECTIONS = 3  # after which a habit is dropped
SLIPS = 0.03  # the share of moves that are wrong for no reason

# The cells in which each habit makes the wrong move.
HABITS = {
    "never risks a bust": lambda c: (
        not c.is_soft and 12 <= c.total <= 16 and c.up not in range(2, 7)
    ),
    "copies the dealer": lambda c: not c.is_soft and 13 <= c.total <= 16 and c.up in range(2, 7),
    "stands on soft 17": lambda c: c.is_soft and c.total == 17,
    "stands on 12 against 2 or 3": lambda c: c[:2] == (12, False) and c.up in (2, 3),
    "hits 17 against a high card": lambda c: c[:2] == (17, False) and c.up in (9, 10, 1),
}


class Learner:
    def __init__(self, habits, seed):
        self.habits = set(habits)
        self.random = Random(seed)
        self.questions = 0
        self._corrections = Counter()

    def move(self, cell):
        errs = any(HABITS[habit](cell) for habit in self.habits) or self.random.random() < SLIPS
        return next(move for move in Move if (move is rule_move(cell)) != errs)

    def answer(self, cell):
        move = self.move(cell)
        self.questions += 1
        self._corrections.update(habit for habit in self.habits if HABITS[habit](cell))
        self.habits = {habit for habit in self.habits if self._corrections[habit] < CORRECTIONS}
        return move

    def play(self):
        match = Match(self.random.randrange(10**9))
        while not match.is_over:
            game = match.round
            if game.outcome:
                match.deal()
            else:
                game.play(self.move(Cell.of(game.player, game.dealer.cards[0])))
        hands = ((game.player.cards, game.dealer.cards[0], game.moves) for game in match.rounds)
        return [made for hand in hands for _number, made in attempts(*hand, "", TODAY)]


def questions_with_drills(learner, matches=5):
    answers = [made for _ in range(matches) for made in learner.play()]
    while learner.habits:
        lesson = Lesson(answers, TODAY, seed=learner.random.randrange(10**9))
        while learner.habits and not lesson.is_over:
            answers.append(lesson.answer(learner.answer(lesson.question.cell)))
    return learner.questions


def questions_at_random(learner):
    cells = [cell for cell in CELLS if not cell_advice(cell).is_near_tie]
    while learner.habits:
        learner.answer(learner.random.choice(cells))
    return learner.questions


def test_drills_cure_two_bad_habits_in_under_half_the_questions_that_random_ones_need():
    ratios = []
    for habits in combinations(HABITS, 2):
        drilled = [questions_with_drills(Learner(habits, seed)) for seed in range(4)]
        random = [questions_at_random(Learner(habits, seed)) for seed in range(20)]
        ratios.append(mean(drilled) / mean(random))
    assert mean(ratios) <= 0.5
    assert max(ratios) < 1
