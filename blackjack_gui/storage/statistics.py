"""What the saved matches add up to."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ..model import MAX_SEED, Move, Outcome
from . import tally
from .tally import Tally

# SQL: an earlier match showed the player these decks.
IS_REPLAY = "id > (SELECT min(id) FROM matches AS first WHERE first.seed = matches.seed)"
_HAS_SEED = f"typeof(seed) = 'integer' AND seed BETWEEN 0 AND {MAX_SEED}"


class PastMatch(NamedTuple):
    id: int
    seed: int
    started: str  # local time
    is_replay: bool
    tally: Tally


class Leak(NamedTuple):
    """A situation in which the player keeps losing match chance."""

    move: Move
    total: int
    is_soft: bool
    up: int
    times: int
    cost: float


class Statistics:
    """`matches` lists them all, oldest first. The figures leave replays out."""

    def __init__(self, matches: Sequence[PastMatch] = ()) -> None:
        self.matches = matches
        self._tallies = [match.tally for match in matches if not match.is_replay]
        self.results = [outcome for each in self._tallies if (outcome := each.outcome)]
        self.hands = (
            sum(each.won for each in self._tallies),
            sum(each.pushed for each in self._tallies),
            sum(each.lost for each in self._tallies),
        )
        self.unaided = sum(each.unaided for each in self._tallies)
        self.best = sum(each.best for each in self._tallies)

    @classmethod
    def read(cls, db: sqlite3.Connection, latest: int | None = None) -> "Statistics":
        """Of every match, or of only the `latest` so many."""
        rows = db.execute(
            "SELECT id, seed, coalesce(strftime('%Y-%m-%d %H:%M', started_at, 'localtime'), ''),"
            f" {IS_REPLAY}, CASE WHEN {_HAS_SEED} THEN tally END FROM matches"
            " ORDER BY id DESC LIMIT ?",
            (-1 if latest is None else latest,),  # to SQLite, -1 is no limit
        ).fetchall()
        matches = (
            PastMatch(match_id, seed, started, bool(replay), tally.read(db, match_id, cached))
            for match_id, seed, started, replay, cached in reversed(rows)
        )
        return cls([match for match in matches if match.tally.hands])

    @property
    def streaks(self) -> list[tuple[Outcome, int]]:
        """Each run of won or lost matches; the last is the current one."""
        return [(outcome, len(list(run))) for outcome, run in groupby(self.results)]

    def longest_streak(self, outcome: Outcome) -> int:
        return max((length for kind, length in self.streaks if kind is outcome), default=0)

    def best_move_shares(self, most: int) -> list[float]:
        """The share of best moves over time: match by match, or pooled into `most` periods."""
        graded = [each for each in self._tallies if each.unaided]
        periods = min(most, len(graded))
        edges = (len(graded) * period // max(periods, 1) for period in range(periods + 1))
        pools = (graded[start:end] for start, end in pairwise(edges))
        return [sum(t.best for t in pool) / sum(t.unaided for t in pool) for pool in pools]

    def leaks(self) -> list[Leak]:
        """The costliest first."""
        costs = defaultdict(list)
        for each in self._tallies:
            for move, total, is_soft, up, cost in each.mistakes:
                costs[move, total, is_soft, up].append(cost)
        leaks = (
            Leak(move, total, is_soft, up, len(paid), sum(paid))
            for (move, total, is_soft, up), paid in costs.items()
        )
        return sorted(leaks, key=lambda leak: -leak.cost)
