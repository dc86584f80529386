"""Compares what the coach shows and says with the coach's rulebook, and raises `Foul`."""

import re
from datetime import timedelta

from .. import coach_rulebook
from ..coach_rulebook import MOVES, STAR_WARNING
from ..referee import insist, insist_on_hearing
from ..rulebook import Foul
from . import sight
from .coach_sight import CROSS, STAR, TICK, Look

_HINT = r"(Hit|Stand) on [\w ]+ against [\w ]+\.|Either move is right\."
VERDICT = r"\w+ing on [\w ]+ was (right|better)\.|Either move is right\."
_DAYS_SHOWN = 14


def read_aloud(guest):
    guest.press("t")
    return guest.voice.said[-1]


def as_marks(are_right):
    return [TICK if is_right else CROSS for is_right in are_right]


def with_a_hint(guest, choice):
    look = Look(guest)
    insist(look.matching(_HINT), [choice.hint])
    aloud = read_aloud(guest)
    insist([found[0] for found in re.finditer(_HINT, aloud)], [choice.hint])
    of_the_odds(look, aloud, choice.position)
    lit = [] if choice.is_close_call else [choice.rule]
    insist(f"{look.lit_moves()} in gold", f"{lit} in gold")
    insist(f"{look.moves_under_an_arrow()} under an arrow", f"{lit} under an arrow")


def of_the_odds(look, aloud, position, left=0):
    """Each move's name has three figures beside it, under their headings, and a bar below."""
    words = [(box, text) for box, text in look.words if box.left > left]
    heads = {text: box for box, text in words if text in ("win", "tie", "lose")}
    figures = [(box, text) for box, text in words if text.endswith("%")]
    letterings = []
    for move in MOVES:
        row = next(box for box, text in words if text == move and box.top > heads["win"].top)
        seen = {
            min(heads, key=lambda head: abs(heads[head].right - box.right)): text
            for box, text in figures
            if sight.is_level(box, row)
        }
        win, tie, lose = (f"{share:.0%}" for share in coach_rulebook.odds(position, move))
        due = f"{move}: you win {win}, tie {tie} and lose {lose}."
        insist(f"{move}: you win {seen['win']}, tie {seen['tie']} and lose {seen['lose']}.", due)
        insist_on_hearing(aloud, due)
        shares = coach_rulebook.odds(position, move)[::2]
        drawn = look.bar_under(row._replace(right=heads["lose"].right))
        if max(abs(length - share) for length, share in zip(drawn, shares, strict=True)) > 0.03:
            raise Foul(f"had a bar for {move} that did not show its odds.")
        letterings.append(look.lettering(row._replace(right=heads["lose"].right)))
    if letterings[0] != letterings[1]:
        raise Foul("picked out a move among the odds, though no one chance ranks the moves.")


def of_the_match(guest, match, hand):
    """What the table says of the kind of match, and of its star, before a choice in this hand."""
    look, aloud, reminders = Look(guest), read_aloud(guest), match.reminders(hand)
    kinds = r"This is a replay.*?\.|This match’s cards were.*?\.|The daily match of \d+ \w+"
    said = re.findall(f"{kinds}|{STAR_WARNING}", aloud)
    insist(said, [reminder for reminder, is_due in reminders.items() if is_due])
    insist(look.matching("A hint costs.*"), [STAR_WARNING] * reminders[STAR_WARNING])


def with_no_hint(guest, last_choice, must_correct):
    """The coach may speak of the move that was last made in this hand, and of no other."""
    look, aloud = Look(guest), read_aloud(guest)
    if look.matching(r"\d+%") or "%" in aloud or look.lit_moves() or look.moves_under_an_arrow():
        raise Foul("gave advice that was not asked for.")
    said = look.matching(f"{VERDICT}|{_HINT}")
    insist([found[0] for found in re.finditer(f"{VERDICT}|{_HINT}", aloud)], said)
    if said or (must_correct and last_choice and last_choice.is_mistake):
        insist(said, [last_choice.verdict] if last_choice else [])
        insist(look.marks(TICK, CROSS), as_marks([not last_choice.is_mistake]))


def at_the_ending(guest, match, history, today):
    look, aloud = Look(guest), read_aloud(guest)
    insist(look.matching("Flawless play"), ["Flawless play"] * match.has_star)
    insist(re.findall("you earn a star", aloud), ["you earn a star"] * match.has_star)
    insist(look.marks(TICK, CROSS), as_marks(match.marks))
    of_the_marks_aloud(guest, match.marks)
    title = "You win the match" if match.points else "The dealer wins the match"
    insist(re.findall(r"(?:You|The dealer) wins? the match", aloud), [title])
    comments = match.comments
    if not (match.of_day and match.mistakes):  # whose calendar leaves no room for a habit
        has_habit = match.mistakes and not match.is_replay
        comments["To practise|You have since put your mistakes right."] = has_habit
    for comment, is_due in comments.items():
        if bool(look.matching(comment)) != bool(is_due):
            raise Foul(f"was wrong at its end about “{comment}”")
    if not match.of_day:
        return insist(look.matching("Streak.*") + look.marks(STAR)[:1], [STAR] * match.has_star)
    in_the_calendar(look, aloud, history, today)
    guest.click("Copy result")
    streak, _best = coach_rulebook.streaks(history, today)
    right = match.to_share(streak)
    insist(look.matching(r"\w+day .*"), right[:1])
    return insist(guest.copied.splitlines()[1:], right)


def of_the_marks_aloud(guest, marks):
    told = re.findall(r"with no mistake: (\d+ of \d+)", read_aloud(guest))
    insist(told, [f"{sum(marks)} of {len(marks)}"])


def in_the_calendar(look, aloud, history, today):
    streak, best = coach_rulebook.streaks(history, today)
    right = [f"Streak: {streak}", f"Best: {best}"]
    insist(look.matching(r"(Streak|Best): .*"), right)
    insist(re.findall(r"(?:Streak|Best): \d+", aloud), right)
    earned = coach_rulebook.days_earned(history)
    days = [today - timedelta(back) for back in reversed(range(_DAYS_SHOWN))]
    tiles = [STAR if earned.get(day) else f"{day.day}{' played' * (day in earned)}" for day in days]
    insist(look.calendar(), tiles)
    played = sum(day in earned for day in days)
    insist_on_hearing(aloud, f"you played {played}, and earned a star on {tiles.count(STAR)}.")


def pictures_of_the_lessons(guest):
    """The five rules and the chart, seen and heard. Neither may depend on the hand in play."""
    guest.open_page("Five rules for winning")
    rules = sight.pixels(guest.root), guest.voice.said[-1], read_aloud(guest)
    guest.click("The chart")
    chart = sight.pixels(guest.root), guest.voice.said[-1], read_aloud(guest)
    guest.press("Escape", "Escape")
    return rules, chart
