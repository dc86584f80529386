"""The names of the files that belong to a save."""

import os
from functools import cache
from pathlib import Path

FILE_NAME = "games.sqlite3"


@cache  # each move asks, and making a path is slow
def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-spare")


def damaged_copy(path: Path, number: int | str) -> Path:
    return path.with_stem(f"{path.stem}-damaged-{number}")


def target_of(path: Path) -> Path:
    """Where the data really is, as the save may be a symbolic link."""
    return Path(os.path.realpath(path)) if path.is_symlink() else path


def log_of(path: Path) -> Path:
    """SQLite's write-ahead log (WAL), where release 1.0 kept its latest changes."""
    return Path(f"{target_of(path)}-wal")


def files(path: Path) -> tuple[Path, ...]:
    """The file, then those that SQLite may keep beside it: the log, its index and the journal."""
    target = target_of(path)
    return path, *(Path(f"{target}-{ending}") for ending in ("wal", "shm", "journal"))


def delete(path: Path) -> None:
    for file in files(path):
        file.unlink(missing_ok=True)


def size(path: Path) -> int:
    """0 if there is no such file."""
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
