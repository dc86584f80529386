"""Where the game's pictures, sounds and odds are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def asset(name: str) -> Path:
    """A wheel or a standalone build has the assets inside the package, a checkout beside it."""
    packaged = _PACKAGE / "_assets"
    return (packaged if packaged.is_dir() else _PACKAGE.parent / "assets") / name
