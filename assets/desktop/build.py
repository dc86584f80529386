"""Writes the standalone game for this system, and the source zip, to dist/."""

import platform
import shutil
import sys
import tempfile
import tomllib
import zipfile
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from blackjack_gui import COMMAND, NAME, __version__  # noqa: E402

DIST = ROOT / "dist"
RELEASE = f"{COMMAND}-{__version__}"
LARGEST = 25 * 2**20

SOURCE = (
    *("pyproject.toml", "README.md", "TEST_PLAN.md", "assets", "blackjack_gui", "tests"),
    *(".ci", ".github", ".gitattributes", ".gitignore"),
)
# Large, and never used by the game.
UNUSED = (
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL.AvifImagePlugin"),
    *("ssl", "_hashlib", "readline", "numpy", "setuptools", "unittest", "pydoc"),
    "multiprocessing",  # PyInstaller would import it at every start
)
LIBRARIES = ("pillow", "platformdirs", "miniaudio", "cffi")  # their licences travel with them


def main() -> None:
    for module in ("PyInstaller", "miniaudio", "tkinter"):
        if not find_spec(module):
            sys.exit(f'The build needs {module}: use a Python with Tk, and pip install ".[dev]".')
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        game = pack(freeze(Path(work)))
    for archive in (game, zip_source(DIST)):
        print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 2**20:.1f} MiB")
    if game.stat().st_size > LARGEST:
        sys.exit(f"{game.name} is over {LARGEST // 2**20} MiB.")


def freeze(work: Path) -> Path:
    """One folder, not one file, which would unpack itself at every start."""
    from PyInstaller.__main__ import run

    name = NAME if sys.platform == "darwin" else COMMAND
    run(
        [
            str(ROOT / "blackjack_gui" / "__main__.py"),
            *(f"--name={name}", f"--paths={ROOT}", "--log-level=WARN", "--noupx"),
            *(f"--distpath={work / 'dist'}", f"--workpath={work / 'build'}", f"--specpath={work}"),
            *("--hidden-import=PIL._tkinter_finder", "--hidden-import=_cffi_backend"),
            *(f"--exclude-module={module}" for module in UNUSED),
            *(f"--copy-metadata={library}" for library in LIBRARIES),
            *asset_options(),
            *system_options(work),
        ]
    )
    for library in (work / "dist").rglob("libmvec.so*"):
        library.unlink()  # part of glibc, so it must be the player's own
    return work / "dist" / (f"{name}.app" if sys.platform == "darwin" else name)


def asset_options() -> list[str]:
    """The assets that the wheel has, in the same places."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    assets = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        f"--add-data={ROOT / source}:{target if (ROOT / source).is_dir() else Path(target).parent}"
        for source, target in assets.items()
    ]


def system_options(work: Path) -> list[str]:
    if sys.platform == "win32":
        version = work / "version.txt"
        version.write_text(windows_version(), "utf-8")
        return ["--windowed", f"--icon={ROOT / 'assets/icon.ico'}", f"--version-file={version}"]
    elif sys.platform == "darwin":
        icon = ROOT / "assets/icon.icns"
        return ["--windowed", f"--icon={icon}", f"--osx-bundle-identifier={COMMAND}.game"]
    else:
        return ["--strip"] if shutil.which("strip") else []


def windows_version() -> str:
    numbers = tuple(int(part) for part in f"{__version__}.0".split("."))
    names = {
        "FileDescription": NAME,
        "ProductName": NAME,
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{COMMAND}.exe",
    }
    strings = ", ".join(f"StringStruct{pair!r}" for pair in names.items())
    return (
        f"VSVersionInfo(FixedFileInfo({numbers}, {numbers}), ["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [1033, 1200])])])"
    )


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
