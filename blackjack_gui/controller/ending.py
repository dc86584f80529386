"""What the table says and offers when a match is over."""

from .. import NAME
from ..coach import Progress, Review, today
from ..coach.habits import habits
from ..language import _, ngettext, number, short_date
from ..model import Outcome
from ..words import play, reasons
from .steps import Offer

_MOST_OFFERS = 4
_EARLY_MATCHES = 3  # whose endings offer the five rules


class Ending:
    """Of a finished match. Practice has no `progress`, and so no history and no days."""

    def __init__(
        self,
        review: Review,
        progress: Progress | None = None,
        is_replay: bool = False,
    ) -> None:
        self.review, self._progress, self._is_replay = review, progress, is_replay
        self._day = today.day_of(review.seed) if progress else None

    def summary(self) -> tuple[str, ...]:
        """A heading, then what went right, one habit to break, and any gain."""
        review = self.review
        lines = [self._heading(), play.how_you_played(review)]
        if self._day and review.mistakes:
            lines.append(_mistakes(len(review.mistakes)))
        elif self._day:
            lines[1] = play.your_play(review)
        lines.append(self._lesson())
        if self._progress and self._day and (days := self._progress.streak):
            lines.append(_("Your streak: {days}.").format(days=play.streak(days)))
        if self._is_replay:
            lines.append(_("This was a replay, so it does not count."))
        return tuple(filter(None, lines))

    def offers(self, is_beginner: bool) -> tuple[Offer, ...]:
        progress, is_daily, has_mistake = self._progress, self._day, self.review.mistakes
        is_early = len(progress.finished) <= _EARLY_MATCHES if progress else is_beginner
        wanted = {
            Offer.FIVE_RULES: is_early and has_mistake and not is_daily,
            Offer.TODAY: self._is_today_waiting(),
            Offer.TRY_AGAIN: is_daily and has_mistake,
            Offer.COPY_RESULT: is_daily,
        }
        return tuple(each for each in Offer if wanted.get(each, True))[:_MOST_OFFERS]

    def next_step(self, offers: tuple[Offer, ...]) -> Offer:
        """The first, unless that is the five rules and the player has practised them."""
        is_done = offers[0] is Offer.FIVE_RULES and self._progress and self._progress.has_practised
        return offers[1] if is_done else offers[0]

    def outlook(self) -> tuple[str, ...]:
        """What there is to come back for."""
        if not self._progress:
            return ()
        if self._is_today_waiting():
            about = _("Everyone gets the same cards. Follow the five rules, and you win it.")
            return _("Today’s match is a special one, new every day."), about
        about = _("Finish one every day, won or lost, and your streak grows.")
        return _("There is a new daily match tomorrow."), about

    def to_share(self) -> str:
        """A daily match's result as plain text. It names no card, so it spoils nothing."""
        review, count = self.review, len(self.review.hands)
        if review.outcome is Outcome.WIN:
            result = ngettext("Won in {count} hand.", "Won in {count} hands.", count)
        else:
            result = ngettext("Lost in {count} hand.", "Lost in {count} hands.", count)
        lines = [
            _("{name}, the daily match of {date}").format(name=NAME, date=short_date(self._day)),
            play.sentences(result.format(count=number(count)), _mistakes(len(review.mistakes))),
            "".join("×" if hand.mistakes else "○" for hand in review.hands),
            _("Played with hints.") if review.counts.hints else "",
            _("This was a replay, so it does not count.") if self._is_replay else "",
        ]
        return "\n".join(filter(None, lines))

    def _heading(self) -> str:
        if self._day:
            return _("Match of {date}").format(date=short_date(self._day))
        if self.review.is_flawless:
            return _("A flawless match")
        return _("How you played")

    def _lesson(self) -> str:
        review = self.review
        if review.mistakes:
            worst, *_others = habits((made.cell, made.worth_lost) for made in review.mistakes)
            return _("One habit to break:\n{habit}").format(habit=reasons.habit_name(worst))
        if review.decisions and not review.is_flawless:
            return _("Do that with no hints, and the match is flawless.")
        if review.decisions and review.outcome is Outcome.LOSE:
            return play.close_call_that_lost(review) or _("The cards went the dealer’s way.")
        return ""

    def _is_today_waiting(self) -> bool:
        progress = self._progress
        return bool(
            progress and progress.today != self._day and progress.today not in progress.days
        )


def _mistakes(count: int) -> str:
    some = ngettext("{count} mistake.", "{count} mistakes.", count).format(count=number(count))
    return some if count else _("No mistakes.")
