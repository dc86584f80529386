"""Builds a whole save from the backup, and from whatever a damaged file still gives."""

import json
import sqlite3
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..words import saving
from . import files, migration, record, schema
from .errors import FAILURES, BrokenMatchError, is_busy

Rows = list[tuple[Any, ...]]

_MOST_MISSES = 2048  # failed reads in a row, after which the rest of a table is given up


class _Match(NamedTuple):
    seed: Any
    hands: Rows
    started_at: Any
    tally: Any

    def valid_part(self) -> "_Match":
        played = record.replay(self.seed, [hand[2:-1] for hand in self.hands])
        return self._replace(hands=self.hands[: len(played.stored) if played else 0], tally=None)

    def deals_and_moves(self) -> int:
        return sum(1 + len(moves) for *_cards, moves, _coached, _time in self.hands)


def recover(save: Path, damage: Exception) -> str:
    """Puts a rebuilt save in the place of a damaged or missing one, and returns the news.

    The save is replaced in one step, so after a crash the recovery simply starts again.
    """
    aside = files.set_aside(save, "damaged") if save.exists() else None
    try:
        with schema.in_memory() as db:
            losses = rebuild(db, save, damage)
            files.replace(save, db)
    except BaseException:
        if aside:  # the save itself is still there
            aside.unlink()
        raise
    return saving.recovered(aside, losses)


def rebuild(db: sqlite3.Connection, save: Path, damage: Exception) -> str:
    """Fills the empty `db`, and says what may be missing from it. It changes neither file."""
    (backup, has_backup), (damaged, is_all_read) = _salvage(files.backup_of(save)), _salvage(save)
    rows = {table: backup[table] + damaged[table] for table in schema.TABLES}
    older, newer, rescued = _matches(backup), _matches(rows), {}
    for match_id, match in newer.items():
        old = older.get(match_id, match._replace(tally=None))
        # Playing a match again is slow, and one with a tally kept the rules when it was counted.
        is_trusted = match.tally and old[:2] == match[:2] and match.hands[-1][2] == len(match.hands)
        if is_trusted and not isinstance(damage, BrokenMatchError):
            rescued[match_id] = old
            continue
        old, match = old.valid_part(), match.valid_part()
        if old.hands and old.seed != match.seed:  # another save had been put in this one's place
            rescued[match_id], rescued[match_id + max(newer)] = old, match
        else:
            rescued[match_id] = max(old, match, key=_Match.deals_and_moves)
    hands = [(row[0], key, *row[2:]) for key, match in rescued.items() for row in match.hands]
    rows["hands"] = [(new_id, *row[1:]) for new_id, row in enumerate(sorted(hands), 1)]
    rows["matches"] = [
        (key, seed, started_at or its_hands[0][-1], tally or "")
        for key, (seed, its_hands, started_at, tally) in rescued.items()
        if its_hands
    ]
    with db:
        for table in schema.TABLES:
            blanks = ", ".join("?" for _column in db.execute(f"PRAGMA table_info({table})"))
            whole = (row for row in rows[table] if None not in row)  # a cut page reads as blanks
            db.executemany(f"REPLACE INTO {table} VALUES ({blanks})", whole)
        migration.fill_in(db)
    return saving.losses(is_all_read and len(hands) >= len(damaged["hands"]), has_backup)


def _matches(rows: dict[str, Rows]) -> dict[int, _Match]:
    """The matches in these rows, by their ids. A later row replaces an earlier one."""
    hands: dict[int, dict[int, tuple[Any, ...]]] = defaultdict(dict)
    for row in rows["hands"]:
        hand_id, match_id, number = row[:3]
        if type(hand_id) is type(match_id) is type(number) is int and None not in row:
            hands[match_id][number] = row
    return {
        match_id: _Match(seed, [row for _n, row in sorted(hands[match_id].items())], started, tally)
        for match_id, seed, started, tally in rows["matches"]
        if match_id in hands
    }


def _salvage(file: Path) -> tuple[dict[str, Rows], bool]:
    """The rows of each table that can still be read, and whether that is all of them."""
    rows: dict[str, Rows] = {table: [] for table in schema.TABLES}
    if not files.size(file):
        return rows, False
    with files.connect(file) as db:
        _try(db, "PRAGMA writable_schema = ON")  # which lets SQLite read a file that is cut short
        at_once = {table: _try(db, f"SELECT * FROM {table}") for table in schema.TABLES}
        if at_once["matches"] is None:  # their index has the seeds too
            rows["matches"] += _try(db, "SELECT id, seed, NULL, NULL FROM matches ORDER BY 2") or []
        for table, found in at_once.items():
            rows[table] += _one_by_one(db, table) if found is None else found
    # An older backup has its latest rows after its last page, as lines of JSON.
    for line in file.read_bytes().split(b"\nchanged ")[1:]:
        with suppress(KeyError, ValueError):
            for table, changed in json.loads(line).items():
                rows[table] += map(tuple, changed)
    return rows, None not in at_once.values()


def _one_by_one(db: sqlite3.Connection, table: str) -> Rows:
    """Steps over each damaged page, in ever longer strides."""
    rows, start, misses = [], 0, 0
    while misses < _MOST_MISSES:
        found = _try(db, f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY 1 LIMIT 1", start)
        if found == []:
            break
        if found and found[0][0] >= start:
            rows.append(found[0][1:])
            start, misses = found[0][0] + 1, 0
        else:
            start, misses = start + 1 + misses // 256, misses + 1
    return rows


def _try(db: sqlite3.Connection, query: str, *values: int) -> Rows | None:
    """None if it fails. But a busy file raises, as waiting would give more."""
    try:
        return db.execute(query, values).fetchall()
    except (*FAILURES, OverflowError) as error:
        if is_busy(error):
            raise
        return None
