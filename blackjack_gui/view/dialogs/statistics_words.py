"""What Statistics says."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach import Habit, match_chance
from ...coach.progress import Progress
from ...controller import reasons, wording
from ...language import _, ngettext, number, percent
from ...model import STARTING_POINTS, Outcome
from ...storage import Statistics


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


def strength(statistics: Statistics) -> str:
    if statistics.strength is None:
        return _("This judges your choices, and not your luck.")
    text = _("Play like yours wins {yours} of matches. Perfect play wins {perfect}.")
    perfect = percent(match_chance(STARTING_POINTS))
    return text.format(yours=percent(statistics.strength), perfect=perfect)


def habit(each: Habit) -> tuple[str, str]:
    """Its name, and how often it has happened, with the reason against it."""
    times = ngettext("{count} time lately.", "{count} times lately.", each.times)
    lately = times.format(count=number(each.times))
    return reasons.habit_name(each), wording.sentences(lately, reasons.why(each.cells[0]))


def matches(statistics: Statistics) -> Panel:
    played, won = len(statistics.results), statistics.results.count(Outcome.WIN)
    lead = _("{won} won, {lost} lost").format(won=number(won), lost=number(played - won))
    line = _("Even perfect play loses most of these.")
    return Panel(_("Ordinary matches"), lead if played else _("None finished yet"), line)


def daily(progress: Progress) -> Panel:
    days = progress.streak()
    line = _("Today’s match is waiting for you.")
    if progress.has_finished_today:
        line = _("There is a new daily match tomorrow.")
    return Panel(_("Daily matches"), wording.streak(days) if days else _("No streak yet"), line)


def flawless(progress: Progress) -> Panel:
    title, (run, best) = _("Flawless matches"), progress.runs()
    if not progress.flawless:
        line = _("Finish a match with no mistakes and no hints. It counts even if you lose.")
        return Panel(title, _("None yet"), line)
    lead = _("{count} in all").format(count=number(progress.flawless))
    line = _("Your best run is {count}.").format(count=number(best))
    return Panel(title, lead, wording.sentences(wording.run(run), line))
