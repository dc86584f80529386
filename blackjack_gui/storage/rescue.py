"""Builds a whole save from the backup and from whatever a damaged file still gives."""

import sqlite3
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from . import migration, record, salvage, schema, spare
from .errors import BrokenMatchError
from .job import Progress, counted, part, unwatched
from .paths import backup_of
from .record import Record
from .schema import COLUMNS, Rows


class Rescued(NamedTuple):
    """How many matches came through, and whether that is known to be the whole history."""

    matches: int
    is_complete: bool


class _Version(NamedTuple):
    """A match as one of the two files has it."""

    id: int
    seed: Any
    started_at: Any
    tally: Any
    hands: Rows  # whole rows of the table `hands`
    is_from_backup: bool

    @property
    def length(self) -> int:
        """Its deals and moves."""
        return sum(1 + len(moves) for *_, moves, _coached, _time in self.hands)

    def replayed(self) -> Record:
        played = record.replay(self.seed, [hand[2:-1] for hand in self.hands])
        played.id = self.id
        return played

    def is_broken(self) -> bool:
        try:
            self.replayed()
        except BrokenMatchError:
            return True
        return False

    def usable_part(self) -> "_Version | None":
        """All of it if it keeps the rules. If the backup lacks a line, the hands before the gap."""
        if not self.is_broken():
            return self
        if not self.is_from_backup:
            return None
        starts = [self._replace(hands=self.hands[:end]) for end in range(1, len(self.hands))]
        first_broken = bisect_left(starts, True, key=_Version.is_broken)
        return starts[first_broken - 1] if first_broken else None


class _Remains:
    """All that can be read from the damaged save and from its backup."""

    def __init__(self, save: Path, progress: Progress) -> None:
        # Read the backup's JSON lines first: a recovery that ends meanwhile moves them elsewhere.
        self.lines = spare.changes(save)
        self.backup = salvage.read(backup_of(save), part(progress, 0, 0.45))
        self.damaged = salvage.read(save, part(progress, 0.45, 0.9))
        for table, rows in self.lines.items():
            self.backup[table] += rows
        self.versions: dict[int, list[_Version]] = defaultdict(list)  # by id, the backup's first
        for tables in (self.backup, self.damaged):
            for version in _versions(tables, tables is self.backup, part(progress, 0.9, 1)):
                self.versions[version.id].append(version)
        self._last_id = max(self.versions, default=0)

    def rows(self, table: str) -> Rows:
        """Where both files have a row, the backup's comes later, so that it wins."""
        return [row for row in self.damaged[table] + self.backup[table] if None not in row]

    def best(self, match_id: int) -> Iterator[_Version]:
        """The match's longest version that keeps the rules.

        If the player once put another save in this one's place, the two files may use one id for
        matches with different seeds. Then both are kept, and the second gets an unused id.
        """
        usable = list(filter(None, map(_Version.usable_part, self.versions.get(match_id, ()))))
        for place, seed in enumerate(dict.fromkeys(each.seed for each in usable)):
            longest = max((each for each in usable if each.seed == seed), key=lambda v: v.length)
            # Its cached counts may be damaged too, so they are dropped.
            yield longest._replace(id=match_id + place * self._last_id, tally=None)


def rebuild(save: Path, db: sqlite3.Connection, damage: Exception, progress: Progress) -> Rescued:
    """Fill the empty `db`. Neither file is changed."""
    remains = _Remains(save, part(progress, 0, 0.55))
    has_backup = salvage.is_undamaged(backup_of(save))
    # The backup's matches were replayed when it was made, so they can skip that slow check now.
    # But if the damage is a match that breaks the rules, the backup may have it too.
    trusts_backup = has_backup and not isinstance(damage, BrokenMatchError)
    changed = {row[0] for row in remains.lines["matches"]}
    matches: list[_Version] = []
    is_complete = has_backup
    for match_id, versions in counted([*remains.versions.items()], part(progress, 0.55, 0.8)):
        first = versions[0]
        is_checked = trusts_backup and first.is_from_backup and match_id not in changed
        is_agreed = all((each.seed, each.hands) == (first.seed, first.hands) for each in versions)
        best = [first] if is_checked and is_agreed else [*remains.best(match_id)]
        most_hands = max(len(each.hands) for each in versions)
        is_complete &= any(len(each.hands) == most_hands for each in best)
        matches += best
    schema.upgrade(db)
    with db:
        _insert_matches(db, matches, part(progress, 0.8, 1))
        for table in COLUMNS.keys() - {"matches", "hands"}:
            _insert(db, table, remains.rows(table))
        migration.fill_in(db)  # the rows may be from a file of an earlier format
    return Rescued(len(matches), is_complete)


def records(save: Path, match_id: object, seed: int | None = None) -> dict[int, Record]:
    """The matches with this seed (or, with no seed, this id), as `rebuild` would save them.

    This is far quicker, as it runs the moves of only those matches.
    """
    remains = _Remains(save, unwatched)

    def is_wanted(version: _Version) -> bool:
        return version.id == match_id if seed is None else version.seed == seed

    ids = sorted(key for key, each in remains.versions.items() if any(map(is_wanted, each)))
    found = (best for each in ids for best in remains.best(each) if is_wanted(best))
    return {best.id: best.replayed() for best in found}


def settings(save: Path) -> dict[str, Any]:
    """The settings alone, which are quick to rescue however long the history is."""
    latest = spare.changes(save)["settings"]  # read first, as in `_Remains`
    rows: Rows = []
    for file in (save, backup_of(save)):
        rows += salvage.read(file, unwatched, ["settings"])["settings"]
    return dict(rows + latest)


def _versions(tables: dict[str, Rows], is_backup: bool, progress: Progress) -> Iterator[_Version]:
    """Each match that one file has. A later row replaces an earlier one."""
    hands: dict[int, dict[int, tuple[Any, ...]]] = defaultdict(dict)
    for row in counted(tables["hands"], progress):
        hand_id, match_id, number = row[:3]
        if isinstance(hand_id, int) and isinstance(match_id, int) and isinstance(number, int):
            hands[match_id][number] = row
    latest = {row[0]: row for row in tables["matches"] if isinstance(row[0], int)}
    for match_id, seed, started_at, tally in latest.values():
        in_order = [row for _, row in sorted(hands[match_id].items())]
        if seed is not None or in_order:  # a page that is cut short reads as rows of nothing
            yield _Version(match_id, seed, started_at, tally, in_order, is_backup)


def _insert_matches(db: sqlite3.Connection, matches: list[_Version], progress: Progress) -> None:
    """The hands get new ids, in the order of their old ones."""
    _insert(db, "matches", ((m.id, m.seed, m.started_at, m.tally) for m in matches))
    hands = [(old_id, match.id, *rest) for match in matches for old_id, _, *rest in match.hands]
    hands.sort(key=lambda hand: hand[0])
    _insert(db, "hands", ((None, *hand[1:]) for hand in counted(hands, progress)))


def _insert(db: sqlite3.Connection, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
    blanks = ",".join("?" for _ in COLUMNS[table].split())
    db.executemany(f"REPLACE INTO {table} ({COLUMNS[table]}) VALUES ({blanks})", rows)
