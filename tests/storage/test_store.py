import shutil
import subprocess
import sys
import time
from contextlib import closing

import pytest

from blackjack_gui.model import Match, Outcome
from blackjack_gui.options import Options
from blackjack_gui.storage import MatchInUseError, Record, Store

from ..helpers import DATA, ROOT, finished, step
from .history import exported, facts, store_matches

PLAYS_UNTIL_KILLED = """
import sys
from pathlib import Path
from blackjack_gui.model import Match
from blackjack_gui.storage import Record, Store
from tests.helpers import step

store = Store(Path(sys.argv[1]))
record = store.resume() or Record(Match(0))
while not store.notices:
    store.save(record)
    print(record.match.seed, *record.choice, flush=True)
    if record.match.is_over:
        store.tidy()
        record = Record(Match(record.match.seed + 1))
    else:
        step(record.match)
"""


def test_every_position_of_a_match_comes_back(folder):
    match = Match(7)
    store_matches(folder, match)
    while not match.is_over:
        with closing(Store(folder)) as store:
            record = store.resume()
            assert facts(record.match) == facts(match)
            step(record.match)
            store.save(record)
        step(match)


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_no_move_and_leaves_no_lock(folder):
    for delay in range(8):
        command = [sys.executable, "-c", PLAYS_UNTIL_KILLED, folder]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
            saved = [player.stdout.readline()]
            time.sleep(0.007 * delay)
            player.kill()
            saved += player.stdout.readlines()
        last = tuple(map(int, [line for line in saved if line.endswith("\n")][-1].split()))
        with closing(Store(folder)) as store:
            record = store.resume()
            assert not store.notices
            assert (record.match.seed, *record.choice) >= last
    matches = [*map(finished, range(record.match.seed)), record.match]
    assert [(row["seed"], row["hand"], row["dealer_cards"]) for row in exported(folder)] == [
        (str(match.seed), str(number), str(game.dealer))
        for match in matches
        for number, game in enumerate(match.rounds, 1)
        if game.outcome
    ]


def test_a_finished_match_counts_once_however_often_it_is_reopened(folder, open_store):
    store_matches(folder, finished(7))
    for _ in range(5):
        with closing(Store(folder)) as store:
            record = store.resume()
            assert record.match.is_over
            store.save(record)
    assert len(open_store().statistics().results) == 1


def test_quitting_in_mid_hand_neither_records_a_loss_nor_dodges_one(folder, open_store):
    store_matches(folder, Match(7))
    store = open_store()
    assert store.statistics().hands == (0, 0, 0)
    record = store.resume()
    record.match.stand()
    store.save(record)
    assert store.statistics().hands == (0, 0, 1)


def test_a_seed_goes_on_with_its_unfinished_match_but_not_a_finished_one(folder, open_store):
    begun = Match(7)
    begun.stand()
    store_matches(folder, begun, finished(8), Match(9))
    store = open_store()
    assert facts(store.resume(7).match) == facts(begun)
    assert (store.resume(8), store.resume(10)) == (None, None)


def test_two_copies_never_lose_double_or_mix_hands(folder, open_store):
    first, second = open_store(), open_store()
    ours, theirs = Record(Match(7)), Record(Match(8))
    first.save(ours)
    for seed in (None, 7):
        with pytest.raises(MatchInUseError):
            second.resume(seed)
    while not (ours.match.is_over and theirs.match.is_over):
        for store, record in ((first, ours), (second, theirs)):
            if not record.match.is_over:
                step(record.match)
                store.save(record)
    rows = exported(folder)
    for seed in (7, 8):
        hands = [row["player_cards"] for row in rows if row["seed"] == str(seed)]
        assert hands == [str(game.player) for game in finished(seed).rounds]


def test_clearing_keeps_the_options_and_the_matches_on_the_tables(folder, open_store):
    store_matches(folder, finished(1), finished(2))
    first, second = open_store(), open_store()
    for store, seed in ((first, 7), (second, 8)):
        match = Match(seed)
        step(match, hit_below=0)
        store.save(Record(match))
    first.save_options(felt="wine")
    first.clear()
    assert [match.seed for match in first.statistics().matches] == [7, 8]
    assert first.options().felt == "wine"


def test_options_come_back(open_store):
    chosen = Options("fast", "blue", True, True, "800x600+10+20", True)
    open_store().save_options(**chosen._asdict())
    assert open_store().options() == chosen


def test_an_option_that_makes_no_sense_falls_back_to_its_default(open_store):
    open_store().save_options(speed="warp", felt=7, sound="loud")
    assert open_store().options() == Options()


@pytest.mark.parametrize("fixture", ["save-v1.sqlite3", "save-v2.sqlite3"])
def test_a_save_from_each_released_format_opens_whole(fixture, folder, save, open_store):
    folder.mkdir()
    shutil.copy(DATA / fixture, save)
    store = open_store()
    record = store.resume()
    assert (record.match.seed, record.choice, record.coached) == (123_456_789, (4, 2), {(4, 2)})
    assert store.options() == Options("fast", "blue", True, False, "900x640+40+30", False)
    matches = [(m.seed, m.is_replay, m.tally.outcome) for m in store.statistics().matches]
    lost = Outcome.LOSE
    assert matches == [
        (7, False, lost),
        (7, True, lost),
        (3, False, lost),
        (123_456_789, False, None),
    ]
    assert len(exported(folder)) == 25
    assert not store.notices
