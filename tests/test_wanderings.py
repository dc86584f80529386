"""Whatever a player does, in whatever order, the game tells them nothing untrue."""

from random import Random

import pytest

from .wanderer import Wanderer

pytestmark = pytest.mark.slow


def wander(folder, calendar, dice, matches):
    wanderer = Wanderer(folder, calendar, dice)
    try:
        for _ in range(matches):
            wanderer.play_a_match()
    finally:
        wanderer.game.close()


def test_each_sentence_that_a_newcomer_meets_is_true(tmp_path, calendar):
    for chance in range(20):
        wander(tmp_path / str(chance), calendar, Random(chance), matches=1)


@pytest.mark.parametrize("chance", range(3))
def test_each_sentence_star_and_streak_is_true_whatever_the_player_does(chance, tmp_path, calendar):
    wander(tmp_path, calendar, Random(chance), matches=60)
