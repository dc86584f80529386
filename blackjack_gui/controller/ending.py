"""What the table shows and offers when a match or a drill is over."""

from ..coach import Attempt, Habit, Lesson, Progress, Review, today
from ..language import _, long_date
from ..model import Outcome
from ..words import reasons
from ..words import results as words
from .steps import Ending, Offer

_EARLY_MATCHES = 3  # whose endings offer the five rules


def of_match(
    review: Review, progress: Progress | None, is_replay: bool, has_paused: bool
) -> Ending:
    """Practice has no `progress`. `has_paused` is whether a match was left to play this one."""
    has_won = review.outcome is Outcome.WIN
    habit = _worst_habit(review, progress) if review.mistakes and not is_replay else None
    return Ending(
        title=_("You win the match") if has_won else _("The dealer wins the match"),
        offers=_offers(review, progress, has_paused),
        marks=tuple(not hand.mistakes for hand in review.hands),
        has_won=has_won,
        has_star=review.is_flawless and not is_replay,
        comment=words.comment(review, is_replay, has_habit=habit is not None),
        to_practise=reasons.advice(habit.part) if habit and not review.day else "",
        date=long_date(review.day) if review.day else "",
        calendar=progress.calendar if progress and review.day else None,
    )


def of_drill(lesson: Lesson, is_today_waiting: bool) -> Ending:
    is_perfect = lesson.right == lesson.length
    worst = lesson.memory.habits()[:1]
    offers = Offer.PRACTISE if worst else Offer.NEXT_DRILL, Offer.END_DRILL
    return Ending(
        title=_("Not one mistake!") if is_perfect else _("End of the drill"),
        offers=(Offer.TODAY, *offers) if is_today_waiting else offers,
        has_won=is_perfect,
        comment="" if worst or is_perfect else _("You have since put your mistakes right."),
        to_practise=reasons.advice(worst[0].part) if worst else "",
    )


def _worst_habit(review: Review, progress: Progress | None) -> Habit | None:
    """It is the first that Statistics names. Practice has only this match to go by."""
    own = [Attempt(each.cell, False, today.local_date()) for each in review.mistakes]
    return next(iter((progress or Progress(read_choices=lambda: [*own])).memory.habits()), None)


def _offers(review: Review, progress: Progress | None, has_paused: bool) -> tuple[Offer, ...]:
    is_new = not (progress and (len(progress.finished) > _EARLY_MATCHES or progress.has_practised))
    is_waiting = progress and today.seed_of_today() and progress.today not in progress.days
    wanted = {
        Offer.FIVE_RULES: is_new and review.mistakes and not review.day,
        Offer.TODAY: is_waiting,
        Offer.BACK: has_paused and review.day and not is_waiting,
        Offer.COPY_RESULT: review.day,
        Offer.TRY_AGAIN: review.day and review.mistakes,
        Offer.NEW_MATCH: True,
        Offer.REVIEW: True,
    }
    return tuple(offer for offer, is_wanted in wanted.items() if is_wanted)
