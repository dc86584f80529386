"""A small .app that starts the game."""

import platform
import plistlib
import shlex
import shutil
from pathlib import Path

from .. import COMMAND, NAME, __version__
from ..resources import asset
from .launch import MARK, Launch


def places() -> list[Path]:
    return [Path.home() / folder / f"{NAME}.app" for folder in ("Applications", "Desktop")]


def write(place: Path, launch: Launch) -> None:
    contents = place / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    info = {
        "CFBundleName": NAME,
        "CFBundleIdentifier": f"{COMMAND}.shortcut",
        "CFBundleExecutable": COMMAND,
        "CFBundleIconFile": "icon.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": __version__,
        # macOS cannot tell which processor a script is for, and would guess Intel's.
        "LSArchitecturePriority": [platform.machine()],
        MARK: True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    shutil.copyfile(asset("icon.icns"), contents / "Resources" / "icon.icns")
    line = shlex.join([str(launch.program), *launch.arguments])
    script = contents / "MacOS" / COMMAND
    script.write_text(f"#!/bin/sh\ncd {shlex.quote(str(launch.folder))}\nexec {line}\n", "utf-8")
    script.chmod(0o755)


def command(place: Path) -> list[str]:
    """Reads back the command that `write` wrote, or nothing if its script is damaged."""
    try:
        script = (place / "Contents" / "MacOS" / COMMAND).read_text("utf-8")
        return shlex.split(script.partition("\nexec ")[2])
    except (FileNotFoundError, ValueError):
        return []


def erase(place: Path) -> None:
    shutil.rmtree(place)


def is_ours(place: Path) -> bool:
    return MARK.encode() in (place / "Contents" / "Info.plist").read_bytes()
