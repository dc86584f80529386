"""A download with the real launcher and a tiny game, which real pip installs with no network."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

from .helpers import ROOT

AWKWARD = "José's games (100% & more!) [1] %PATH%"
LAUNCHERS = {"win32": "Play on Windows.cmd", "darwin": "Play on a Mac.command"}
LAUNCHER = LAUNCHERS.get(sys.platform, "Play on Linux.sh")

_SETTINGS = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""

# It writes the wheel. What is in BEFORE_BUILDING runs first, inside pip, where trouble happens.
_BACKEND = """
import os, pathlib, zipfile
FACTS = '''Metadata-Version: 2.1
Name: game
Version: 1
Requires-Dist: pictures
Provides-Extra: sound
Requires-Dist: a-package-that-will-not-install; extra == "sound"
Provides-Extra: test
Requires-Dist: pytest; extra == "test"
'''
def build_wheel(folder, *_, **__):
    exec(os.environ.get("BEFORE_BUILDING", ""))
    name, about = "game-1-py3-none-any.whl", "game-1.dist-info/"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        for file in pathlib.Path("blackjack_gui").rglob("*.*"):
            wheel.write(file)
        wheel.writestr(about + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(about + "METADATA", FACTS)
        wheel.writestr(about + "RECORD", "")
    return name
"""

# Like Pillow, `pictures` loads only in the Python that it was built for. A test may have no second
# Python, so the variable VERSION stands for the version of the one that is running.
_PICTURES = """
import os
if os.environ.get("VERSION", "3.11") != {!r}:
    raise ImportError("cannot import name '_imaging'")
"""

_GAME = """
import json, os, sys
import pictures
from . import launcher
if launcher.wants_a_trial():
    sys.exit(launcher.answer(launcher.OPENED))
exec(os.environ.get("BEFORE_OPENING", ""))
if "--bad" not in sys.argv:
    launcher.answer(launcher.OPENED)
print(json.dumps(dict(edition={!r}, options=sys.argv[1:], file=__file__)), flush=True)
exec(os.environ.get("ONCE_OPEN", ""))
sys.exit(2 if "--bad" in sys.argv else 0)
"""

_SHORTCUT = """
from pathlib import Path
def add(): (Path.home() / "icon").write_text("added")
def renew(): (Path.home() / "icon").exists() and (Path.home() / "icon").write_text("renewed")
"""

# Putting pip into a new environment takes most of a set-up's time, so this lends it the tests' own.
_LEND_PIP = """
def run(command, *more, real=run):
    if "venv" not in command:
        return real(command, *more)
    real([*command, "--without-pip"], *more)
    next(Path(command[-1]).glob("lib/*/site-packages")).joinpath("pip").symlink_to({!r})
"""


class Download:
    """Laid out as the source zip is. Its files' date is so many days after a fixed one."""

    def __init__(self, folder, edition, version="1.0.0", day=0, game=_GAME, lends_pip=True):
        self.folder = folder
        self.project = folder / "blackjack-duel-1"
        self.script = self.project / "assets/start/start.py"
        cache = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / "assets/start", self.script.parent, ignore=cache)
        for launcher in self.script.parent.glob("Play on *"):
            shutil.copy(launcher, folder)
        if lends_pip:
            with self.script.with_name("set_up.py").open("a") as file:
                file.write(_LEND_PIP.format(str(Path(find_spec("pip").origin).parent)))
        # A message's window would wait for a click, on a Mac even with no DISPLAY.
        self.no_windows = self.script.with_name("tkinter.py")
        self.no_windows.write_text("raise ImportError")
        (self.project / "pyproject.toml").write_text(_SETTINGS)
        (self.project / "backend.py").write_text(_BACKEND)
        (package := self.project / "blackjack_gui").mkdir()
        (package / "__init__.py").write_text(f'__version__ = "{version}"')
        (package / "__main__.py").write_text(game.format(edition))
        (package / "shortcut.py").write_text(_SHORTCUT)
        (package / "card.png").write_text("a card")
        shutil.copy(ROOT / "blackjack_gui/view/launcher.py", package)
        for file in self.project.rglob("*"):
            os.utime(file, (1_700_000_000 + 86_400 * day,) * 2)

    def begin(self, *options, by=None, **variables):
        """Opens this system's file to double-click, or runs the command `by`."""
        return begin(
            [*(by or ["/bin/sh", self.folder / LAUNCHER]), *options], self.project, variables
        )

    def start(self, *options, **how):
        return ending(self.begin(*options, **how))


def begin(command, folder, variables):
    """pip finds no packages, unless `variables` say where to."""
    inherited = {n: v for n, v in os.environ.items() if not n.startswith(("PIP_", "DISPLAY"))}
    offline = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
    return subprocess.Popen(
        command,
        cwd=folder,
        env={**inherited, **offline, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def ending(process):
    """The status, what the game reported if it opened, and what the launcher said."""
    try:
        report, said = process.communicate(timeout=120)
    finally:
        process.kill()
    assert "Traceback" not in said
    return process.returncode, json.loads(report or "{}"), said


def packages(folder, built_for="3.11", **modules):
    """Fills a folder with wheels, and returns the variable that makes pip look there."""
    folder.mkdir(exist_ok=True)
    for name, code in {"pictures": _PICTURES.format(built_for), **modules}.items():
        about = f"{name}-1.dist-info/"
        with zipfile.ZipFile(Path(folder, f"{name}-1-py3-none-any.whl"), "w") as wheel:
            wheel.writestr(f"{name}.py", code)
            wheel.writestr(about + "WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            wheel.writestr(about + "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
            wheel.writestr(about + "RECORD", "")
    return {"PIP_FIND_LINKS": folder.as_uri()}
