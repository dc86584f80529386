"""What the saved matches add up to."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from ..coach import Cell, CellRecord, Habit, Rule, rule_for, rule_move, strength_at
from ..model import MAX_SEED, Move, Outcome
from . import tally
from .tally import Mistake, Tally

FEWEST_HANDS = 50  # played unaided, before a strength is worth telling
RECENT_HANDS = 500  # a hand counts for less with each later one, and for nothing after so many

# A condition in SQL: a match is a replay if an earlier one had the same seed.
IS_REPLAY = "id > (SELECT min(id) FROM matches AS first WHERE first.seed = matches.seed)"
_HAS_SEED = f"typeof(seed) = 'integer' AND seed BETWEEN 0 AND {MAX_SEED}"


class PastMatch(NamedTuple):
    """A saved match with at least one finished hand."""

    id: int
    seed: int
    started: str  # local time
    is_replay: bool
    tally: Tally


class Leak(NamedTuple):
    """A repeated wrong move, and the chance of winning that it cost. Only for older programs."""

    move: Move
    total: int
    is_soft: bool
    up: int
    times: int
    cost: float


class _RecentPlay:
    """The unaided play at the end of these tallies, weighted to the latest."""

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self.hands = 0.0
        self._weighted_hands = 0.0
        weighted: list[tuple[Mistake, float]] = []
        for each in reversed(tallies):
            weight = 1 - self.hands / RECENT_HANDS
            if weight <= 0:
                break
            self.hands += each.unaided_hands
            self._weighted_hands += weight * each.unaided_hands
            weighted += [(made, weight) for made in each.mistakes if not made.is_coached]
        # Each mistake, with its part in the worth that the player gives up in an average hand.
        self.losses = [
            (made, weight * made.worth_lost / self._weighted_hands) for made, weight in weighted
        ]

    def strength(self, without: float = 0.0) -> float | None:
        if round(self.hands) < FEWEST_HANDS:
            return None
        return strength_at(sum(loss for _, loss in self.losses) - without)


class Statistics:
    """`matches` lists them all, oldest first. The figures leave replays out.

    `results` also leaves out each "Today's match", whose decks were chosen. `flawless` says, for
    each finished match, whether it was flawless.

    `strength` is the share of matches that the player's recent unaided play would win. It rests on
    `strength_hands` hands, and is None while those are under `FEWEST_HANDS`.
    """

    def __init__(self, matches: Sequence[PastMatch] = ()) -> None:
        self.matches = matches
        self._tallies = [match.tally for match in matches if not match.is_replay]
        by_chance = (each.outcome for each in self._tallies if not each.is_daily)
        self.results = [outcome for outcome in by_chance if outcome]
        self.flawless = [each.is_flawless for each in self._tallies if each.outcome]
        self.hands = (  # won, pushed and lost
            sum(each.won for each in self._tallies),
            sum(each.pushed for each in self._tallies),
            sum(each.lost for each in self._tallies),
        )
        # These two counts of moves are only for programs written for an earlier release.
        self.unaided = sum(each.unaided for each in self._tallies)
        self.best = sum(each.best for each in self._tallies)
        self._graded = [each for each in self._tallies if each.unaided_hands]
        self._recent = _RecentPlay(self._graded)
        self.strength = self._recent.strength()
        self.strength_hands = round(self._recent.hands)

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
    def flawless_runs(self) -> tuple[int, int]:
        """How many matches in a row have been flawless: up to the latest, and at best."""
        runs = [sum(run) for _is_flawless, run in groupby(self.flawless)] or [0]
        return runs[-1], max(runs)

    def strengths(self, most: int) -> list[float]:
        """`strength` after each match, thinned to `most` evenly spaced values, the latest last."""
        hands = accumulate(each.unaided_hands for each in self._graded)
        ends = [end for end, so_far in enumerate(hands, 1) if round(so_far) >= FEWEST_HANDS]
        count = min(most, len(ends))
        spread = (ends[-1 - (len(ends) - 1) * back // max(count - 1, 1)] for back in range(count))
        found = [_RecentPlay(self._graded[:end]).strength() for end in spread]
        return [strength for strength in reversed(found) if strength is not None]

    def losses(self) -> dict[Cell, float]:
        """What recent mistakes in each cell give up in an average hand, the costliest first."""
        losses: dict[Cell, float] = defaultdict(float)
        for made, loss in self._recent.losses:
            if made.is_worth_correcting:
                losses[made.cell] += loss
        return dict(sorted(losses.items(), key=lambda item: -item[1]))

    def habits(self) -> list[Habit]:
        """Recent mistakes by the rule that they break and the wrong move, the costliest first."""
        losses = self.losses()
        times = Counter(made.cell for made, _ in self._recent.losses if made.is_worth_correcting)
        groups: dict[tuple[Rule, Move], list[Cell]] = defaultdict(list)
        for cell in losses:
            wrong = Move.STAND if rule_move(cell) is Move.HIT else Move.HIT
            groups[rule_for(cell), wrong].append(cell)
        costs = {kind: sum(losses[cell] for cell in cells) for kind, cells in groups.items()}
        return [
            Habit(
                *kind,
                cells=tuple(groups[kind]),
                times=sum(times[cell] for cell in groups[kind]),
                strength=self._recent.strength(without=costs[kind]),
            )
            for kind in sorted(groups, key=lambda kind: -costs[kind])
        ]

    # The game no longer uses these. They stay for programs written for an earlier release.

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

    def records(self) -> dict[Cell, CellRecord]:
        """For each cell in which the player has ever moved unaided."""
        met = Counter(chain.from_iterable(each.met for each in self._graded))
        mistakes = chain.from_iterable(each.mistakes for each in self._graded)
        wrong = Counter(made.cell for made in mistakes if made.is_worth_correcting)
        return {cell: CellRecord(times, wrong[cell]) for cell, times in met.items()}

    def leaks(self) -> list[Leak]:
        """The costliest first."""
        costs = defaultdict(list)
        for each in self._tallies:
            for made in each.mistakes:
                costs[made.move, made.total, made.is_soft, made.up].append(made.cost)
        leaks = (
            Leak(move, total, is_soft, up, len(paid), sum(paid))
            for (move, total, is_soft, up), paid in costs.items()
        )
        return sorted(leaks, key=lambda leak: -leak.cost)
