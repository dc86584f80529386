"""Whatever a player does, in whatever order, the game tells them nothing untrue."""

import re
from datetime import timedelta
from random import Random

import pytest

from blackjack_gui.coach import review, todays_seed
from blackjack_gui.model import Match, Move
from blackjack_gui.words import results

from . import proofreader
from .coach_rulebook import Choice, Played
from .helpers import USUAL_DAY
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


def played_out(seed, of_day, leaves_the_rules):
    """A whole match, as the game has it and as the rulebook does."""
    match, record, choices = Match(seed), Played(seed, of_day, USUAL_DAY, is_replay=False), []
    while True:
        while not (game := match.round).outcome:
            choice = Choice(tuple(map(str, game.player.cards)), game.dealer.cards[0].value, "")
            hits = (choice.rule == "Hit") != leaves_the_rules(choice)
            choices.append(choice._replace(move="Hit" if hits else "Stand"))
            game.play(Move.HIT if hits else Move.STAND)
        record.hands.append(choices)
        record.scores.append(match.player_points)
        if match.is_over:
            return match, record
        choices = []
        match.deal()


def test_review_tells_luck_from_skill_in_every_way_that_a_match_can_go():
    dice, said = Random(1), set()
    players = (
        lambda choice: choice.is_close_call,
        lambda _choice: dice.random() < 0.15,
        lambda choice: choice.is_close_call or dice.random() < 0.5,
    )
    days = (USUAL_DAY + timedelta(days) for days in range(60))
    matches = [*((seed, None) for seed in range(60)), *((todays_seed(day), day) for day in days)]
    for seed, of_day in matches:
        for leaves_the_rules in players:
            match, record = played_out(seed, of_day, leaves_the_rules)
            proofreader.in_review(told := review(match), record)
            said.add(re.sub(r"\d+", "", results.the_cards(told)))
    assert len(said) == 8  # all that can be said of a finished match with shuffled decks
