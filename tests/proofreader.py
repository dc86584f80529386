"""Checks each sentence of the table, Review and Statistics against the two rulebooks.

The window's referees read the screen, and so can meet only some cases. This reads the words before
they are drawn, which is quick enough for the rare ones.
"""

import re

from blackjack_gui.controller.steps import Offer
from blackjack_gui.view.audio import narration
from blackjack_gui.words import history, results

from . import coach_rulebook, rulebook
from .coach_rulebook import Choice, against
from .referee import moment_of

_AFTER_A_REASON = (
    "",
    "This move wins a little less often, but it also loses less often.",
    "This move loses more often, but it also wins more often.",
    "You got away with it this time.",
    "A right move can still lose.",
    "This hand will come again.",
)
_IN_THE_LONG_RUN = "The right move does better in the long run."


def only_if(words, facts):
    """Each of these may be said only if its fact is so."""
    assert [claim for claim, is_so in facts.items() if re.search(claim, words) and not is_so] == []


def exactly_if(words, facts):
    """Each of these must be said if its fact is so, and must not be said otherwise."""
    said = [claim for claim in facts if re.search(claim, words)]
    assert said == [claim for claim, is_so in facts.items() if is_so], words


def at_the_table(table, last_choice):
    """In a match or a drill. What is read aloud has every sentence that the table shows."""
    aloud, moment, remark = " ".join(narration.whole_table(table)), moment_of(table), table.remark
    assert rulebook.untruth(aloud, moment) is None, aloud
    if remark and remark.odds:
        choice = Choice.on(table, "")
        assert remark.verdict == choice.hint
        _of_the_reason(" ".join(remark.reasons), choice)
    elif remark:
        assert (remark.verdict, remark.is_right) == (
            last_choice.verdict,
            not last_choice.is_mistake,
        )
        _of_the_reason(" ".join(remark.reasons), last_choice)
        exactly_if(aloud, {"got away with it": last_choice.is_mistake and moment.gain == 1})
        only_if(aloud, {"A right move can": not last_choice.is_mistake and moment.gain == -1})


def of_a_question(steps, number):
    """A drill deals as a match does: in turn, and with the dealer's second card face down."""
    table = steps[-1].table
    yours, dealers = table.player, (table.dealer[0], None)
    counts = (0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (len(yours), 2)
    due = dict.fromkeys((yours[:mine], dealers[:theirs]) for mine, theirs in counts)
    assert list(dict.fromkeys((each.player, each.dealer) for _action, each in steps)) == list(due)
    assert len({*yours, *dealers}) == len(yours) + 2
    assert (table.hand, Choice.on(table, "").is_close_call) == (number, False)


def after_a_drill(table, answers, is_today_waiting):
    """Each answer comes with what the coach said of it."""
    marks = [not answer.is_mistake for answer, _remark in answers]
    assert list(table.quiz.marks) == marks
    assert (Offer.TODAY in table.ending.offers) == is_today_waiting
    for place, (answer, remark) in enumerate(answers, 1):
        later = [each.in_words for each, _remark in answers[place:]]
        only_if(remark, {"will come again": answer.is_mistake and answer.in_words in later})
    aloud, shown = " ".join(narration.whole_table(table)), Choice.on(table, "")
    missed = [answer.position for answer, _remark in answers if answer.is_mistake]
    has_habit = bool(table.ending.to_practise)
    assert (Offer.PRACTISE in table.ending.offers) == has_habit
    facts = {
        f"no mistake: {sum(marks)} of {len(marks)}": True,
        "Not one mistake": not missed,
        "put your mistakes right": missed and not has_habit,
        "was better|was before this drill": has_habit,
    }
    exactly_if(aloud, facts)
    if "was better" in aloud:
        assert shown.position in missed
        assert re.match(f"{shown.rule}\\w+ {shown.in_words}", table.headline)


def _of_the_reason(words, choice):
    """It comes first. Only one short remark may follow it."""
    reason = _reason(choice)
    assert words.startswith(reason)
    assert words.removeprefix(reason).strip() in _AFTER_A_REASON
    only_if(words, {"This move (wins|loses)": not choice.is_close_call})


def _reason(choice):
    figure, hits = rulebook.total(choice.yours), choice.rule == "Hit"
    dealer = f"A dealer who shows {against(choice.up).removeprefix('against ')}"
    if choice.is_close_call:
        rule = f"{choice.rule.lower()} {choice.in_words}"
        return f"The rule is to {rule}, but with these cards it is a close call."
    if rulebook.is_soft(choice.yours):
        if figure <= 17:
            return "No card can bust you, as your ace can drop to 1."
        if hits:
            return f"{dealer} usually beats 18, and no card can bust you."
        return "Another card is more likely to lower your total than to raise it."
    if not 12 <= figure <= 16:
        return "No card can bust you." if hits else "Most cards would bust you."
    if choice.up not in range(2, 7):
        return f"{dealer} usually reaches 17 or more."
    if hits:
        return "Most cards cannot bust 12, and the dealer busts less often than with a 4 to 6."
    return f"{dealer} often busts."


def of_the_match(table, match, choices, listed, today):
    """What the table says of the kind of match, of its star, and of the daily match."""
    aloud, ending = " ".join(narration.whole_table(table)), table.ending
    earned = coach_rulebook.days_earned(listed)
    assert table.seed == match.seed
    assert bool(ending) == match.is_finished
    only_if(aloud, {"Today’s match is waiting": today not in earned and match.of_day != today})
    if not ending:
        return exactly_if(aloud, match.reminders(table.hand, choices))
    assert list(ending.marks) == match.marks
    assert (Offer.TODAY in ending.offers) == (today not in earned)
    assert (ending.has_won, ending.has_star) == (match.points == 10, match.has_star)
    assert ending.title == rulebook.ENDINGS[match.points]
    streaks = "Streak: {}.*Best: {}".format(*coach_rulebook.streaks(listed, today))
    exactly_if(aloud, {**match.comments, "you earn a star": match.has_star, streaks: match.of_day})
    has_habit = match.mistakes and not match.is_replay
    return only_if(aloud, {"To practise|put your mistakes right": has_habit})


def in_review(review, match):
    assert [hand.points for hand in review.hands] == match.scores[1:]
    costly = []
    for number, (hand, choices) in enumerate(zip(review.hands, match.hands, strict=True), 1):
        for place, (made, choice) in enumerate(zip(hand.decisions, choices, strict=True), 1):
            verdict, why = results.of_decision(made)
            assert verdict == choice.verdict + " You had a hint." * ((number, place) in match.hints)
            _of_the_reason(why, choice)
        gains = match.scores[number] - match.scores[number - 1], match.gain_by_the_rules(number)
        costly += [number] * (gains[0] < gains[1])
        has_mistake = any(each.is_mistake for each in choices)
        assert results.luck(hand) == _cost_of_a_mistake(*gains) * has_mistake
    is_replay = match.is_replay and match.is_finished and not (match.mistakes or match.hints)
    your_play = "No mistakes, but a replay earns no star" if is_replay else match.your_play
    assert results.your_play(review, match.has_star) == your_play
    assert results.the_cards(review) == _of_the_cards(match, costly)


def _cost_of_a_mistake(gain, by_the_rules):
    if gain > by_the_rules:
        return f"You were lucky this time. {_IN_THE_LONG_RUN}"
    if gain == by_the_rules:
        return f"It made no difference this time. {_IN_THE_LONG_RUN}"
    if by_the_rules == 1:
        return "This cost you the hand: the five rules would have won it."
    return "This cost you a point: the five rules would have tied."


def _of_the_cards(match, costly_hands):
    has_won = match.points == 10
    if match.of_day:
        chosen = "These cards were chosen so that the five rules win in the end."
        if match.is_finished and not (has_won or match.mistakes):
            return f"{chosen} A close call in hand {costly_hands[0]} went against you."
        return chosen
    if not match.is_finished:
        return "Finish the match to learn whether the cards were kind."
    if coach_rulebook.best_play_wins(match.seed):
        if has_won:
            return "The cards were kind: with them, the coach would have won too."
        if match.mistakes:
            return "The cards were kind: with them, the coach would have won."
        return "A close call went against you. With the same cards, the coach would have won."
    if has_won:
        return "This win was luck: with the same cards, the coach would have lost."
    if match.mistakes:
        return "The coach would have lost with these cards too, but mistakes cost matches."
    return "The cards were unkind: with them, even the coach would have lost."


def in_the_history(progress, listed, today):
    """Statistics and Past matches."""
    assert [tuple(history.cells(each)[1:]) for each in progress.matches] == [
        each.row for each in listed
    ]
    earned = coach_rulebook.days_earned(listed)
    assert progress.days == earned
    lately = [has_star for day, has_star in earned.items() if 0 <= (today - day).days < 14]
    are_few = sum(each.own_choices for each in listed) < 100
    assert [each.points > 0 for each in progress.results] == coach_rulebook.wins(listed)
    mistakes = sum(each.mistakes for each in listed if not each.is_replay)
    rates = coach_rulebook.mistake_rates(listed)
    first, now = (rates[0], rates[-1]) if rates else (0, 0)
    aloud = history.for_the_ear(progress, progress.mistake_rates(40), progress.memory.habits())
    words = " ".join([history.headline(progress), *aloud])
    facts = {
        "Streak: {} Best: {} ".format(*coach_rulebook.streaks(listed, today)): True,
        "you made no mistakes": rates and not now,
        rf"made {mistakes} mistakes? in your": now and are_few,
        rf"made {max(1, round(now))} mistakes? in 100": now and not are_few,
        f"you played {len(lately)}, and earned a star on {sum(lately)}": True,
        f"{first:.0f} at first, and {now:.0f} now": len(rates) > 1,
    }
    exactly_if(words, facts)
    results, stars = coach_rulebook.totals(listed)
    assert re.findall(r"Ordinary matches: \d+ won, \d+ lost", words) == results
    assert re.findall(r"\d+ flawless match\w*", words) == stars
    only_if(words, {"Nothing so far": not mistakes, "No flawless match": not stars})
