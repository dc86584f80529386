"""The one summary of a match, which the table and Statistics both read."""

from datetime import date
from typing import NamedTuple

from ..model import ALL_POINTS, Outcome
from .today import day_of


class Counts(NamedTuple):
    """What the finished hands of a match add up to.

    >>> lost = Counts(hands=9, points=0, choices=11, mistakes=0, hints=0)
    >>> lost.outcome, lost.is_flawless
    (<Outcome.LOSE: 'lose'>, True)
    """

    hands: int
    points: int  # the player's, after them
    choices: int
    mistakes: int
    hints: int  # the choices that were made with the coach's advice showing

    @property
    def outcome(self) -> Outcome | None:
        return {0: Outcome.LOSE, ALL_POINTS: Outcome.WIN}.get(self.points)

    @property
    def is_flawless(self) -> bool:
        """Finished, won or lost, with at least one choice, no mistake and no hint."""
        return bool(self.outcome and self.choices) and self.mistakes == self.hints == 0

    @property
    def own_choices(self) -> int:
        """Following a hint shows no skill, but a mistake is the player's own even with one."""
        return max(self.choices - self.hints, self.mistakes)


class Summary(NamedTuple):
    """A match in the history, finished or not."""

    seed: int
    counts: Counts
    id: int = 0
    is_replay: bool = False
    started: str = ""  # as 2030-12-31 23:59:59, by the clock where the player is now
    begun_on: str = ""  # as 2030-12-31, by the calendar where the player then was

    @property
    def has_star(self) -> bool:
        """A replay earns none, as the player may know its cards."""
        return self.counts.is_flawless and not self.is_replay

    @property
    def day_earned(self) -> date | None:
        """Its day, if it is a daily match that was begun on that day and has been finished."""
        is_of_its_day = self.begun_on.replace("-", "") == f"20{self.seed // 1000:06}"
        return day_of(self.seed) if is_of_its_day and self.counts.outcome else None
