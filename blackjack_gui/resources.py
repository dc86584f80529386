"""Where the game's own files are, and where the player's go."""

from pathlib import Path

from . import COMMAND

_PACKAGE = Path(__file__).parent


def data_folder(chosen: Path | None) -> Path:
    import platformdirs  # not before the launch has a moment to spare

    return chosen or platformdirs.user_data_path(COMMAND, appauthor=False)


def asset(name: str) -> Path:
    """A wheel or a standalone build has the assets inside the package, a checkout beside it."""
    packaged = _PACKAGE / "_assets"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "assets") / name
