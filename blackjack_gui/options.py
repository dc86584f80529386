"""What the player has chosen."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .language import LANGUAGES

SPEEDS = ("off", "fast", "normal", "slow")
FELTS = ("green", "blue", "wine", "contrast")
TEXT_SIZES = (100, 125, 150)  # percent

_CHOICES: dict[str, tuple[object, ...]] = {
    "speed": SPEEDS,
    "felt": FELTS,
    "text_size": TEXT_SIZES,
    "language": ("", *LANGUAGES),
}


class Options(NamedTuple):
    """The player's choices. They are saved with the games."""

    speed: str = "normal"
    felt: str = "green"
    sound: bool = False
    coach: bool = False  # shown at every choice
    geometry: str = ""  # as Tk writes it: 1100x750+40+30
    maximised: bool = False
    auto_deal: bool = False
    corrects: bool | None = None  # after a mistake; until it is chosen, only for a learner
    knows_the_game: bool = False  # and wants no welcome, however few hands are in the save
    text_size: int = 100
    language: str = ""  # empty for the system's
    paused_match: str = ""  # the seed of the match that was left for today’s
    speech: bool | None = None  # None until the player has chosen

    @property
    def look(self) -> tuple[str, int, str]:
        """Those whose change means drawing everything afresh."""
        return self.felt, self.text_size, self.language

    @classmethod
    def from_settings(cls, settings: Mapping[str, Any]) -> "Options":
        """A value that makes no sense falls back to its default."""
        chosen: dict[str, Any] = {}
        for name in settings.keys() & cls._fields:
            value, default = settings[name], cls._field_defaults[name]
            if default is None or isinstance(default, bool):
                chosen[name] = value == 1
            elif name not in _CHOICES:
                chosen[name] = str(value)
            elif value in _CHOICES[name]:
                chosen[name] = type(default)(value)
        return cls(**chosen)
