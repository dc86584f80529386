"""Gathers the licences of everything in a standalone game into one file."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import Distribution, distribution, distributions, version
from pathlib import Path
from typing import NamedTuple

from blackjack_gui import COMMAND, NAME

FILE = "NOTICES.txt"
LICENCES = Path(__file__).resolve().parent / "licences"

# Libraries that arrive without their terms: how their files' names start, and our copies.
KEPT = {
    "bzip2": (r"(lib)?bz(ip)?2", "bzip2"),
    "Expat": (r"libexpat", "expat"),
    "GLib": (r"libg(lib|io|module|object)-", "glib lgpl-2.1"),
    "glibmm": (r"libg(lib|io)mm-", "glibmm lgpl-2.1"),
    "libffi": (r"(lib)?ffi\b", "libffi"),
    "libselinux": (r"libselinux", "libselinux"),
    "libsigc++": (r"libsigc-", "libsigc++ lgpl-3 gpl-3"),
    "Microsoft Visual C++ runtime": (r"vcruntime|msvcp", "visual-c"),
    "PCRE2": (r"libpcre2", "pcre2"),
    "SQLite": (r"(lib)?sqlite3", "sqlite"),
    "Tcl and Tk": (r"(lib)?(tcl|tk)(\d|\b)", "tcl tk"),
    "util-linux": (r"lib(blkid|mount)", "util-linux lgpl-2.1"),
    "XZ Utils": (r"liblzma", "xz"),
    "zlib": (r"zlib|libz\.", "zlib"),
}
# The LGPL asks that a library's source be offered in the very version that is shipped. These come
# in the speech library's Linux wheel. Its pyproject.toml and its `sboms` folder give the versions.
LGPL_FROM_PRISMATOID = "0.18.3"
_GNOME = "https://download.gnome.org/sources"
LGPL_SOURCES = {
    "GLib": ("2.88.1", f"{_GNOME}/glib/2.88/glib-2.88.1.tar.xz"),
    "glibmm": ("2.88.0", f"{_GNOME}/glibmm/2.88/glibmm-2.88.0.tar.xz"),
    "libsigc++": ("3.6.0", f"{_GNOME}/libsigc++/3.6/libsigc++-3.6.0.tar.xz"),
    "util-linux": (
        "2.37.4",
        "https://www.kernel.org/pub/linux/utils/util-linux/v2.37/util-linux-2.37.4.tar.xz"
        " with the patches in AlmaLinux's util-linux-2.37.4-25.el9.src.rpm",
    ),
}
# What Python may have built into its own files.
IN_PYTHON = "python-parts bzip2 sqlite xz"

_PROGRAM_STARTS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_INTERPRETER = re.compile(r"/(lib)?python(3[^/]*)?$|/Python\.framework/.*plist$", re.IGNORECASE)
_RULE = "=" * 80


class Work(NamedTuple):
    """Somebody else's software, and the files that hold its terms."""

    name: str
    terms: tuple[Path, ...]


def write(folder: Path, sources: Sequence[Path]) -> None:
    """`sources` are the files, other than ours, from which the game in `folder` was made."""
    covered: dict[Work, set[str]] = defaultdict(set)
    wheels, packages = _wheels(), _debian_packages(sources)
    for file in sources:
        work = wheels.get(file.resolve()) or packages.get(file) or _python(file) or _kept(file)
        if not work:
            sys.exit(f"No licence is known for {file}. Add one to KEPT in {__file__}.")
        covered[work] |= {file.name} if _is_program(file) else set()
    launchers = {file.name for file in programs(folder) if file.stem in (COMMAND, NAME)}
    covered[_wheel(distribution("pyinstaller"))] |= launchers
    (folder / FILE).write_text("\n\n".join(_paragraphs(covered)), "utf-8")


def uncovered(folder: Path) -> list[str]:
    """The programs and libraries in a finished game that its notices do not name."""
    named = re.findall(r"^File: (.*)$", (folder / FILE).read_text("utf-8"), re.MULTILINE)
    return sorted({file.name for file in programs(folder)} - set(named))


def programs(folder: Path) -> Iterator[Path]:
    """Every file of machine code, whatever it is called."""
    return (file for file in folder.rglob("*") if not file.is_symlink() and _is_program(file))


def _is_program(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as content:
        return content.read(4).startswith(_PROGRAM_STARTS)


def _paragraphs(covered: dict[Work, set[str]]) -> Iterator[str]:
    yield f"{NAME} comes with the software below. Each is used under its own terms, which follow."
    printed_under: dict[bytes, str] = {}
    for work in sorted(covered, key=lambda work: work.name.lower()):
        if not work.terms:
            sys.exit(f"{work.name} came without a licence file.")
        files = (f"File: {name}" for name in sorted(covered[work]))
        yield "\n".join([_RULE, work.name, *files, _RULE])
        for file in work.terms:
            if (text := file.read_bytes()) in printed_under:
                yield f"[{file.name}: see above, under {printed_under[text]}]"
            else:
                printed_under[text] = work.name
                yield f"[{file.name}]\n" + file.read_text("utf-8", "replace").strip("\n")


@cache
def _wheels() -> dict[Path, Work]:
    """Of the wheels that carry other people's libraries, only Pillow's has their terms too."""
    owners = {}
    for wheel in distributions():
        work, folder = _wheel(wheel), Path(str(wheel.locate_file(""))).resolve()
        for file in wheel.files or ():
            if work.name.lower().startswith("pillow ") or not file.parent.name.endswith("libs"):
                owners[folder / file] = work
    return owners


def _wheel(wheel: Distribution) -> Work:
    licence = re.compile(r"[^/]*\.dist-info/(licen[cs]e|copying|notice)", re.IGNORECASE)
    terms = (Path(file.locate()) for file in wheel.files or () if licence.match(file.as_posix()))
    return Work(f"{wheel.name} {wheel.version} (source on the Python Package Index)", tuple(terms))


def _debian_packages(files: Sequence[Path]) -> dict[Path, Work]:
    if not shutil.which("dpkg-query"):
        return {}
    # /lib is a link to /usr/lib, and a package may list its file under either.
    real = {file: str(file.resolve()) for file in files}
    names = [
        (name, file) for file, path in real.items() for name in (path, path.removeprefix("/usr"))
    ]
    search = subprocess.run(["dpkg-query", "-S", *dict(names)], capture_output=True, text=True)
    found = re.findall(r"^([^\s:,]+)(?:[:,].*)?: (/.*)$", search.stdout, re.MULTILINE)
    works = {package: _debian_package(package) for package in dict(found)}
    owners = {name: works[package] for package, name in found}
    return {file: owners[name] for name, file in names if name in owners}


def _debian_package(name: str) -> Work:
    """Its copyright file only points to the common licences, so those come along."""
    terms = Path("/usr/share/doc", name, "copyright")
    common = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", terms.read_text("utf-8"))
    fields = "${Package} ${Version} (source: apt-get source ${source:Package}=${source:Version})\n"
    title = subprocess.check_output(["dpkg-query", "-W", "-f", fields, name], text=True)
    return Work(
        title.splitlines()[0], (terms, *filter(Path.is_file, map(Path, sorted(set(common)))))
    )


def _kept(file: Path) -> Work | None:
    """A library is known by its name. Tcl's scripts, and other such files, by their folders."""
    names = [file.name] if _is_program(file) else file.parent.parts
    for work, (start, copies) in KEPT.items():
        if any(re.match(start, name, re.IGNORECASE) for name in names):
            return Work(_with_source(work, file) if "lgpl" in copies else work, _copies(copies))
    return None


def _with_source(work: str, file: Path) -> str:
    if file.parent.name != "prismatoid.libs" or version("prismatoid") != LGPL_FROM_PRISMATOID:
        sys.exit(f"The version of {file} is not known. Correct LGPL_SOURCES in {__file__}.")
    return "{} {} (source: {})".format(work, *LGPL_SOURCES[work])


def _python(file: Path) -> Work | None:
    library, top = Path(sysconfig.get_path("stdlib")).resolve(), Path(sys.base_prefix).resolve()
    is_inside = {library, top / "DLLs"} & set(file.resolve().parents)
    is_module = file.suffix in (".py", ".pyd", ".so") and "site-packages" not in file.parts
    if (is_inside and is_module) or _INTERPRETER.search(file.as_posix()):
        own, *_ = *library.glob("LICENSE*.txt"), *top.glob("LICENSE*.txt")
        return Work(f"Python {sysconfig.get_python_version()}", (own, *_copies(IN_PYTHON)))
    return None


def _copies(names: str) -> tuple[Path, ...]:
    return tuple(LICENCES / f"{name}.txt" for name in names.split())
