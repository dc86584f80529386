"""The one account of how a player is getting on. Every screen asks here.

It is worked out afresh from what they played and chose, and is never saved.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ..model import Outcome
from . import today
from .memory import Memory
from .questions import Answer, Attempt
from .summary import Summary

_DAYS_SHOWN = 14
_RATE_RESTS_ON = 100  # choices, or as many as there are


class Calendar(NamedTuple):
    """The last two weeks of daily matches."""

    days: tuple[date, ...]  # oldest first, and ending with today
    played: frozenset[date]
    starred: frozenset[date]
    streak: int
    best_streak: int


class Progress:
    """`matches` are oldest first, and so is what `read_choices` gives when it is needed.

    Replays are left out of all but the days, as the player may know their cards.
    """

    def __init__(
        self,
        matches: Sequence[Summary] = (),
        read_choices: Callable[[], list[Answer | Attempt]] = list,
    ) -> None:
        self.matches = [each for each in matches if each.counts.hands]
        self.today = today.local_date()
        self._read_choices = read_choices
        self._counted = [each for each in self.matches if not each.is_replay]
        self.finished = [each for each in self._counted if each.counts.outcome]

    @cached_property
    def choices(self) -> list[Answer | Attempt]:
        return self._read_choices()

    @cached_property
    def memory(self) -> Memory:
        """The habits to mend, and how well each rule is known."""
        return Memory(self.choices, self.today)

    @property
    def has_practised(self) -> bool:
        return any(isinstance(each, Answer) for each in self.choices)

    @property
    def is_learner(self) -> bool:
        """Whether the player has yet to finish a match with choices and no mistake."""
        return not any(each.counts.choices and not each.counts.mistakes for each in self.finished)

    @property
    def stars(self) -> int:
        return sum(each.has_star for each in self.finished)

    @property
    def results(self) -> list[Outcome | None]:
        """Those of the ordinary matches. A daily one says nothing of luck, as it was chosen."""
        return [each.counts.outcome for each in self.finished if not today.day_of(each.seed)]

    @cached_property
    def days(self) -> dict[date, bool]:
        """Each day whose match was played then, and whether it earned a star."""
        earned = ((each.day_earned, each.has_star) for each in reversed(self.matches))
        return {day: has_star for day, has_star in earned if day}

    @property
    def calendar(self) -> Calendar:
        """The streak is the days in a row up to today, or else up to yesterday."""
        shown = tuple(self.today - timedelta(back) for back in reversed(range(_DAYS_SHOWN)))
        last_days = (day for day in self.days if day + timedelta(1) not in self.days)
        return Calendar(
            days=shown,
            played=frozenset(day for day in shown if day in self.days),
            starred=frozenset(day for day in shown if self.days.get(day)),
            streak=self._streak_up_to(shown[-1]) or self._streak_up_to(shown[-2]),
            best_streak=max(map(self._streak_up_to, last_days), default=0),
        )

    def mistake_rates(self, most: int) -> list[tuple[Summary, float]]:
        """Mistakes in 100 choices after each match, thinned to `most` matches. The last is now."""
        graded = [each for each in self._counted if each.counts.own_choices]
        points = min(most, len(graded))
        ends = (len(graded) - (len(graded) - 1) * n // max(points - 1, 1) for n in range(points))
        return [(graded[end - 1], _rate(reversed(graded[:end]))) for end in ends][::-1]

    def _streak_up_to(self, last: date) -> int:
        return next(back for back in count() if last - timedelta(back) not in self.days)


def _rate(latest_first: Iterable[Summary]) -> float:
    choices = mistakes = 0
    for each in latest_first:
        choices, mistakes = choices + each.counts.own_choices, mistakes + each.counts.mistakes
        if choices >= _RATE_RESTS_ON:
            break
    return 100 * mistakes / choices
