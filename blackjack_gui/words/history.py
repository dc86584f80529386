"""What Statistics and Past matches say."""

from collections.abc import Sequence
from datetime import date

from ..coach import Habit, Progress, Rule, Summary
from ..coach.today import day_of
from ..language import _, date_with_year, day_and_month, ngettext, pgettext
from ..model import ALL_POINTS, Outcome
from . import play, reasons, results

Rates = Sequence[tuple[Summary, float]]  # the points of the graph, from `Progress.mistake_rates`


def headline(progress: Progress) -> str:
    """It tells what happened, in the past tense, as those mistakes may since have been mended."""
    counts = [each.counts for each in progress.matches if not each.is_replay]
    choices = sum(each.own_choices for each in counts)
    if not choices:
        return ""
    ((_latest, rate),) = progress.mistake_rates(1)
    if not rate:
        older = _("What is left to practise comes from other hands and drills.")
        clean = _("In your latest matches you made no mistakes.")
        return play.sentences(clean, older if progress.memory.habits() else "")
    if choices < 100:  # too few to speak of "in 100 choices"
        return ngettext(
            "So far you have made {count} mistake in your matches.",
            "So far you have made {count} mistakes in your matches.",
            sum(each.mistakes for each in counts),
        )
    return ngettext(
        "In your latest matches you made {count} mistake in 100 choices.",
        "In your latest matches you made {count} mistakes in 100 choices.",
        max(1, round(rate)),
    )


def no_choices() -> str:
    return _("Hit or stand without a hint, and each choice gets a tick or a cross here.")


def dates(rates: Rates) -> dict[int, str]:
    """The labels of the graph's first and last points. One day is named only once."""
    first, last = _day_begun(rates[0][0]), _day_begun(rates[-1][0])
    if not (first and last):
        return {}
    if first == last:
        return {len(rates) - 1: day_and_month(last)}
    written = day_and_month if first.year == last.year else date_with_year
    return {0: written(first), len(rates) - 1: written(last)}


def habit(each: Habit) -> tuple[str, str]:
    """The advice, and its reason."""
    advice, rule = reasons.advice(each.part), each.part.rule
    is_whole_rule = rule is Rule.WEAK_DEALER and not each.part.is_exception
    return advice, reasons.rule_reason(rule) if is_whole_rule else reasons.why(each.cells[0])


def no_habit(progress: Progress) -> str:
    has_erred = any(each.counts.mistakes for each in progress.matches if not each.is_replay)
    if has_erred or not all(each.is_right for each in progress.choices):
        return _("You have since put your mistakes right. A drill keeps the five rules fresh.")
    return _("Nothing so far. If you break one of the five rules, you can practise it here.")


def matches(progress: Progress) -> tuple[str, str]:
    """The results, and a remark on them."""
    played, won = len(progress.results), progress.results.count(Outcome.WIN)
    score = _("Ordinary matches: {won} won, {lost} lost").format(won=won, lost=played - won)
    remark = _("Daily ones are left out. Even perfect play loses most.")
    return score if played else _("No ordinary match finished yet"), remark


def flawless(progress: Progress) -> tuple[str, str]:
    """How many stars, and how to earn one."""
    stars = ngettext("{count} flawless match", "{count} flawless matches", progress.stars)
    remark = _("No mistakes and no hints earn a star, even if you lose.")
    return stars if progress.stars else _("No flawless match yet"), remark


def for_the_ear(progress: Progress, rates: Rates, habits: Sequence[Habit]) -> list[str]:
    """All that the page shows under its headline."""
    said = [] if progress.choices else [no_choices()]
    if len(rates) > 1:
        trend = _("Mistakes per 100 choices: {first} at first, and {last} now.")
        said.append(trend.format(first=round(rates[0][1]), last=round(rates[-1][1])))
    said.append(_("To practise"))
    said += [line for each in habits for line in habit(each)] or [no_habit(progress)]
    said += _("Daily matches"), *results.calendar_in_words(progress.calendar)
    return [*said, *flawless(progress), *matches(progress)]


def list_note(count: int) -> str:
    listed = ngettext("{count} match.", "{count} matches.", count)
    return play.sentences(listed, _("Choose one to review it or to play it.")) if count else ""


def no_matches() -> str:
    return _("Finish a hand, and its match is listed here, to review or to play again.")


def headings() -> list[str]:
    return [_("Started"), _("Result"), _("Hands"), _("Your play"), _("Match no.")]


def cells(match: Summary) -> list[str]:
    started = date_with_year(day) if (day := _day_begun(match)) else ""
    your_play = play.your_play(match.counts, match.has_star)
    return [started, _result(match), str(match.counts.hands), your_play, play.seed(match.seed)]


def _day_begun(match: Summary) -> date | None:
    return date.fromisoformat(match.started[:10]) if match.started else None


def _result(match: Summary) -> str:
    counts = match.counts
    if counts.outcome is Outcome.WIN:
        result = pgettext("a match", "Won")
    elif counts.outcome:
        result = pgettext("a match", "Lost")
    else:
        result = _("Unfinished at {yours}–{dealers}")
        result = result.format(yours=counts.points, dealers=ALL_POINTS - counts.points)
    if match.is_replay:
        return _("{result} (replay)").format(result=result)
    return _("{result} (daily match)").format(result=result) if day_of(match.seed) else result
