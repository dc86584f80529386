"""Writes the standalone game for this system, and the source zip, to dist/."""

import argparse
import platform
import re
import shutil
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = str(ROOT), str(ROOT / "assets" / "desktop")

import notices  # noqa: E402

from blackjack_gui import COMMAND, NAME, __version__  # noqa: E402

DIST = ROOT / "dist"
RELEASE = f"{COMMAND}-{__version__}"
LARGEST = 25 * 2**20

SOURCE = (
    *("pyproject.toml", "README.md", "TEST_PLAN.md", "assets", "blackjack_gui", "tests"),
    *(".ci", ".github", ".gitattributes", ".gitignore"),
)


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
        start = f"Unpack the whole folder, then open {COMMAND}.exe. It needs Windows 10 or later."
    elif system == "darwin":
        start = f"Drag {NAME} to your Applications folder, then open it there."
    else:
        start = (
            f"Run ./{COMMAND}. It needs Linux with glibc {oldest_glibc(folder)} or later;\n"
            '"ldd --version" shows yours.'
        )
    return (
        f"{NAME} {__version__}\n\n{start}\n\n"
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


def pack(game: Path) -> Path:
    """Tar keeps the links and the permissions that Linux and macOS need."""
    formats = {"win32": ("windows", "zip"), "darwin": ("macos", "gztar")}
    system, kind = formats.get(sys.platform, ("linux", "xztar"))
    name = DIST / f"{RELEASE}-{system}-{platform.machine().lower()}"
    return Path(shutil.make_archive(str(name), kind, game.parent, game.name))


def zip_source(folder: Path) -> Path:
    archive = folder / f"{RELEASE}-source.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as source:
        for entry in SOURCE:
            for file in sorted([ROOT / entry, *(ROOT / entry).rglob("*")]):
                if file.is_file() and "__pycache__" not in file.parts:
                    source.write(file, RELEASE / file.relative_to(ROOT))
    return archive


if __name__ == "__main__":
    main()
