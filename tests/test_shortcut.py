import ctypes
import json
import os
import platform
import plistlib
import shutil
import subprocess
import sys
import sysconfig
import uuid
import venv
from pathlib import Path

import platformdirs
import pytest

from blackjack_gui import COMMAND, shortcut
from blackjack_gui.model import BlackjackError
from blackjack_gui.shortcut import linux, macos
from blackjack_gui.shortcut.launch import Launch

from .download import LAUNCHER
from .helpers import ROOT, wait_until

AWKWARD = "my games 100%s $HOME `id` 'Игры' 게임 a=b"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it runs a shell script")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows writes a .lnk")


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


def test_installing_twice_and_removing_leaves_only_what_was_there(places, home):
    neighbour = places[1].with_name("notes.txt")
    neighbour.parent.mkdir(exist_ok=True)
    neighbour.write_text("mine")
    assert shortcut.add() == shortcut.add()
    assert [place.exists() for place in places] == [True, True]
    shortcut.remove()
    assert [file.exists() for file in (*places, neighbour)] == [False, False, True]
    assert list(home.rglob("*lackjack*")) == []
    assert shortcut.remove() == "There is no icon to remove."


def test_somebody_elses_file_of_the_same_name_is_neither_replaced_nor_removed(places):
    places[1].parent.mkdir(exist_ok=True)
    places[1].write_text("mine")
    with pytest.raises(BlackjackError, match="is not ours"):
        shortcut.add()
    shortcut.remove()
    assert places[1].read_text() == "mine"


def test_the_player_is_told_in_words_where_the_icon_is(places):
    assert shortcut.add() == "The game’s icon is now on your desktop and among your applications."
    assert [place.exists() for place in places] == [True, True]


@on_linux
def test_with_no_desktop_folder_only_the_menu_is_promised(home):
    (home / "Desktop").rmdir()
    (place,) = shortcut.system.places()
    assert shortcut.add() == f"The game’s icon is now at:\n{place}"


@on_windows
def test_the_stores_python_promises_no_start_menu(places, monkeypatch):
    store = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64__qbz5n2kfra8p0"
    monkeypatch.setattr(sys, "base_prefix", store)
    assert shortcut.add() == f"The game’s icon is now at:\n{places[1]}"
    assert [place.exists() for place in places] == [False, True]


def test_every_message_about_the_icon_is_translated(places, monkeypatch):
    monkeypatch.setattr(shortcut, "_", "«{}»".format)
    said = [shortcut.add(), shortcut.remove(), shortcut.remove()]
    shutil.rmtree(places[0].parent)
    places[0].parent.write_text("a file, where a folder should be")
    with pytest.raises(BlackjackError, match="Could not add the icon") as failure:
        shortcut.add()
    assert {text[0] + text[-1] for text in [*said, str(failure.value)]} == {"«»"}


def test_an_app_that_macos_runs_from_a_random_path_asks_to_be_moved(places, monkeypatch):
    app = "/private/var/folders/9n/T/AppTranslocation/5E1F/d/Blackjack Duel.app"
    monkeypatch.setattr(sys, "executable", f"{app}/Contents/MacOS/Blackjack Duel")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(BlackjackError, match="drag the game to your Applications folder"):
        shortcut.add()
    assert [place.exists() for place in places] == [False, False]


@on_linux
def test_the_icon_outlives_an_environment_rebuilt_on_a_newer_python(places, tmp_path):
    venv.create(tmp_path, symlinks=True)
    versioned = f"python{sysconfig.get_python_version()}"
    packages = tmp_path / "lib" / versioned / "site-packages"
    shutil.copytree(ROOT / "blackjack_gui", packages / "blackjack_gui")
    shutil.copytree(Path(platformdirs.__file__).parent, packages / "platformdirs")
    (packages / "blackjack_gui/_assets").symlink_to(ROOT / "assets")
    command = [tmp_path / "bin" / versioned, "-m", "blackjack_gui", "--install-shortcut"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)

    shutil.rmtree(tmp_path / "lib" / versioned)
    (tmp_path / "bin" / versioned).unlink()
    entry = dict(line.split("=", 1) for line in places[0].read_text("utf-8").splitlines()[1:])
    assert entry["Exec"] == f'"{tmp_path}/bin/python3" "-m" "blackjack_gui"'
    assert Path(entry["Path"]).is_dir()
    assert Path(entry["Icon"]).read_bytes() == (ROOT / "assets/icon.png").read_bytes()


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """Makes this a game that the launcher installed, and gives the file that opens it."""
    game = tmp_path / "program/current"
    game.mkdir(parents=True)
    monkeypatch.setattr(shortcut.launch, "__file__", game / "lib/blackjack_gui/shortcut/launch.py")
    return Path(shutil.copy(ROOT / "assets/start" / LAUNCHER, game))


def test_the_icon_of_a_game_that_the_launcher_installed_opens_the_launcher(launcher):
    assert Launch.of_this_game(None) == (launcher, [], launcher.parent.parent)


@pytest.mark.parametrize("saves", [None, f"{AWKWARD} & %PATH%"])
def test_renewing_keeps_an_icons_saves_and_brings_back_no_icon(places, launcher, tmp_path, saves):
    options = ["--data-dir", str(tmp_path / saves)] if saves else []
    places[0].parent.mkdir(parents=True, exist_ok=True)
    old = Launch(tmp_path / "game/bin/python3", ["-m", "blackjack_gui", *options], tmp_path)
    shortcut.system.write(places[0], old)
    shortcut.renew()
    program = [] if sys.platform == "win32" else [str(launcher)]  # a link keeps the two apart
    assert (shortcut.system.command(places[0]), places[1].exists()) == (program + options, False)


@on_posix
@pytest.mark.parametrize("system", [linux, macos])
def test_an_icons_command_is_read_back_as_it_was_written(tmp_path, system):
    launch = Launch(Path("/games/duel"), ["--data-dir", f'{AWKWARD}\\n\\"\t\n%%'], tmp_path)
    system.write(tmp_path / "icon", launch)
    assert system.command(tmp_path / "icon") == ["/games/duel", *launch.arguments]


@on_windows
@pytest.mark.parametrize("saves", [r"C:\a&b ^(1) !x!", r"C:\100%\%PATH%"])
def test_a_link_hands_an_awkward_path_to_a_cmd_file_as_text(places, tmp_path, saves):
    if "%" in saves and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("Wine's cmd drops whatever lies between two percent signs")
    script, note = tmp_path / "play.cmd", tmp_path / "note.json"
    code = "import json, sys; open('note.json', 'w').write(json.dumps(sys.argv[1:]))"
    script.write_text(f'@"{sys.executable}" -c "{code}" %*')
    arguments = ["--data-dir", saves]
    places[0].parent.mkdir()
    shortcut.system.write(places[0], Launch(script, arguments, tmp_path))
    os.startfile(places[0])
    assert json.loads(wait_until(lambda: note.exists() and note.read_text())) == arguments


def test_a_checkouts_icon_starts_in_the_checkout():
    assert Launch.of_this_game(None).folder == ROOT


def test_the_launcher_beside_an_unpacked_zip_has_not_installed_it(launcher, monkeypatch):
    project = launcher.with_name("blackjack-duel-2.0.0")
    monkeypatch.setattr(shortcut.launch, "__file__", project / "blackjack_gui/shortcut/launch.py")
    assert Launch.of_this_game(None)[1:] == (["-m", "blackjack_gui"], project)


@on_posix
def test_the_icon_does_not_take_another_python_for_this_one(monkeypatch, tmp_path):
    for name in ("python3", "python3.14"):
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python3.14"))
    assert Launch.of_this_game(None).program.name == "python3.14"


def test_the_standalone_games_shortcut_starts_the_standalone_game(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    launch = Launch.of_this_game(tmp_path)
    assert launch[:2] == (Path(sys.executable), ["--data-dir", str(tmp_path)])


@on_linux
def test_the_desktop_entry_is_valid(places, tmp_path):
    shortcut.add(tmp_path / AWKWARD)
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


@pytest.mark.parametrize("processor", ["arm64", "x86_64"])
def test_the_macos_app_runs_on_the_same_processor_as_the_game(tmp_path, monkeypatch, processor):
    monkeypatch.setattr(platform, "machine", lambda: processor)
    macos.write(tmp_path, Launch.of_this_game(None))
    info = plistlib.loads((tmp_path / "Contents/Info.plist").read_bytes())
    assert info["LSArchitecturePriority"] == [processor]


@on_windows
@pytest.mark.parametrize("frozen", [False, True])
def test_the_windows_link_has_an_app_id_only_if_the_game_sets_one(places, monkeypatch, frozen):
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.skip("Wine accepts a link's properties but does not save them")
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    shortcut.add()
    app_model = uuid.UUID("9f4c2855-9f79-4b39-a8d0-e1d42de1d5f3").bytes_le
    properties = places[0].read_bytes().partition(app_model)[2]
    assert (f"{COMMAND}\0".encode("utf-16-le") in properties) == (not frozen)


@on_windows
def test_windows_reads_the_app_id_as_we_write_it():
    windows, propsys = shortcut.system, ctypes.oledll.propsys
    store, key, value = ctypes.c_void_p(), ctypes.create_string_buffer(20), (ctypes.c_wchar_p * 3)()
    propsys.PSCreateMemoryPropertyStore(windows._I_PROPERTY_STORE, ctypes.byref(store))
    windows._set_app_id(store)
    propsys.PSPropertyKeyFromString("{9F4C2855-9F79-4B39-A8D0-E1D42DE1D5F3} 5", key)
    windows._call(store, 5, key, value)  # GetValue
    assert value[1] == COMMAND


@on_windows
def test_the_windows_link_keeps_an_awkward_path(places, tmp_path):
    shortcut.add(tmp_path / AWKWARD)
    assert shortcut.system.command(places[1])[-2:] == ["--data-dir", str(tmp_path / AWKWARD)]
