"""A tally is a match boiled down to counts. It is cached, to save running the moves again."""

import json
import sqlite3
from typing import NamedTuple

from ..coach import CELLS, Cell, Decision, review_hands, verdict
from ..model import STARTING_POINTS, Move, Outcome
from . import record

_PLACES = {cell: place for place, cell in enumerate(CELLS)}
_MOVES = {move.value: move for move in Move}  # far quicker than calling Move()


class WorseMove(NamedTuple):
    """A move that was not the very best, where it was made, and what it gave up (see `Decision`).

    It may be a close call, which is no mistake: ask `is_mistake`.
    """

    move: Move
    total: int
    is_soft: bool
    up: int
    cost: float
    worth_lost: float = 0.0
    is_coached: bool = False

    @property
    def cell(self) -> Cell:
        return Cell(self.total, self.is_soft, self.up)

    @property
    def is_mistake(self) -> bool:
        return verdict.is_mistake(self.cell, self.move, self.worth_lost)

    @property
    def is_worth_correcting(self) -> bool:
        """A mistake that the player made unaided, and so one that tells of their habits."""
        return self.is_mistake and not self.is_coached


Mistake = WorseMove  # its name in releases 1.0 and 1.1


class Tally(NamedTuple):
    """The finished hands of one match, and the moves made in them."""

    won: int
    pushed: int
    lost: int
    unaided: int  # moves made with no coach showing
    best: int  # the best moves among those
    mistakes: list[WorseMove]  # coached or not
    coached: int = 0  # the other moves
    met: tuple[Cell, ...] = ()  # where each unaided move was made

    @property
    def hands(self) -> int:
        return self.won + self.pushed + self.lost

    @property
    def unaided_hands(self) -> float:
        """The hands that show the player's own skill: half, if half the moves were unaided."""
        return self.hands * self.unaided / (self.unaided + self.coached) if self.unaided else 0.0

    @property
    def mistake_count(self) -> int:
        return sum(made.is_mistake for made in self.mistakes)

    @property
    def is_flawless(self) -> bool:
        choices = self.unaided + self.coached
        return bool(self.outcome) and verdict.is_flawless(choices, self.mistake_count, self.coached)

    @property
    def points(self) -> int:
        return STARTING_POINTS + self.won - self.lost

    @property
    def outcome(self) -> Outcome | None:
        if abs(self.won - self.lost) < STARTING_POINTS:
            return None
        return Outcome.WIN if self.won > self.lost else Outcome.LOSE


def dump(tally: Tally) -> str:
    """As JSON, kept short: a cell is its place on the chart, and a fraction is in millionths."""
    counts = [tally.won, tally.pushed, tally.lost, tally.unaided, tally.best, tally.coached]
    mistakes = [
        [
            made.move,
            _PLACES[made.cell],
            *map(_millionths, (made.cost, made.worth_lost)),
            int(made.is_coached),
        ]
        for made in tally.mistakes
    ]
    met = [_PLACES[cell] for cell in tally.met]
    return json.dumps([counts, mistakes, met], separators=(",", ":"))


def parse(text: object) -> Tally | None:
    """What `dump` wrote. For anything else None, and the tally must be counted again."""
    if not isinstance(text, str):
        return None
    try:
        counts, mistakes, met, *_unused = json.loads(text)  # release 1.2 could add a fourth part
        won, pushed, lost, unaided, best, coached = map(int, counts)
        made = [_parse_mistake(*mistake) for mistake in mistakes]
        cells = tuple([CELLS[place] for place in met])
    except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError):
        return None
    if min(won, pushed, lost, coached) < 0 or not 0 <= best <= unaided == len(cells):
        return None
    return Tally(won, pushed, lost, unaided, best, made, coached, cells)


def read(db: sqlite3.Connection, match_id: int, cached: str | None) -> Tally:
    return parse(cached) or count(record.read(db, match_id))


def fill_cache(db: sqlite3.Connection) -> None:
    """For programs. The game counts a few matches at a time, in `tally_cache`."""
    with db:
        db.execute("BEGIN IMMEDIATE")  # or another copy could move between the count and the write
        for (match_id,) in db.execute("SELECT id FROM matches WHERE tally IS NULL").fetchall():
            text = dump(count(record.read(db, match_id)))
            db.execute("UPDATE matches SET tally = ? WHERE id = ?", (text, match_id))


def count(played: record.Record) -> Tally:
    hands = review_hands(played.match, played.coached)
    outcomes = [hand.reason.outcome for hand in hands]
    decisions = [decision for hand in hands for decision in hand.decisions]
    unaided = [decision for decision in decisions if not decision.is_coached]
    won, pushed, lost = map(outcomes.count, Outcome)
    return Tally(
        won,
        pushed,
        lost,
        unaided=len(unaided),
        best=sum(decision.is_best for decision in unaided),
        mistakes=[_mistake(decision) for decision in decisions if not decision.is_best],
        coached=len(decisions) - len(unaided),
        met=tuple(decision.cell for decision in unaided),
    )


def _mistake(made: Decision) -> WorseMove:
    cost, worth_lost = round(made.cost, 6), round(made.worth_lost, 6)
    total, is_soft, up = made.cell
    return WorseMove(made.move, total, is_soft, up, cost, worth_lost, made.is_coached)


def _parse_mistake(move: str, place: int, cost: int, worth_lost: int, is_coached: int) -> WorseMove:
    total, is_soft, up = CELLS[place]
    return WorseMove(
        _MOVES[move], total, is_soft, up, int(cost) / 1e6, int(worth_lost) / 1e6, bool(is_coached)
    )


def _millionths(fraction: float) -> int:
    return round(fraction * 1e6)
