"""Builds a whole save from the backup, and from whatever a damaged file still gives."""

import sqlite3
from pathlib import Path
from typing import Any, NamedTuple

from . import files, migration, record, salvage, schema, summaries
from .salvage import Rows


class _Match(NamedTuple):
    id: int
    seed: Any
    started_at: Any
    tally: Any
    hands: Rows  # whole rows of that table

    @property
    def play(self) -> record.Play:
        return self.seed, [hand[2:-1] for hand in self.hands]


def rebuild(db: sqlite3.Connection, save: Path, damage: Exception | None = None) -> bool:
    """Fills the empty `db`, and returns whether the backup was whole. It changes neither file."""
    (backup, is_whole), (damaged, _) = salvage.read(files.backup_of(save)), salvage.read(save)
    rows = {table: backup[table] + damaged[table] for table in schema.TABLES}
    older, broken_id = _matches(backup), getattr(damage, "match_id", None)
    best = [_best(match, older.get(match.id), broken_id) for match in _matches(rows).values()]
    hands = sorted((hand for match in best for hand in match.hands), key=lambda hand: hand[0])
    rows["hands"] = [(None, *hand[1:]) for hand in hands]  # new ids, as the two files' may clash
    rows["matches"] = [match[:-1] for match in best if match.hands]
    with db:
        for table, width in schema.TABLES.items():
            db.executemany(f"REPLACE INTO {table} VALUES ({','.join('?' * width)})", rows[table])
        migration.fill_in(db)
    return is_whole


def _matches(rows: dict[str, Rows]) -> dict[int, _Match]:
    """Each match by its id, with its hands up to the first that is missing."""
    hand_at = {hand[1:3]: hand for hand in rows["hands"]}
    matches = {}
    for match_id, seed, started_at, tally in {row[0]: row for row in rows["matches"]}.values():
        hands: Rows = []
        while hand := hand_at.get((match_id, len(hands) + 1)):
            hands.append(hand)
        counts = summaries.parse(tally)
        if not (counts and counts.outcome and counts.hands == len(hands)):
            tally = None  # it may count hands that are lost
        if hands:
            matches[match_id] = _Match(match_id, seed, started_at or hands[0][-1], tally, hands)
    return matches


def _best(match: _Match, old: _Match | None, broken_id: int | None) -> _Match:
    """As much of the match as keeps the rules, or the backup's version if that has more."""
    # Playing every match again would be slow. So one is believed if the backup agrees with it,
    # or else if it has been counted, unless a match in this file has just broken the rules.
    is_believed = old.play == match.play if old else match.tally and not broken_id
    if is_believed and match.id != broken_id:
        return match._replace(hands=old.hands) if old else match
    match, old = _valid_part(match), old and _valid_part(old)
    return old if old and (not match.hands or record.continues(old.play, match.play)) else match


def _valid_part(match: _Match) -> _Match:
    played = record.replay(*match.play)
    return match._replace(hands=match.hands[: len(played.stored) if played else 0], tally=None)
