"""Two stores on one folder do things at random, and the export must hold just what was played."""

import random
import shutil
from contextlib import closing, suppress

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import MatchInUseError, Record, Store

from ..helpers import finished, step
from .history import exported, facts, settle, store_matches, zero_header

PAGE = 4096
LONG_ENOUGH = 60  # seconds


class Copy:
    """One running copy of the game."""

    def __init__(self, folder):
        self.store = Store(folder)
        self.table = None


class Evening:
    """Maintenance and recoveries run on their own threads, while the two copies play on."""

    def __init__(self, folder, seed):
        self.folder, self.random = folder, random.Random(seed)
        self.copies = [Copy(folder), Copy(folder)]
        self.history = {}  # each match that should be in the save, by its seed
        self.seeds = iter(range(1000))

    def close(self):
        for copy in self.copies:
            copy.store.close()

    def act(self):
        weights = {
            self.move: 12,
            self.redraw: 2,
            self.change_match: 2,
            self.maintain: 3,
            self.damage: 2,
            self.clear: 1,
            self.restart: 2,
        }
        (action,) = self.random.choices([*weights], [*weights.values()])
        action(self.random.choice(self.copies))

    def move(self, copy):
        for _ in range(self.random.choice([1, 1, 3, 12])):
            if copy.table and not copy.table.match.is_over:
                step(copy.table.match)
                copy.store.save(copy.table)
            else:
                self.lay(copy, Record(Match(next(self.seeds))))

    def redraw(self, copy):
        copy.store.save_options(felt="wine")
        if copy.table:
            copy.store.save(copy.table)

    def change_match(self, copy):
        """Go back to an unfinished match, unless it is on a table."""
        self.save_all()
        unfinished = [seed for seed, match in self.history.items() if not match.is_over]
        seed = self.random.choice([None, *unfinished])
        if seed is None:
            self.lay(copy, Record(Match(next(self.seeds))))
        elif seed not in self.on_tables():
            with suppress(MatchInUseError):  # maintenance may be keeping the file busy
                self.go_on_with(copy, copy.store.resume(seed))
        elif not (copy.table and copy.table.match.seed == seed):
            with pytest.raises(MatchInUseError):
                copy.store.resume(seed)

    def maintain(self, copy):
        copy.store.tidy()

    def damage(self, copy):
        self.settle()
        save = self.folder / "games.sqlite3"
        if not save.exists():
            return
        whole = save.read_bytes()
        start = self.random.randrange(0, len(whole), PAGE)
        zeroed = whole[:start] + bytes(PAGE) + whole[start + PAGE :]
        self.random.choice(
            [
                lambda: zero_header(save),
                lambda: save.write_bytes(zeroed),
                lambda: save.write_bytes(whole[: self.random.randrange(len(whole))]),
            ]
        )()

    def clear(self, copy):
        self.save_all()
        copy.store.clear()
        kept = self.on_tables()
        if copy.table and copy.table.match.is_over:
            kept.remove(copy.table.match.seed)
        self.history = {seed: match for seed, match in self.history.items() if seed in kept}
        assert not list(self.folder.glob("*damaged*"))

    def restart(self, copy):
        self.save_all()
        copy.store.close()
        assert copy.store.errors == []
        copy.__init__(self.folder)
        with suppress(MatchInUseError):
            if record := copy.store.resume():
                assert record.match.seed not in self.on_tables()
                self.go_on_with(copy, record)

    def go_on_with(self, copy, record):
        assert facts(record.match) == facts(self.history[record.match.seed])
        self.lay(copy, record)

    def lay(self, copy, record):
        copy.table = record
        self.history[record.match.seed] = record.match
        copy.store.save(record)

    def on_tables(self):
        return {copy.table.match.seed for copy in self.copies if copy.table}

    def save_all(self):
        for copy in self.copies:
            assert copy.store.finish_saving(LONG_ENOUGH) == 0

    def settle(self):
        for copy in self.copies:
            while job := copy.store.chores or copy.store.recovery:
                job.result()

    def check(self):
        self.save_all()
        self.settle()
        columns = "seed", "hand", "player_cards", "dealer_cards", "moves"
        assert sorted(tuple(row[name] for name in columns) for row in exported(self.folder)) == (
            sorted(
                (str(seed), str(number), str(game.player), str(game.dealer), "".join(game.moves))
                for seed, match in self.history.items()
                for number, game in enumerate(match.rounds, 1)
                if game.outcome
            )
        )
        for copy in self.copies:
            assert copy.store.errors == []
            assert not [notice for notice in copy.store.notices if "lost" in notice]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_the_export_holds_what_was_played_whatever_happens(seed, folder, monkeypatch):
    monkeypatch.setattr("blackjack_gui.storage.save_file._MOST_RECOVERIES", 1000)
    # Some callers wait for a recovery to end, and the others play on while it runs.
    monkeypatch.setattr("blackjack_gui.storage.save_file._SHORT_RECOVERY", [0.001, 1][seed % 2])
    with closing(Evening(folder, seed)) as evening:
        for _ in range(3):
            for _ in range(20):
                evening.act()
            evening.check()


def test_a_move_saved_just_after_the_damaged_file_is_copied_is_kept(
    folder, sql, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    sql("UPDATE hands SET moves = 'X'")  # no move reads this match, so saving still works
    mender, other, moves = open_store(), open_store(), [Record(finished(8))]

    def copy_and_then_move(*files, copy=shutil.copyfile):
        copy(*files)
        while moves:
            other.save(moves.pop())

    monkeypatch.setattr(shutil, "copyfile", copy_and_then_move)
    settle(mender)
    assert {row["seed"] for row in exported(folder)} == {"7", "8"}
    assert (len(mender.notices), len(list(folder.glob("*damaged*")))) == (1, 1)
