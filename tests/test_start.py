"""The launcher. `.ci/run` opens the real game by it, and `under-wine` does so on Windows."""

import os
import re
import runpy
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import threading
import tomllib
from contextlib import ExitStack, suppress
from importlib import import_module
from pathlib import Path

import pytest

from .download import AWKWARD, LAUNCHER, Download, begin, ending, packages
from .helpers import ROOT, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these run the shell scripts")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's own tools")

START = ROOT / "assets/start"
SHELL_FILES = ["Play on Linux.sh", "Play on a Mac.command"]
HANG = "pathlib.Path('pip').write_text(str(os.getpid())); import time; time.sleep(300)"
OPENSSL = shutil.which("openssl")
SETTING_UP = "Setting up Blackjack Duel"


@pytest.fixture(autouse=True)
def programs(tmp_path, monkeypatch):
    """The only folder on the PATH. It starts with this Python in it."""
    folder = tmp_path / "programs"
    folder.mkdir()
    script(folder / "python3", f'exec "{sys.executable}" "$@"')
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("TMPDIR", str(tmp_path))  # for a log that has no other place
    return folder


@pytest.fixture
def online(tmp_path):
    return packages(tmp_path / "index")


@pytest.fixture
def download(tmp_path):
    return Download(tmp_path / AWKWARD, "new", day=1)


@pytest.fixture(scope="module")
def first_home(tmp_path_factory):
    """A home folder in which the game was set up, from a download that has since been deleted."""
    folder = tmp_path_factory.mktemp("first")
    old = Download(folder / "download", "old")
    how = {"HOME": str(folder / "home"), "XDG_DATA_HOME": "", **packages(folder / "index")}
    assert old.start(by=[sys.executable, old.script], **how)[0] == 0
    shutil.rmtree(old.folder)
    return folder / "home"


@pytest.fixture
def game(first_home, home):
    """A copy of that installed game, as installing takes seconds."""
    shutil.copytree(first_home, home, dirs_exist_ok=True)
    return program() / "current"


@pytest.fixture
def module(monkeypatch):
    """Imports one of the launcher's modules afresh, so that it sees this test's variables."""
    monkeypatch.syspath_prepend(START)
    monkeypatch.setitem(sys.modules, "tkinter", None)

    def forget():
        for file in START.glob("*.py"):
            sys.modules.pop(file.stem, None)

    forget()
    yield import_module
    forget()


def program():
    return runpy.run_path(str(START / "installed.py"))["PROGRAM"]


def click_icon(**variables):
    return ending(begin([program() / "current" / LAUNCHER], program(), variables))


def script(file, line):
    file.write_text(f"#!/bin/sh\n{line}\n")
    file.chmod(0o755)


def python_that(programs, tmp_path, is_changed_by):
    """Makes `python3` one that runs the given line as it starts, even if it is isolated."""
    folder = tmp_path / "changed"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    (site,) = folder.glob("lib/*/site-packages")
    (site / "change.pth").write_text(f"import sys; {is_changed_by}\n")
    script(programs / "python3", f'exec "{folder}/bin/python3" "$@"')


def pip_that_hangs(download):
    note = download.project / "pip"
    return int(wait_until(lambda: note.exists() and note.read_text()))


def folders():
    return [each.name for each in program().iterdir() if each.is_dir()]


def log_named_in(said):
    return Path(re.search("The details are in (.+)", said)[1]).read_text("utf-8")


# Setting up


@pytest.mark.slow
def test_the_first_start_adds_the_icon_and_follows_only_the_players_own_index(
    home, tmp_path, online
):
    download = Download(tmp_path / AWKWARD, "new", lends_pip=False)
    settings, elsewhere = tmp_path / "pip.conf", tmp_path / "elsewhere"
    settings.write_text(
        f"[global]\ntarget = {elsewhere}\nquiet = 1\nfind-links = {tmp_path}\n"
        f"[install]\nuser = true\nfind-links = {online['PIP_FIND_LINKS']}\n"
    )
    (tmp_path / "pictures.py").write_text("raise ImportError('built for another Python')")
    strays = {"PYTHONPATH": str(tmp_path), "PYTHONHOME": str(tmp_path / "python2")}
    how = {"PIP_CONFIG_FILE": str(settings), "PIP_PREFIX": str(elsewhere), **strays}

    status, opened, said = download.start("--deck", "10S 9H", "$HOME *", **how)
    assert (status, opened["options"]) == (0, ["--deck", "10S 9H", "$HOME *"])
    assert (SETTING_UP in said, folders(), elsewhere.exists()) == (True, ["current"], False)
    assert (home / "icon").read_text() == "added"
    assert "a-package-that-will-not-install" in next(program().glob("*.log")).read_text()
    assert click_icon(**strays)[::2] == (0, "")


@pytest.mark.slow
def test_the_test_command_also_follows_only_the_players_own_index(download, tmp_path):
    (download.project / "tests").mkdir()
    shutil.copy(ROOT / "tests/run.py", download.project / "tests")
    index = packages(tmp_path / "index", pytest="import pictures; print('{\"passed\": 1}')")
    (tmp_path / "pictures.py").write_text("raise ImportError('built for another Python')")
    how = {"PIP_USER": "true", "PIP_TARGET": str(tmp_path / "x"), "PYTHONPATH": str(tmp_path)}
    assert download.start(by=["python3", "tests/run.py"], **how, **index)[:2] == (0, {"passed": 1})


@on_linux
@pytest.mark.slow
def test_a_player_who_unticks_the_icon_gets_none(screen, download, home, online):
    clicking(download, "Checkbutton", when="True")
    assert download.start(DISPLAY=os.environ["DISPLAY"], **online)[0] == 0
    assert not (home / "icon").exists()


def clicking(download, widget, when):
    """Gives the launcher the real Tkinter, and a player who clicks that widget once."""
    download.no_windows.unlink()
    with download.script.with_name("messages.py").open("a") as file:
        file.write(
            "import os, tkinter as tk\n"
            "def click(root, update=tk.Misc.update):\n"
            "    update(root)\n"
            f"    if {when}:\n"
            "        tk.Misc.update = update\n"
            f"        (target,) = (w for w in root.children.values() if type(w) is tk.{widget})\n"
            "        for event in ('<Enter>', '<Button-1>', '<ButtonRelease-1>'):\n"
            "            target.event_generate(event)\n"
            "tk.Misc.update = click\n"
        )


@on_linux
@pytest.mark.slow
def test_cancel_stops_pip_and_leaves_the_old_game(screen, game, download):
    clicking(download, "Button", when="os.path.exists('pip') and os.path.getsize('pip')")
    assert download.start(DISPLAY=os.environ["DISPLAY"], BEFORE_BUILDING=HANG)[:2] == (130, {})
    command = Path(f"/proc/{pip_that_hangs(download)}/cmdline")
    wait_until(lambda: not (command.exists() and command.read_bytes()))
    assert (folders(), click_icon()[::2]) == (["current"], (0, ""))


@pytest.mark.slow
def test_a_second_click_is_asked_to_wait_and_a_killed_set_up_does_not_stop_the_next(
    download, home, online
):
    first = download.begin(BEFORE_BUILDING=HANG)
    with ExitStack() as running:
        running.callback(first.kill)
        running.callback(os.killpg, os.getpgid(pip_that_hangs(download)), signal.SIGKILL)
        status, opened, said = download.start()
        assert (status, opened, "already being set up" in said) == (1, {}, True)
        first.kill()
        ending(first)
        assert len(folders()) == 1
        assert (download.start(**online)[1]["edition"], folders()) == ("new", ["current"])
        assert (home / "icon").read_text() == "added"


# Later starts


@pytest.mark.slow
@pytest.mark.parametrize("place", [".", "blackjack-duel-1/assets/start"])
def test_a_later_start_installs_nothing_wherever_the_same_code_is_unpacked(
    game, programs, tmp_path, place
):
    again = Download(tmp_path / AWKWARD, "old", day=9)
    (again.project / "blackjack_gui/.DS_Store").write_text("Finder's")
    (again.project / "blackjack_gui/cli.pyc").write_text("Python's")
    (programs / "python3").unlink()  # the Python that the game last started with is enough
    status, opened, said = again.start("--bad", by=["/bin/sh", again.folder / place / LAUNCHER])
    assert (status, opened["edition"], said) == (2, "old", "")
    assert Path(opened["file"]).is_relative_to(game)


@pytest.mark.slow
def test_a_python_that_has_only_moved_opens_the_game_with_no_network(game, tmp_path):
    note = game.with_name("python.txt")
    note.write_text(str(tmp_path / "Cellar/python/3.11.6/bin/python3"))
    status, opened, said = click_icon()
    assert (status, opened["edition"], said) == (0, "old", "")
    assert Path(note.read_text()).exists()


@pytest.mark.slow
def test_with_another_version_of_python_the_icon_sets_the_game_up_again(game, tmp_path, home):
    (home / "icon").unlink()
    status, opened, said = click_icon(VERSION="3.12", **packages(tmp_path / "index", "3.12"))
    assert (status, opened["edition"], SETTING_UP in said) == (0, "old", True)
    assert not (home / "icon").exists()  # the player had removed it
    assert click_icon(VERSION="3.12")[::2] == (0, "")


@pytest.mark.slow
def test_the_icon_puts_back_a_card_that_the_game_would_miss_only_later(game, online):
    (card := game / "lib/blackjack_gui/card.png").unlink()
    game.with_name("lock").write_text("Damage to this file must not stop the set-up either.")
    assert (click_icon(**online)[0], card.read_text()) == (0, "a card")


@pytest.mark.slow
@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_damage_to_any_file_is_noticed(game, module, damage, tmp_path):
    files = [f for f in game.rglob("*") if f.is_file() and f.suffix != ".pyc" and f.stat().st_size]
    assert len(files) > 15
    for file in files:
        assert module("installed").is_whole()
        kept = shutil.copy2(file, tmp_path / "kept")
        damage(file)
        assert not module("installed").is_whole(), file
        shutil.copy2(kept, file)


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(file.name for file in START.glob("*.py")))
@pytest.mark.parametrize("contents", ["(", ""])
def test_a_launcher_too_damaged_to_run_is_reported_by_the_icon(game, programs, name, contents):
    script(programs / "zenity", 'for last; do :; done; printf "%s" "$last" >shown')
    (game / name).write_text(contents)
    assert click_icon()[0] == 1
    assert "Unpack the whole zip again" in (program() / "shown").read_text()


@pytest.mark.slow
def test_with_no_copy_to_mend_it_from_the_icon_asks_for_the_download(game):
    shutil.rmtree(game / "lib")
    next(game.glob("*.whl")).unlink()
    status, _, said = click_icon()
    assert (status, "Unpack the whole zip again" in said) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("raise KeyError('a bad save')", "KeyError: 'a bad save'"), ("os._exit(9)", "status 9")],
)
def test_a_game_that_fails_for_a_reason_of_its_own_is_not_set_up_again(game, trouble, cause):
    status, _, said = click_icon(BEFORE_OPENING=trouble)
    assert (status, cause in said, SETTING_UP in said) == (1, True, False)
    assert cause in log_named_in(said)


@pytest.mark.slow
@pytest.mark.parametrize("line", ["OPENED", "NEEDS_NO_WINDOW"])
def test_a_game_that_has_started_speaks_for_itself(game, line):
    refusal = f"launcher.answer(launcher.{line}); sys.exit('No such folder.')"
    assert click_icon(BEFORE_OPENING=refusal) == (1, {}, "No such folder.\n")


@pytest.mark.slow
def test_a_signal_to_the_launcher_reaches_the_game(game):
    stop = "import signal, time; signal.signal(15, lambda *_: os._exit(7)); "
    # The pipe takes this much only once the launcher has read on, past the game's answer.
    stop += "print(' ' * 2**20, file=sys.stderr); os.kill(os.getppid(), 15); time.sleep(60)"
    assert click_icon(ONCE_OPEN=stop)[0] == 7


# Updates


@pytest.mark.slow
def test_other_code_of_the_same_version_replaces_the_game_renews_the_icon_and_leaves_the_saves(
    game, download, home, online
):
    save = program().with_name("blackjack-duel") / "games.sqlite3"
    save.parent.mkdir()
    save.write_text("mine")
    assert download.start(**online)[1]["edition"] == "new"
    shutil.rmtree(download.folder)
    assert (click_icon()[1]["edition"], (home / "icon").read_text()) == ("new", "renewed")
    assert [file.read_text() for file in save.parent.iterdir()] == ["mine"]


@pytest.mark.slow
def test_an_update_from_release_one_point_three_clears_it_away_and_renews_its_icon(
    download, home, online
):
    (program() / "game/bin").mkdir(parents=True)
    (home / "icon").write_text("it runs game/bin/python3")
    assert download.start(**online)[1]["edition"] == "new"
    assert (folders(), (home / "icon").read_text()) == (["current"], "renewed")


@pytest.mark.slow
@pytest.mark.parametrize(("version", "day"), [("0.10.0", 9), ("1.0.0", -1)])
def test_an_older_download_opens_the_newer_game(game, tmp_path, online, version, day):
    status, opened, said = Download(tmp_path / "older", "older", version, day).start(**online)
    assert (status, opened["edition"], said) == (0, "old", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "cause"),
    [("import a_typo", "No module named 'a_typo'"), ("", "without opening its window")],
)
def test_a_download_that_cannot_start_says_why_and_leaves_the_old_game(
    game, tmp_path, online, code, cause
):
    status, opened, said = Download(tmp_path / "bad", "bad", "2.0.0", game=code).start(**online)
    assert (status, opened["edition"], folders()) == (0, "old", ["current"])
    assert cause in said and cause in log_named_in(said)


def test_each_thing_that_the_wheel_carries_counts_as_the_games_code(download):
    settings = shutil.copy(ROOT / "pyproject.toml", download.project)
    wheel = tomllib.loads(Path(settings).read_text("utf-8"))["tool"]["hatch"]["build"]["targets"]
    release = runpy.run_path(str(download.script.with_name("installed.py")))["downloaded_release"]
    checksums = [release()[-1]]
    for entry in [*wheel["wheel"]["packages"], *wheel["wheel"]["force-include"], "assets/start"]:
        file = download.project / entry / ("deep/file" if (ROOT / entry).is_dir() else "")
        file.parent.mkdir(parents=True, exist_ok=True)
        for contents in ("one", "two"):
            file.write_text(contents)
            checksums.append(release()[-1])
    assert len(set(checksums)) == len(checksums) > 10


@pytest.mark.parametrize("held", ["current", "new"])
def test_a_folder_that_windows_will_not_rename_leaves_the_old_game(
    module, tmp_path, monkeypatch, capsys, held
):
    def rename(folder, target):
        if folder.name == held:
            raise PermissionError(f"[WinError 5] Access is denied: '{folder}' -> '{target}'")
        os.rename(folder, target)  # noqa: PTH104

    (program() / "current/lib").mkdir(parents=True)
    (tmp_path / "new").mkdir()
    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(OSError) as failure:
        module("set_up").replace_game(tmp_path / "new", tmp_path / "old")
    module("messages").tell("", failure.value)
    assert "in use" in capsys.readouterr().err and (program() / "current/lib").is_dir()


# Failures


@pytest.fixture
def untrusted_site(tmp_path):
    """The port of a server on this machine, whose certificate nobody has signed."""
    key = tmp_path / "key.pem"
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -out /dev/stdout -keyout"
    command = [OPENSSL or pytest.skip("openssl is not installed"), *make.split(), key]
    certificate = subprocess.run(command, check=True, capture_output=True).stdout
    key.write_bytes(key.read_bytes() + certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(key)

    def serve():
        with suppress(OSError):  # the test is over
            while True:
                with server.accept()[0] as caller, suppress(OSError):
                    context.wrap_socket(caller, server_side=True).close()

    with socket.create_server(("127.0.0.1", 0)) as server:
        threading.Thread(target=serve, daemon=True).start()
        yield server.getsockname()[1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("index-url = http://127.0.0.1:{deaf}", "Connect to the internet"),
        ("index-url = https://127.0.0.1:{untrusted}", "certificate is not trusted"),
        (
            "index-url = https://127.0.0.1:{untrusted}\nproxy = http://127.0.0.1:{deaf}",
            "your proxy",
        ),
        ("no-index = true", "No matching distribution found for pictures"),
    ],
)
def test_a_failed_download_names_its_real_cause_and_its_log(
    module, untrusted_site, tmp_path, monkeypatch, capsys, setting, cause
):
    for name in [name for name in os.environ if re.match("(?i)PIP_|.*_proxy", name)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(settings := tmp_path / "pip.conf"))
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "1")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        setting = setting.format(deaf=deaf.getsockname()[1], untrusted=untrusted_site)
        settings.write_text(f"[install]\n{setting}")
        variables = module("set_up").pip_environment(sys.executable)
        variables.pop("PIP_EXTRA_INDEX_URL", None)  # the machine's own settings may name one
        try:
            module("set_up").run([sys.executable, "-m", "pip", "download", "pictures"], variables)
        except OSError as error:
            module("messages").tell("", error)
    said = capsys.readouterr().err
    assert cause in said and "pictures" in log_named_in(said)


@pytest.mark.slow
def test_a_first_start_on_a_full_disk_says_so_and_leaves_no_game(download, home):
    status, opened, said = download.start(BEFORE_BUILDING="raise OSError(28, os.strerror(28))")
    assert (status, opened, folders(), (home / "icon").exists()) == (1, {}, [], False)
    assert "The disk is full" in said and "Errno 28" in log_named_in(said)


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ("sys.version_info = (3, 9, 6)", "This is Python 3.9"),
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
def test_an_old_python_hands_over_to_a_newer_one(game, programs, tmp_path):
    game.with_name("python.txt").unlink()
    (programs / "python3").rename(programs / "python3.12")
    script(programs / "python3.13", "exit 127")  # as pyenv's are, for a version not in use
    python_that(programs, tmp_path, "sys.version_info = (3, 9, 6)")
    status, opened, _ = Download(tmp_path / "again", "old").start("--bad")
    assert (status, opened["options"]) == (2, ["--bad"])


@pytest.mark.parametrize("launcher", SHELL_FILES)
def test_with_no_python_the_launcher_says_where_to_get_one(download, programs, launcher):
    beyond = [*Path("/usr/local/bin").glob("python3*"), *Path("/opt/homebrew/bin").glob("python3*")]
    if "Mac" in launcher and beyond:
        pytest.skip("this machine has a Python where the launcher looks beyond the PATH")
    (programs / "python3").unlink()
    status, _, said = download.start(by=["/bin/sh", download.folder / launcher])
    assert (status, "https://www.python.org/downloads/" in said) == (1, True)


@pytest.mark.parametrize("name", SHELL_FILES)
def test_a_file_opened_from_inside_the_zip_asks_for_it_to_be_unpacked(download, tmp_path, name):
    alone = shutil.copy(download.script.with_name(name), tmp_path)
    status, _, said = download.start(by=["/bin/sh", alone])
    assert (status, "Unpack the whole zip" in said) == (1, True)


@pytest.mark.parametrize("dialog", ["zenity", "kdialog", "osascript", "xmessage"])
@pytest.mark.parametrize("has_python", [False, True])
@pytest.mark.slow
def test_without_tk_a_message_gets_the_desktops_own_dialog(
    download, programs, tmp_path, dialog, has_python
):
    python_that(programs, tmp_path, "sys.modules['tkinter'] = None")
    if not has_python:
        (programs / "python3").unlink()
    script(programs / dialog, 'for last; do :; done; printf "%s\\n" "$last" >shown')
    said = download.start(by=["/bin/sh", download.folder / SHELL_FILES[0]])[2]
    assert (download.project / "shown").read_text() == said != ""


def test_the_windows_file_has_the_line_endings_that_its_labels_need():
    text = (START / "Play on Windows.cmd").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
