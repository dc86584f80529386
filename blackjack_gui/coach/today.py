"""Today's match: one match a day, the same for everyone, that the five rules win.

Its seed is the date as YYMMDD and then three digits, so a save needs nothing more to know it.
Finding those digits can take half a second, so `assets/days.csv` has them for a whole century.
"""

from datetime import date
from functools import cache

from ..model import Match
from ..resources import asset


def local_date() -> date:
    """The one place where the game asks what day it is."""
    return date.today()


def seed_of_today() -> int | None:
    """None if the clock says a year that has no daily matches."""
    day = local_date()
    seed = todays_seed(day)
    return seed if day_of(seed) == day else None


def todays_seed(day: date) -> int:
    """The day's first seed whose match the five rules and the coach win, and careless play loses.

    >>> todays_seed(date(2027, 1, 1))
    270101006
    """
    digits = _months()[f"{day:%y%m}"].split(",")[day.day - 1]
    return int(f"{day:%y%m%d}{digits}")


def day_of(seed: int) -> date | None:
    """The day whose match this is. For any other seed it is None."""
    digits = f"{seed:09}"
    try:
        day = date(2000 + int(digits[:2]), int(digits[2:4]), int(digits[4:6]))
    except ValueError:
        return None
    return day if todays_seed(day) == seed else None


def day_of_match(match: Match) -> date | None:
    """A stacked deck is no daily match, whatever its seed."""
    return None if match.stacks else day_of(match.seed)


@cache
def _months() -> dict[str, str]:
    return dict(line.split(",", 1) for line in asset("days.csv").read_text("ascii").splitlines())
