"""The files of the data folder, and ways to change them that a crash cannot leave half done."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from .errors import is_busy

SAVE, _BACKUP = "games.sqlite3", "games-spare.sqlite3"
COPIES = _BACKUP, "games-damaged-[0-9]*.sqlite3*", "games-kept-[0-9]*.sqlite3", "games*.part"


def backup_of(save: Path) -> Path:
    return save.with_name(_BACKUP)


def beside(file: Path, ending: str) -> Path:
    """The file's name with this ending, next to the real file if it is a link."""
    return Path(os.path.realpath(file) + ending)


def size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


def connect(file: Path) -> closing[sqlite3.Connection]:
    log = beside(file, "-wal")  # where a save of format 1 may have its latest moves
    if (os.access(file, os.W_OK) and os.access(log.parent, os.W_OK)) or not size(file) or size(log):
        db = sqlite3.connect(file, timeout=0.1)  # a move must not wait long for another program
    else:  # unless it is told that the file cannot change, SQLite makes files just to read format 1
        db = sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True)
    db.text_factory = lambda text: text.decode(errors="replace")
    return closing(db)


def lock(file: Path, seconds: float = 3) -> sqlite3.Connection:
    """Keeps other windows and threads from the file until the result is closed, or raises.

    It is SQLite's lock on an empty file, which works on every system, and which a crash releases.
    """
    held = sqlite3.connect(":memory:", timeout=seconds, check_same_thread=False)
    try:
        held.execute("ATTACH ? AS file", (bytes(file.with_suffix(".lock")),))
        held.executescript("PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        if is_busy(error):  # otherwise no file can be made here, so nobody else is saving
            held.close()
            raise
    return held


def sweep_locks(folder: Path) -> None:
    """Deletes the locks that nobody holds."""
    for file in [*folder.glob("match-*.lock"), *folder.glob("games*.lock")]:
        with suppress(sqlite3.Error, OSError):
            with closing(lock(file, seconds=0)), suppress(PermissionError):
                file.unlink()  # while it is held, or another window could take it in between
                continue
            file.unlink()  # Windows deletes no open file, so there it is safe to let go first


def replace(file: Path, db: sqlite3.Connection, keep_as: str = "") -> Path | None:
    """Makes the file a copy of `db`. With `keep_as`, it returns where it has kept the old bytes."""
    with drafted(file) as draft, connect(draft) as copy:
        copy.executescript("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON")
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE").fetchall()  # it inherits format 1's mode
        copy.execute(f"PRAGMA application_id = {int.from_bytes(os.urandom(3))}")  # its own number
        if not keep_as:
            return None
        old = file.read_bytes()
        names = (file.with_name(f"games-{keep_as}-{number}.sqlite3") for number in count(1))
        aside = next(name for name in names if not name.exists() or name.read_bytes() == old)
        with drafted(aside) as kept:
            kept.write_bytes(old)
        return aside


@contextmanager
def drafted(file: Path) -> Iterator[Path]:
    """A name to write to, which then takes the place of the file or its link's target at once."""
    # `tempfile` will not do: on Windows it tries two billion names in a folder that is read-only.
    draft, target = beside(file, "-draft.part"), beside(file, "")
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        try:
            draft.replace(target)
        except PermissionError:  # Windows refuses while a virus scanner is reading either file
            time.sleep(0.5)
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
