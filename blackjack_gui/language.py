"""The player's language: sentences through gettext, and numbers as that language writes them.

Text is translated when it is shown, never on import, so that the language can change in play.
"""

from collections.abc import Sequence
from gettext import NullTranslations

_STAND_INS = str.maketrans(
    {"’": "'", "“": '"', "”": '"', "–": "-", "−": "-", "…": "...", "→": "->"}
)

_catalogue = NullTranslations()
_stand_ins: dict[int, str] = {}


def keep_to_latin_1(is_needed: bool) -> None:
    """For a screen that can show no other characters."""
    global _stand_ins
    _stand_ins = _STAND_INS if is_needed else {}


def _(sentence: str) -> str:
    return _catalogue.gettext(sentence).translate(_stand_ins)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count).translate(_stand_ins)


def pgettext(context: str, text: str) -> str:
    """For text that is too short to translate without knowing where it stands."""
    return _catalogue.pgettext(context, text).translate(_stand_ins)


def N_(sentence: str) -> str:
    """Marks a sentence for the translators, where `_` will translate it later."""
    return sentence


def number(value: float, places: int = 0) -> str:
    marks = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return f"{value:,.{places}f}".translate(str.maketrans(marks))


def percent(share: float, places: int = 0) -> str:
    return _("{number}%").format(number=number(share * 100, places))


def percentages(shares: Sequence[float]) -> list[int]:
    """The shares of a whole, rounded so that they add up to 100: the largest remainders go up."""
    rounded = [int(share * 100) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda n: rounded[n] - shares[n] * 100)
    for place in by_remainder[: 100 - sum(rounded)]:
        rounded[place] += 1
    return rounded


def date_and_time(stamp: str) -> str:
    """`stamp` is as `2030-12-31 23:59`, or empty."""
    date, _space, time = stamp.partition(" ")
    if not time:
        return stamp
    year, month, day = date.rsplit("-", 2)
    return _("{year}-{month}-{day} {time}").format(year=year, month=month, day=day, time=time)
