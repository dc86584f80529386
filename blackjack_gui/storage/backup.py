"""Renews the backup, without ever losing what the old one has."""

import sqlite3
from pathlib import Path

from ..model import Deck, Round
from . import files, record, recovery, salvage, schema

_MOST_REPLAYED = 20  # matches, as a save that differs in more is another save
_LACKED_ANSWER = "SELECT * FROM other.answers EXCEPT SELECT * FROM main.answers LIMIT 1"
# The backup's hands that differ in the save, and whether the save has only played them further.
_CHANGED_HANDS = """
SELECT match_id, a.seed, number, old.moves, a.seed = b.seed AND new.moves GLOB old.moves || '?*'
FROM other.hands AS old LEFT JOIN main.hands AS new USING (match_id, number)
JOIN other.matches AS a ON a.id = match_id LEFT JOIN main.matches AS b ON b.id = match_id
WHERE (a.seed, old.moves, old.player_cards, old.dealer_cards)
    IS NOT (b.seed, new.moves, new.player_cards, new.dealer_cards)
"""


def renew(db: sqlite3.Connection, save: Path) -> Path | None:
    """Makes `db`, a copy of the save, the backup. It raises if `db` is damaged.

    An old backup that has more is first set aside, under the name that is returned.
    """
    schema.check(db)
    if not files.size(backup := files.backup_of(save)):
        return files.replace(backup, db)
    if salvage.OLD_LINE in backup.read_bytes():  # SQLite cannot see those, so they become rows
        with schema.in_memory() as whole:
            recovery.rebuild(whole, backup)
            files.replace(backup, whole)
    with salvage.attached(db, backup):
        changed, answer = salvage.attempt(db, _CHANGED_HANDS), salvage.attempt(db, _LACKED_ANSWER)
    if changed is None or answer is None:  # nobody can tell what it has
        files.replace(backup, db, keep_as="damaged")
        return None
    # SQLite's check cannot see a wrong card, so what differs from the backup is played again.
    for match_id in [*{hand[0] for hand in changed}][:_MOST_REPLAYED]:
        record.find(db, match_id)
    has_more = answer or any(_is_lost(*hand) for _match_id, *hand in changed)
    return files.replace(backup, db, keep_as="kept" if has_more else "")


def _is_lost(seed: int, number: int, moves: str, is_played_further: bool) -> bool:
    """A hand that was only dealt is no loss, unless a Blackjack ended it at once."""
    return not is_played_further and bool(moves or Round(Deck.shuffled(seed, number)).outcome)
