"""What the saved matches add up to."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from ..coach import Cell, CellRecord, Habit, skill, strength_at
from ..coach.progress import Played, Progress
from ..coach.questions import Attempt
from ..coach.today import day_of
from ..model import MAX_SEED, Move, Outcome
from . import choices, schema, tally
from .schema import IS_REPLAY
from .tally import Tally, WorseMove

FEWEST_HANDS = 50  # played unaided, before a strength is worth telling
RECENT_HANDS = 500  # a hand counts for less with each later one, and for nothing after so many

# A streak of days can reach back beyond the latest matches, so the daily ones are always read.
_MATCHES = f"""
SELECT id, seed, coalesce(strftime('%Y-%m-%d %H:%M', started_at, 'localtime'), ''), {IS_REPLAY},
    CASE WHEN typeof(seed) = 'integer' AND seed BETWEEN 0 AND {MAX_SEED} THEN tally END,
    {{day}} AS day,
    (SELECT id FROM hands WHERE match_id = matches.id AND moves != '' ORDER BY number DESC LIMIT 1)
FROM matches
WHERE id > ? OR tally IS NOT NULL AND seed / 1000 = 0 + replace(substr(day, 3), '-', '')
"""
_SAVED_DAY = "(SELECT day FROM match_days WHERE match_id = matches.id)"
_DAY_BEFORE_FORMAT_3 = "date(started_at, 'localtime')"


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
        weighted: list[tuple[WorseMove, float]] = []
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

    `results` also leaves out each daily match, whose decks were chosen. `played` is for the coach:
    it is in the order of the latest moves, and counts the mistakes of a hand that was left too.

    `strength` is the share of matches that the player's recent unaided play would win. It rests on
    `strength_hands` hands, and is None while those are under `FEWEST_HANDS`.
    """

    def __init__(self, matches: Sequence[PastMatch] = (), played: Sequence[Played] = ()) -> None:
        self.matches = matches
        self.played = played or [_played(match) for match in matches]
        counted = [match for match in matches if not match.is_replay]
        self._tallies = [match.tally for match in counted]
        by_chance = (match.tally.outcome for match in counted if not day_of(match.seed))
        self.results = [outcome for outcome in by_chance if outcome]
        self.hands = (  # won, pushed and lost
            sum(each.won for each in self._tallies),
            sum(each.pushed for each in self._tallies),
            sum(each.lost for each in self._tallies),
        )
        self._graded = [each for each in self._tallies if each.unaided_hands]
        self._recent = _RecentPlay(self._graded)
        self.strength = self._recent.strength()
        self.strength_hands = round(self._recent.hands)

    @classmethod
    def read(cls, db: sqlite3.Connection, latest: int | None = None) -> "Statistics":
        """Of every match, or of only the `latest` so many."""
        query = "SELECT id FROM matches ORDER BY id DESC LIMIT 1 OFFSET ?"
        (before,) = (latest is not None and db.execute(query, (latest,)).fetchone()) or (0,)
        day = _SAVED_DAY if "match_days" in schema.tables(db) else _DAY_BEFORE_FORMAT_3
        rows = db.execute(_MATCHES.format(day=day) + "ORDER BY id", (before,)).fetchall()
        matches, played = [], {}
        for match_id, seed, started, replay, cached, begun, latest_move in rows:
            counts = tally.read(db, match_id, cached)
            match = PastMatch(match_id, seed, started, bool(replay), counts)
            if counts.hands and match_id > before:
                matches.append(match)
            in_play = () if counts.outcome else choices.of_hand(db, match_id, counts.hands + 1)
            played[latest_move or 0, match_id] = _played(match, in_play, str(begun))
        return cls(matches, [played[order] for order in sorted(played)])

    # The game no longer uses these. They stay for programs written for an earlier release.

    @property
    def unaided(self) -> int:
        return sum(each.unaided for each in self._tallies)

    @property
    def best(self) -> int:
        return sum(each.best for each in self._tallies)

    @property
    def flawless(self) -> list[bool]:
        return [each.is_flawless for each in self._tallies if each.outcome]

    @property
    def flawless_runs(self) -> tuple[int, int]:
        return Progress(self.played).runs()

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
        losses, recent = self.losses(), self._recent
        mistakes = ((made.cell, loss) for made, loss in recent.losses if made.is_worth_correcting)
        return [
            each._replace(strength=recent.strength(without=sum(losses[n] for n in each.cells)))
            for each in skill.habits(mistakes)
        ]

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


def _played(match: PastMatch, in_play: Sequence[Attempt] = (), begun: str = "") -> Played:
    """A tally has only finished hands, so the choices in the hand in play are added to it."""
    counts = match.tally
    made = counts.unaided + counts.coached + len(in_play)
    mistakes = counts.mistake_count + sum(not each.is_right for each in in_play)
    return Played(
        match.seed, counts.outcome, made, mistakes, counts.coached, match.is_replay, begun
    )
