"""What Past matches says."""

from datetime import date

from ..coach import Summary
from ..coach.today import day_of
from ..language import _, date_with_year, ngettext, number, pgettext
from ..model import ALL_POINTS, Outcome
from . import play


def note(count: int) -> str:
    listed = ngettext("{count} match.", "{count} matches.", count).format(count=number(count))
    return play.sentences(listed, _("Choose one to review it or to play it.")) if count else ""


def no_matches() -> str:
    return _("Finish a hand, and its match is listed here, to review or to play again.")


def headings() -> list[str]:
    return [_("Started"), _("Result"), _("Hands"), _("Your play"), _("Match no.")]


def cells(match: Summary) -> list[str]:
    started = date_with_year(day) if (day := day_begun(match)) else ""
    return [started, _result(match), str(match.counts.hands), _play(match), play.seed(match.seed)]


def day_begun(match: Summary) -> date | None:
    return date.fromisoformat(match.started[:10]) if match.started else None


def _result(match: Summary) -> str:
    counts = match.counts
    if counts.outcome is Outcome.WIN:
        result = pgettext("a match", "Won")
    elif counts.outcome:
        result = pgettext("a match", "Lost")
    else:
        result = _("Unfinished at {yours}–{dealers}").format(
            yours=counts.points, dealers=ALL_POINTS - counts.points
        )
    if match.is_replay:
        return _("{result} (replay)").format(result=result)
    return _("{result} (daily match)").format(result=result) if day_of(match.seed) else result


def _play(match: Summary) -> str:
    if match.has_star:
        return _("Flawless play")
    if match.counts.hints and not match.counts.mistakes:
        return _("No mistakes, with hints")
    return play.mistakes(match.counts.mistakes)
