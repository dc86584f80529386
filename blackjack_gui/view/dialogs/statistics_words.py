"""What Statistics says."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach import Habit, match_chance
from ...controller import reasons, wording
from ...language import _, ngettext, number, percent
from ...model import STARTING_POINTS, Outcome
from ...storage import Statistics
from ...storage.statistics import FEWEST_HANDS

_NOTICEABLE = 0.01  # of strength; a smaller change may be chance


class Panel(NamedTuple):
    """A title, the main fact, and a line that tells more."""

    title: str
    lead: str
    line: str


def perfect() -> float:
    return match_chance(STARTING_POINTS)


def headline(statistics: Statistics) -> str:
    if statistics.strength is None:
        return _("It is too soon to tell how well you play")
    text = _("Play like yours wins {yours} of matches. Perfect play wins {perfect}.")
    return text.format(yours=percent(statistics.strength), perfect=percent(perfect()))


def trend(statistics: Statistics, strengths: Sequence[float]) -> str:
    """`strengths` are the points of the graph."""
    if not strengths:
        left = FEWEST_HANDS - statistics.strength_hands
        return ngettext(
            "Play {count} more hand without the coach.",
            "Play {count} more hands without the coach.",
            left,
        ).format(count=left)
    change = strengths[-1] - strengths[(len(strengths) - 1) // 2]
    if perfect() - strengths[-1] < _NOTICEABLE / 2:
        news = _("Nobody could play much better.")
    elif change >= _NOTICEABLE:
        news = _("You are getting better.")
    elif change <= -_NOTICEABLE:
        news = _("You have played better than this.")
    else:
        news = _("Your play is steady.") if len(strengths) > 1 else ""
    return wording.sentences(news, _("This judges your choices, and not your luck."))


def habit(each: Habit, before: float | None) -> tuple[str, str]:
    """Its name, and what mending it would gain. If that is too small to show, the rule's reason."""
    after = each.strength
    if before is None or after is None or percent(before) == percent(after):
        return reasons.habit_name(each), reasons.why(each.cells[0])
    gain = _("Fix this and you would win {after} of matches, not {before}.")
    return reasons.habit_name(each), gain.format(after=percent(after), before=percent(before))


def matches(statistics: Statistics) -> Panel:
    played, won = len(statistics.results), statistics.results.count(Outcome.WIN)
    lead = _("{won} won, {lost} lost").format(won=number(won), lost=number(played - won))
    line = _("Luck decides much of this. Even perfect play loses most matches.")
    if any(match.tally.is_daily for match in statistics.matches):
        line = _("Today’s match is not counted here, since its cards are chosen.")
    return Panel(_("Matches"), lead if played else _("None finished yet"), line)


def flawless(statistics: Statistics) -> Panel:
    count, (current, best) = sum(statistics.flawless), statistics.flawless_runs
    if not count:
        line = _("Finish a match with no mistakes and no hints. It counts even if you lose.")
        return Panel(_("Flawless matches"), _("None yet"), line)
    lead = ngettext("{count} flawless match", "{count} flawless matches", count)
    line = _("In a row now: {current}. Your best run: {best}.")
    return Panel(
        _("Flawless matches"),
        lead.format(count=number(count)),
        line.format(current=number(current), best=number(best)),
    )
