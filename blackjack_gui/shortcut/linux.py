"""A freedesktop desktop entry."""

import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import platformdirs

from .. import COMMAND, NAME
from ..resources import asset
from .launch import DESCRIPTION, MARK, Launch

_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\t": r"\t", "\r": r"\r"})
_UNESCAPED = {escape: chr(letter) for letter, escape in _ESCAPES.items()}


def places() -> list[Path]:
    folders = [platformdirs.user_data_path() / "applications"]
    desktop = platformdirs.user_desktop_path()
    if desktop.is_dir() and desktop != Path.home():  # home is how the standard says "no desktop"
        folders.append(desktop)
    return [folder / f"{COMMAND}.desktop" for folder in folders]


def write(place: Path, launch: Launch) -> None:
    _picture().parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(asset("icon.png"), _picture())
    words = [str(launch.program), *launch.arguments]
    if re.search("[%=]", words[0]):
        # The standard bans "=" in the program, and GLib looks for it before it undoes "%%".
        words = ["/bin/sh", "-c", 'exec "$@"', COMMAND, *words]
    entry = {
        "Type": "Application",
        "Name": NAME,
        "Comment": DESCRIPTION,
        "Exec": " ".join(map(_quote, words)),
        "Path": str(launch.folder),
        "Icon": str(_picture()),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "StartupWMClass": COMMAND.capitalize(),
        MARK: "true",
    }
    lines = (f"{key}={value.translate(_ESCAPES)}\n" for key, value in entry.items())
    place.write_text("[Desktop Entry]\n" + "".join(lines), "utf-8", "surrogateescape")
    place.chmod(0o755)
    with suppress(OSError, subprocess.TimeoutExpired):  # GNOME otherwise asks to "Allow Launching"
        trust = ["gio", "set", str(place), "metadata::trusted", "true"]
        subprocess.run(trust, capture_output=True, timeout=3, check=False)


def command(place: Path) -> list[str]:
    """Reads back the command that `write` wrote."""
    entry = place.read_text("utf-8", "surrogateescape")
    line = entry.partition("\nExec=")[2].partition("\n")[0]
    line = re.sub(r"\\.", lambda escape: _UNESCAPED.get(escape[0], escape[0]), line)
    quoted = re.findall(r'"((?:\\.|[^"\\])*)"', line)
    return [re.sub(r"\\(.)", r"\1", argument).replace("%%", "%") for argument in quoted]


def erase(place: Path) -> None:
    place.unlink()
    _picture().unlink(missing_ok=True)


def is_ours(place: Path) -> bool:
    return MARK.encode() in place.read_bytes()


def _picture() -> Path:
    """A copy, because the game's own moves with each new version of Python."""
    return platformdirs.user_data_path() / "icons" / f"{COMMAND}-shortcut.png"


def _quote(argument: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'
