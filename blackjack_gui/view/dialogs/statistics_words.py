"""What Statistics says."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach import Habit, hand_odds, match_chance
from ...controller import reasons, wording
from ...language import _, ngettext, number, percent, percentages
from ...model import STARTING_POINTS, Outcome
from ...storage import Statistics
from ...storage.statistics import FEWEST_HANDS
from ..audio import narration


class Shares(NamedTuple):
    """A bar of won, pushed and lost, with the words for each part that it has."""

    name: str
    shares: Sequence[float]
    labels: list[str]


class Panel(NamedTuple):
    """A title, the main fact, and bars or lines that tell more."""

    title: str
    lead: str
    bars: Sequence[Shares] = ()
    lines: Sequence[str] = ()

    def all_words(self) -> list[str]:
        bars = (narration.named(bar.name, wording.listed(bar.labels)) for bar in self.bars)
        return [self.title, self.lead, *bars, *self.lines]


def perfect() -> float:
    return match_chance(STARTING_POINTS)


def headline(statistics: Statistics) -> str:
    if statistics.strength is None:
        text = _("Too few hands to tell how well you play. Perfect play wins {perfect} of matches.")
        return text.format(perfect=percent(perfect()))
    text = _("Play like yours wins about {yours} of matches; perfect play wins {perfect}.")
    return text.format(yours=percent(statistics.strength), perfect=percent(perfect()))


def basis(statistics: Statistics) -> str:
    if statistics.strength is None:
        text = _("Hands played without the coach: {count} of the {needed} that it takes.")
    else:
        text = _(
            "Judged by your moves, not your luck. Recent hands played without the coach: {count}."
        )
    return text.format(count=number(statistics.strength_hands), needed=FEWEST_HANDS)


def habit(each: Habit, strength: float | None) -> tuple[str, str]:
    times = _("Recent mistakes: {count}.").format(count=number(each.times))
    gain = ""
    if strength is not None and each.strength is not None:
        # Translators: the share of matches that the player would win without those mistakes.
        gain = _("Matches won without them: {change}").format(
            change=wording.change(strength, each.strength)
        )
    return reasons.habit_name(each), wording.sentences(times, gain)


def matches(statistics: Statistics) -> Panel:
    played, won = len(statistics.results), statistics.results.count(Outcome.WIN)
    if not played:
        return Panel(
            _("Matches"), _("None finished yet"), lines=[_("An unfinished match is no loss.")]
        )
    lead = _("{won} won, {lost} lost").format(won=number(won), lost=number(played - won))
    yours, best = (won / played, 0, 1 - won / played), (perfect(), 0, 1 - perfect())
    return Panel(_("Matches"), lead, _compared(yours, best))


def streaks(statistics: Statistics) -> Panel:
    if not statistics.results:
        return Panel(_("Streaks"), _("None yet"), lines=[_("Finish a match to start one.")])
    outcome, length = statistics.streaks[-1]
    if outcome is Outcome.WIN:
        lead = ngettext("{count} win", "{count} wins in a row", length)
    else:
        lead = ngettext("{count} loss", "{count} losses in a row", length)
    lines = [
        _("Longest winning streak: {count}").format(count=statistics.longest_streak(Outcome.WIN)),
        _("Longest losing streak: {count}").format(count=statistics.longest_streak(Outcome.LOSE)),
    ]
    return Panel(_("Streaks"), lead.format(count=length), lines=lines)


def hands(statistics: Statistics) -> Panel:
    played = sum(statistics.hands)
    lead = ngettext("{count} hand played", "{count} hands played", played).format(
        count=number(played)
    )
    return Panel(
        _("Hands"), lead, _compared([each / played for each in statistics.hands], hand_odds())
    )


def _compared(yours: Sequence[float], best: Sequence[float]) -> list[Shares]:
    def bar(name: str, shares: Sequence[float]) -> Shares:
        names = _("win {share}"), _("push {share}"), _("lose {share}")
        parts = zip(names, percentages(shares), best, strict=True)
        labels = [text.format(share=percent(part / 100)) for text, part, can_be in parts if can_be]
        return Shares(name, shares, labels)

    return [bar(_("You"), yours), bar(_("Perfect play"), best)]
