"""The table, Review, the chart, drills, Statistics and speech all say the same of a player."""

import re
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from blackjack_gui.coach import Cell, rule_for, rule_move
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Phase
from blackjack_gui.model import Hand, Move
from blackjack_gui.storage import Store
from blackjack_gui.view.audio import narration
from blackjack_gui.words import reasons

from .stage import Stage

pytestmark = pytest.mark.slow

CORRECTION = re.compile("was better")


def choose(stage, random, slips):
    cell = Cell.of(Hand(stage.table.player), stage.table.dealer[0])
    is_wrong = random.random() < slips
    return cell, next(move for move in Move if (move is rule_move(cell)) != is_wrong)


def play_a_match(stage, random, slips):
    """Returns the cells in which the table corrected the player."""
    corrected = []
    while stage.table.phase is not Phase.MATCH_OVER:
        stage.controller.deal()
        if stage.controller.can_move:
            cell, move = choose(stage, random, slips)
            if random.random() < 0.02:
                stage.controller.hint()
            start = len(stage.steps) - 1
            table = stage.make(move)
            is_corrected = bool(table.remark and table.remark.is_right is False)
            heard = (narration.of_step(a.table, b) for a, b in pairwise(stage.steps[start:]))
            assert is_corrected == any(CORRECTION.search(line) for each in heard for line in each)
            corrected += [cell] * is_corrected
    return corrected


def check_match(stage, corrected):
    game, table = stage.controller, stage.table
    review, counts = game.review(), game.history.progress().matches[-1].counts
    cells = [mistake.cell for mistake in review.mistakes]
    assert corrected in (cells, cells[:-1])  # an ending has only a mark for the last move
    assert counts.mistakes == len(cells)
    assert table.ending.has_star == review.is_flawless == counts.is_flawless
    assert table.ending.marks == tuple(not hand.mistakes for hand in review.hands)
    progress = game.history.progress()
    latest = progress.choices[-len(review.decisions) :]
    assert progress.finished[-1].counts.mistakes == len(cells)
    assert [each.cell for each in latest if not each.is_right][-len(cells) :] == cells or not cells


def check_drill(stage, random, slips):
    game = stage.controller
    game.start_drill()
    while game.can_move:
        cell, move = choose(stage, random, slips)
        is_right = stage.make(move).remark.is_right
        assert is_right == (move is rule_move(cell))
        assert is_right or cell in game.history.progress().memory.weak_spots()
        game.deal()
    memory = game.history.progress().memory
    named = [reasons.advice(habit.part) for habit in memory.habits()] or [""]
    assert stage.table.ending.to_practise == named[0]
    game.end_drill()


@pytest.mark.parametrize("seed", range(6))
def test_no_two_accounts_of_random_matches_and_drills_disagree(seed, tmp_path):
    random = Random(seed)
    with closing(Controller(Store(tmp_path))) as game:
        stage = Stage(game, seed)
        game.set_options(corrects=True)
        for _ in range(8):
            slips = random.choice((0, 0, 0.1, 0.4))
            if random.random() < 0.5:
                check_drill(stage, random, slips)
            else:
                game.new_match(random.randrange(10**9))
                check_match(stage, play_a_match(stage, random, slips))
            memory = game.history.progress().memory
            with_habits = {habit.part.rule for habit in memory.habits()}
            assert with_habits == set(map(rule_for, memory.weak_spots()))
            assert with_habits <= memory.rules_to_learn()


def test_a_drill_mends_the_mistakes_before_it_but_not_those_after_it(tmp_path):
    random = Random(1)
    with closing(Controller(Store(tmp_path))) as game:
        stage = Stage(game, 7)
        play_a_match(stage, random, slips=0.3)
        assert game.history.progress().memory.weak_spots()
        for _ in range(4):
            check_drill(stage, random, slips=0)
        assert not game.history.progress().memory.weak_spots()
        game.new_match(8)
        play_a_match(stage, random, slips=0.3)
        cells = {mistake.cell for mistake in game.review().mistakes}
    with closing(Controller(Store(tmp_path))) as game:
        assert game.history.progress().memory.weak_spots().keys() <= cells
        assert game.history.progress().memory.weak_spots()
