"""What is said when a match is over: on the table, aloud, and in a message to a friend."""

from .. import NAME
from ..coach import Review
from ..coach.progress import Calendar
from ..language import _, long_date, ngettext, number
from ..model import Outcome
from . import play

_MARKS_IN_A_LINE = 10  # which fits a phone


def comment(review: Review, is_replay: bool, has_habit: bool) -> str:
    """The one sentence that goes with the marks, where there is no habit to name."""
    if is_replay:
        return _("This was a replay, so it does not count.")
    if review.mistakes:
        return "" if has_habit else _("You have since put your mistakes right.")
    if not review.decisions:
        return _("The cards decided every hand.")
    if not review.is_flawless:
        return _("Do that with no hints, and you earn the star.")
    if review.outcome is Outcome.LOSE:
        return close_call_that_lost(review) or _("The cards went the dealer’s way.")
    return ""


def close_call_that_lost(review: Review) -> str:
    """Why a match that the five rules win was lost with no mistake. Otherwise it is empty."""
    costly = [place for place, hand in enumerate(review.hands, 1) if hand.points_lost > 0]
    if review.day and costly and review.outcome is Outcome.LOSE and not review.mistakes:
        return _("A close call in hand {number} went against you.").format(number=costly[0])
    return ""


def streaks(calendar: Calendar) -> tuple[str, str]:
    return (
        _("Streak: {days}").format(days=number(calendar.streak)),
        _("Best: {days}").format(days=number(calendar.best_streak)),
    )


def calendar_in_words(calendar: Calendar) -> list[str]:
    text = _("Of the last {days} days, you played {played}, and earned a star on {stars}.")
    days, played, stars = map(len, (calendar.days, calendar.played, calendar.starred))
    return [text.format(days=days, played=played, stars=stars), *streaks(calendar)]


def marks_in_words(marks: tuple[bool, ...]) -> str:
    text = _("Hands played with no mistake: {right} of {count}.")
    return text.format(right=number(sum(marks)), count=number(len(marks)))


def to_share(review: Review, is_replay: bool, calendar: Calendar) -> str:
    """A daily match's result, in short lines. It names no card, so it spoils nothing."""
    hands, mistakes = len(review.hands), len(review.mistakes)
    if review.outcome is Outcome.WIN:
        result = ngettext("Won in {count} hand", "Won in {count} hands", hands)
    else:
        result = ngettext("Lost in {count} hand", "Lost in {count} hands", hands)
    marks = "".join("×" if hand.mistakes else "○" for hand in review.hands)
    lines = [
        NAME,
        long_date(review.day) if review.day else play.match_number(review.seed),
        result.format(count=number(hands)),
        *(marks[start : start + _MARKS_IN_A_LINE] for start in range(0, hands, _MARKS_IN_A_LINE)),
        _("Flawless!") if review.is_flawless and not is_replay else play.mistakes(mistakes),
        _("Played with hints") if review.counts.hints else "",
        _("A replay") if is_replay else "",
        streaks(calendar)[0] if calendar.streak else "",
    ]
    return "\n".join(filter(None, lines))
