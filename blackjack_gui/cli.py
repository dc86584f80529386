"""The command line, and the wiring of the game's parts.

Each errand imports what it needs, so that `--help` needs no Tk and the game opens sooner.
"""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from . import COMMAND, NAME, __version__, language, report
from .language import _
from .model import BlackjackError, NotationError, new_seed, parse_seed, parse_stacks, quoted
from .options import SPEEDS
from .resources import data_folder
from .view.desktop import launcher

T = TypeVar("T")

_CODES = ", ".join(language.LANGUAGES)
_NO_TK = f"""{NAME} needs Tkinter, which this Python lacks. To get it:
  Debian, Ubuntu: sudo apt install python3-tk
  Fedora: sudo dnf install python3-tkinter
  macOS with Homebrew: brew install python-tk
  Windows: run Python's installer, choose Modify, and tick "tcl/tk and IDLE\""""


@contextmanager
def _signals_put_back() -> Iterator[None]:
    """A program that calls `main` has handlers of its own."""
    former = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in former.items():
            with suppress(ValueError):  # only the main thread may set one
                signal.signal(number, handler or signal.SIG_DFL)


@_signals_put_back()
def main(argv: Sequence[str] | None = None) -> int:
    report.use_dialog(_show_alone)
    with report.dialogs_if_no_terminal():
        options = _parser().parse_args(argv)
    try:
        if options.export_history:
            launcher.answer(launcher.NEEDS_NO_WINDOW)
            _export(options.data_dir, options.export_history)
        elif options.install_shortcut or options.remove_shortcut:
            from . import shortcut

            launcher.answer(launcher.NEEDS_NO_WINDOW)
            language.use(options.language or "")
            install = options.install_shortcut
            report.say(shortcut.install(options.data_dir) if install else shortcut.remove())
        elif launcher.wants_a_trial():
            from .view import window  # noqa: F401 (with no screen, nothing else would load it)

            launcher.try_out(lambda arguments: _play(_parser().parse_args(arguments)))
        else:
            _play(options)
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BlackjackError as error:
        report.fail(str(error))
        return 1
    except Exception as error:
        if launcher.is_waiting():
            raise  # it mends the game, or else tells the player
        headline = _("{name} could not start.").format(name=NAME)
        report.fail(report.log(error, options.data_dir, headline), in_dialog=True)
        return 1
    return 0


def _show_alone(message: str) -> None:
    from .view.widgets import plain_dialog

    plain_dialog.show_alone(message)


def _export(data_dir: Path | None, file: Path | str) -> None:
    from .storage import ExportError, export_history

    if data_dir and not data_dir.is_dir():
        raise BlackjackError(f"There is no folder {data_dir}, so there is no history to export.")
    with suppress(ValueError):  # leave by an exception, which clears away a half-written file
        signal.signal(signal.SIGTERM, lambda *_details: sys.exit(128 + signal.SIGTERM))
    try:
        with report.standard_output() if file == "-" else nullcontext(Path(file)) as target:
            export_history(data_folder(data_dir), target, warn=report.fail)
    except ExportError as error:
        if not isinstance(error.__cause__, BrokenPipeError):  # a reader such as `head` had enough
            raise


def _play(options: argparse.Namespace) -> None:
    try:
        from .view.desktop.root import root_window
    except ImportError as error:
        if error.name in ("tkinter", "_tkinter"):
            raise BlackjackError(_NO_TK) from error
        raise BlackjackError(f"{NAME} needs a part that this Python lacks: {error}.") from error
    with suppress(ValueError):  # Tk would see Ctrl+C only at its next event, and all is saved
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    language.use(options.language or "")  # until the save has told of the player's own choice
    with root_window(meanwhile=_preload) as root:
        from .controller import Controller
        from .storage import Store
        from .view.desktop import shutdown
        from .view.window import Window

        store = None if options.deck else Store(data_folder(options.data_dir))
        with closing(Controller(store, options.deck or (), options.speed)) as controller:
            if options.language:
                controller.assume(language=options.language)
            if options.speak:
                controller.assume(speech=True)
            window = Window(root, controller, options.data_dir)
            launcher.watch(root)
            controller.start(window, options.seed, todays=options.today)
            if options.drill:
                controller.start_drill()
            gc.freeze()  # so that later collections skip the launch's objects, and drop no frame
            with shutdown.on_signal(root, window.put_away, controller.close):
                root.mainloop()


def _preload() -> None:
    """Does the slow imports while Tk starts. Some of them happen only within a call."""
    with suppress(Exception):  # it is raised again where it matters
        from .view import window  # noqa: F401

        data_folder(None)
        new_seed()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=COMMAND,
        description="Blackjack against the computer: five points each, one point a hand.",
    )
    matches = parser.add_mutually_exclusive_group()
    matches.add_argument(
        "--seed",
        type=_checked(parse_seed),
        metavar="N",
        help="play the match with this number (0 to 999,999,999), or go on with it if unfinished",
    )
    matches.add_argument(
        "--today", action="store_true", help="play today's match, go on with it, or show its ending"
    )
    parser.add_argument(
        "--deck",
        type=_checked(parse_stacks),
        metavar="CARDS",
        help='practise with these cards on top, such as "10S 9H KD 9C"; "/" separates hands; '
        "nothing is saved",
    )
    parser.add_argument("--speed", choices=SPEEDS, help="animation for this run")
    parser.add_argument("--drill", action="store_true", help="open on a drill")
    parser.add_argument(
        "--language", type=_language, metavar="CODE", help=f"for this run: {_CODES}"
    )
    parser.add_argument("--speak", action="store_true", help="turn speech on for this run")
    parser.add_argument("--data-dir", type=_path, metavar="DIR", help="keep saved games here")
    errands = parser.add_mutually_exclusive_group()
    errands.add_argument(
        "--export-history",
        type=_file,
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


def _language(text: str) -> str:
    if code := language.known(text.strip()):
        return code
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not one of the languages: {_CODES}.")


def _file(text: str) -> Path | str:
    if text.endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError(f'"{text}" is a folder. Name a file.')
    return text if text == "-" else _path(text)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError('"" is not a path.')
    with suppress(RuntimeError):  # `~` and a name that is no user's
        return Path(text).expanduser()
    return Path(text)
