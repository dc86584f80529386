import json
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_gui import shortcut
from blackjack_gui.shortcut import ShortcutError, macos
from blackjack_gui.shortcut.launch import Launch

from .helpers import wait_until

AWKWARD = "my games 100%s $HOME `id` 'Игры' 게임 a=b"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it runs a shell script")


@pytest.fixture(autouse=True)
def places(home, monkeypatch):
    (home / "Desktop").mkdir()
    if sys.platform == "win32":
        monkeypatch.setattr(shortcut.system, "_known_folder", lambda number: home / str(number))
    places = shortcut.system.places()
    assert [place.is_relative_to(home) for place in places] == [True, True]
    return places


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def recorder(tmp_path, name):
    """A program that writes down how it was started, and a function that waits to read that."""
    folder, note = tmp_path / name, tmp_path / "note.json"
    folder.mkdir()
    (folder / "python").symlink_to(sys.executable)
    code = (
        "import json, os, sys\n"
        "with open('draft', 'w') as file: json.dump([os.getcwd(), sys.argv[2:]], file)\n"
        "os.rename('draft', sys.argv[1])"
    )

    def was_started_as_asked():
        wait_until(note.exists)
        return json.loads(note.read_text()) == [str(folder), [AWKWARD, '\\"\t']]

    arguments = ["-c", code, str(note), AWKWARD, '\\"\t']
    return Launch(folder / "python", arguments, folder), was_started_as_asked


def test_installing_twice_and_removing_leaves_only_what_was_there(places):
    neighbour = places[1].with_name("notes.txt")
    neighbour.parent.mkdir(exist_ok=True)
    neighbour.write_text("mine")
    assert shortcut.install() == shortcut.install()
    assert [place.exists() for place in places] == [True, True]
    shortcut.remove()
    assert [file.exists() for file in (*places, neighbour)] == [False, False, True]
    assert shortcut.remove() == "There is no icon to remove."


def test_somebody_elses_file_of_the_same_name_is_neither_replaced_nor_removed(places):
    places[1].parent.mkdir(exist_ok=True)
    places[1].write_text("mine")
    with pytest.raises(ShortcutError, match="is not ours"):
        shortcut.install()
    shortcut.remove()
    assert places[1].read_text() == "mine"


def test_the_standalone_games_shortcut_starts_the_standalone_game(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    launch = Launch.of_this_game(tmp_path)
    assert launch[:2] == (Path(sys.executable), ["--data-dir", str(tmp_path)])


@on_linux
def test_the_desktop_entry_is_valid(places, tmp_path):
    shortcut.install(tmp_path / AWKWARD)
    check = subprocess.run([tool("desktop-file-validate"), *places], capture_output=True)
    assert (check.returncode, check.stdout) == (0, b"")


@on_linux
@pytest.mark.parametrize("name", ["my games $HOME Игры", AWKWARD])
def test_the_desktop_entry_starts_from_an_awkward_path(places, tmp_path, name):
    launch, was_started_as_asked = recorder(tmp_path, name)
    shortcut.system.write(places[1], launch)
    subprocess.run([tool("gio"), "launch", places[1]], check=True)
    assert was_started_as_asked()


@on_posix
def test_the_macos_app_starts_from_an_awkward_path(tmp_path):
    launch, was_started_as_asked = recorder(tmp_path, AWKWARD)
    macos.write(app := tmp_path / "Game.app", launch)
    info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
    subprocess.run([app / "Contents/MacOS" / info["CFBundleExecutable"]], check=True)
    assert was_started_as_asked()
    assert (app / "Contents/Resources" / info["CFBundleIconFile"]).is_file()


@pytest.mark.skipif(sys.platform != "win32", reason="a .lnk is written by Windows itself")
def test_the_windows_link_keeps_an_awkward_path(places, tmp_path):
    shortcut.install(tmp_path / AWKWARD)
    assert f'--data-dir "{tmp_path / AWKWARD}"'.encode("utf-16-le") in places[1].read_bytes()
