"""A match as rows of the save, and back."""

import sqlite3
from contextlib import suppress

from ..coach import today
from ..model import MAX_SEED, Match, Move
from ..words import saving
from .errors import NONSENSE, DamagedSaveError

Row = tuple[int, str, str, str, str]  # one hand, in the order of `_COLUMNS`

_COLUMNS = "number, player_cards, dealer_cards, moves, coached"


class Record:
    """A match, with what the save keeps beside it: its id, its day, and where hints were shown."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.id: int | None = None
        self.coached: set[tuple[int, int]] = set()  # hand and choice, both counted from 1
        self.stored: list[Row] = []  # the hands as they were last saved
        self.day = str(today.local_date())  # on which it was begun, as 2030-12-31

    @property
    def choice(self) -> tuple[int, int]:
        """The choice that the player faces now: the hand's number, and the choice's within it."""
        return len(self.match.rounds), len(self.match.round.moves) + 1

    def row(self, number: int) -> Row:
        game = self.match.rounds[number - 1]
        choices = len(game.moves) + (game.outcome is None)
        coached = (str(n) for n in range(1, choices + 1) if (number, n) in self.coached)
        return number, str(game.player), str(game.dealer), "".join(game.moves), "".join(coached)

    def rows(self) -> list[Row]:
        return [self.row(number) for number, _game in enumerate(self.match.rounds, 1)]


def write(db: sqlite3.Connection, record: Record, rows: list[Row]) -> int:
    """Saves these hands of the match, and returns its id.

    It only ever adds moves. If the id now belongs to other play, because another file has taken
    the save's place, the match gets a new id. So nothing can write over a move.
    """
    match_id, seed = record.id or 0, record.match.seed
    saved_seed, saved = stored(db, match_id)
    moves, saved_moves = ("/".join(str(row[3]) for row in each) for each in (rows, saved))
    if saved_seed != seed or not (moves.startswith(saved_moves) or saved_moves.startswith(moves)):
        match_id = db.execute("INSERT INTO matches (seed) VALUES (?)", (seed,)).lastrowid or 0
        db.execute("REPLACE INTO match_days VALUES (?, ?)", (match_id, record.day))
        saved = []
    elif len(saved_moves) > len(moves):  # the file has it played further
        return match_id
    # REPLACE gives a hand a new id, so ids run in the order in which hands were finished.
    for hand in [(match_id, *row) for row in rows if row not in saved]:
        db.execute(f"REPLACE INTO hands (match_id, {_COLUMNS}) VALUES (?,?,?,?,?,?)", hand)
        db.execute("UPDATE matches SET tally = NULL WHERE id = ?", (match_id,))
    return match_id


def read(db: sqlite3.Connection, match_id: int) -> Record:
    seed, rows = stored(db, match_id)
    if not (record := replay(seed, rows)) or record.stored != rows:
        raise DamagedSaveError(saving.BREAKS_THE_RULES, match_id)
    query = "SELECT coalesce(max(day), ?) FROM match_days WHERE match_id = ?"
    record.id, (record.day,) = match_id, db.execute(query, (record.day, match_id)).fetchone()
    return record


def find(db: sqlite3.Connection, match_id: int | None) -> Record | None:
    found = ids(db, "id = coalesce(?, (SELECT value FROM settings WHERE name = 'table'))", match_id)
    return read(db, found[0]) if found else None


def replay(seed: object, rows: list[Row]) -> Record | None:
    """Plays the saved moves again. `stored` gets each row until one whose cards fall otherwise."""
    if not (rows and isinstance(seed, int) and 0 <= seed <= MAX_SEED):
        return None
    record = Record(Match(seed))
    with suppress(*NONSENSE):
        for number, row in enumerate(rows, 1):
            *_cards, moves, coached = row
            if number > 1:
                record.match.deal()
            for move in moves:
                record.match.round.play(Move(move))
            record.coached.update((number, int(choice)) for choice in coached)
            if record.row(number) != row:
                break
            record.stored.append(row)
    return record


def ids(db: sqlite3.Connection, condition: str, *values: object) -> list[int]:
    """The matches that meet this condition in SQL, oldest first."""
    query = f"SELECT id FROM matches WHERE {condition} ORDER BY id"
    return [match_id for (match_id,) in db.execute(query, values)]


def stored(db: sqlite3.Connection, match_id: int) -> tuple[object, list[Row]]:
    """A match's seed and hands as the file has them, right or wrong."""
    (seed,) = db.execute("SELECT max(seed) FROM matches WHERE id = ?", (match_id,)).fetchone()
    query = f"SELECT {_COLUMNS} FROM hands WHERE match_id = ? ORDER BY number"
    return seed, db.execute(query, (match_id,)).fetchall()
