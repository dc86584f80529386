"""Two windows on one folder never lose, double or mix hands."""

import random
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import pytest

from blackjack_gui.controller.history import History
from blackjack_gui.model import Match
from blackjack_gui.storage import MatchInUseError, Record, Store

from ..helpers import ROOT, finished, step
from .faults import PAGE, at_statement, program, zero
from .history import BOTH, facts, hands_in, hands_of, names, play, store_matches, told, unwatched

# Each match is followed by a backup, which runs beside the next match as it does in the window.
PLAYS_FOUR_MATCHES = """
import threading
for seed in range(int(sys.argv[2]), int(sys.argv[2]) + 4):
    (maintenance := threading.Thread(target=history.maintain, args=[unwatched])).start()
    history.save(played := Record(Match(seed)))
    while not played.match.is_over:
        step(played.match)
        history.save(played)
    maintenance.join()
assert history.unsaved() == []
history.close()
"""


def test_a_match_is_open_in_one_window_at_a_time(launch):
    first, second = launch(), launch()
    first.save(Record(Match(7)))
    for seed in (None, 7):
        with pytest.raises(MatchInUseError, match="another window"):
            second.resume(seed)
    first.save(Record(Match(8)))
    assert second.resume(7).match.seed == 7


@pytest.mark.slow
def test_two_games_that_start_together_and_play_at_full_speed_save_every_hand(folder):
    games = [subprocess.Popen(program(PLAYS_FOUR_MATCHES, folder, n), cwd=ROOT) for n in (0, 4)]
    assert [game.wait() for game in games] == [0, 0]
    assert sorted(hands_in(folder)) == sorted(hands_of(*map(finished, range(8))))
    assert names(folder) == BOTH


def test_a_backup_has_no_match_under_an_id_that_another_window_may_yet_take(folder):
    store_matches(folder, finished(2))
    with closing(Store(folder)) as ours, closing(Store(folder)) as theirs:
        played = Record(finished(3))

        def begin_to_save():  # as the window does, while the backup's thread is taking its lock
            ours.unsaved_matches[played] = played.rows()

        with at_statement("BEGIN IMMEDIATE", begin_to_save):
            ours.back_up()
        theirs.save(Record(finished(4)))
        ours.flush()
        ours.back_up()
        assert ours.news == []
    assert names(folder) == BOTH


@pytest.mark.slow
def test_the_table_and_statistics_agree_whatever_the_other_window_does(folder, launch):
    store_matches(folder, finished(1), Match(7), finished(2))
    ours, theirs = launch(), launch()
    ours.maintain(unwatched)
    for act, listed in (
        (lambda: play(theirs, theirs.resume(7)), [1, 7, 2]),
        (lambda: theirs.save(Record(finished(3))), [1, 7, 2, 3]),
        (lambda: theirs.clear(unwatched), []),
    ):
        act()
        assert ours.progress().matches == ours.count(unwatched).matches
        assert [match.seed for match in ours.progress().matches] == listed


def test_a_window_that_quits_cannot_delete_a_lock_that_another_has_just_taken(
    folder, launch, monkeypatch
):
    store_matches(folder, Match(7))
    quitting, second, third, winners = launch(), launch(), launch(), []
    quitting.resume()

    def resume(history):
        with suppress(MatchInUseError):
            winners.append(history.resume())

    def unlink_late(file, unlink=Path.unlink, **options):
        if file.name == "match-1.lock":
            resume(second)
        unlink(file, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", unlink_late)
        quitting.close()
    resume(third)
    assert len(winners) == 1


def test_two_windows_that_do_get_the_same_match_each_keep_their_own_moves(folder, launch):
    ours, theirs = Record(Match(7)), Record(Match(7))
    launch().save(ours)
    theirs.id = ours.id
    ours.match.hit()
    theirs.match.stand()
    for played in (ours, theirs):
        play(launch(), played, hands=2)
    assert hands_in(folder) == hands_of(ours.match, theirs.match)


class Window:
    def __init__(self, folder):
        self.history, self.table = History(Store(folder)), None


class Evening:
    """Two windows do things at random, and `matches` has what the save should, by the seeds."""

    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        self.windows = [Window(folder), Window(folder)]
        self.matches, self.seeds = {}, iter(range(1000))

    def close(self):
        for window in self.windows:
            window.history.close()

    def act(self):
        weights = {self.move: 8, self.go_back: 2, self.damage: 1, self.clear: 1, self.restart: 2}
        (action,) = self.random.choices([*weights], [*weights.values()])
        action(self.random.choice(self.windows))

    def move(self, window):
        for _ in range(self.random.choice([1, 3, 12])):
            if window.table and not window.table.match.is_over:
                step(window.table.match)
            else:
                self.lay(window, Record(Match(next(self.seeds))))
            window.history.save(window.table)

    def go_back(self, window):
        left = [seed for seed, match in self.matches.items() if not match.is_over]
        if left := [seed for seed in left if seed not in self.on_tables()]:
            self.lay(window, window.history.resume(self.random.choice(left)))
        else:
            self.lay(window, Record(Match(next(self.seeds))))
            window.history.save(window.table)

    def damage(self, window):
        if (save := self.folder / "games.sqlite3").exists():
            window.history.maintain(unwatched)
            zero(save, self.random.randrange(0, save.stat().st_size, PAGE), PAGE)
            assert not any("kept-" in notice for notice in told(window.history))
            self.restart(window)

    def clear(self, window):
        window.history.clear(unwatched)
        if window.table and window.table.match.is_over:
            window.table = None
        self.matches = {seed: self.matches[seed] for seed in self.on_tables()}

    def restart(self, window):
        window.history.close()
        window.__init__(self.folder)
        with suppress(MatchInUseError):
            if played := window.history.resume():
                assert played.match.seed not in self.on_tables()
                self.lay(window, played)

    def lay(self, window, played):
        assert facts(played.match) == facts(self.matches.get(played.match.seed, played.match))
        window.table, self.matches[played.match.seed] = played, played.match

    def on_tables(self):
        return {window.table.match.seed for window in self.windows if window.table}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_the_export_holds_what_was_played_whatever_happens(seed, folder):
    with closing(Evening(folder, seed)) as evening:
        for _ in range(40):
            evening.act()
            assert sorted(hands_in(folder)) == sorted(hands_of(*evening.matches.values()))
