"""The game's icon on the desktop and in the applications menu, in each system's own way."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..model import BlackjackError
from .launch import Launch

if sys.platform == "win32":
    from . import windows as system
elif sys.platform == "darwin":
    from . import macos as system
else:
    from . import linux as system


class ShortcutError(BlackjackError):
    """A shortcut could not be made or removed."""


def install(data_dir: Path | None = None) -> str:
    """Returns what to tell the player."""
    launch = Launch.of_this_game(data_dir)
    with _explained("add"):
        # A standalone macOS game may itself sit where its shortcut would go.
        places = [place for place in system.places() if not launch.program.is_relative_to(place)]
        for place in places:
            if (place.exists() or place.is_symlink()) and not _is_ours(place):
                raise ShortcutError(f"{place} is in the way, and is not ours. Move it first.")
        for place in places:
            place.parent.mkdir(parents=True, exist_ok=True)
            system.write(place, launch)
    return "\n".join(["The game’s icon is now at:", *map(str, places)])


def remove() -> str:
    with _explained("remove"):
        places = list(filter(_is_ours, system.places()))
        for place in places:
            if place.is_dir():
                shutil.rmtree(place)
            else:
                place.unlink()
    return "\n".join(["Removed:", *map(str, places)]) if places else "There is no icon to remove."


def _is_ours(place: Path) -> bool:
    try:
        return not place.is_symlink() and system.is_ours(place)
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return False


@contextmanager
def _explained(verb: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise ShortcutError(f"Could not {verb} the icon: {error.strerror}{where}.") from error
