"""A match boiled down to counts, cached in the file so that statistics need not replay it."""

import json
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from ..coach import review_hands
from ..model import STARTING_POINTS, Move, Outcome
from . import record


class Mistake(NamedTuple):
    move: Move
    total: int
    is_soft: bool
    up: int
    cost: float


class Tally(NamedTuple):
    won: int
    pushed: int
    lost: int
    unaided: int  # moves made with no coach showing
    best: int  # the best moves among those
    mistakes: list[Mistake]

    @property
    def hands(self) -> int:
        return self.won + self.pushed + self.lost

    @property
    def points(self) -> int:
        return STARTING_POINTS + self.won - self.lost

    @property
    def outcome(self) -> Outcome | None:
        if abs(self.won - self.lost) < STARTING_POINTS:
            return None
        return Outcome.WIN if self.won > self.lost else Outcome.LOSE


def dump(tally: Tally) -> str:
    return json.dumps(tally, separators=(",", ":"))


def parse(text: object) -> Tally | None:
    """What `dump` wrote, or None if the tally must be counted again."""
    if isinstance(text, str):
        with suppress(TypeError, ValueError):
            won, pushed, lost, unaided, best, mistakes = json.loads(text)
            made = [
                Mistake(Move(move), int(total), bool(is_soft), int(up), float(cost))
                for move, total, is_soft, up, cost in mistakes
            ]
            return Tally(int(won), int(pushed), int(lost), int(unaided), int(best), made)
    return None


def read(db: sqlite3.Connection, match_id: int, cached: str | None) -> Tally:
    return parse(cached) or count(record.read(db, match_id))


def fill_cache(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")  # or another copy could move between the count and the write
        for (match_id,) in db.execute("SELECT id FROM matches WHERE tally IS NULL").fetchall():
            text = dump(count(record.read(db, match_id)))
            db.execute("UPDATE matches SET tally = ? WHERE id = ?", (text, match_id))


def count(played: record.Record) -> Tally:
    hands = review_hands(played.match)
    outcomes = [hand.reason.outcome for hand in hands]
    unaided = [
        decision.is_best
        for number, hand in enumerate(hands, 1)
        for choice, decision in enumerate(hand.decisions, 1)
        if (number, choice) not in played.coached
    ]
    mistakes = [
        Mistake(made.move, made.hand.total, made.hand.is_soft, made.up.value, round(made.cost, 6))
        for hand in hands
        for made in hand.decisions
        if not made.is_best
    ]
    won, pushed, lost = map(outcomes.count, Outcome)
    return Tally(won, pushed, lost, len(unaided), sum(unaided), mistakes)
