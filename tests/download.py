"""A download with the real launcher and a tiny game, which real pip installs with no network."""

import json
import os
import shutil
import subprocess
import sys

from .helpers import ROOT

AWKWARD = "José's games (100% & more!) [1] %PATH%"
LAUNCHERS = {"win32": "Play on Windows.cmd", "darwin": "Play on a Mac.command"}
LAUNCHER = LAUNCHERS.get(sys.platform, "Play on Linux.sh")

_SETTINGS = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[project.optional-dependencies]
sound = ["a-package-that-will-not-install"]
speech = ["pip"]
"""

# It writes the wheel. What is in BEFORE_BUILDING runs first, inside pip, where trouble happens.
_BACKEND = """
import os, pathlib, zipfile
def build_wheel(folder, *_, **__):
    exec(os.environ.get("BEFORE_BUILDING", ""))
    name, about = "game-1-py3-none-any.whl", "game-1.dist-info/"
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.write("blackjack_gui/__main__.py")
        wheel.writestr(about + "WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        facts = "Metadata-Version: 2.1\\nName: game\\nVersion: 1\\n" + os.environ.get("NEEDS", "")
        wheel.writestr(about + "METADATA", facts)
        wheel.writestr(about + "RECORD", "")
    return name
"""

_GAME = """
import json, sys
print(json.dumps(dict(edition={!r}, options=sys.argv[1:], python=sys.executable, file=__file__)))
sys.exit(2 if "--bad" in sys.argv else 0)
"""


class Download:
    """Laid out as the source zip is. Every edition has the same version number."""

    def __init__(self, folder, edition):
        self.folder = folder
        self.project = folder / "blackjack-duel-1"
        self.script = self.project / "assets/start/start.py"
        shutil.copytree(ROOT / "assets/start", self.script.parent)
        for launcher in self.script.parent.glob("Play on *"):
            shutil.copy(launcher, folder)
        (self.project / "pyproject.toml").write_text(_SETTINGS)
        # A message's window would wait for a click, on a Mac even with no DISPLAY.
        (self.project / "no-windows").mkdir()
        (self.project / "no-windows/tkinter.py").write_text("raise ImportError")
        (self.project / "backend.py").write_text(_BACKEND)
        (self.project / "blackjack_gui").mkdir()
        (self.project / "blackjack_gui/__main__.py").write_text(_GAME.format(edition))

    def begin(self, *options, by=None, **variables):
        """Opens this system's file to double-click, or runs the command `by`."""
        inherited = {n: v for n, v in os.environ.items() if not n.startswith(("PIP_", "DISPLAY"))}
        offline = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
        return subprocess.Popen(
            [*(by or ["/bin/sh", self.folder / LAUNCHER]), *options],
            cwd=self.project,
            env={**inherited, **offline, "PYTHONPATH": "no-windows", **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def start(self, *options, **how):
        return ending(self.begin(*options, **how))


def ending(process):
    """The status, what the game reported if it opened, and what the launcher said."""
    report, said = process.communicate(timeout=300)
    assert "Traceback" not in said
    return process.returncode, json.loads(report or "{}"), said
