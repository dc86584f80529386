"""Puts a rebuilt save in the place of a damaged one, and words the news for the player."""

from contextlib import suppress
from pathlib import Path

from ..language import _, ngettext, number
from . import claims, copying, opening, paths, spare
from .errors import FAILURES
from .job import JobCancelledError, Progress


def fingerprint(path: Path) -> tuple[int, ...]:
    """The file's number, size and time. It differs once the file has been written or replaced."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return ()


def recover(save: Path, damaged: object, damage: Exception, progress: Progress) -> str | None:
    """The notice for the player, or None if the file no longer has the fingerprint `damaged`.

    The save is replaced in one step, so after a crash the recovery simply starts again.
    """
    from . import rescue  # which most launches never need

    target = paths.target_of(save)

    def put_in_place(draft: Path) -> None:
        # Asked again at the last moment, as another copy of the game may still be saving moves.
        if fingerprint(save) == damaged:
            for file in paths.files(save)[1:]:
                file.unlink(missing_ok=True)
            draft.replace(target)

    with claims.turn(save.parent, progress), opening.using(opening.scratch()) as db:
        if fingerprint(save) != damaged:  # another copy has recovered it while this one waited
            return None
        backup_end = spare.end(save)
        rescued = rescue.rebuild(save, db, damage, progress)
        is_complete = rescued.is_complete and not spare.has_torn_line(save)
        with copying.drafted(db, target.parent) as draft:
            if fingerprint(save) != damaged:  # it has been written or deleted meanwhile
                return None
            aside = copying.copy_aside(save)
            try:
                copying.once_closed(lambda: put_in_place(draft), progress)
            finally:
                if is_left_as_it_was := draft.exists():  # so it needs no copy
                    paths.delete(aside)
            if is_left_as_it_was:
                return None
        with suppress(*FAILURES, JobCancelledError):  # the old backup is still good
            spare.replace(db, save, backup_end, progress)
    news = _news(aside, rescued.matches)
    return news if is_complete else _("{news} Some hands may have been lost.").format(news=news)


def _news(aside: Path, matches: int) -> str:
    text = _(
        "The save file was damaged, so a new one has been started. The old one is kept as {path}."
    )
    if matches:
        text = ngettext(
            "The save file was damaged. {count} match was recovered. The old file is kept as "
            "{path}.",
            "The save file was damaged. {count} matches were recovered. The old file is kept as "
            "{path}.",
            matches,
        )
    return text.format(path=aside, count=number(matches))
