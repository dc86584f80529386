"""Opens the game, after installing it if the installed one is not this download's.

A Python as old as 3.6 must be able to run this file, so that it can look for a newer one.
"""

import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
import zlib
from contextlib import closing, suppress
from pathlib import Path

NAME = "Blackjack Duel"
PROJECT = Path(__file__).resolve().parent.parent.parent
OLDEST = (3, 11)
EXTRAS = ("sound", "speech")
NOTE = "installed.txt"  # holds the fingerprint, and the Python that the game was installed for
INK, PAPER, GOLD = "#14191c", "#fffdf7", "#e9b949"

SETTING_UP = f"Setting up {NAME}. This takes about a minute, and only this once."
TOO_OLD = """{} needs Python {}.{} or later, and this is Python {}.{}.

Get a newer one from https://www.python.org/downloads/ or, on Linux, from your package manager. \
Then try again.""".format(NAME, *OLDEST, *sys.version_info[:2])
INCOMPLETE = f"""{NAME} needs Tkinter and venv, two parts of Python. Add them, and try again.

Debian, Ubuntu: sudo apt install python3-tk python3-venv
Fedora: sudo dnf install python3-tkinter
Homebrew: brew install python-tk
Windows: run Python's installer, choose Modify, and tick "tcl/tk and IDLE"."""
NOT_UNPACKED = "The rest of the game is missing. Unpack the whole zip, and open this file there."
BUSY = f"{NAME} is already being set up. Please wait, and it will open by itself."
DISK_FULL = "The disk is full. Free about 200 MB, and try again."
NO_NETWORK = "The game's parts could not be downloaded. Connect to the internet, and try again."
IN_USE = f"The installed game is in use. Close {NAME}, and try again."


class SetUpError(Exception):
    """Its text tells the player what went wrong, and what to do."""


def main() -> int:
    game = program_folder() / "game"
    try:
        code = fingerprint()
        if installed_fingerprint(game) != code:
            insist_on_a_suitable_python()
            set_up(code)
        elif Path(sys.prefix) == game:  # this is the game's own Python, so save starting another
            runpy.run_module("blackjack_gui", run_name="__main__")
    except SetUpError as error:
        if str(error) == BUSY or not installed_fingerprint(game):
            tell(str(error))
            return 1
        tell(f"{error}\n\nMeanwhile you can play the version that you had, which opens next.")
    return play(game.resolve())


def program_folder() -> Path:
    """It lies beside the folder of saved games, so that nothing done here can touch them."""
    if sys.platform == "win32":
        data = os.environ["LOCALAPPDATA"]
    elif sys.platform == "darwin":
        data = "~/Library/Application Support"
    else:
        data = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return Path(data).expanduser() / "blackjack-duel-program"


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python3")


def fingerprint() -> str:
    """A checksum of all that gets installed. Dates are left out, as unpacking changes them."""
    settings = PROJECT / "pyproject.toml"
    if not settings.is_file():
        raise SetUpError(NOT_UNPACKED)
    checksum = 0
    assets = re.findall(r'^"(assets/.+?)" =', settings.read_text("utf-8"), re.MULTILINE)
    for entry in (settings.name, "blackjack_gui", *assets):
        for file in [PROJECT / entry, *sorted((PROJECT / entry).rglob("[!.]*"), key=str)]:
            if file.suffix != ".pyc" and file.is_file():
                checksum = zlib.crc32(os.fsencode(file.name) + file.read_bytes(), checksum)
    return str(checksum)


def installed_fingerprint(game: Path) -> str:
    """Empty if there is no game, or if the Python that it was installed for has gone."""
    with suppress(OSError, ValueError):
        code, python = (game / NOTE).read_text("utf-8").splitlines()
        if Path(python).exists() and python_in(game).exists():
            return code
    return ""


def play(game: Path) -> int:
    python = python_in(game)
    arguments = ["-P", "-m", "blackjack_gui", *sys.argv[1:]]  # -P: not the copy in this folder
    if sys.platform != "win32":
        os.execv(python, [str(python), *arguments])
    if sys.argv[1:]:  # options are typed in a console, which should show any answer
        return subprocess.call([python, *arguments])
    subprocess.Popen(
        [python.with_name("pythonw.exe"), *arguments],
        cwd=game,  # or the download could not be moved while the game is open
        creationflags=subprocess.DETACHED_PROCESS,  # or its messages go to a console that has gone
    )
    return 0


def is_suitable(python: "Path | str") -> bool:
    test = f"import ensurepip, sqlite3, sys, tkinter; assert sys.version_info >= {OLDEST}"
    test += "; tkinter.Tcl()"  # Tkinter can be imported even if its own files are missing
    with suppress(OSError):
        return subprocess.call([str(python), "-I", "-c", test], stderr=subprocess.DEVNULL) == 0
    return False


def insist_on_a_suitable_python() -> None:
    """If this Python will not do but another will, that one runs the script in its place."""
    if is_suitable(sys.executable):
        return
    for folder in os.get_exec_path():
        if sys.platform == "darwin" and folder == "/usr/bin":  # a stub that asks to install Xcode
            continue
        for python in sorted(Path(folder).glob("py*"), reverse=True):
            if re.fullmatch(r"py\.exe|python[\d.]*(exe)?", python.name) and is_suitable(python):
                sys.exit(subprocess.call([str(python), *sys.argv]))
    raise SetUpError(TOO_OLD if sys.version_info < OLDEST else INCOMPLETE)


def set_up(code: str) -> None:
    import sqlite3

    try:
        program_folder().mkdir(parents=True, exist_ok=True)
        folder = program_folder().resolve()  # the Microsoft Store's Python puts it elsewhere
        # SQLite's lock works alike on every system, and goes away if its holder is killed.
        with closing(sqlite3.connect(folder / "lock", timeout=0)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            try:
                # A killed set-up's pip may still be writing, so each set-up has its own folder.
                install(folder / f"unfinished-{os.getpid()}", code)
            finally:
                sweep(folder)
    except (OSError, sqlite3.Error) as error:
        raise explained(str(error)) from error


def sweep(folder: Path) -> None:
    for leftover in folder.glob("unfinished-*"):
        shutil.rmtree(leftover, ignore_errors=True)


def install(new: Path, code: str) -> None:
    """The game is made whole in `new` before it takes the place where the icon looks for it."""
    sweep(new.parent)
    pip = [str(python_in(new)), "-I", "-m", "pip", "install"]
    with closing(Window(SETTING_UP, "Cancel")) as window:
        window.show("Step 1 of 3: making a place for the game...")
        run([sys.executable, "-m", "venv", "--without-pip", str(new)], window)
        run([str(python_in(new)), "-I", "-m", "ensurepip"], window)  # venv would hide its errors
        window.show("Step 2 of 3: downloading and installing its parts...")
        run([*pip, "."], window)
        window.show("Step 3 of 3: adding sound and speech...")
        for command in commands_for_extras(pip):
            try:
                run(command, window)
            except SetUpError as error:  # the game plays without them
                if str(error) == DISK_FULL:
                    raise
    (new / NOTE).write_text(f"{code}\n{Path(sys.executable).resolve()}", "utf-8")
    replace(new.with_name("game"), new)


def commands_for_extras(pip: "list[str]") -> "list[list[str]]":
    """One for each, so that each can fail alone. None is compiled, as few players have tools."""
    import tomllib

    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    packages = settings["project"]["optional-dependencies"]
    return [[*pip, "--only-binary=:all:", *packages[extra]] for extra in EXTRAS]


def replace(game: Path, new: Path) -> None:
    old = new.with_name(f"{new.name}-old")
    try:
        if game.exists():
            game.rename(old)
        new.rename(game)
    except PermissionError as error:  # Windows will not rename a folder that is in use
        raise SetUpError(IN_USE) from error
    finally:
        if old.exists() and not game.exists():
            old.rename(game)


def run(command: "list[str]", window: "Window") -> None:
    with subprocess.Popen(
        command,
        cwd=PROJECT,
        env={**os.environ, "PIP_RETRIES": "2", "PIP_USER": "no"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,  # so that it can be stopped with all that it starts
    ) as process:
        try:
            while process.returncode is None:
                if window.is_dismissed():
                    raise KeyboardInterrupt  # Cancel does what Ctrl+C does
                with suppress(subprocess.TimeoutExpired):
                    output, _ = process.communicate(timeout=0.05)
        except KeyboardInterrupt:
            stop(process.pid)
            raise
    if process.returncode:
        raise explained(output.decode(errors="replace"))


def stop(process: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/f", "/t", "/pid", str(process)], capture_output=True)
    else:
        with suppress(OSError):  # it has just ended
            os.killpg(process, signal.SIGKILL)


def explained(failure: str) -> SetUpError:
    for signs, advice in (
        ("database is locked", BUSY),
        (r"Errno (28|69|122)\]|WinError 112|disk is full|No usable temporary", DISK_FULL),
        ("No matching distribution|Connection|timed out", NO_NETWORK),
    ):
        if re.search(signs, failure):
            return SetUpError(advice)
    cause = failure.strip().rpartition("\n")[2]
    message = f"{NAME} could not be set up. Put this right, and try again:\n\n{cause}"
    with suppress(OSError):
        log = program_folder().resolve() / "set-up.log"
        log.write_text(failure, "utf-8")
        message += f"\n\nThe details are in {log}"
    return SetUpError(message)


class Window:
    """Says things in the terminal, and also in a small window if there is Tk and a screen."""

    def __init__(self, words: str, button: str) -> None:
        print(words, file=sys.stderr)
        self.is_open = False
        with suppress(Exception):  # no Tk, or no screen
            self._open(words, button)

    def _open(self, words: str, button: str) -> None:
        import tkinter as tk

        if tk.TkVersion < 8.6:  # Apple's own Tk, which can crash as it starts
            return
        root = self.root = tk.Tk(className="blackjack-duel")
        root.title(NAME)
        root.configure(background=INK, padx=24, pady=24)
        root.resizable(False, False)
        root.option_add("*font", "Helvetica 12")
        tk.Label(text=words, fg=PAPER, bg=INK, justify="left", wraplength="440p").pack()
        self.step = tk.Label(fg=GOLD, bg=INK)
        self.dismissed = tk.BooleanVar()
        dismiss = tk.Button(text=button, command=lambda: self.dismissed.set(True), padx=24)
        dismiss.configure(bg=PAPER, fg=INK, activebackground=GOLD, highlightbackground=INK)
        dismiss.pack(side="bottom", anchor="e", pady=(24, 0))
        dismiss.focus_set()
        root.protocol("WM_DELETE_WINDOW", dismiss.invoke)
        root.bind("<Escape>", lambda _key: dismiss.invoke())
        root.eval("tk::PlaceWindow . center")
        self.is_open = True

    def show(self, step: str) -> None:
        print(step, file=sys.stderr)
        if self.is_open:
            self.step.configure(text=step)
            self.step.pack(anchor="w", pady=(16, 0))

    def is_dismissed(self) -> bool:
        if not self.is_open:
            return False
        self.root.update()
        return self.dismissed.get()

    def close(self) -> None:
        if self.is_open:
            self.root.destroy()


def tell(message: str) -> None:
    with closing(Window(message, "OK")) as window:
        if window.is_open:
            window.root.wait_variable(window.dismissed)
        elif sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, message, NAME, 0)
        elif sys.platform == "linux":  # on a Mac, the Terminal's window shows it
            dialogs = "zenity --error --no-markup --text", "kdialog --error", "xmessage -center"
            for dialog in map(str.split, dialogs):
                with suppress(FileNotFoundError):
                    subprocess.call([*dialog, message], stderr=subprocess.DEVNULL)
                    return


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
