"""The history as CSV."""

import csv
import io
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from ..language import _
from ..words import saving
from . import files, record, recovery, save_file, schema
from .errors import FAILURES, ExportError, is_damage

# Slow work calls this often, with the share that is done. It stops the work by raising.
OnProgress = Callable[[float], object]

_HEADER = (
    *("seed", "hand", "player_cards", "dealer_cards", "moves", "outcome", "player_points"),
    *("player_total", "dealer_total", "coached_moves", "match", "replay", "time_utc"),
)


def export_history(folder: Path, target: Path | TextIO, warn: Callable[[str], object] = str) -> int:
    """Writes every finished hand, and returns how many. It never changes the save.

    If the save is damaged or missing, its backup fills in, and `warn` is told what may be lost.
    """
    save = folder / files.SAVE
    try:
        try:
            with save_file.opened(save, seconds=5) as db, schema.in_memory() as copy:
                schema.check(schema.copied(db, copy))
                return write(copy, target, save)
        except FAILURES as damage:
            if not (is_damage(damage) and files.backup_of(save).exists()):
                raise
            with schema.in_memory() as copy:
                warn(saving.failure(saving.CANNOT_READ, save, damage))
                warn(recovery.rebuild(copy, save, damage))
                return write(copy, target, save)
    except FAILURES as error:
        raise ExportError(saving.failure(saving.CANNOT_READ, save, error)) from error


def write(
    db: sqlite3.Connection, target: Path | TextIO, save: Path, on_progress: OnProgress = float
) -> int:
    """Writes nothing until every row has been read, and replaces a file whole or not at all."""
    text, hands = io.StringIO(newline=""), 0
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    (total,) = db.execute("SELECT count(*) FROM hands").fetchone()
    for hands, row in enumerate(_finished_hands(db), 1):
        on_progress(hands / total)
        writer.writerow(row)
    try:
        if not isinstance(target, Path):
            print(text.getvalue(), end="", file=target, flush=True)
        elif target.exists() and any(map(target.samefile, save.parent.glob("games*.sqlite3*"))):
            raise OSError(_("that file holds saved games"))
        elif target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            target.write_text(text.getvalue(), "utf-8", newline="")  # a pipe cannot be replaced
        else:
            _replace(target.resolve(), text.getvalue())
    except OSError as error:
        name = target if isinstance(target, Path) else "CSV"
        raise ExportError(saving.failure(saving.CANNOT_WRITE, name, error)) from error
    return hands


def _finished_hands(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    """Values come from the replayed match, so text planted in a save cannot reach a spreadsheet."""
    replays = set(record.ids(db, schema.IS_REPLAY))
    read = lru_cache(maxsize=4)(lambda match_id: record.read(db, match_id))  # matches can overlap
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


def _replace(target: Path, text: str) -> None:
    # `tempfile` will not do: on Windows it tries two billion names in a folder that is read-only.
    draft = target.with_name(f".history-{os.getpid()}.part")
    files.write(draft, text.encode())
    try:
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
