"""Unpacks this system's standalone game from dist/, and fails unless it opens and plays a hand.

No click is needed, so it works on any desktop: the hand is a Blackjack, which stands by itself.
"""

import csv
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from build import DIST, archive_name

from blackjack_gui import COMMAND, NAME

SEED = "54"
HAND = {"player_cards": "AC JS", "dealer_cards": "10H 2C 9S", "outcome": "push"}
SECONDS_TO_PLAY = 30  # the hand takes five, but a system may first scan a new program
PROGRAMS = {"win32": f"{COMMAND}.exe", "darwin": f"{NAME}.app/Contents/MacOS/{NAME}"}


def main() -> None:
    archive = next(DIST.glob(f"{archive_name()}.*"), None)
    if not archive:
        sys.exit("There is no game to try. Run build.py first.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        shutil.unpack_archive(archive, work)
        program = Path(work, COMMAND, PROGRAMS.get(sys.platform, COMMAND))
        play_a_hand([str(program)], Path(work, "saves"))
    print(f"{archive.name} opened and played a hand.")


def play_a_hand(program: list[str], saves: Path) -> None:
    command = [*program, "--data-dir", str(saves)]
    with subprocess.Popen([*command, "--seed", SEED]) as game:
        with suppress(subprocess.TimeoutExpired):
            sys.exit(f"The game closed by itself, with status {game.wait(SECONDS_TO_PLAY)}.")
        game.kill()
    for log in saves.glob("*.log"):
        sys.exit(f"The game met an error:\n{log.read_text('utf-8')}")
    history = saves / "history.csv"
    subprocess.run([*command, "--export-history", str(history)], check=True, timeout=60)
    hands = list(csv.DictReader(history.read_text("utf-8").splitlines()))
    if [{column: hand[column] for column in HAND} for hand in hands] != [HAND]:
        sys.exit(f"The game should have played {HAND}, but its history has {hands}.")


if __name__ == "__main__":
    main()
