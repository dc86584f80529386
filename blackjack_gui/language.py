"""The player's language: sentences through gettext, and dates as that language writes them.

Text is translated when it is shown, never on import, so that the language can change in play.
"""

import gettext
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from . import COMMAND
from .resources import asset

# Each in its own name. All but English have a catalogue under assets/locales.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
_TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}
# What to show in place of the characters that a screen with only Latin-1 lacks.
_STAND_INS = str.maketrans("’“”„–—−\u202f", '\'"""---\xa0')
_LONG_STAND_INS = str.maketrans({"…": "...", "→": "->", "œ": "oe"})

_code = "en"
_can_draw: Callable[[str], bool] | None = None
_catalogue = gettext.NullTranslations()
_stand_ins: dict[int, int | str] = {}


def use(
    code: str = "", latin_1_only: bool = False, can_draw: Callable[[str], bool] | None = None
) -> None:
    """With no code, the system's language. English stands in for one that the screen cannot show.

    `latin_1_only` is for a screen with no other letters. `can_draw` tells whether it has a font
    for some text, and is asked only about other alphabets.
    """
    global _code, _can_draw, _catalogue, _stand_ins
    _stand_ins, _can_draw = _STAND_INS | _LONG_STAND_INS if latin_1_only else {}, can_draw
    _code = code or next(filter(None, map(known, _preferences())), "en")
    if _code not in LANGUAGES or not _can_show(LANGUAGES[_code]):
        _code = "en"
    if _code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation(COMMAND, asset("locales"), [_code])


def current() -> str:
    return _code


def available() -> dict[str, str]:
    return {code: name for code, name in LANGUAGES.items() if _can_show(name)}


def _can_show(name: str) -> bool:
    return max(name) <= "ÿ" or (not _stand_ins and (not _can_draw or _can_draw(name)))


def known(name: str) -> str | None:
    """Our code for a language as systems and people write it: `pt-br`, `de_AT.UTF-8`, `zh-Hans`."""
    base, *details = _parts(name)
    if base == "zh" and _TRADITIONAL_CHINESE.intersection(details) and "hans" not in details:
        return None
    return next((code for code in LANGUAGES if code[:2] == base), None)


def _parts(name: str) -> list[str]:
    return name.lower().replace("-", "_").partition(".")[0].partition("@")[0].split("_")


def region(code: str) -> str:
    """Such as `MX` or `419`, if the system names one for this language. `Hans` is a script."""
    details = (part for name in _preferences() if known(name) == code for part in _parts(name)[1:])
    return next((part.upper() for part in details if len(part) < 4), "")


def _preferences() -> Iterator[str]:
    yield from os.environ.get("LANGUAGE", "").split(":")
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    setting = next(filter(None, settings), "")
    # "C" names no language. A Mac's terminal may set it, whatever language the Mac is in.
    if _parts(setting)[0] not in ("", "c", "posix"):
        yield setting
    elif sys.platform == "win32":
        import ctypes
        import locale

        yield locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    elif sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            file = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            yield from plistlib.loads(file.read_bytes()).get("AppleLanguages", ())


def _(sentence: str) -> str:
    return _catalogue.gettext(sentence).translate(_stand_ins)


def ngettext(one: str, many: str, count: int) -> str:
    """It also fills in the blank `{count}`."""
    sentence = _catalogue.ngettext(one, many, count).translate(_stand_ins)
    return sentence.replace("{count}", str(count))


def pgettext(context: str, text: str) -> str:
    """For text that is too short to translate without knowing where it stands."""
    return _catalogue.pgettext(context, text).translate(_stand_ins)


def N_(sentence: str) -> str:
    """Marks a sentence for the translators, where `_` will translate it later."""
    return sentence


def percent(share: float) -> str:
    # Translators: a percentage. Put a no-break space before the sign if your language has one.
    return _("{number}%").format(number=f"{share * 100:.0f}")


def day_and_month(day: date) -> str:
    """Such as "29 December"."""
    # Translators: as each is written in a date, after the day's number. Keep the commas.
    months = _(
        "January,February,March,April,May,June,July,August,September,October,November,December"
    )
    # Translators: the number is the day's, so that the first of a month can have its own form.
    text = ngettext("{day} {month}", "{day} {month}", day.day)
    return text.format(day=day.day, month=months.split(",")[day.month - 1])


def long_date(day: date) -> str:
    """Such as "Tuesday 29 December"."""
    # Translators: each starts a line, such as "Tuesday 29 December". Keep the commas.
    weekdays = _("Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday").split(",")
    return _("{weekday} {date}").format(weekday=weekdays[day.weekday()], date=day_and_month(day))


def date_with_year(day: date) -> str:
    """Such as "29 December 2030"."""
    return _("{date} {year}").format(date=day_and_month(day), year=day.year)


def weekday_letter(day: date) -> str:
    # Translators: one or two letters over each column of a calendar, from Monday. Keep the commas.
    return _("M,T,W,T,F,S,S").split(",")[day.weekday()]
