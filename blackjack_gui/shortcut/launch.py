"""What a shortcut runs."""

import sys
from pathlib import Path
from typing import NamedTuple

DESCRIPTION = "Play Blackjack against the computer, five points each"
MARK = "X-Blackjack-Duel-Shortcut"  # tells our files from anybody else's


class Launch(NamedTuple):
    program: Path
    arguments: list[str]
    folder: Path

    @classmethod
    def of_this_game(cls, data_dir: Path | None) -> "Launch":
        program = Path(sys.executable)  # resolving it would leave a virtual environment
        arguments = ["--data-dir", str(data_dir.absolute())] if data_dir else []
        if getattr(sys, "frozen", False):
            return cls(program, arguments, program.parent)
        windowed = program.with_name("pythonw.exe")
        return cls(
            windowed if windowed.exists() else program,
            ["-m", "blackjack_gui", *arguments],
            Path(__file__).parents[2],  # so that a checkout works without being installed
        )
