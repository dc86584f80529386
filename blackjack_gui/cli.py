"""The command line, and the wiring of the game's parts."""

import argparse
import signal
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from . import COMMAND, NAME, __version__, report
from .controller import Controller
from .model import BlackjackError, NotationError, parse_seed, parse_stacks
from .storage import SPEEDS, Store, default_folder, export_history

T = TypeVar("T")

_NO_TK = f"""{NAME} needs Tkinter, which this Python lacks. To get it:
  Debian, Ubuntu: sudo apt install python3-tk
  Fedora: sudo dnf install python3-tkinter
  macOS with Homebrew: brew install python-tk
  Windows: run Python's installer, choose Modify, and tick "tcl/tk and IDLE\""""


def main(argv: Sequence[str] | None = None) -> int:
    with report.dialogs_if_no_terminal():
        options = _parser().parse_args(argv)
    folder = options.data_dir or default_folder()
    try:
        if options.export_history or options.install_shortcut or options.remove_shortcut:
            _run_errand(options, folder)
        else:
            _play(options, folder)
    except BlackjackError as error:
        report.fail(str(error))
        return 1
    except Exception as error:
        report.fail(report.log(error, folder, f"{NAME} could not start."), in_dialog=True)
        return 1
    return 0


def _run_errand(options: argparse.Namespace, folder: Path) -> None:
    from . import shortcut

    if options.install_shortcut:
        report.say(shortcut.install(options.data_dir))
    elif options.remove_shortcut:
        report.say(shortcut.remove())
    elif options.export_history != Path("-"):
        export_history(folder, options.export_history)
    else:
        with report.standard_output() as output:
            export_history(folder, output)


def _play(options: argparse.Namespace, folder: Path) -> None:
    try:
        import tkinter  # noqa: F401
    except ImportError as error:
        raise BlackjackError(_NO_TK) from error
    from .view import screen
    from .view.window import Window

    # Tk would notice Ctrl+C only at its next event, and every move is already saved.
    with suppress(ValueError):
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    root = screen.open_root()
    store = None if options.deck else Store(folder)
    with closing(Controller(store, options.deck or (), options.speed)) as controller:
        try:
            controller.start(Window(root, controller, folder, options.data_dir), options.seed)
        except Exception:
            screen.close_root(root)
            raise
        root.mainloop()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=COMMAND,
        description="Blackjack against the computer: five points each, one point a hand.",
    )
    parser.add_argument(
        "--seed",
        type=_checked(parse_seed),
        metavar="N",
        help="play the match with this seed (0 to 999,999,999), or go on with it if unfinished",
    )
    parser.add_argument(
        "--deck",
        type=_checked(parse_stacks),
        metavar="CARDS",
        help='practise with these cards on top, such as "10S 9H KD 9C"; "/" separates hands; '
        "nothing is saved",
    )
    parser.add_argument("--speed", choices=SPEEDS, help="animation for this run")
    parser.add_argument("--data-dir", type=_path, metavar="DIR", help="keep saved games here")
    errands = parser.add_mutually_exclusive_group()
    errands.add_argument(
        "--export-history",
        type=_path,
        metavar="FILE",
        help='write every finished hand as CSV ("-" for standard output) and exit',
    )
    errands.add_argument(
        "--install-shortcut",
        action="store_true",
        help="put the game's icon on the desktop and in the applications menu",
    )
    errands.add_argument("--remove-shortcut", action="store_true", help="take that icon away")
    parser.add_argument("--version", action="version", version=f"{COMMAND} {__version__}")
    return parser


def _checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """argparse shows an error's own words only for its own kind of error."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except NotationError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return convert


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError('"" is not a path.')
    with suppress(RuntimeError):  # `~` and a name that is no user's
        return Path(text).expanduser()
    return Path(text)
