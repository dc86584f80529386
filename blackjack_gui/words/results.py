"""What is said of a match: on the table, aloud, in Review, and in a message to a friend."""

from .. import NAME
from ..coach import Decision, HandReview, Review
from ..coach.progress import Calendar
from ..language import _, long_date, ngettext
from ..model import Outcome
from . import play, reasons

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
        return _("Play like that with no hints to earn the star.")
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
    streak, best = _("Streak: {days}"), _("Best: {days}")
    return streak.format(days=calendar.streak), best.format(days=calendar.best_streak)


def calendar_in_words(calendar: Calendar) -> list[str]:
    text = _("Of the last {days} days, you played {played}, and earned a star on {stars}.")
    days, played, stars = map(len, (calendar.days, calendar.played, calendar.starred))
    return [text.format(days=days, played=played, stars=stars), *streaks(calendar)]


def marks_in_words(marks: tuple[bool, ...]) -> str:
    text = _("Hands played with no mistake: {right} of {count}.")
    return text.format(right=sum(marks), count=len(marks))


def result(review: Review) -> str:
    """Of a finished match."""
    if review.outcome is Outcome.WIN:
        return ngettext("Won in {count} hand", "Won in {count} hands", len(review.hands))
    return ngettext("Lost in {count} hand", "Lost in {count} hands", len(review.hands))


def to_share(review: Review, is_replay: bool, calendar: Calendar) -> str:
    """A daily match's result, in short lines. It names no card, so it spoils nothing."""
    hands, mistakes = len(review.hands), len(review.mistakes)
    marks = "".join("×" if hand.mistakes else "○" for hand in review.hands)
    lines = [
        NAME,
        long_date(review.day) if review.day else "",
        result(review),
        *(marks[start : start + _MARKS_IN_A_LINE] for start in range(0, hands, _MARKS_IN_A_LINE)),
        _("Flawless!") if review.is_flawless and not is_replay else play.mistakes(mistakes),
        _("Played with hints") if review.counts.hints else "",
        _("A replay") if is_replay else "",
        streaks(calendar)[0] if calendar.streak else "",
    ]
    return "\n".join(filter(None, lines))


def your_play(review: Review, has_star: bool) -> str:
    if review.is_flawless and not has_star:
        return _("No mistakes, but a replay earns no star")
    return play.your_play(review.counts, has_star)


def the_cards(review: Review) -> str:
    """Whether they were kind, judged by how the coach fares with the very same decks."""
    has_won = review.outcome is Outcome.WIN
    if review.day:
        chosen = _("These cards were chosen so that the five rules win in the end.")
        return play.sentences(chosen, close_call_that_lost(review))
    if review.outcome is None:
        return _("Finish the match to learn whether the cards were kind.")
    if review.coach_outcome is Outcome.LOSE:
        if has_won:
            return _("This win was luck: with the same cards, the coach would have lost.")
        if review.mistakes:
            return _("The coach would have lost with these cards too, but mistakes cost matches.")
        return _("The cards were unkind: with them, even the coach would have lost.")
    if review.coach_outcome is None:
        return _("With the same cards, the coach would never finish.")
    if has_won:
        return _("The cards were kind: with them, the coach would have won too.")
    if review.mistakes:
        return _("The cards were kind: with them, the coach would have won.")
    return _("A close call went against you. With the same cards, the coach would have won.")


def luck(hand: HandReview) -> str:
    """What the cards made of a mistake, which is a matter apart from the choice."""
    if not hand.mistakes:
        return ""
    if hand.points_lost < 0:
        return _("You were lucky this time. The right move does better in the long run.")
    if not hand.points_lost:
        return _("It made no difference this time. The right move does better in the long run.")
    if hand.outcome_by_rules is Outcome.WIN:
        return _("This cost you the hand: the five rules would have won it.")
    return _("This cost you a point: the five rules would have tied.")


def of_decision(made: Decision) -> tuple[str, str]:
    """What the coach thinks of it, in the words that it uses at the table, and why."""
    if made.is_close_call:
        verdict, why = reasons.hint(made.cell, made.advice)
    else:
        verdict, why = reasons.verdict(made.cell, not made.is_mistake), reasons.why(made.cell)
    return play.sentences(verdict, _("You had a hint.") if made.is_coached else ""), why
