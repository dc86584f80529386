"""Mistakes, close calls, flawless matches and today's match."""

import runpy
import subprocess
import sys
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from blackjack_gui.coach import Decision, grade, play_by_advice, review, rule_move, todays_seed
from blackjack_gui.coach.today import day_of
from blackjack_gui.model import Hand, Match, Move, Outcome, parse_stacks

from ..helpers import LOSE, ROOT, WIN, finished, played
from .positions import every_position

CENTURY = [date(2000, 1, 1) + timedelta(days) for days in range(36525)]


def test_only_breaking_a_rule_outside_the_146_close_calls_is_a_mistake():
    close_calls = 0
    for each in every_position().values():
        advice, by_rule = each.advice, rule_move(each.cell)
        is_close = advice.is_near_tie or advice.best is not by_rule
        close_calls += is_close
        for move in Move:
            made = Decision(Hand(each.cards), each.up, move, advice, 5)
            assert made.is_close_call == is_close
            assert made.is_mistake == (not is_close and move is not by_rule)
    assert close_calls == 146


def test_following_a_rule_that_the_exact_cards_overturn_is_no_mistake():
    (stand,) = grade(played("10S 4H 2D KC KS", "S"), 5)
    assert (stand.move is stand.advice.best, stand.is_close_call, stand.is_mistake) == (
        False,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("deck", "coached", "is_flawless"),
    [
        (WIN, (), True),
        (LOSE, (), True),
        ("9S 10H 7D 9C", (), True),
        (WIN, {(3, 1)}, False),
        ("5S 10H 6D 7C", (), False),
        ("AS 10H KD QC", (), False),
    ],
    ids=["won", "lost", "close calls", "one hint", "mistakes", "no choice"],
)
def test_a_flawless_match_has_a_choice_no_mistake_and_no_hint(deck, coached, is_flawless):
    match = finished(1, parse_stacks(deck), hit_below=0)
    assert review(match, coached).is_flawless is is_flawless


def test_an_unfinished_match_is_not_flawless_yet():
    match = Match(1, parse_stacks(WIN))
    match.stand()
    assert not review(match).is_flawless


def test_todays_seeds_are_the_published_ones():
    seeds = [todays_seed(date(2027, 1, day)) for day in (1, 2, 3)]
    assert seeds == [270101006, 270102029, 270103005]


def test_no_day_has_another_seed_than_the_one_that_was_released():
    """Searching for them all again would take half an hour, so this compares their digest."""
    seeds = " ".join(f"{todays_seed(day):09}" for day in CENTURY)
    assert sha256(seeds.encode()).hexdigest().startswith("9724d07b7f7cfbf7")


@pytest.mark.skipif(sys.platform == "win32", reason="it ignores TZ")
def test_today_is_the_date_where_the_player_is_at_that_moment():
    """The zones are an hour apart, so each place's midnight falls between two of them."""
    script = """
import os, time
from blackjack_gui.coach.today import local_date
for hours in range(-14, 13):
    os.environ["TZ"] = f"AAA{hours:+}"
    time.tzset()
    before, told, after = time.strftime("%F"), str(local_date()), time.strftime("%F")
    print(told in (before, after))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == ["True"] * 27


def test_the_coach_wins_todays_match_and_copying_the_dealer_loses_it():
    for day in (date(2028, 2, 25) + timedelta(days) for days in range(7)):
        seed = todays_seed(day)
        assert (play_by_advice(seed).outcome, finished(seed).outcome) == (Outcome.WIN, Outcome.LOSE)
        assert day_of(seed) == day


def test_of_all_the_seeds_that_look_like_a_day_only_one_is_its_match():
    assert [seed for seed in range(270101000, 270101100) if day_of(seed)] == [270101006]
    assert (day_of(7), day_of(999_999_999), day_of(270230000)) == (None, None, None)


@pytest.mark.slow
def test_the_table_of_days_is_what_the_search_finds():
    search = runpy.run_path(str(ROOT / "assets/source/days.py"))["search"]
    assert all(day_of(todays_seed(day)) == day for day in CENTURY)
    for day in [CENTURY[0], CENTURY[-1], *Random(1).sample(CENTURY, 20)]:
        assert todays_seed(day) == search(day.year, day.month, day.day)
