"""A small .app that starts the game."""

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
        MARK: True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    shutil.copyfile(asset("icon.icns"), contents / "Resources" / "icon.icns")
    command = shlex.join([str(launch.program), *launch.arguments])
    script = contents / "MacOS" / COMMAND
    script.write_text(f"#!/bin/sh\ncd {shlex.quote(str(launch.folder))}\nexec {command}\n", "utf-8")
    script.chmod(0o755)


def is_ours(place: Path) -> bool:
    return MARK.encode() in (place / "Contents" / "Info.plist").read_bytes()
