"""Puts the player's choices in matches and in drills into the order in which they were made.

The save has only the day of a drill's answer, which cannot say whether it came before or after that
day's mistakes. So the options keep a *moment* for each of the latest answers: the id of the latest
match at the time, and how many mistakes that match had so far.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date

from ..coach import ANSWERS_REMEMBERED, Answer
from ..coach.memory import Attempt
from ..storage import PastMatch, Statistics

Moment = tuple[int, int]

_MOMENTS_KEPT = 200  # older answers are placed by their day, which is near enough


def now(statistics: Statistics) -> Moment:
    latest = statistics.matches[-1] if statistics.matches else None
    return (latest.id, latest.tally.mistake_count) if latest else (0, 0)


def with_moment(moments: str, moment: Moment) -> str:
    """The option's text, after one more answer."""
    return " ".join([*moments.split(), "{}:{}".format(*moment)][-_MOMENTS_KEPT:])


def choices(
    statistics: Statistics, answers: Sequence[Answer], moments: str
) -> list[Answer | Attempt]:
    """The latest, oldest first. Replays are left out, as the player may know their cards."""
    matches = [match for match in statistics.matches if not match.is_replay]
    timed = [
        *(each for match in matches for each in _at_the_table(match)),
        *_in_drills(answers, moments, matches),
    ]
    timed.sort(key=lambda each: each[0])  # on a tie, sorting leaves the table's choices first
    return [choice for _moment, choice in timed[-ANSWERS_REMEMBERED:]]


def _at_the_table(match: PastMatch) -> Iterator[tuple[Moment, Answer | Attempt]]:
    """The mistakes come last, so that it takes a later match or a drill to mend them."""
    day, mistakes = _day(match), [made for made in match.tally.mistakes if made.is_mistake]
    right = Counter(match.tally.met) - Counter(m.cell for m in mistakes if not m.is_coached)
    for cell in right.elements():
        yield (match.id, 0), Attempt(cell, True, day)
    for count, mistake in enumerate(mistakes, 1):
        yield (match.id, count), Attempt(mistake.cell, False, day)


def _in_drills(
    answers: Sequence[Answer], moments: str, matches: Sequence[PastMatch]
) -> list[tuple[Moment, Answer | Attempt]]:
    known = [(int(match), int(count)) for match, count in re.findall(r"(\d+):(\d+)", moments)]
    ends_of_days = {_day(match): (match.id, match.tally.mistake_count) for match in matches}
    timed: list[tuple[Moment, Answer | Attempt]] = []
    for answer in reversed(answers):
        by_day = (end for day, end in ends_of_days.items() if day <= answer.day)
        moment = known.pop() if known else max(by_day, default=(0, 0))
        timed.append((min(moment, timed[-1][0]) if timed else moment, answer))
    return timed[::-1]


def _day(match: PastMatch) -> date:
    try:
        return date.fromisoformat(match.started[:10])
    except ValueError:  # the save's time was garbled
        return date.min
