"""The history as CSV."""

import csv
import io
import os
import shutil
import sqlite3
import warnings
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import TextIO

from ..words import saving
from . import files, record, recovery, schema
from .errors import FAILURES, ExportError, is_damage
from .save_file import SaveFile
from .summaries import OnProgress

_HEADER = (
    *("seed", "hand", "player_cards", "dealer_cards", "moves", "outcome", "player_points"),
    *("player_total", "dealer_total", "coached_moves", "match", "replay", "time_utc"),
)


def export_history(
    folder: Path, target: Path | TextIO, warn: Callable[[str], object] = warnings.warn
) -> int:
    """Writes every finished hand, and returns how many. It never changes the save.

    If the save is damaged or missing, its backup fills in, and `warn` is told what may be lost.
    """
    save = folder / files.SAVE
    try:
        with schema.in_memory() as copy, schema.in_memory() as mended:
            try:
                SaveFile(save, recoveries=0).use(lambda db: db.backup(copy))
                schema.check(copy)
                schema.upgrade(copy)  # a match is read with its day, which old formats lack
                return write(copy, target, save, report=lambda _share: None)
            except FAILURES as damage:
                if not (is_damage(damage) and files.backup_of(save).exists()):
                    raise
                warn(saving.mended_for_export(save, damage, recovery.rebuild(mended, save, damage)))
                return write(mended, target, save, report=lambda _share: None)
    except FAILURES as error:
        raise ExportError(saving.failure(saving.CANNOT_READ, save, error)) from error
    finally:
        files.sweep_locks(folder)


def write(db: sqlite3.Connection, target: Path | TextIO, save: Path, report: OnProgress) -> int:
    """Writes nothing until every row has been read, and replaces a file whole or not at all."""
    text, hands = io.StringIO(newline=""), 0
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    (total,) = db.execute("SELECT count(*) FROM hands").fetchone()
    for hands, row in enumerate(_finished_hands(db), 1):
        writer.writerow(row)
        report(hands / total)
    try:
        if not isinstance(target, Path):
            print(text.getvalue(), end="", file=target, flush=True)
        elif target.exists() and any(map(target.samefile, save.parent.glob("games*.sqlite3*"))):
            raise OSError(saving.HOLDS_SAVED_GAMES)
        elif target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            target.write_text(text.getvalue(), "utf-8", newline="")  # a pipe cannot be replaced
        else:
            with files.drafted(target) as draft:
                draft.write_text(text.getvalue(), "utf-8", newline="")
                if target.exists():
                    shutil.copymode(target, draft)
    except OSError as error:
        name = target if isinstance(target, Path) else "CSV"
        raise ExportError(saving.failure(saving.CANNOT_WRITE, name, error)) from error
    return hands


def _finished_hands(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    """Values come from the replayed match, so text planted in a save cannot reach a spreadsheet."""
    replays = set(record.ids(db, schema.IS_REPLAY))
    read = lru_cache(maxsize=4)(partial(record.read, db))  # two windows' matches can overlap
    query = "SELECT match_id, number, datetime(played_at) FROM hands ORDER BY id"
    for match_id, number, time in db.execute(query):
        played = read(match_id)
        game, before = played.match.rounds[number - 1], played.match.points_before[number - 1]
        if game.outcome:
            *hand, coached = played.row(number)
            yield (
                *(played.match.seed, *hand, game.outcome.value, before + game.outcome.points),
                *(game.player.total, game.dealer.total, len(str(coached)), int(match_id)),
                *("yes" if match_id in replays else "no", time),
            )
