"""What the player has chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

SPEEDS = ("off", "fast", "normal")
FELTS = ("green", "blue", "wine")


class Options(NamedTuple):
    speed: str = "normal"
    felt: str = "green"
    sound: bool = False
    coach: bool = False
    geometry: str = ""  # as Tk writes it: 1100x750+40+30
    maximised: bool = False

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Options":
        """A value that makes no sense falls back to its default."""
        default = cls()
        speed, felt = settings.get("speed"), settings.get("felt")
        return cls(
            speed=speed if speed in SPEEDS else default.speed,
            felt=felt if felt in FELTS else default.felt,
            sound=settings.get("sound") == 1,
            coach=settings.get("coach") == 1,
            geometry=str(settings.get("geometry", "")),
            maximised=settings.get("maximised") == 1,
        )
