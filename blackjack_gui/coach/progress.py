"""The one account of how a player is getting on. Every screen asks here.

It is worked out afresh from what they played and chose, and is never saved.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ..model import Outcome
from . import today, verdict
from .memory import Memory
from .questions import Answer, Attempt

_RATE_RESTS_ON = 100  # choices, or as many as there are


class Played(NamedTuple):
    """A match, finished or not, boiled down to what progress depends on."""

    seed: int
    outcome: Outcome | None
    choices: int
    mistakes: int
    with_hint: int
    is_replay: bool = False
    begun: str = ""  # the day, as 2030-12-31, by the calendar where the player then was

    @property
    def is_flawless(self) -> bool:
        is_clean = verdict.is_flawless(self.choices, self.mistakes, self.with_hint)
        return self.outcome is not None and is_clean

    @property
    def own_choices(self) -> int:
        """Following a hint shows no skill, but a mistake is the player's own even with one."""
        return max(self.choices - self.with_hint, self.mistakes)


class Progress:
    """`played` is in the order of the matches' latest moves. `choices` reads those, oldest first.

    Replays are left out of all but the streak, as the player may know their cards.
    """

    def __init__(
        self, played: Sequence[Played] = (), choices: Callable[[], list[Answer | Attempt]] = list
    ) -> None:
        self._played, self._read_choices = played, choices
        self._counted = [each for each in played if not each.is_replay]
        self.finished = [each for each in self._counted if each.outcome]
        self.flawless = sum(each.is_flawless for each in self.finished)
        self.today = today.local_date()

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
    def without_mistakes(self) -> list[Played]:
        """The finished matches that had choices and no mistake. A learner has none yet."""
        return [each for each in self.finished if each.choices and not each.mistakes]

    @property
    def has_finished_today(self) -> bool:
        seed = today.todays_seed(self.today)
        return any(each.seed == seed and each.outcome for each in self._played)

    def runs(self) -> tuple[int, int]:
        """The flawless matches since the last mistake, and the most that there have been."""
        run = best = 0
        for each in self._counted:
            run = 0 if each.mistakes else run + each.is_flawless
            best = max(best, run)
        return run, best

    def streak(self) -> int:
        """The days in a row, up to today or yesterday, whose match was begun then and finished."""
        finished = (each for each in self._played if each.outcome)
        days = {each.begun for each in finished if each.begun == str(today.day_of(each.seed))}
        last = self.today if str(self.today) in days else self.today - timedelta(1)
        return next(back for back in count() if str(last - timedelta(back)) not in days)

    def mistake_rates(self, most: int) -> list[float]:
        """Mistakes in 100 choices after each match, thinned to `most` values. The last is now."""
        graded = [each for each in self._counted if each.own_choices]
        points = min(most, len(graded))
        ends = (len(graded) - (len(graded) - 1) * n // max(points - 1, 1) for n in range(points))
        return [_rate(reversed(graded[:end])) for end in ends][::-1]


def _rate(latest_first: Iterable[Played]) -> float:
    choices = mistakes = 0
    for each in latest_first:
        choices, mistakes = choices + each.own_choices, mistakes + each.mistakes
        if choices >= _RATE_RESTS_ON:
            break
    return 100 * mistakes / choices
