"""What Statistics says."""

from collections.abc import Sequence
from typing import NamedTuple

from ..coach import Habit, Progress
from ..language import _, ngettext, number
from ..model import Outcome
from . import ending, play, reasons


class Panel(NamedTuple):
    """A title, the main fact, and a line that tells more."""

    title: str
    lead: str
    line: str


def headline(rates: Sequence[float]) -> str:
    """`rates` are the points of the graph."""
    if not rates:
        return _("Make a choice without a hint, to see how well you play")
    if not rates[-1]:
        return _("Lately you make no mistakes")
    count = max(1, round(rates[-1]))
    return ngettext(
        "Lately you make {count} mistake in 100 choices",
        "Lately you make {count} mistakes in 100 choices",
        count,
    ).format(count=count)


def habit(each: Habit) -> tuple[str, str]:
    """Its name, and how often it has happened, with the reason against it."""
    times = ngettext("{count} time lately.", "{count} times lately.", each.times)
    lately = times.format(count=number(each.times))
    return reasons.advice(each.part), play.sentences(lately, reasons.why(each.cells[0]))


def matches(progress: Progress) -> Panel:
    played, won = len(progress.results), progress.results.count(Outcome.WIN)
    lead = _("{won} won, {lost} lost").format(won=number(won), lost=number(played - won))
    line = _("Even perfect play loses most of these.")
    return Panel(_("Ordinary matches"), lead if played else _("None finished yet"), line)


def daily(progress: Progress) -> Panel:
    return Panel(_("Daily matches"), *ending.streaks(progress.calendar))


def flawless(progress: Progress) -> Panel:
    lead = _("{count} in all").format(count=number(progress.stars))
    line = _("Finish a match with no mistakes and no hints. It counts even if you lose.")
    return Panel(_("Flawless matches"), lead if progress.stars else _("None yet"), line)
