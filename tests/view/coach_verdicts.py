"""Compares what the coach shows and says with the coach's rulebook, and raises `Foul`."""

import re
from datetime import timedelta

from .. import coach_rulebook
from ..coach_rulebook import MOVES
from ..referee import insist
from ..rulebook import Foul
from . import sight
from .coach_sight import CROSS, DOT, STAR, TICK, Look

_HINT = r"(Hit|Stand) on [\w ]+ against [\w ]+\.|Either move is right\."
_VERDICT = r"\w+ing on [\w ]+ was (right|better)\.|Either move is right\."
_DAYS_SHOWN, _HANDS_REVIEWED, _MOST_DOTS = 14, 12, 40


def _aloud(guest):
    guest.press("t")
    return guest.voice.said[-1]


def as_marks(are_right):
    return [TICK if is_right else CROSS for is_right in are_right]


def with_a_hint(guest, choice):
    look = Look(guest)
    insist(look.matching(_HINT), [choice.hint])
    of_the_odds(look.words, _aloud(guest), choice.position)
    lit = [] if choice.is_close_call else [choice.rule]
    insist(f"{look.lit_moves()} in gold", f"{lit} in gold")
    insist(f"{look.moves_under_an_arrow()} under an arrow", f"{lit} under an arrow")


def of_the_odds(words, aloud, position):
    """Each move's name has its three figures beside it, under their headings."""
    heads = {text: box for box, text in words if text in ("win", "tie", "lose")}
    figures = [(box, text) for box, text in words if text.endswith("%")]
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
        if due not in aloud:
            raise Foul(f"was read aloud without “{due}”")


def with_no_hint(guest, last_choice, must_correct):
    """The coach may speak of the move that was last made in this hand, and of no other."""
    look, aloud = Look(guest), _aloud(guest)
    if look.matching(r"\d+%") or "%" in aloud or look.lit_moves() or look.moves_under_an_arrow():
        raise Foul("gave advice that was not asked for.")
    said = look.matching(f"{_VERDICT}|{_HINT}")
    insist([found[0] for found in re.finditer(f"{_VERDICT}|{_HINT}", aloud)], said)
    if said or (must_correct and last_choice and last_choice.is_mistake):
        insist(said, [last_choice.verdict] if last_choice else [])
        insist(look.marks(TICK, CROSS), as_marks([not last_choice.is_mistake]))


def at_the_ending(guest, match, history, today):
    look, aloud = Look(guest), _aloud(guest)
    insist(look.matching("Flawless play"), ["Flawless play"] * match.has_star)
    insist(re.findall("you earn a star", aloud), ["you earn a star"] * match.has_star)
    insist(look.marks(TICK, CROSS), as_marks(match.marks))
    of_the_marks_aloud(guest, match.marks)
    if not match.of_day:
        return insist(look.matching("Streak.*") + look.marks(STAR)[:1], [STAR] * match.has_star)
    _calendar(look, aloud, history, today)
    guest.click("Copy result")
    _name, _day, result, *lines = guest.copied.splitlines()
    insist(result, f"{'Won' if match.points else 'Lost'} in {len(match.hands)} hands")
    marks = "".join("○" if is_clean else "×" for is_clean in match.marks)
    insist("".join(line for line in lines if line[0] in "○×"), marks)
    streak, _best = coach_rulebook.streaks(history, today)
    right = ["Flawless!" if match.has_star else _mistakes(match)]
    right += ["Played with hints"] * bool(match.hints) + ["A replay"] * match.is_replay
    right += [f"Streak: {streak}"] * bool(streak)
    return insist([line for line in lines if line[0] not in "○×"], right)


def of_the_marks_aloud(guest, marks):
    told = re.findall(r"with no mistake: (\d+ of \d+)", _aloud(guest))
    insist(told, [f"{sum(marks)} of {len(marks)}"])


def in_review(guest, match):
    """It is open, and is closed afterwards."""
    look = Look(guest)
    told = look.matching(r"Flawless play|(No|\d+) mistakes?\b.*")
    if not match.is_replay:
        insist(told, [_your_play(match)])
    insist(look.marks(STAR), [STAR] * match.has_star)
    dots = [DOT, *(DOT if is_clean else CROSS for is_clean in match.marks)]
    insist(f"{look.graph(match.scores)} on Review’s graph", f"{dots} on Review’s graph")
    first_wrong = match.marks.index(False) + 1 if match.mistakes else 1
    insist(look.matching(r"Hand \d+"), [f"Hand {first_wrong}"])
    guest.press(*["Left"] * first_wrong)
    for choices in match.hands[:_HANDS_REVIEWED]:
        look = Look(guest)
        if unsaid := [each.verdict for each in choices if each.verdict not in guest.voice.said[-1]]:
            raise Foul(f"was read aloud in Review without “{unsaid[0]}”")
        told = [text.removesuffix(" You had a hint.") for text in look.matching(f"({_VERDICT}).*")]
        insist(f"{told} in Review", f"{[choice.verdict for choice in choices]} in Review")
        marks = look.marks(TICK, CROSS, below=look.box_of(r"Hand \d+"))
        insist(marks, as_marks(not choice.is_mistake for choice in choices))
        guest.press("Right")
    guest.press("Escape")


def in_past_matches(guest, history):
    """The latest comes first. Enter opens it in Review."""
    guest.open_page("Past matches")
    look, listed = Look(guest), history[::-1][:10]
    told = look.matching(r"Flawless play|(No|\d+) mistakes?\b.*")
    insist(f"{told} in Past matches", f"{list(map(_your_play, listed))} in Past matches")
    insist(look.marks(STAR), [STAR for each in listed if each.has_star])
    insist(look.matching("(Won|Lost|Unfinished).*"), list(map(_result, listed)))


def in_statistics(guest, history, today):
    guest.open_page("Statistics")
    look, aloud = Look(guest), _aloud(guest)
    counted = [each for each in history if each.is_finished and not (each.of_day or each.is_replay)]
    won, stars = sum(bool(each.points) for each in counted), sum(each.has_star for each in history)
    results = f"Ordinary matches: {won} won, {len(counted) - won} lost"
    insist(look.matching("Ordinary matches.*"), [results] * bool(counted))
    flawless = f"{stars} flawless match{'es' * (stars > 1)}"
    insist(look.matching(r"\d+ flawless.*"), [flawless] * bool(stars))
    _calendar(look, aloud, history, today)
    _rates(look, aloud, history)
    guest.press("Escape")


def of_the_first_choices(guest, history):
    """Statistics and the chart must take a mistake for what the table does."""
    counted = [each for each in history if not each.is_replay]
    mistakes = sum(each.mistakes for each in counted)
    guest.open_page("Statistics")
    look = Look(guest)
    is_marked = look.marks(CROSS) or not look.matching("Nothing so far.*")
    told = re.findall(r"made (no|\d+) mistake", " ".join(look.matching(".*")))
    insist(f"{told} mistakes in Statistics", f"{[str(mistakes or 'no')]} mistakes in Statistics")
    guest.press("Escape")
    if not mistakes:
        guest.open_page("Five rules for winning")
        guest.click("The chart")
        if is_marked or Look(guest).matching("!"):
            raise Foul("had no mistake, but Statistics or the chart marked one.")
        guest.press("Escape", "Escape")


def _rates(look, aloud, history):
    rates = coach_rulebook.mistake_rates(history)
    if len(rates) < 2 or not any(rates):
        return
    due = f"Mistakes per 100 choices: {round(rates[0])} at first, and {round(rates[-1])} now."
    if due not in aloud:
        raise Foul(f"was read aloud without “{due}”")
    for told in re.findall(r"made (\d+) mistakes? in 100", " ".join(look.matching(".*"))):
        insist(f"{told} mistakes in 100", f"{max(1, round(rates[-1]))} mistakes in 100")
    if len(rates) <= _MOST_DOTS:
        insist(f"{look.graph(rates)} on the graph", f"{[DOT] * len(rates)} on the graph")


def _calendar(look, aloud, history, today):
    streak, best = coach_rulebook.streaks(history, today)
    right = [f"Streak: {streak}", f"Best: {best}"]
    insist(look.matching(r"(Streak|Best): .*"), right)
    insist(re.findall(r"(?:Streak|Best): \d+", aloud), right)
    earned = coach_rulebook.days_earned(history)
    days = [today - timedelta(back) for back in reversed(range(_DAYS_SHOWN))]
    tiles = [STAR if earned.get(day) else f"{day.day}{' played' * (day in earned)}" for day in days]
    insist(look.calendar(), tiles)
    played = sum(day in earned for day in days)
    if (due := f"you played {played}, and earned a star on {tiles.count(STAR)}.") not in aloud:
        raise Foul(f"was read aloud without “{due}”")


def _mistakes(match):
    return {0: "No mistakes", 1: "1 mistake"}.get(match.mistakes, f"{match.mistakes} mistakes")


def _result(match):
    score = f"{match.points}–{10 - match.points}"
    result = {10: "Won", 0: "Lost"}.get(match.points, f"Unfinished at {score}")
    return result + (" (replay)" if match.is_replay else " (daily match)" * bool(match.of_day))


def _your_play(match):
    if match.has_star:
        return "Flawless play"
    return _mistakes(match) + ", with hints" * bool(match.hints and not match.mistakes)


def pictures_of_the_lessons(guest):
    """The five rules and the chart, which must not depend on the hand on the table."""
    guest.open_page("Five rules for winning")
    rules = sight.pixels(guest.root)
    guest.click("The chart")
    chart = sight.pixels(guest.root)
    guest.press("Escape", "Escape")
    return rules, chart
