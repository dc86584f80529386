"""The installed game: where it is, which release it is, and whether all of it is still there."""

import json
import os
import re
import sys
import zlib
from contextlib import suppress
from pathlib import Path

_FOLDERS = {"win32": os.getenv("LOCALAPPDATA"), "darwin": "~/Library/Application Support"}
_DATA = Path(_FOLDERS.get(sys.platform, os.getenv("XDG_DATA_HOME")) or "~/.local/share")
PROGRAM = _DATA.expanduser() / "blackjack-duel-program"  # beside the saves, never among them
GAME = PROGRAM / "current"
PYTHON_NOTE = PROGRAM / "python.txt"  # names the Python that the game was last seen to start with
HERE = Path(__file__).resolve().parent  # in a download, or else the copy that is kept in GAME
PROJECT = HERE.parent.parent
OPENED, NEEDS_NO_WINDOW = "[the table is open]", "[this needs no window]"  # as the game says them
PLAIN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def environment(game: Path, purpose: str = "play") -> "dict[str, str]":
    """Variables that make Python find the game where it really is, and nobody else's code."""
    ours = {"PYTHONSAFEPATH": "1", "PYTHONNOUSERSITE": "1", "BLACKJACK_DUEL_LAUNCHER": purpose}
    return {**PLAIN, **ours, "PYTHONPATH": str(game.resolve() / "lib")}


def write_record(game: Path, download: "list[int]") -> None:
    files = [file for file in game.rglob("*") if file.suffix != ".pyc" and file.is_file()]
    stamps = {str(file.relative_to(game)): _stamp(str(file)) for file in files}
    (game / "record.json").write_text(json.dumps([download or release(), stamps]))


def is_whole() -> bool:
    with suppress(OSError, ValueError):
        _release, stamps = json.loads((GAME / "record.json").read_text())
        return all(_stamp(f"{GAME}/{name}") == stamp for name, stamp in stamps.items())
    return False


def release() -> "list[int]":
    """Its version, the date of its newest source file, and their checksum. Empty if unknown."""
    with suppress(OSError, ValueError):
        return list(json.loads((GAME / "record.json").read_text())[0])
    return []


def downloaded_release() -> "list[int]":
    """The same of this download. Empty if there is none, or if the installed game is newer."""
    with suppress(OSError, ValueError):
        settings = (PROJECT / "pyproject.toml").read_text("utf-8")
        package = (PROJECT / "blackjack_gui/__init__.py").read_text("utf-8")
        version = re.findall(r"\d+", package.partition("__version__")[2])[:3]
        checksum = date = 0
        assets = re.findall(r'^"(assets/.+?)" =', settings, re.MULTILINE)
        for entry in ("pyproject.toml", "blackjack_gui", "assets/start", *assets):
            for file in [PROJECT / entry, *sorted((PROJECT / entry).rglob("[!.]*"), key=str)]:
                if file.suffix != ".pyc" and file.is_file():
                    checksum = zlib.crc32(os.fsencode(file.name) + file.read_bytes(), checksum)
                    date = max(date, int(file.stat().st_mtime))
        ours = [*map(int, version), date, checksum]
        if ours > release() or release()[-1] == checksum:
            return ours
    return []


def _stamp(file: str) -> "list[int]":
    """The file's size and date, which show a change far sooner than reading it would."""
    facts = os.stat(file)  # noqa: PTH116 (a Path for each of 600 files would slow every start)
    return [facts.st_size, int(facts.st_mtime)]
