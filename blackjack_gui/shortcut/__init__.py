"""The game's icon on the desktop and in the applications menu, in each system's own way."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..language import _
from ..model import BlackjackError
from .launch import Launch

if sys.platform == "win32":
    from . import windows as system
elif sys.platform == "darwin":
    from . import macos as system
else:
    from . import linux as system


def add(data_dir: Path | None = None) -> str:
    """Puts the icon in place, and says where."""
    launch = Launch.of_this_game(data_dir)
    if launch.is_temporary:
        raise BlackjackError(
            _(
                "macOS is running the game from a temporary place. In Finder, drag the game to "
                "your Applications folder. Then open it there and add the icon again."
            )
        )
    with _explained(_("Could not add the icon: {reason}.")):
        # A standalone macOS game may itself sit where its shortcut would go.
        places = [place for place in system.places() if not launch.program.is_relative_to(place)]
        for place in places:
            if (place.exists() or place.is_symlink()) and not _is_ours(place):
                in_the_way = _("{path} is in the way, and is not ours. Move it first.")
                raise BlackjackError(in_the_way.format(path=place))
        for place in places:
            place.parent.mkdir(parents=True, exist_ok=True)
            system.write(place, launch)
    if len(places) == 1:
        return _("The game’s icon is now at:\n{paths}").format(paths=places[0])
    return _("The game’s icon is now on your desktop and among your applications.")


def renew() -> None:
    """Points each icon that is there at this game. It keeps its own folder of saved games."""
    with _explained(_("Could not add the icon: {reason}.")):
        for place in filter(_is_ours, system.places()):
            words = system.command(place)
            data_dir = Path(words[-1]) if words[-2:-1] == ["--data-dir"] else None
            system.write(place, Launch.of_this_game(data_dir))


def remove() -> str:
    with _explained(_("Could not remove the icon: {reason}.")):
        places = list(filter(_is_ours, system.places()))
        for place in places:
            system.erase(place)
    if not places:
        return _("There is no icon to remove.")
    return _("Removed:\n{paths}").format(paths="\n".join(map(str, places)))


def _is_ours(place: Path) -> bool:
    try:
        return not place.is_symlink() and system.is_ours(place)
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return False


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = f"{error.strerror} ({error.filename})" if error.filename else error.strerror
        raise BlackjackError(failure.format(reason=reason)) from error
