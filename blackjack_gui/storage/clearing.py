"""Deletes the history from every file that holds any of it."""

from collections.abc import Callable
from pathlib import Path

from . import claims, copying, opening, record, spare
from .claims import Claims
from .job import Progress
from .paths import backup_of
from .record import Record
from .save_file import PATIENT
from .unsaved import Unsaved


def clear(
    save: Path, unsaved: Unsaved, on_table: Callable[[], Record | None], progress: Progress
) -> None:
    """Keeps the settings, an unfinished match on this table, and other windows' matches.

    `on_table` is asked at the last moment, as the player may play on while this waits its turn.
    """
    with claims.turn(save.parent, progress), opening.writing(save, PATIENT) as db:
        opening.check_pages(db)  # damage must be found while there is a backup to mend it
        # While this holds the write lock, no move can be saved between one step and the next.
        with opening.transaction(db):
            progress(0.5)  # the last chance to cancel
            table = on_table()
            left = [played for played in unsaved.records if played is not table]
            left += [table] if table and table.match.is_over else []
            kept = _locked(save.parent, record.ids(db)) - {played.id for played in left}
            for match_id in kept:
                record.read(db, match_id)  # raises if it is damaged
            record.delete_all_but(db, kept)
            db.execute("DELETE FROM answers")
            copying.once_closed(lambda: backup_of(save).unlink(missing_ok=True), progress)
            unsaved.answers.clear()
            for played in left:
                unsaved.forget(played)
        copying.delete_damaged_copies(save)
        db.execute("VACUUM")  # or the deleted rows would stay in the file's unused pages
        with opening.snapshot(save, PATIENT) as copy:
            spare.replace(copy, save, keep_from=0)


def _locked(folder: Path, ids: list[int]) -> set[int]:
    """The matches that any copy of the game has on its table."""
    outsider = Claims(folder)
    try:
        return set(filter(outsider.is_taken_elsewhere, ids))
    finally:
        outsider.release()
