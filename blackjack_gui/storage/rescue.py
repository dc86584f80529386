"""Builds a whole save from the spare and from whatever a damaged file still gives."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from . import database, record, spare
from .database import COLUMNS, BrokenMatchError, Rows, spare_of
from .job import Progress, counted, part

_WAIT = 100  # milliseconds
_BATCH = 256  # rows
_MOST_MISSES = 2048
_BYTES_A_HAND = 100  # roughly, which is enough for a progress bar


class Rescued(NamedTuple):
    """How many matches came through, and whether that is known to be all of them."""

    matches: int
    is_complete: bool


class _Stored(NamedTuple):
    head: tuple[Any, ...]  # the row of `matches`
    hands: Rows

    @property
    def moves(self) -> int:
        return sum(1 + len(moves) for *_, moves, _coached, _time in self.hands)

    def is_whole(self) -> bool:
        try:
            record.replay(self.head[1], [hand[2:-1] for hand in self.hands])
        except BrokenMatchError:
            return False
        return True


def rebuild(save: Path, db: sqlite3.Connection, damage: Exception, progress: Progress) -> Rescued:
    """Fill the empty `db`. Neither file is changed."""
    kept = _salvage(spare_of(save), part(progress, 0, 0.25))
    found = _salvage(save, part(progress, 0.25, 0.5))
    recent = spare.changes(save)
    is_sound = _is_sound(spare_of(save))
    # The spare's matches were replayed when it was made, so they can skip that slow check now.
    # But if the damage is a match that breaks the rules, the spare may have it too.
    trusts_spare = is_sound and not isinstance(damage, BrokenMatchError)
    checked = {row[:2] for row in kept["matches"] if trusts_spare}
    checked -= {row[:2] for row in recent["matches"]}
    for table, rows in recent.items():
        kept[table] += rows
    versions = _versions(kept, found, progress=part(progress, 0.5, 0.55))
    best = (_best(each, checked) for each in counted(versions, part(progress, 0.55, 0.8)))
    matches = [match for match in best if match]
    database.upgrade(db)
    with db:
        _insert_matches(db, matches, part(progress, 0.8, 1))
        for table in ("settings", "answers"):
            _insert(db, table, (row for row in found[table] + kept[table] if None not in row))
    seen = {row[0] for row in kept["matches"] + found["matches"]}
    return Rescued(len(matches), is_sound and seen == {match.head[0] for match in matches})


def settings(save: Path) -> dict[str, Any]:
    """These alone are quick to rescue, however long the history."""
    rows: Rows = []
    for file in filter(Path.exists, (save, spare_of(save))):
        with suppress(*database.FAILURES), _opened(file) as db:
            rows += db.execute("SELECT name, value FROM settings").fetchall()
    return dict(rows + spare.changes(save)["settings"])


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    with closing(database.connect(file, _WAIT)) as db:
        db.text_factory = lambda text: text.decode(errors="replace")
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that is cut short
        yield db


def _salvage(file: Path, progress: Progress) -> dict[str, Rows]:
    found: dict[str, Rows] = {table: [] for table in COLUMNS}
    try:
        if file.exists():
            with _opened(file) as db:
                db.execute("SELECT count(*) FROM sqlite_master").fetchall()
                size = file.stat().st_size
                for table, rows in found.items():
                    for batch in _readable(db, table):
                        rows += batch
                        progress(min(1, len(found["hands"]) * _BYTES_A_HAND / size))
    except database.FAILURES as error:
        if database.is_busy(error):
            raise
    return found


def _readable(db: sqlite3.Connection, table: str) -> Iterator[Rows]:
    """The table in batches. At a bad page, feel for the next row that can be read."""
    query = f"SELECT rowid, {COLUMNS[table]} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT ?"
    start, size, misses = 0, _BATCH, 0
    while misses < _MOST_MISSES:
        try:
            rows = db.execute(query, (start, size)).fetchall()
        except (*database.FAILURES, OverflowError) as error:
            if database.is_busy(error):
                raise
            if size == 1:  # even one row fails, so step over it, in ever longer strides
                start, misses = start + 1 + misses // _BATCH, misses + 1
            size = 1
            continue
        if not rows or rows[-1][0] < start:
            return
        yield [row[1:] for row in rows]
        start, size, misses = rows[-1][0] + 1, min(2 * size, _BATCH), 0


def _is_sound(file: Path) -> bool:
    if file.exists():
        with suppress(*database.FAILURES), closing(database.connect(file, _WAIT)) as db:
            database.check_pages(db)
            return database.version(db) > 0
    return False


def _versions(*sources: dict[str, Rows], progress: Progress) -> list[list[_Stored]]:
    """What each source has of each match. Within a source a later row replaces an earlier."""
    versions = defaultdict(list)
    for source in sources:
        hands: dict[int, dict[int, tuple[Any, ...]]] = defaultdict(dict)
        for row in counted(source["hands"], progress):
            if all(isinstance(number, int) for number in row[:3]):
                hands[row[1]][row[2]] = row
        for match_id, head in {row[0]: row for row in source["matches"]}.items():
            in_order = [row for _, row in sorted(hands[match_id].items())]
            versions[head[:2]].append(_Stored(head, in_order))  # another history reuses the ids
    return list(versions.values())


def _best(versions: list[_Stored], checked: set[tuple[Any, ...]]) -> _Stored | None:
    """The version that goes furthest, of those that keep the rules."""
    first = versions[0]
    if first.head[:2] in checked and all(each.hands == first.hands for each in versions):
        return first
    whole = [each for each in versions if each.is_whole()]
    best = max(whole, key=lambda each: each.moves, default=None)
    return best and best._replace(head=(*best.head[:-1], None))  # its tally may be damaged too


def _insert_matches(db: sqlite3.Connection, matches: list[_Stored], progress: Progress) -> None:
    used: set[int] = set()
    hands = []
    last_id = max((match.head[0] for match in matches), default=0)
    for (match_id, *head), rows in counted(matches, part(progress, 0, 0.2)):
        if match_id in used:
            match_id = last_id = last_id + 1
        used.add(match_id)
        _insert(db, "matches", [(match_id, *head)])
        hands += [(order, match_id, *rest) for order, _, *rest in rows]
    hands.sort(key=lambda hand: hand[0])
    _insert(db, "hands", ((None, *hand[1:]) for hand in counted(hands, part(progress, 0.2, 1))))


def _insert(db: sqlite3.Connection, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
    blanks = ",".join("?" for _ in COLUMNS[table].split())
    db.executemany(f"REPLACE INTO {table} ({COLUMNS[table]}) VALUES ({blanks})", rows)
