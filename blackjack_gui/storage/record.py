"""A match as rows of the save file, and back."""

import sqlite3
from collections.abc import Iterable

from ..coach import today
from ..language import _
from ..model import MAX_SEED, IllegalMoveError, Match, Move
from .errors import BrokenMatchError

Row = tuple[int, str, str, str, str]  # one hand, in the order of `_COLUMNS`

_COLUMNS = "number, player_cards, dealer_cards, moves, coached"


class Record:
    """A match, with what the save keeps beside it: its id, and where the coach was showing."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.id: int | None = None
        self.coached: set[tuple[int, int]] = set()  # hand and choice, both counted from 1
        self.stored: list[Row] = []  # the hands as they were last saved
        self.day = today.local_date()  # saved with a new match, as the day on which it was begun

    @property
    def choice(self) -> tuple[int, int]:
        """The choice that the player faces now: the hand's number, and the choice's within it."""
        return len(self.match.rounds), len(self.match.round.moves) + 1

    def row(self, number: int) -> Row:
        game = self.match.rounds[number - 1]
        choices = len(game.moves) + (game.outcome is None)
        coached = (str(n) for n in range(1, choices + 1) if (number, n) in self.coached)
        return number, str(game.player), str(game.dealer), "".join(game.moves), "".join(coached)


def write(db: sqlite3.Connection, record: Record) -> tuple[int, list[Row]]:
    """Returns the record's new `id` and `stored`, for the caller to set once it has committed."""
    settled = record.stored[:-1]  # only the last saved hand can have changed since
    ours = settled + [record.row(n + 1) for n in range(len(settled), len(record.match.rounds))]
    match_id, seed = record.id or 0, record.match.seed
    saved_seed, saved = stored(db, match_id)
    is_ours = saved_seed == seed and (saved == record.stored or _leads_to(saved, ours))
    if not is_ours:  # it is new, or another file has taken the save's place
        match_id = db.execute("INSERT INTO matches (seed) VALUES (?)", (seed,)).lastrowid or 0
        db.execute("REPLACE INTO match_days VALUES (?, ?)", (match_id, record.day.isoformat()))
        saved = []
    if changed := [(match_id, *row) for row in ours if row not in saved[row[0] - 1 : row[0]]]:
        # REPLACE gives a hand a new id, so ids run in the order in which hands were finished.
        db.executemany(f"REPLACE INTO hands (match_id, {_COLUMNS}) VALUES (?,?,?,?,?,?)", changed)
        db.execute("UPDATE matches SET tally = NULL WHERE id = ?", (match_id,))
    return match_id, ours


def unsaved_hands(record: Record) -> int:
    """How many hands have been finished since the match was last saved."""
    saved = {number: moves for number, _player, _dealer, moves, _coached in record.stored}
    games = enumerate(record.match.rounds, 1)
    return sum(saved.get(n) != "".join(game.moves) for n, game in games if game.outcome)


def stored(db: sqlite3.Connection, match_id: int) -> tuple[object, list[Row]]:
    """A match's seed and hands as the file has them, right or wrong."""
    (seed,) = db.execute("SELECT max(seed) FROM matches WHERE id = ?", (match_id,)).fetchone()
    query = f"SELECT {_COLUMNS} FROM hands WHERE match_id = ? ORDER BY number"
    return seed, db.execute(query, (match_id,)).fetchall()


def read(db: sqlite3.Connection, match_id: int) -> Record:
    record = replay(*stored(db, match_id))
    record.id = match_id
    return record


def replay(seed: object, rows: list[Row]) -> Record:
    """Play the stored moves again, and believe the rows only if the same cards fall."""
    if not (isinstance(seed, int) and 0 <= seed <= MAX_SEED):
        raise BrokenMatchError(_("a match in it has no number"), remedy="open Statistics")
    broken = BrokenMatchError(_("a match in it breaks the rules"), remedy=f"play seed {seed}")
    record = Record(Match(seed))
    try:
        for number, (*_cards, moves, coached) in enumerate(rows, 1):
            if number > 1:
                record.match.deal()
            for move in moves:
                record.match.round.play(Move(move))
            record.coached.update((number, int(choice)) for choice in coached)
            record.stored.append(record.row(number))
    except (IllegalMoveError, TypeError, ValueError) as error:
        raise broken from error
    if not rows or record.stored != rows:
        raise broken
    return record


def earlier_play(db: sqlite3.Connection, record: Record, most: int) -> tuple[int, bool]:
    """The hands played in other matches, counted up to `most`, and whether this is a replay."""
    query = """
    SELECT (SELECT count(*) FROM (SELECT 1 FROM hands WHERE moves != '' AND match_id IS NOT :id
        LIMIT :most)), EXISTS (SELECT 1 FROM matches WHERE seed = :seed AND coalesce(id < :id, 1))
    """
    values = {"id": record.id, "seed": record.match.seed, "most": most}
    hands, is_replay = db.execute(query, values).fetchone()
    return hands, bool(is_replay)


def ids(db: sqlite3.Connection) -> list[int]:
    return [match_id for (match_id,) in db.execute("SELECT id FROM matches")]


def delete_all_but(db: sqlite3.Connection, kept: Iterable[int | None]) -> None:
    unwanted = set(ids(db)).difference(kept)
    db.executemany("DELETE FROM matches WHERE id = ?", ((match_id,) for match_id in unwanted))


def _leads_to(earlier: list[Row], later: list[Row]) -> bool:
    """Whether `later` is `earlier` with further moves."""
    before, after = ("/".join(str(row[3]) for row in rows) for rows in (earlier, later))
    return after.startswith(before)
