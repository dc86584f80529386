import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from blackjack_gui.coach import Cell, Rule, play_by_advice, review, review_hands, strength
from blackjack_gui.model import Match, Move, Outcome, parse_stacks
from blackjack_gui.storage import PastMatch, Record, Statistics, tally
from blackjack_gui.storage.statistics import FEWEST_HANDS, RECENT_HANDS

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


@pytest.mark.parametrize(
    "text",
    [
        "[3,1,8,12,10,[]]",  # as release 1.0 wrote it
        "[[1,0,0,1,1,-1],[],[5]]",
        "[[1,0,0,2,1,0],[],[5]]",
        "[[1,0,0,1,1,0],[],[260]]",
        '[[1,0,0,1,0,0],[["S",5,NaN,1,0]],[5]]',
        "[[Infinity,0,0,0,0,0],[],[]]",
        "[" * 100_000,
        b"[]",
    ],
    ids=range(8),
)
def test_an_outdated_or_impossible_cache_is_not_believed(text):
    assert tally.parse(text) is None


def counted(match, coached=()):
    record = Record(match)
    record.coached.update(coached)
    return PastMatch(0, match.seed, "", False, tally.count(record))


def repeated(deck, moves, coached=()):
    """A match of five hands, all won or all lost, with the same cards and moves in each."""
    match = Match(1, parse_stacks(deck))
    while not match.is_over:
        if match.round.outcome:
            match.deal()
        for move in moves:
            match.round.play(move)
    return counted(match, [(hand, 1) for hand in coached])


PERFECT = repeated("10S 9H KD 9C", "S")
TIMID = repeated("10S 7H 4D KC", "S")
RASH = repeated("10S 6H 3D KC KS", "H")
BEST = 0.371258


def test_a_tally_comes_back_whole_from_its_cache():
    counts = counted(finished(7, hit_below=0), coached=[(n, 1) for n in range(1, 9, 2)]).tally
    assert {made.is_coached for made in counts.mistakes} == {True, False}
    assert tally.parse(tally.dump(counts)) == counts


def test_review_and_the_tally_agree_about_coached_moves():
    match, coached = finished(7), {(1, 1), (2, 1), (4, 1)}
    unaided, counts = review(match, coached).unaided, counted(match, coached).tally
    assert (counts.unaided, counts.best) == (len(unaided), sum(each.is_best for each in unaided))
    assert counts.coached > 0


def test_strength_is_told_once_there_are_enough_hands():
    matches = [TIMID] * (FEWEST_HANDS // 5)
    too_few, enough = Statistics(matches[1:]), Statistics(matches)
    assert (too_few.strength, too_few.strengths(10)) == (None, [])
    assert [(habit.times, habit.strength) for habit in too_few.habits()] == [(45, None)]
    assert (too_few.strength_hands, enough.strength_hands) == (FEWEST_HANDS - 5, FEWEST_HANDS)
    hands = review_hands(finished(1, parse_stacks("10S 7H 4D KC"), hit_below=0))
    assert enough.strength == pytest.approx(strength(hands), abs=1e-5)


def test_coaching_does_not_flatter_the_players_strength():
    coached = repeated("10S 9H KD 9C", "S", coached=range(1, 6))
    partly = repeated("10S 7H 4D KC", "S", coached=(1, 2))
    alone = Statistics([TIMID] * 20).strength
    assert Statistics([TIMID] * 20 + [coached] * 200).strength == alone
    assert Statistics([partly] * 20).strength == pytest.approx(alone)
    assert Statistics([partly] * 20).strength_hands == 60
    assert Statistics([coached] * 200).strength is None


def test_strength_follows_recent_play_over_time():
    statistics = Statistics([TIMID] * 20 + [PERFECT] * (RECENT_HANDS // 5))
    strengths = statistics.strengths(5)
    assert len(set(strengths)) == 5 and strengths == sorted(strengths)
    assert strengths[0] == pytest.approx(Statistics([TIMID] * 50).strength)
    assert strengths[-1] == statistics.strength == pytest.approx(BEST, abs=1e-6)
    assert statistics.strengths(1) == [statistics.strength]
    assert (statistics.habits(), statistics.losses()) == ([], {})


def test_mistakes_are_grouped_into_habits_with_what_each_costs():
    also_timid = repeated("10S 9H 5D KC", "S")
    statistics = Statistics([also_timid, TIMID, RASH, TIMID, *[PERFECT] * 10])
    timid, rash = statistics.habits()
    assert timid[:4] == (Rule.STRONG_DEALER, Move.STAND, ((14, False, 7), (15, False, 9)), 15)
    assert rash[:4] == (Rule.WEAK_DEALER, Move.HIT, ((13, False, 6),), 5)
    cured = Statistics([PERFECT, PERFECT, RASH, *[PERFECT] * 11])
    assert timid.strength == pytest.approx(cured.strength)
    assert statistics.strength < rash.strength < timid.strength


def test_a_recent_mistake_weighs_more_than_an_old_one():
    old, new = (Statistics(each) for each in ([TIMID, *[PERFECT] * 50], [*[PERFECT] * 50, TIMID]))
    cell = Cell(14, False, 7)
    assert old.losses()[cell] == pytest.approx(new.losses()[cell] / 2)


def test_following_the_rules_or_choosing_in_a_near_tie_is_no_habit():
    overturned, near_tie = repeated("4S KH 5D 9C 7C KS", "HH"), repeated("AS AH 7D 6C 2S", "HS")
    statistics = Statistics([overturned, near_tie])
    assert statistics.unaided - statistics.best == 10
    assert (statistics.habits(), statistics.losses()) == ([], {})
    assert statistics.records()[16, False, 10] == (5, 0)


def test_each_cell_has_the_players_unaided_record():
    hit = repeated("10S 7H 4D KC KS", "H")
    coached = repeated("10S 7H 4D KC", "S", coached=(1, 2))
    records = Statistics([TIMID, hit, coached, PERFECT]).records()
    assert records == {(14, False, 7): (13, 8), (20, False, 9): (5, 0)}


def test_flawless_matches_are_counted_with_the_current_and_the_best_run():
    hinted = repeated("10S 9H KD 9C", "S", coached=[2])
    statistics = Statistics([PERFECT, PERFECT, PERFECT, TIMID, PERFECT, hinted, PERFECT])
    assert (sum(statistics.flawless), statistics.flawless_runs) == (5, (2, 3))
    assert (Statistics([PERFECT, TIMID]).flawless_runs, Statistics().flawless_runs) == (
        (0, 1),
        (0, 0),
    )


@pytest.mark.parametrize("fourth_part", ["", ",true"], ids=["as 1.1 cached it", "as 1.2 did"])
def test_the_seed_decides_whether_a_match_is_a_daily_one(fourth_part, folder, sql, open_store):
    store_matches(folder, play_by_advice(270101006), finished(7))
    sql(f"UPDATE matches SET tally = substr(tally, 1, length(tally) - 1) || '{fourth_part}]'")
    assert open_store().statistics().results == [finished(7).outcome]
