"""Writes the standalone game for this system, and the source zip, to dist/."""

import argparse
import platform
import re
import shutil
import stat
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = str(ROOT), str(ROOT / "assets" / "desktop"), str(ROOT / "assets" / "start")

import set_up  # noqa: E402

if sys.version_info < set_up.OLDEST:  # before the imports that such a Python cannot read
    sys.exit("The build needs Python {}.{} or later.".format(*set_up.OLDEST))

import notices  # noqa: E402

from blackjack_gui import COMMAND, NAME, __version__  # noqa: E402

DIST = ROOT / "dist"
RELEASE = f"{COMMAND}-{__version__}"
LARGEST = 25 * 2**20
# Tar keeps the links and the permissions that Linux and macOS need.
FORMATS = {"win32": ("windows", "zip"), "darwin": ("macos", "gztar")}
SYSTEM, FORMAT = FORMATS.get(sys.platform, ("linux", "xztar"))

SOURCE = (
    *("pyproject.toml", "README.md", "TEST_PLAN.md", "assets", "blackjack_gui", "tests"),
    *(".ci", ".github", ".gitattributes", ".gitignore"),
)
LITTER = {"__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}
UNIX = 3  # the zip format's number for the systems whose permissions an unpacker honours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="?", choices=["source"], help="write only the zip, which needs no packages"
    )
    only = parser.parse_args().only
    DIST.mkdir(exist_ok=True)
    archives = [zip_source(DIST)] if only else [build_game(), zip_source(DIST)]
    for archive in archives:
        print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 2**20:.1f} MiB")


def build_game() -> Path:
    for module in ("PyInstaller", "miniaudio", "prism", "tkinter"):
        if not find_spec(module):
            sys.exit(f'The build needs {module}: use a Python with Tk, and pip install ".[dev]".')
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(Path(work))
        if missing := notices.uncovered(folder):
            sys.exit(f"{notices.FILE} leaves out {', '.join(missing)}.")
        (folder / "README.txt").write_text(read_me(folder, sys.platform), "utf-8")
        game = pack(folder)
    if game.stat().st_size > LARGEST:
        sys.exit(f"{game.name} is over {LARGEST // 2**20} MiB.")
    return game


def freeze(work: Path) -> Path:
    """Returns the game's folder. PyInstaller takes a recipe only from a .spec file."""
    from PyInstaller.__main__ import run

    spec, dist = work / "game.spec", work / "dist"
    spec.write_text("import pathlib, recipe; recipe.assemble(pathlib.Path(DISTPATH))")
    run([str(spec), f"--distpath={dist}", f"--workpath={work / 'build'}", "--log-level=WARN"])
    return dist / COMMAND


def read_me(folder: Path, system: str) -> str:
    if system == "win32":
        steps = (
            f"Unpack the whole folder, then open {COMMAND}.exe. It needs Windows 10 or later.\n\n"
            'The game is not signed, so Windows may say "Windows protected your PC".\n'
            'Click "More info", and then "Run anyway". Smart App Control has no such button, and\n'
            "may block any unsigned program. Then play from the source zip instead."
        )
    elif system == "darwin":
        steps = (
            f"Drag {NAME} to your Applications folder, then open it there.\n\n"
            "The game is not signed, so macOS may refuse to open it. Close that message, go to\n"
            'System Settings > Privacy & Security, scroll down, and click "Open Anyway".'
        )
    else:
        steps = (
            f"Run ./{COMMAND}. It needs Linux with glibc {oldest_glibc(folder)} or later;\n"
            '"ldd --version" shows yours.'
        )
    return (
        f"{NAME} {__version__}\n\n{steps}\n\n"
        f"{notices.FILE} has the licences of the software that comes with the game.\n"
    )


def oldest_glibc(folder: Path) -> str:
    """Each library names the versions of glibc that it calls, and the newest of them decides."""
    versions = {
        (int(major), int(minor))
        for file in notices.programs(folder)
        for major, minor in re.findall(rb"\0GLIBC_(\d+)\.(\d+)", file.read_bytes())
    }
    return "{}.{}".format(*max(versions))


def archive_name() -> str:
    return f"{RELEASE}-{SYSTEM}-{platform.machine().lower()}"


def pack(game: Path) -> Path:
    return Path(shutil.make_archive(str(DIST / archive_name()), FORMAT, game.parent, game.name))


def zip_source(folder: Path) -> Path:
    """The files to double-click also lie beside the project, where a person sees them first."""
    archive = folder / f"{RELEASE}-source.zip"
    with zipfile.ZipFile(archive, "w") as source:
        for file in sorted((ROOT / "assets" / "start").glob("Play on *")):
            add(source, file, Path(file.name))
        for entry in SOURCE:
            for file in sorted([ROOT / entry, *(ROOT / entry).rglob("*")]):
                if file.is_file() and LITTER.isdisjoint(file.relative_to(ROOT).parts):
                    add(source, file, RELEASE / file.relative_to(ROOT))
    return archive


def add(archive: zipfile.ZipFile, file: Path, name: Path) -> None:
    """A script is marked as a program, even if the zip is made where files have no such mark."""
    contents = file.read_bytes()
    entry = zipfile.ZipInfo.from_file(file, name, strict_timestamps=False)
    entry.create_system = UNIX
    entry.external_attr = (stat.S_IFREG | (0o755 if contents.startswith(b"#!") else 0o644)) << 16
    archive.writestr(entry, contents, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
