"""The history as CSV."""

import csv
import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from ..model import STARTING_POINTS, BlackjackError
from . import database, record
from .statistics import IS_REPLAY

_HEADER = (
    *("seed", "hand", "player_cards", "dealer_cards", "moves", "outcome", "player_points"),
    *("player_total", "dealer_total", "coached_moves", "match", "replay", "time_utc"),
)


class ExportError(BlackjackError):
    """The history was not written."""


def export_history(folder: Path, target: Path | TextIO) -> int:
    """Write every finished hand, and return how many. A file is replaced whole or not at all."""
    save = folder / database.FILE_NAME
    try:
        if not isinstance(target, Path):
            return _write(save, target)
        if os.path.realpath(target) in map(os.path.realpath, database.files(save)):
            raise ExportError(f"Could not write {target}: that is the save file.")
        with _replacing(target) as file:
            return _write(save, file)
    except OSError as error:
        name = target if isinstance(target, Path) else "the history"
        raise ExportError(f"Could not write {name}: {database.cause(error)}.") from error


def _write(save: Path, file: TextIO) -> int:
    writer = csv.writer(file)
    writer.writerow(_HEADER)
    hands = 0
    for row in _rows(save):
        writer.writerow(row)
        hands += 1
    file.flush()
    return hands


def _rows(save: Path) -> Iterator[tuple[object, ...]]:
    try:
        save.stat()
        with closing(sqlite3.connect(save)) as db:
            if not database.is_blank(db, save):
                database.prepare(db, save)
                yield from _finished_hands(db)
    except FileNotFoundError:
        return  # nothing has been played yet
    except database.BrokenMatchError as error:
        advice = f"In the game, {error.remedy} to set that match aside, and export again."
        raise ExportError(f"Could not read {save}: {error}. {advice}") from error
    except database.FAILURES as error:
        raise ExportError(f"Could not read {save}: {database.cause(error)}.") from error


def _finished_hands(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    """Each cell comes from the replayed match, so no stored text can become a formula."""

    @lru_cache(maxsize=4)  # hands come in the order played, and matches can overlap
    def hands_of(match_id: int) -> dict[int, tuple[object, ...]]:
        played = record.read(db, match_id)
        query = f"SELECT {IS_REPLAY} FROM matches WHERE id = ?"
        replay = "yes" if db.execute(query, (match_id,)).fetchone()[0] else "no"
        hands: dict[int, tuple[object, ...]] = {}
        points = STARTING_POINTS
        for game, row in zip(played.match.rounds, played.stored, strict=True):
            if game.outcome:
                number, player, dealer, moves, coached = row
                points += game.outcome.points
                hands[number] = (
                    *(played.match.seed, number, player, dealer, moves, game.outcome.value, points),
                    *(game.player.total, game.dealer.total, len(coached), int(match_id), replay),
                )
        return hands

    query = "SELECT match_id, number, datetime(played_at) FROM hands ORDER BY id"
    for match_id, number, time in db.execute(query):
        if hand := hands_of(match_id).get(number):
            yield (*hand, time)


@contextmanager
def _replacing(target: Path) -> Iterator[TextIO]:
    if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
        with target.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = Path(os.path.realpath(target))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    draft = target.with_name(f".history-{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            yield file
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
