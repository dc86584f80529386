"""Opens the game. If it is missing, damaged, out of date or will not start, sets it up first."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import installed


def main() -> int:
    download = installed.downloaded_release()
    is_update = download and download[-1:] != installed.release()[-1:]  # their checksums differ
    looks_fine = not is_update and installed.is_whole()
    if looks_fine:
        with suppress(OSError, ValueError):  # its Python may have moved, or become another version
            return play()
    import messages  # only now, since these two imports would slow every start
    import set_up

    try:
        set_up.make_ready(download, looks_fine)
        installed.PYTHON_NOTE.write_text(os.path.realpath(sys.executable), "utf-8")
        return play()
    except Exception as error:
        messages.tell("Blackjack Duel could not be opened", error)
        return 1


def play() -> int:
    """Runs the game and returns its status. Raises an error if it ends without having started."""
    game = subprocess.Popen(
        [installed.PYTHON_NOTE.read_text("utf-8"), "-m", "blackjack_gui", *sys.argv[1:]],
        env=installed.environment(installed.GAME),
        cwd=None if sys.argv[1:] else installed.PROGRAM.parent,  # or Windows locks the download
        stderr=subprocess.PIPE,
        errors="replace",
    )
    said, has_started = "", False
    for line in game.stderr or ():
        if installed.OPENED in line and sys.platform == "win32":
            return 0  # so that the console closes
        if installed.OPENED in line or installed.NEEDS_NO_WINDOW in line:
            has_started = True
            signal.signal(signal.SIGTERM, lambda *_details: game.terminate())
        else:
            said += line
    if game.wait() not in (0, 2) and not has_started:  # 2 is the game's answer to a bad option
        raise ChildProcessError(said or f"The game ended with status {game.returncode}.")
    sys.stderr.write(said)
    return game.returncode


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main())
    sys.exit(128 + signal.SIGINT)
