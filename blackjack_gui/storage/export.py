"""The history as CSV."""

import csv
import errno
import io
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import IO, TextIO

from ..language import _
from ..model import BlackjackError
from . import copying, opening, paths, record, rescue, spare
from .errors import FAILURES, NewerSaveError, cause, is_damage
from .job import Progress, unwatched
from .schema import IS_REPLAY

_WAIT = 5000  # milliseconds, for a busy save
_HEADER = (
    *("seed", "hand", "player_cards", "dealer_cards", "moves", "outcome", "player_points"),
    *("player_total", "dealer_total", "coached_moves", "match", "replay", "time_utc"),
)


class ExportError(BlackjackError):
    """The history was not written."""


def export_history(folder: Path, target: Path | TextIO) -> int:
    """Write every finished hand, and return how many. A file is replaced whole or not at all.

    The save is never changed. If it is damaged the backup fills in, and if hands may still be
    missing this raises `ExportError`.
    """
    save = folder / paths.FILE_NAME
    try:
        with ExitStack() as stack:
            return write(_whole_copy(save, stack), save, target, unwatched)
    except FAILURES as error:
        raise unreadable(save, error) from error


def write(db: sqlite3.Connection, save: Path, target: Path | TextIO, progress: Progress) -> int:
    """From a snapshot of the save. Only a failure to write becomes an `ExportError`."""
    try:
        if not isinstance(target, Path):
            return _write(db, target, progress)
        ours = (*paths.files(save), paths.backup_of(save))
        if os.path.realpath(target) in map(os.path.realpath, ours):
            text = _("Could not write {path}: that is the save file.")
            raise ExportError(text.format(path=target))
        with _replacing(target) as file:
            return _write(db, file, progress)
    except OSError as error:
        text = _("Could not write {path}: {cause}.")
        if not isinstance(target, Path):
            text = _("Could not write the history: {cause}.")
        raise ExportError(text.format(path=target, cause=cause(error))) from error


def unreadable(save: Path, error: Exception) -> ExportError:
    text = _("Could not read {path}: {cause}.")
    if isinstance(error, NewerSaveError):
        text = _("Could not read {path}, which is from a newer version of the game.")
    elif is_damage(error):
        text = _(
            "Could not read {path}, which is damaged. "
            "Start the game and open Statistics to recover it, then export again."
        )
    return ExportError(text.format(path=save, cause=cause(error)))


def _whole_copy(save: Path, stack: ExitStack) -> sqlite3.Connection:
    """Look for damage first, because rows already sent to standard output cannot be taken back."""
    has_backup = paths.backup_of(save).exists()
    try:
        db = stack.enter_context(opening.snapshot(save, _WAIT))
        if has_backup:
            spare.check(db, save, unwatched)
        else:  # replaying every match twice would be slow, and nothing could mend a broken one
            opening.check_pages(db)
    except FAILURES as error:
        if not (has_backup and is_damage(error)):
            raise
        db = stack.enter_context(opening.using(opening.scratch()))
        if not rescue.rebuild(save, db, error, unwatched).is_complete:
            raise
    return db


def _write(db: sqlite3.Connection, file: IO[str], progress: Progress) -> int:
    writer = csv.writer(file)
    writer.writerow(_HEADER)
    (total,) = db.execute("SELECT count(*) FROM hands").fetchone()
    hands = 0
    for row in _finished_hands(db):
        progress(hands / total)
        writer.writerow(row)
        hands += 1
    file.flush()
    return hands


def _finished_hands(db: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    """Values come from the replayed match, so text planted in a save cannot reach a spreadsheet."""

    @lru_cache(maxsize=4)  # hands come in the order played, and matches can overlap
    def hands_of(match_id: int) -> dict[int, tuple[object, ...]]:
        played = record.read(db, match_id)
        query = f"SELECT {IS_REPLAY} FROM matches WHERE id = ?"
        replay = "yes" if db.execute(query, (match_id,)).fetchone()[0] else "no"
        hands: dict[int, tuple[object, ...]] = {}
        match = played.match
        for game, before, row in zip(match.rounds, match.points_before, played.stored, strict=True):
            if game.outcome:
                number, player, dealer, moves, coached = row
                points = before + game.outcome.points
                hands[number] = (
                    *(match.seed, number, player, dealer, moves, game.outcome.value, points),
                    *(game.player.total, game.dealer.total, len(coached), int(match_id), replay),
                )
        return hands

    query = "SELECT match_id, number, datetime(played_at) FROM hands ORDER BY id"
    for match_id, number, time in db.execute(query):
        if hand := hands_of(match_id).get(number):
            yield (*hand, time)


@contextmanager
def _replacing(target: Path) -> Iterator[IO[str]]:
    if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
        with target.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    target = Path(os.path.realpath(target))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    # The slow part goes to memory, so that a crash leaves no file behind. `tempfile` will not do:
    # on Windows it tries two billion names in a folder that cannot be written (CPython gh-66305).
    text = io.StringIO(newline="")
    yield text
    _replace(target, text.getvalue())


def _replace(target: Path, text: str) -> None:
    draft = target.with_name(f".history-{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            copying.sync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        copying.once_closed(lambda: draft.replace(target))
    finally:
        draft.unlink(missing_ok=True)
