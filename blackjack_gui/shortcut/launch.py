"""What a shortcut runs."""

import filecmp
import site
import sys
from pathlib import Path
from typing import NamedTuple

DESCRIPTION = "Play Blackjack against the computer, five points each"
MARK = "X-Blackjack-Duel-Shortcut"  # tells our files from anybody else's
_LAUNCHERS = {"win32": "Play on Windows.cmd", "darwin": "Play on a Mac.command"}
_LAUNCHER = _LAUNCHERS.get(sys.platform, "Play on Linux.sh")


class Launch(NamedTuple):
    """A command and the folder to run it in. Neither names a version of Python if it can help
    it, so that the icon outlives an upgrade.
    """

    program: Path
    arguments: list[str]
    folder: Path

    @classmethod
    def of_this_game(cls, data_dir: Path | None) -> "Launch":
        program = Path(sys.executable)  # resolving it would leave a virtual environment
        arguments = ["--data-dir", str(data_dir.absolute())] if data_dir else []
        if getattr(sys, "frozen", False):
            return cls(program, arguments, program.parent)
        source = Path(__file__).parents[2]
        if source.name == "lib" and (launcher := source.parent / _LAUNCHER).is_file():
            # The launcher installed this game. It must be free to replace its own folder.
            return cls(launcher, arguments, launcher.parent.parent)
        is_installed = source in map(Path, [*site.getsitepackages(), site.getusersitepackages()])
        folder = program.parent if is_installed else source  # Python finds a checkout only there
        return cls(_best_name(program), ["-m", "blackjack_gui", *arguments], folder)

    @property
    def is_temporary(self) -> bool:
        """macOS runs a downloaded app from a random path until the player moves it."""
        return "AppTranslocation" in self.program.parts


def _best_name(python: Path) -> Path:
    """The same Python without a console, or without its version."""
    windowed, plain = python.with_name("pythonw.exe"), python.with_name("python3")
    if windowed.exists():
        return windowed
    return plain if plain.exists() and filecmp.cmp(plain, python) else python
