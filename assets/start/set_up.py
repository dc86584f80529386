"""Installs the game, which takes the old one's place only after it has been seen to start."""

import ast
import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from installed import GAME, HERE, OPENED, PLAIN, PROGRAM, PROJECT, environment, write_record
from messages import DAMAGED, SETTING_UP, UNSUITABLE, Window, log_the_error, tell

OLDEST = (3, 11)
EXTRAS = ("sound", "speech")
VENV_PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python3"
# Of the player's settings for pip, only those that say how to download are followed.
_FOLLOWED = r"[a-z-]*(?:index|cert|timeout)[a-z-]*|find-links|proxy|trusted-host|keyring-provider"


def make_ready(download: "list[int]", looks_fine: bool) -> None:
    """Leaves a game that starts with this Python, or raises an error that says why not."""
    try:
        insist_on_a_suitable_python()
        if not (looks_fine and still_starts()):
            set_up(download)
    except Exception as error:
        if str(error) == "database is locked" or not still_starts():  # another set-up has the lock
            raise
        tell("The set-up did not finish, so the game opens as it is", error)


def set_up(download: "list[int]") -> None:
    """Installs the download with that release or, if there is none, the copy that was kept."""
    import sqlite3  # its lock works alike on every system, and goes away if its holder is killed

    PROGRAM.mkdir(parents=True, exist_ok=True)
    (PROGRAM / "lock").write_bytes(b"")  # SQLite would refuse it if it were damaged
    with closing(sqlite3.connect(PROGRAM / "lock", timeout=0)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        is_first = all(each.match("tmp*") for each in PROGRAM.glob("*/"))  # or only killed set-ups
        with TemporaryDirectory(dir=PROGRAM.resolve(), ignore_cleanup_errors=True) as work:
            new = Path(work, "new")
            with closing(Window(*SETTING_UP, "Cancel", offers_icon=is_first)) as window:
                install(new, bool(download), window)
                try_out(new, window)
            write_record(new, download)
            replace_game(new, old=Path(work, "old"))
        for leftover in set(PROGRAM.glob("*/")) - {GAME}:
            shutil.rmtree(leftover, ignore_errors=True)
    call = "shortcut.add()" if window.wants_icon else "shortcut.renew()"
    run([sys.executable, "-c", f"from blackjack_gui import shortcut; {call}"], environment(GAME))


def install(new: Path, is_from_download: bool, window: Window) -> None:
    """Fills the folder with the game's packages, and with all that it takes to do this again."""
    source = PROJECT if is_from_download else next(GAME.glob("*.whl"), None)
    if not source:
        raise FileNotFoundError(DAMAGED)
    run([sys.executable, "-I", "-m", "venv", str(new.with_name("tools"))], PLAIN, window)
    python = str(new.with_name("tools") / VENV_PYTHON)
    pip, variables = [python, "-I", "-m", "pip"], pip_environment(python)
    run([*pip, "wheel", "--no-deps", f"--wheel-dir={new}", str(source)], variables, window)
    (wheel,) = new.glob("*.whl")
    pip += ["install", "--prefer-binary", f"--target={new / 'lib'}"]
    run([*pip, str(wheel)], variables, window)
    for extra in EXTRAS:
        try:
            run([*pip, "--only-binary=:all:", f"{wheel}[{extra}]"], variables, window)
        except ChildProcessError:  # the game plays without it
            log_the_error()
    for file in [*HERE.glob("*.py"), *HERE.glob("Play on *")]:
        shutil.copyfile(file, new / file.name).chmod(0o755)


def pip_environment(python: str) -> "dict[str, str]":
    listing = run([python, "-I", "-m", "pip", "config", "list", "-vvv"], PLAIN)  # even if `quiet`
    variables = {name: value for name, value in PLAIN.items() if not name.startswith("PIP_")}
    for section in ("global", "install", ":env:"):  # as in pip, each overrules the one before
        for name, value in re.findall(rf"(?m)^{section}\.({_FOLLOWED})=(.+)", listing):
            variables["PIP_" + name.upper().replace("-", "_")] = ast.literal_eval(value)
    return {**variables, "PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "2"}


def try_out(game: Path, window: "Window | None" = None) -> None:
    """Raises an error unless the game opens, which it does unseen and away from the saved games."""
    if OPENED not in run(
        [sys.executable, "-m", "blackjack_gui"], environment(game, "trial"), window
    ):
        raise ChildProcessError("The game ended without opening its window.")


def still_starts() -> bool:
    with suppress(OSError):
        try_out(GAME)
        return True
    return False


def replace_game(new: Path, old: Path) -> None:
    try:
        if GAME.exists():
            GAME.rename(old)
        new.rename(GAME)
    finally:
        if old.exists() and not GAME.exists():  # Windows will not rename a folder that is in use
            old.rename(GAME)


def insist_on_a_suitable_python() -> None:
    """If this Python will not do but another will, that one runs the script in its place."""
    test = f"import ensurepip, sqlite3, sys, tkinter; assert sys.version_info >= {OLDEST}"
    others = (file for folder in os.get_exec_path() for file in Path(folder).glob("py*"))
    named = [str(file) for file in others if re.fullmatch(r"py(thon[\d.]*)?(\.exe)?", file.name)]
    for python in (sys.executable, *named):
        if (sys.platform, python) != ("darwin", "/usr/bin/python3"):  # it asks to install Xcode
            with suppress(OSError):
                run([python, "-I", "-c", f"{test}; tkinter.Tcl()"], PLAIN)  # it reads Tcl's files
                if python == sys.executable:
                    return
                sys.exit(subprocess.call([python, "-E", "-s", *sys.argv]))
    raise OSError(UNSUITABLE.format(*OLDEST, *sys.version_info))


def run(command: "list[str]", variables: "dict[str, str]", window: "Window | None" = None) -> str:
    """Returns what the command printed, or raises an error with that text."""
    with subprocess.Popen(
        command,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        start_new_session=True,  # so that it can be stopped with all that it starts
    ) as process:
        try:
            while process.returncode is None:
                if window:
                    window.attend()
                with suppress(subprocess.TimeoutExpired):
                    output: str = process.communicate(timeout=0.05)[0]
        except KeyboardInterrupt:
            if sys.platform == "win32":
                run(["taskkill", "/f", "/t", "/pid", str(process.pid)], PLAIN)
            else:
                os.killpg(process.pid, signal.SIGKILL)
            raise
    if process.returncode:
        raise ChildProcessError(output or f"{command} ended with status {process.returncode}.")
    return output
