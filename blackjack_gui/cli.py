"""The command line, and the wiring of the game's parts.

Each errand imports what it needs, so that `--help` needs no Tk and the game opens sooner.
"""

import argparse
import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext, suppress
from pathlib import Path
from typing import TypeVar

from . import COMMAND, NAME, __version__, language, report
from .language import _
from .model import BlackjackError, NotationError, new_seed, parse_seed, parse_stacks, quoted
from .options import SPEEDS
from .resources import data_folder
from .view import launcher
from .view.error_log import log

T = TypeVar("T")

_CODES = ", ".join(language.LANGUAGES)
_NO_TK = f"""{NAME} needs Tkinter, which this Python lacks. To get it:
  Debian, Ubuntu: sudo apt install python3-tk
  Fedora: sudo dnf install python3-tkinter
  macOS with Homebrew: brew install python-tk
  Windows: run Python's installer, choose Modify, and tick "tcl/tk and IDLE\""""


def main(argv: Sequence[str] | None = None) -> int:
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
            report.say(shortcut.add(options.data_dir) if install else shortcut.remove())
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
        report.fail(f"{headline}\n\n{log(error, options.data_dir)}", in_dialog=True)
        return 1
    return 0


def _export(data_dir: Path | None, file: Path | str) -> None:
    from .storage import ExportError, export_history

    if data_dir and not data_dir.is_dir():
        raise BlackjackError(f"There is no folder {data_dir}, so there is no history to export.")
    # Leaving by an exception clears away a half-written file.
    signal.signal(signal.SIGTERM, lambda *_details: sys.exit(128 + signal.SIGTERM))
    try:
        with report.standard_output() if file == "-" else nullcontext(Path(file)) as target:
            export_history(data_folder(data_dir), target, warn=report.fail)
    except ExportError as error:
        if not isinstance(error.__cause__, BrokenPipeError):  # a reader such as `head` had enough
            raise


def _play(options: argparse.Namespace) -> None:
    try:
        from .view.root import root_window
    except ImportError as error:
        if error.name in ("tkinter", "_tkinter"):
            raise BlackjackError(_NO_TK) from error
        raise BlackjackError(f"{NAME} needs a part that this Python lacks: {error}.") from error
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Tk would see Ctrl+C only at its next event
    language.use(options.language or "")  # until the save has told of the player's own choice
    gc.disable()  # nearly all that the launch makes is kept, so collecting would only slow it
    with root_window(meanwhile=_preload) as root:
        from .controller import Controller
        from .storage import Store
        from .view.desktop.shutdown import on_shutdown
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
            gc.enable()
            on_shutdown(root, window.put_away, controller.close)
            root.mainloop()


def _preload() -> None:
    """Does the slow imports while Tk starts. Some of them happen only within a call."""
    with suppress(Exception):  # it is raised again where it matters
        from .view import window  # noqa: F401

        data_folder(None)
        new_seed()


def _parser() -> argparse.ArgumentParser:
    about = "Blackjack against the computer: five points each, one point a hand."
    parser = argparse.ArgumentParser(prog=COMMAND, description=about)
    option = parser.add_argument
    match = parser.add_mutually_exclusive_group().add_argument
    errand = parser.add_mutually_exclusive_group().add_argument

    seed = "play the match with this number (0 to 999,999,999), or go on with it if unfinished"
    deck = 'unsaved practice with these cards on top, such as "10S 9H KD 9C"; "/" separates hands'
    export = 'write every finished hand as CSV ("-" for standard output) and exit'
    icon = "put the game's icon on the desktop and in the applications menu"
    match("--seed", type=_checked(parse_seed), metavar="N", help=seed)
    match("--today", action="store_true", help="play or go on with today's match, or see its end")
    option("--deck", type=_checked(parse_stacks), metavar="CARDS", help=deck)
    option("--speed", choices=SPEEDS, help="animation for this run")
    option("--drill", action="store_true", help="open on a drill")
    option("--language", type=_language, metavar="CODE", help=f"for this run: {_CODES}")
    option("--speak", action="store_true", help="turn speech on for this run")
    option("--data-dir", type=_path, metavar="DIR", help="keep saved games here")
    errand("--export-history", type=_file, metavar="FILE", help=export)
    errand("--install-shortcut", action="store_true", help=icon)
    errand("--remove-shortcut", action="store_true", help="take that icon away")
    option("--version", action="version", version=f"{COMMAND} {__version__}")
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
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own fails on an unknown ~name)
