import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from blackjack_gui.coach import play_by_advice, review
from blackjack_gui.model import Match, Move, Outcome
from blackjack_gui.storage import Record, Statistics

from ..helpers import finished
from .history import store_matches


def seeds_that_end(*outcomes):
    matches = map(finished, range(1000))
    return [next(match for match in matches if match.outcome is each) for each in outcomes]


def test_matches_streaks_and_hands_are_counted(folder, open_store):
    won, lost = Outcome.WIN, Outcome.LOSE
    matches = seeds_that_end(won, won, lost, lost, lost, won)
    store_matches(folder, *matches)
    statistics = open_store().statistics()
    assert statistics.streaks == [(won, 2), (lost, 3), (won, 1)]
    assert (statistics.longest_streak(won), statistics.longest_streak(lost)) == (2, 3)
    hands = Counter(game.outcome for match in matches for game in match.rounds)
    assert statistics.hands == (hands[won], hands[Outcome.PUSH], hands[lost])


def test_an_unfinished_match_is_no_loss_and_a_replay_is_listed_but_not_counted(folder, open_store):
    begun = Match(7)
    begun.stand()
    store_matches(folder, begun, finished(8), play_by_advice(8))
    statistics = open_store().statistics()
    assert [(m.seed, m.is_replay) for m in statistics.matches] == [
        (7, False),
        (8, False),
        (8, True),
    ]
    assert statistics.results == [finished(8).outcome]
    assert sum(statistics.hands) == 1 + len(finished(8).rounds)


def test_moves_made_with_the_coach_showing_do_not_count_as_best_moves(folder, open_store):
    record = Record(play_by_advice(7))
    record.coached.add((1, 1))
    store_matches(folder, record)
    statistics = open_store().statistics()
    assert statistics.best == statistics.unaided == len(review(record.match).decisions) - 1


def test_the_share_of_best_moves_is_followed_over_time(folder, open_store):
    careless = finished(7, hit_below=0)
    decisions = review(careless).decisions
    store_matches(folder, careless, play_by_advice(8))
    statistics = open_store().statistics()
    share = sum(each.is_best for each in decisions) / len(decisions)
    assert statistics.best_move_shares(40) == [share, 1]
    assert statistics.best_move_shares(1) == [statistics.best / statistics.unaided]


def test_the_costliest_situations_come_first(folder, open_store):
    matches = [finished(seed, hit_below=0) for seed in range(5)]
    store_matches(folder, *matches)
    leaks = open_store().statistics().leaks()
    costs = [leak.cost for leak in leaks]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == pytest.approx(sum(review(match).cost for match in matches), abs=1e-4)
    assert {leak.move for leak in leaks} == {Move.STAND}


@pytest.mark.parametrize("cached", ["NULL", "'nonsense'", "'[1]'", "'[1,1,1,1,1,[[1,2,3,4,5]]]'"])
def test_the_cached_counts_can_always_be_derived_again(cached, folder, sql, open_store):
    store_matches(folder, finished(7, hit_below=0))
    before = open_store().statistics().matches
    sql(f"UPDATE matches SET tally = {cached}")
    assert open_store().statistics().matches == before


def test_the_latest_matches_can_be_read_alone(folder):
    store_matches(folder, *map(finished, (7, 8, 9, 7)))
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db:
        latest = Statistics.read(db, latest=2).matches
    assert [(match.seed, match.is_replay) for match in latest] == [(9, False), (7, True)]
