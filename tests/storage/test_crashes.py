"""A kill or a power cut costs at most the move in flight."""

import re
import shutil
import subprocess
import time
from itertools import product

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import Record

from ..helpers import ROOT, finished
from .faults import (
    PAGE,
    commit_cut_short,
    killed_after,
    other_save,
    pages_of,
    program,
    put_sample,
    zero,
)
from .history import (
    BOTH,
    exported,
    facts,
    hands_in,
    hands_of,
    names,
    running,
    seeds,
    store_matches,
    told,
)

PLAYS_UNTIL_KILLED = """
played = history.resume() or Record(Match(0))
while True:
    history.save(played)
    print(played.match.seed, *played.choice, flush=True)
    if played.match.is_over:
        history.maintain(unwatched)
        played = Record(Match(played.match.seed + 1))
    else:
        step(played.match)
"""
PLAYS_AND_DRILLS = """
history.save(played := Record(Match(7)))
for _ in range(6):
    os.write(1, b"next")
    step(played.match)
    history.save(played)
for _ in range(5):
    os.write(1, b"next")
    history.save_answer(ANSWER)
os.write(1, b"next")
history.save_options(felt="wine")
"""
DIES_IN_A_RECOVERY = """
renames = [Path.replace] * int(sys.argv[2])
Path.replace = lambda *paths: renames.pop()(*paths) if renames else os._exit(0)
(folder / "games.sqlite3").write_text("garbage")
history.resume()
sys.exit("the recovery never came so far")
"""
# What release 1.0 left after a log-out: its latest changes are only in the log.
LEAVES_A_LOG = """
db = sqlite3.connect(folder / "games.sqlite3")
db.executescript("PRAGMA journal_mode = WAL; REPLACE INTO settings VALUES ('felt', 'wine')")
"""


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_no_move_and_leaves_no_lock(folder):
    for delay in range(6):
        command = program(PLAYS_UNTIL_KILLED, folder)
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
            saved = [game.stdout.readline()]
            time.sleep(0.023 * delay)
            game.kill()
            saved += game.stdout.readlines()
        last = tuple(map(int, [line for line in saved if line.endswith("\n")][-1].split()))
        with running(folder) as history:
            played = history.resume()
            assert (played.match.seed, *played.choice) >= last
            assert told(history) == []
    assert hands_in(folder) == hands_of(*map(finished, range(played.match.seed)), played.match)
    assert not list(folder.glob("*.lock"))


@pytest.mark.skipif(not shutil.which("strace"), reason="it takes strace to see a flush")
@pytest.mark.slow
def test_each_move_answer_and_option_is_on_the_disk_before_the_next(folder, tmp_path):
    watch = ["strace", "-y", "-o", tmp_path / "calls", "-e", "trace=write,fsync,fdatasync"]
    subprocess.run(
        [*watch, *program(PLAYS_AND_DRILLS, folder)], cwd=ROOT, check=True, stdout=subprocess.PIPE
    )
    _launch, *changes = (tmp_path / "calls").read_text().split('"next"')
    is_flushed = [bool(re.search(r"sync\(.*games\.sqlite3>\) += 0", each)) for each in changes]
    assert is_flushed == [True] * 12


@pytest.mark.slow
def test_a_power_cut_that_leaves_any_mix_of_old_and_new_pages_costs_only_that_move(
    folder, save, launch
):
    store_matches(folder, finished(8), Match(7))
    with running(folder) as history:
        (played := history.resume()).match.stand()
        before = save.read_bytes()
        with commit_cut_short(save) as journal:
            history.save(played)
        after, unfinished = save.read_bytes(), journal.read_bytes()
    choices = [{before[at:][:PAGE], after[at:][:PAGE]} for at in range(0, len(after), PAGE)]
    torn_header = bytes(512) + after[512:]
    mixes = [*map(b"".join, product(*choices)), torn_header]
    for mix in mixes:
        save.write_bytes(mix)
        journal.write_bytes(unfinished)
        assert (seeds(launch()), save.read_bytes(), journal.exists()) == ([8], before, False)
    assert len(mixes) > 8


@pytest.mark.slow
def test_a_copy_put_in_place_after_a_crash_in_a_commit_opens_whole(folder, save, launch):
    larger = [finished(seed) for seed in range(20, 30)]
    store_matches(folder, finished(7))
    with commit_cut_short(save):
        launch().save(Record(Match(8)))
    save.write_bytes(other_save(folder, *larger))
    assert seeds(launch()) == list(range(20, 30))
    assert hands_in(folder) == hands_of(*larger)


def test_a_save_that_comes_back_from_its_backup_is_not_harmed_by_the_old_journal(
    folder, save, launch
):
    store_matches(folder, finished(7))
    (history := launch()).save(Record(finished(8)))
    with commit_cut_short(save):
        history.save(Record(finished(9)))
    save.unlink()
    assert ["was missing" in notice for notice in told(launch())] == [True]
    assert hands_in(folder) == hands_of(finished(7))


@pytest.mark.slow
def test_a_copy_that_has_had_as_many_commits_as_the_crashed_save_opens_whole_too(
    folder, save, launch
):
    store_matches(folder, finished(7))
    with commit_cut_short(save):
        launch().save(Record(finished(8)))
    copy = bytearray(other_save(folder, finished(20), finished(21)))
    copy[24:28] = copy[92:96] = save.read_bytes()[24:28]  # the two places for that count
    save.write_bytes(copy)
    assert hands_in(folder) == hands_of(finished(20), finished(21))


@pytest.mark.parametrize("is_damaged", [False, True])
@pytest.mark.slow
def test_the_log_that_the_first_release_left_is_taken_in(is_damaged, folder, save):
    put_sample("save-v1.sqlite3", save)
    (matches,) = pages_of(save, "matches")
    killed_after(LEAVES_A_LOG, folder)
    if is_damaged:
        zero(save, matches, PAGE)
    with running(folder) as history:
        assert (history.options_at_launch.felt, len(told(history))) == ("wine", is_damaged)
    assert len(exported(folder)) == 25
    assert names(folder) - {"games-damaged-1.sqlite3"} == BOTH


@pytest.mark.slow
def test_the_log_that_the_first_release_left_does_not_harm_a_copy_put_in_place(
    folder, save, launch
):
    put_sample("save-v1.sqlite3", save)
    killed_after(LEAVES_A_LOG, folder)
    save.write_bytes(other_save(folder, finished(20)))
    history = launch()
    assert (seeds(history), history.options_at_launch.felt, told(history)) == ([20], "green", [])


@pytest.mark.parametrize("renames", [0, 1])
@pytest.mark.slow
def test_a_kill_during_a_recovery_only_puts_it_off(renames, folder, save, launch):
    store_matches(folder, finished(7), Match(77))
    killed_after(DIES_IN_A_RECOVERY, folder, renames)
    history = launch()
    assert (facts(history.resume().match), seeds(history)) == (facts(Match(77)), [7])
