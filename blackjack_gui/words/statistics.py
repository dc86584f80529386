"""What Statistics says."""

from collections.abc import Sequence
from typing import NamedTuple

from ..coach import Habit, Progress, Summary
from ..language import _, date_with_year, day_and_month, ngettext, number
from ..model import Outcome
from . import play, reasons
from .past_matches import day_begun

Rates = Sequence[tuple[Summary, float]]  # the points of the graph, from `Progress.mistake_rates`


class Panel(NamedTuple):
    """A heading, the main figure, and a line that tells more."""

    heading: str
    figure: str
    line: str


def headline(progress: Progress) -> str:
    """It tells what happened, in the past tense, as those mistakes may since have been mended."""
    counts = [each.counts for each in progress.matches if not each.is_replay]
    choices = sum(each.own_choices for each in counts)
    if not choices:
        return ""
    if choices <= 100:  # too few for "in 100 choices" to be true
        text = ngettext(
            "{mistakes} in your first choice of a match.",
            "{mistakes} in your first {count} choices in matches.",
            choices,
        )
        mistakes = play.mistakes(sum(each.mistakes for each in counts))
        return text.format(mistakes=mistakes, count=number(choices))
    ((_latest, rate),) = progress.mistake_rates(1)
    if not rate:
        return _("In your latest matches you made no mistakes.")
    return ngettext(
        "In your latest matches you made {count} mistake in 100 choices.",
        "In your latest matches you made {count} mistakes in 100 choices.",
        count := max(1, round(rate)),
    ).format(count=count)


def no_choices() -> str:
    return _("Hit or stand without a hint, and each choice gets a tick or a cross here.")


def dates(rates: Rates) -> dict[int, str]:
    """The labels of the graph's first and last points. One day is named only once."""
    first, last = day_begun(rates[0][0]), day_begun(rates[-1][0])
    if not (first and last):
        return {}
    if first == last:
        return {len(rates) // 2: day_and_month(last)}
    written = day_and_month if first.year == last.year else date_with_year
    return {0: written(first), len(rates) - 1: written(last)}


def trend(rates: Rates) -> str:
    """The graph, for the ear."""
    if len(rates) < 2:
        return ""
    text = _("Mistakes in 100 choices: {first} at first, and {last} now.")
    return text.format(first=round(rates[0][1]), last=round(rates[-1][1]))


def habit(each: Habit) -> tuple[str, str]:
    """The advice, and then its reason, with how often it was missed."""
    times = ngettext(
        "Missed once, in a match or a drill.",
        "Missed {count} times, in matches or drills.",
        each.times,
    )
    missed = times.format(count=number(each.times))
    return reasons.advice(each.part), play.sentences(reasons.why(each.cells[0]), missed)


def no_habit(progress: Progress) -> str:
    has_erred = any(each.counts.mistakes for each in progress.matches if not each.is_replay)
    if has_erred or not all(each.is_right for each in progress.choices):
        return _("You have since put your mistakes right. A drill keeps the five rules fresh.")
    return _("Nothing so far. If you break one of the five rules, you can practise it here.")


def wins(progress: Progress) -> int:
    return progress.results.count(Outcome.WIN)


def matches(progress: Progress) -> Panel:
    played, won = len(progress.results), wins(progress)
    figure = _("{won} won, {lost} lost").format(won=number(won), lost=number(played - won))
    line = _("Even perfect play loses most of these.")
    return Panel(_("Ordinary matches"), figure if played else _("None finished yet"), line)


def flawless(progress: Progress) -> Panel:
    figure = number(progress.stars) if progress.stars else _("None yet")
    line = _("No mistakes and no hints earn a star, even if you lose.")
    return Panel(_("Flawless matches"), figure, line)
