"""Tells PyInstaller what the standalone game is made of."""

import re
import shutil
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import notices

from blackjack_gui import COMMAND, NAME, __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))

# Large, and never used by the game.
UNUSED = (
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL.AvifImagePlugin"),
    *("ssl", "_hashlib", "readline", "numpy", "setuptools", "unittest", "pydoc"),
    "multiprocessing",  # PyInstaller would import it at every start
)
# Every Linux desktop or Windows has these, and its own fit it better than the builder's would.
PLAYERS_OWN = re.compile(r"lib(mvec|stdc\+\+|gcc_s|expat)\.so|ucrtbase|api-ms-win", re.IGNORECASE)


def assemble(dist: Path) -> None:
    """Writes `dist/COMMAND`: a folder, since one file would unpack itself at every start."""
    from PyInstaller.building.build_main import COLLECT, EXE, PYZ, Analysis

    found = Analysis(
        [str(ROOT / "blackjack_gui" / "__main__.py")],
        pathex=[str(ROOT)],
        hiddenimports=[*own_modules(), "PIL._tkinter_finder", "_cffi_backend", "prism"],
        binaries=speech_binaries(),
        datas=assets(),
        excludes=list(UNUSED),
        runtime_hooks=[str(HERE / "own_libraries.py")] if sys.platform == "linux" else [],
    )
    files = [file for file in found.binaries + found.datas if not PLAYERS_OWN.match(file[0])]
    strip = sys.platform == "linux" and bool(shutil.which("strip"))
    program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, strip=strip, **looks())
    if sys.platform == "darwin":
        wrap_as_app(COLLECT(program, files, name="parts"), dist)
    else:
        COLLECT(program, files, name=COMMAND, strip=strip)
    contents = [*files, *found.pure, *found.scripts]
    sources = [Path(source) for _, source, kind in contents if kind != "SYMLINK" and source != "-"]
    notices.write(dist / COMMAND, [file for file in sources if not is_made_here(file, dist)])


def own_modules() -> list[str]:
    """All of them, however they come to be imported."""
    files = (file.relative_to(ROOT) for file in (ROOT / "blackjack_gui").rglob("*.py"))
    return sorted(".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)


def speech_binaries() -> list[tuple[str, str]]:
    """`prism` adds this folder to its path as it runs, so PyInstaller does not find it."""
    return [(str(distribution("prismatoid").locate_file("prism/_native/*")), "prism/_native")]


def assets() -> list[tuple[str, str]]:
    """Those that the wheel has, in the same places."""
    places = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in places.items()
    ]


def is_made_here(file: Path, dist: Path) -> bool:
    """Our code and art, and PyInstaller's work files, which hold only Python's own modules."""
    folders = ROOT / "blackjack_gui", ROOT / "assets", dist.parent
    return any(file.resolve().is_relative_to(folder.resolve()) for folder in folders)


def looks() -> dict[str, object]:
    """How the system names and shows the program."""
    if sys.platform == "win32":
        icon = str(ROOT / "assets/icon.ico")
        return {"name": COMMAND, "console": False, "icon": icon, "version": windows_version()}
    elif sys.platform == "darwin":
        return {"name": NAME, "console": False}
    else:
        return {"name": COMMAND}


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = tuple(int(part) for part in f"{__version__}.0".split("."))
    names = {
        "FileDescription": NAME,
        "ProductName": NAME,
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{COMMAND}.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in names.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    fixed = info.FixedFileInfo(numbers, numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), language])


def wrap_as_app(parts: object, dist: Path) -> None:
    from PyInstaller.building.osx import BUNDLE

    app = f"{NAME}.app"
    BUNDLE(
        parts,
        name=app,
        icon=str(ROOT / "assets/icon.icns"),
        bundle_identifier=f"{COMMAND}.game",
        version=__version__,
    )
    (dist / COMMAND).mkdir()
    (dist / app).rename(dist / COMMAND / app)
