"""Compares Review, Past matches and Statistics with the coach's rulebook, and raises `Foul`."""

import re

from .. import coach_rulebook
from ..referee import insist
from ..rulebook import Foul
from .coach_sight import CROSS, DOT, STAR, TICK, Look
from .coach_verdicts import VERDICT, as_marks, in_the_calendar, read_aloud

_HANDS_REVIEWED, _MATCHES_LISTED, _MOST_DOTS = 12, 10, 40
_YOUR_PLAY = r"Flawless play|(No|\d+) mistakes?\b.*"
# These are spoken and not shown. Those that say anything of the play are checked elsewhere.
_FOR_THE_EAR = r"Tab goes .*|The arrow keys .*|(You|Dealer|Total|Started): .*|Of the last .*"


def in_review(guest, match):
    """It is open, and is closed afterwards."""
    look = Look(guest)
    _listen(guest, look, [match.result] * match.is_finished)
    if not match.is_replay:
        insist(look.matching(_YOUR_PLAY), [match.your_play])
    insist(look.marks(STAR), [STAR] * match.has_star)
    told = re.findall("were chosen|kind|luck:|the coach would", look.text)
    if (told == ["were chosen"]) != bool(match.of_day):
        raise Foul("was said in Review to be luck though its cards were chosen, or the reverse.")
    dots = [DOT, *(DOT if is_clean else CROSS for is_clean in match.marks)]
    insist(f"{look.graph(match.scores)} on Review’s graph", f"{dots} on Review’s graph")
    wrong = [number for number, is_clean in enumerate(match.marks, 1) if not is_clean]
    insist(look.matching(r"Hand \d+"), [f"Hand {min(wrong, default=1)}"])
    for number in wrong[1:3]:
        guest.click("Next mistake")
        insist(Look(guest).matching(r"Hand \d+"), [f"Hand {number}"])
    guest.press(*["Left"] * max(wrong[:3], default=1))
    for number, choices in enumerate(match.hands[:_HANDS_REVIEWED], 1):
        _of_a_hand(guest, choices, [choice for hand, choice in match.hints if hand == number])
        guest.press("Right")
    guest.press("Escape")


def _of_a_hand(guest, choices, hinted):
    look, aloud = Look(guest), guest.voice.said[-1]
    right = [each.verdict + " You had a hint." * (n in hinted) for n, each in enumerate(choices, 1)]
    insist(f"{look.matching(f'({VERDICT}).*')} in Review", f"{right} in Review")
    heard = [found[0] for found in re.finditer(f"({VERDICT})( You had a hint.)?", aloud)]
    insist(f"{heard} aloud in Review", f"{right} aloud in Review")
    marks = look.marks(TICK, CROSS, below=look.box_of(r"Hand \d+"))
    insist(marks, as_marks(not choice.is_mistake for choice in choices))
    is_blamed = look.matching("(You were lucky|It made no difference|This cost you) .*")
    if bool(is_blamed) != (CROSS in marks):
        raise Foul("was wrong in Review about whether a hand had a mistake.")


def in_past_matches(guest, history):
    """The latest comes first. Enter opens it in Review."""
    guest.open_page("Past matches")
    look, listed = Look(guest), history[::-1][:_MATCHES_LISTED]
    rows = [each.row for each in listed]
    cells = look.matching(rf"(Won|Lost|Unfinished).*|[\d ]+|{_YOUR_PLAY}")
    insist(f"{cells} in Past matches", f"{[cell for row in rows for cell in row]} in Past matches")
    insist(look.marks(STAR), [STAR for each in listed if each.has_star])
    headings = "Result", "Hands", "Your play", "Match no."
    _listen(guest, look, list(map("{}: {}".format, headings, rows[0])))


def in_statistics(guest, history, today):
    guest.open_page("Statistics")
    look, rates = Look(guest), coach_rulebook.mistake_rates(history)
    trend = []
    if len(rates) > 1:
        trend = [f"Mistakes per 100 choices: {rates[0]:.0f} at first, and {rates[-1]:.0f} now"]
    aloud = _listen(guest, look, trend)
    results, stars = coach_rulebook.totals(history)
    insist(look.matching("Ordinary matches.*"), results)
    insist(look.matching(r"\d+ flawless.*"), stars)
    in_the_calendar(look, aloud, history, today)
    for told in re.findall(r"made (\d+) mistakes? in 100", look.text):
        insist(f"{told} mistakes in 100", f"{max(1, round(rates[-1]))} mistakes in 100")
    if trend and any(rates) and len(rates) <= _MOST_DOTS:
        insist(f"{look.graph(rates)} on the graph", f"{[DOT] * len(rates)} on the graph")
    guest.press("Escape")


def of_the_first_choices(guest, history):
    """Statistics and the chart must take a mistake for what the table does."""
    counted = [each for each in history if not each.is_replay]
    mistakes = sum(each.mistakes for each in counted)
    guest.open_page("Statistics")
    look = Look(guest)
    is_marked = look.marks(CROSS) or not look.matching("Nothing so far.*")
    told = re.findall(r"made (no|\d+) mistake", look.text)
    insist(f"{told} mistakes in Statistics", f"{[str(mistakes or 'no')]} mistakes in Statistics")
    guest.press("Escape")
    if not mistakes:
        guest.open_page("Five rules for winning")
        guest.click("The chart")
        if is_marked or Look(guest).matching("!"):
            raise Foul("had no mistake, but Statistics or the chart marked one.")
        guest.press("Escape", "Escape")


def _listen(guest, look, due):
    """The voice may say what the page shows, and must say what is `due`. Returns what it said."""
    aloud = read_aloud(guest)
    shown = {each for text in look.matching(".*") for each in _sentences(text)}
    more = [each for each in _sentences(aloud) if each not in shown]
    insist(
        f"{[each for each in more if not re.fullmatch(_FOR_THE_EAR, each)]} aloud", f"{due} aloud"
    )
    return aloud


def _sentences(text):
    return re.split(r"\. ", " ".join(text.split()).removesuffix("."))
