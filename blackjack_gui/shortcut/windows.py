"""A .lnk, written by the shell's own IShellLinkW: no script has to quote a path, or lose its
Unicode on the way.
"""

import ctypes
import re
import struct
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .. import COMMAND, NAME
from ..resources import asset
from .launch import DESCRIPTION, Launch

assert sys.platform == "win32"

_SHELL_LINK = uuid.UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK_W = uuid.UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = uuid.UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_I_PROPERTY_STORE = uuid.UUID("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99").bytes_le
_APP_ID = uuid.UUID("9f4c2855-9f79-4b39-a8d0-e1d42de1d5f3").bytes_le + struct.pack("I", 5)
_IN_PROCESS = 1
_WIDE_TEXT = 31
_PROGRAMS, _DESKTOP = 0x02, 0x10
_MAX_PATH, _LONGEST_COMMAND = 260, 32_768

# Each method's place in its interface.
_QUERY_INTERFACE, _RELEASE, _LOAD, _SAVE = 0, 2, 5, 6
_GET_ARGUMENTS = 10
_SET_DESCRIPTION, _SET_FOLDER, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 7, 9, 11, 17, 20
_SET_VALUE, _COMMIT = 6, 7


def places() -> list[Path]:
    # What the Store's Python writes to the Start menu goes to a private folder that nobody sees.
    folders = [_DESKTOP] if "WindowsApps" in sys.base_prefix else [_PROGRAMS, _DESKTOP]
    return [_known_folder(folder) / f"{NAME}.lnk" for folder in folders]


def write(place: Path, launch: Launch) -> None:
    with _shell_link() as (link, file):
        _call(link, _SET_PATH, _plain(launch.program))
        _call(link, _SET_ARGUMENTS, " ".join(map(_quote, launch.arguments)))
        _call(link, _SET_FOLDER, _plain(launch.folder))
        _call(link, _SET_DESCRIPTION, DESCRIPTION)
        _call(link, _SET_ICON, _plain(asset("icon.ico")), 0)
        if not getattr(sys, "frozen", False):  # the standalone game is known by its own .exe
            _set_app_id(link)
        _call(file, _SAVE, str(place), 1)


def command(place: Path) -> list[str]:
    """Reads back the arguments that `write` wrote."""
    line = ctypes.create_unicode_buffer(_LONGEST_COMMAND)
    with _shell_link() as (link, file):
        _call(file, _LOAD, str(place), 0)
        _call(link, _GET_ARGUMENTS, line, len(line))
    # A path cannot hold a quotation mark, so each one is only there to group the words.
    return [word.replace('"', "") for word in re.findall(r'(?:"[^"]*"|\S)+', line.value)]


def erase(place: Path) -> None:
    place.unlink()


def is_ours(place: Path) -> bool:
    return DESCRIPTION.encode("utf-16-le") in place.read_bytes()


@contextmanager
def _shell_link() -> Iterator[tuple[ctypes.c_void_p, ctypes.c_void_p]]:
    """An empty link, as its IShellLinkW and as its IPersistFile."""
    link, file = ctypes.c_void_p(), ctypes.c_void_p()
    ole = ctypes.oledll.ole32
    ole.CoInitialize(None)
    try:
        ole.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK_W, ctypes.byref(link))
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
        yield link, file
    finally:
        for interface in filter(None, (file, link)):
            _call(interface, _RELEASE)
        ctypes.windll.ole32.CoUninitialize()


def _quote(argument: str) -> str:
    """Quotes an argument so that neither the link nor a .cmd file takes any of it for a command.

    Each % is left outside the quotation marks. Then "%"PATH"%" is the name of no variable.
    """
    pieces = (re.sub(r"\\+$", r"\g<0>\g<0>", piece) for piece in argument.split("%"))
    return "%".join(f'"{piece}"' for piece in pieces)


def _set_app_id(link: ctypes.c_void_p) -> None:
    """The task bar pins the link whose AppUserModelID is the same as the running game's."""
    store, text = ctypes.c_void_p(), ctypes.create_unicode_buffer(COMMAND)
    value = struct.pack("H6xPP", _WIDE_TEXT, ctypes.addressof(text), 0)  # a PROPVARIANT
    _call(link, _QUERY_INTERFACE, _I_PROPERTY_STORE, ctypes.byref(store))
    try:
        _call(store, _SET_VALUE, _APP_ID, value)
        _call(store, _COMMIT)
    finally:
        _call(store, _RELEASE)


def _known_folder(folder: int) -> Path:
    path = ctypes.create_unicode_buffer(_MAX_PATH)
    ctypes.oledll.shell32.SHGetFolderPathW(None, folder, None, 0, path)
    return Path(path.value)


def _plain(path: Path) -> str:
    """The 8.3 name of a path that a link would spoil: it expands %NAME%, and Wine's is ANSI."""
    short = ctypes.create_unicode_buffer(_MAX_PATH)
    if "%" in str(path) or not str(path).isascii():
        ctypes.windll.kernel32.GetShortPathNameW(str(path), short, _MAX_PATH)
    return short.value or str(path)


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    """Raises OSError if the method fails."""
    methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    kinds = [ctypes.c_void_p] * (1 + len(arguments))  # takes text, numbers and pointers alike
    ctypes.WINFUNCTYPE(ctypes.HRESULT, *kinds)(methods[method])(interface, *arguments)
