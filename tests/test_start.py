"""The files to double-click. `.ci/run` opens the real game by one, and `under-wine` by another."""

import os
import runpy
import shutil
import signal
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from .download import AWKWARD, LAUNCHER, Download, ending
from .helpers import ROOT, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these run the shell scripts")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's own tools")

START = runpy.run_path(str(ROOT / "assets/start/start.py"))
SHELL_FILES = ["Play on Linux.sh", "Play on a Mac.command"]
HANG = "pathlib.Path('pip').write_text(str(os.getpid())); import time; time.sleep(300)"


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH. It starts with this Python in it."""
    folder = tmp_path / "programs"
    folder.mkdir()
    script(folder / "python3", f'exec "{sys.executable}" "$@"')
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def download(tmp_path):
    return Download(tmp_path / AWKWARD, "new")


@pytest.fixture(scope="module")
def first_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    old = Download(folder / "download", "old")
    old.start(by=[sys.executable, old.script], HOME=str(folder / "home"), XDG_DATA_HOME="")
    return folder / "home"


@pytest.fixture
def old_game(first_home, home):
    """A copy of one installed game, as installing takes seconds."""
    shutil.copytree(first_home, home, symlinks=True, dirs_exist_ok=True)
    return START["program_folder"]() / "game"


def script(file, line):
    file.write_text(f"#!/bin/sh\n{line}\n")
    file.chmod(0o755)


def python_that(programs, tmp_path, is_changed_by):
    """Makes `python3` one that runs the given line as it starts, even if it is isolated."""
    folder = tmp_path / "changed"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (packages,) = folder.glob("lib/*/site-packages")
    (packages / "change.pth").write_text(f"import sys; {is_changed_by}\n")
    script(programs / "python3", f'exec "{folder}/bin/python3" "$@"')


def pip_that_hangs(download):
    note = download.project / "pip"
    return int(wait_until(lambda: note.exists() and note.read_text()))


def leftovers():
    return [each.name for each in START["program_folder"]().glob("unfinished*")]


@pytest.mark.slow
def test_the_first_start_installs_the_game_even_if_sound_will_not_install(download, home):
    status, game, said = download.start("--deck", "10S 9H", "$HOME *")
    assert (status, game["options"]) == (0, ["--deck", "10S 9H", "$HOME *"])
    assert Path(game["file"]).is_relative_to(home.resolve())
    assert "Setting up" in said and leftovers() == []


@pytest.mark.slow
@pytest.mark.parametrize("place", [".", "blackjack-duel-1/assets/start"])
def test_a_later_start_installs_nothing_wherever_the_same_code_is_unpacked(
    old_game, programs, tmp_path, place
):
    again = Download(tmp_path / AWKWARD, "old")
    (again.project / "blackjack_gui/.DS_Store").write_text("Finder's")
    (again.project / "blackjack_gui/cli.pyc").write_text("Python's")
    (programs / "python3").unlink()  # the game's own Python is the quick way, and is enough
    status, game, said = again.start("--bad", by=["/bin/sh", again.folder / place / LAUNCHER])
    assert (status, game["edition"], said) == (2, "old", "")
    assert Path(game["file"]).is_relative_to(old_game)


@pytest.mark.slow
def test_other_code_replaces_the_game_where_the_icon_finds_it_and_leaves_the_saves(
    old_game, download, tmp_path
):
    save = old_game.parent.with_name("blackjack-duel") / "games.sqlite3"
    save.parent.mkdir()
    save.write_text("mine")
    icon = [Download(tmp_path / "old", "old").start()[1]["python"], "-m", "blackjack_gui"]
    assert download.start()[1]["edition"] == "new"
    shutil.rmtree(download.folder)
    assert '"new"' in subprocess.check_output(icon, cwd=tmp_path, text=True)
    assert [file.read_text() for file in save.parent.iterdir()] == ["mine"]


def test_each_thing_that_the_wheel_carries_counts_as_the_games_code(download):
    settings = shutil.copy(ROOT / "pyproject.toml", download.project)
    wheel = tomllib.loads(Path(settings).read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]
    fingerprint = runpy.run_path(str(download.script))["fingerprint"]
    seen = [fingerprint()]
    for entry in [*wheel["wheel"]["packages"], *wheel["wheel"]["force-include"]]:
        file = download.project / entry / ("deep/file" if (ROOT / entry).is_dir() else "")
        file.parent.mkdir(parents=True, exist_ok=True)
        for contents in ("one", "two"):
            file.write_text(contents)
            seen.append(fingerprint())
    assert len(set(seen)) == len(seen) > 10


@pytest.mark.slow
def test_a_game_whose_python_has_gone_is_installed_again(old_game, tmp_path):
    (old_game / "bin/python3").unlink()
    (old_game / "bin/python3").symlink_to(tmp_path / "uninstalled")
    status, game, said = Download(tmp_path / "again", "old").start()
    assert (status, game["edition"], "Setting up" in said) == (0, "old", True)


@pytest.mark.slow
def test_with_no_network_the_first_start_says_so_and_leaves_nothing(download):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = "http://{}:{}".format(*deaf.getsockname())
        offline = {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": index, "no_proxy": "*"}
        status, game, said = download.start(NEEDS="Requires-Dist: pillow\n", **offline)
    assert (status, game, leftovers()) == (1, {}, [])
    assert "Connect to the internet" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trouble", "advice"),
    [
        ("raise OSError(28, os.strerror(28))", "The disk is full"),
        ("raise SystemExit('nobody foresaw this')", "set-up.log"),
    ],
)
def test_a_failed_update_says_why_and_opens_the_old_game(old_game, download, trouble, advice):
    status, game, said = download.start(BEFORE_BUILDING=trouble)
    assert (status, game["edition"], leftovers()) == (0, "old", [])
    assert advice in said and "the version that you had" in said


@pytest.mark.parametrize("held", ["game", "new"])
def test_a_folder_that_windows_will_not_rename_leaves_the_old_game(tmp_path, monkeypatch, held):
    def rename(folder, target):
        if folder.name == held:
            raise PermissionError(13, "Access is denied")
        os.rename(folder, target)  # noqa: PTH104

    (tmp_path / "game/old").mkdir(parents=True)
    (tmp_path / "new").mkdir()
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(START["SetUpError"], match="Close Blackjack Duel"):
        START["replace"](tmp_path / "game", tmp_path / "new")
    assert (tmp_path / "game/old").is_dir()


@pytest.mark.slow
def test_a_second_click_is_asked_to_wait_and_a_killed_set_up_does_not_stop_the_next(download):
    first = download.begin(BEFORE_BUILDING=HANG)
    pip = pip_that_hangs(download)
    try:
        status, game, said = download.start()
        assert (status, game, "already being set up" in said) == (1, {}, True)
        first.kill()
        ending(first)
        assert len(leftovers()) == 1
        assert (download.start()[1]["edition"], leftovers()) == ("new", [])
    finally:
        first.kill()
        os.killpg(os.getpgid(pip), signal.SIGKILL)


@on_linux
@pytest.mark.slow
def test_cancel_stops_pip_and_leaves_the_old_game(screen, old_game, download, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys, tkinter as tk\n"
        "update = tk.Misc.update\n"
        "def click_once_pip_is_busy(root):\n"
        "    button = root.children['!button']\n"
        "    if os.path.exists('pip') and os.path.getsize('pip') and button['text'] == 'Cancel':\n"
        "        for event in ('<Enter>', '<Button-1>', '<ButtonRelease-1>'):\n"
        "            button.event_generate(event)\n"
        "    update(root)\n"
        "tk.Misc.update = click_once_pip_is_busy\n"
    )
    how = {"DISPLAY": os.environ["DISPLAY"], "PYTHONPATH": str(tmp_path), "BEFORE_BUILDING": HANG}
    assert download.start(**how)[:2] == (130, {})
    command = Path(f"/proc/{pip_that_hangs(download)}/cmdline")
    wait_until(lambda: not (command.exists() and command.read_bytes()))
    assert leftovers() == []
    assert Download(tmp_path / "old", "old").start()[2] == ""


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ("sys.version_info = (3, 9, 6)", "needs Python 3.11 or later, and this is Python 3.9"),
        ("sys.modules['tkinter'] = None", "sudo apt install python3-tk"),
        ("sys.modules['ensurepip'] = None", "python3-venv"),
    ],
)
@pytest.mark.parametrize("tests", [False, True])
@pytest.mark.slow
def test_an_unsuitable_python_is_told_what_it_lacks_and_changes_nothing(
    download, programs, tmp_path, home, change, advice, tests
):
    python_that(programs, tmp_path, change)
    (download.project / "tests").mkdir()
    shutil.copy(ROOT / "tests/run.py", download.project / "tests")
    status, _, said = download.start(by=["python3", "tests/run.py" if tests else download.script])
    assert (status, advice in said) == (1, True)
    assert list(home.iterdir()) == [] and not (download.project / ".venv").exists()


@pytest.mark.slow
def test_an_old_python_hands_over_to_a_newer_one(download, programs, tmp_path):
    (programs / "python3").rename(programs / "python3.12")
    script(programs / "python3.13", "exit 127")  # as pyenv's are, for a version not in use
    python_that(programs, tmp_path, "sys.version_info = (3, 9, 6)")
    status, game, _ = download.start("--bad")
    assert (status, game["options"]) == (2, ["--bad"])


@pytest.mark.parametrize("launcher", SHELL_FILES)
def test_with_no_python_the_launcher_says_where_to_get_one(download, programs, launcher):
    beyond = [*Path("/usr/local/bin").glob("python3*"), *Path("/opt/homebrew/bin").glob("python3*")]
    if "Mac" in launcher and beyond:
        pytest.skip("this machine has a Python where the launcher looks beyond the PATH")
    (programs / "python3").unlink()
    status, _, said = download.start(by=["/bin/sh", download.folder / launcher])
    assert (status, "https://www.python.org/downloads/" in said) == (1, True)


@pytest.mark.parametrize("name", [*SHELL_FILES, "start.py"])
def test_a_file_opened_from_inside_the_zip_asks_for_it_to_be_unpacked(download, tmp_path, name):
    alone = shutil.copy(download.script.with_name(name), tmp_path)
    status, _, said = download.start(by=["python3" if name == "start.py" else "/bin/sh", alone])
    assert (status, "Unpack the whole zip" in said) == (1, True)


@on_linux
@pytest.mark.parametrize("dialog", ["zenity", "kdialog", "xmessage"])
@pytest.mark.parametrize("has_python", [False, True])
@pytest.mark.slow
def test_without_tk_a_message_gets_the_desktops_own_dialog(
    download, programs, tmp_path, dialog, has_python
):
    python_that(programs, tmp_path, "sys.modules['tkinter'] = None")
    if not has_python:
        (programs / "python3").unlink()
    script(programs / dialog, 'for last; do :; done; printf "%s\\n" "$last" >shown')
    said = download.start()[2]
    assert (download.project / "shown").read_text() == said != ""


def test_the_windows_file_has_the_line_endings_that_its_labels_need():
    text = (ROOT / "assets/start/Play on Windows.cmd").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
