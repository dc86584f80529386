import re

import pytest

from blackjack_gui.coach import CELLS, Cell, Habit, Rule, advise, cell_advice, rule_for, rule_move
from blackjack_gui.controller import reasons
from blackjack_gui.language import percentages
from blackjack_gui.model import Card, Hand, Move

from .coach.positions import every_position
from .helpers import hand


def check(lines, cell, advice):
    """The rule leads, and the figures are the table's and favour the advice as they are printed."""
    rule, figures = lines
    assert rule.startswith(reasons.rule_sentence(cell))
    assert max(map(len, lines)) <= 95
    is_overturned = advice.best is not rule_move(cell)
    assert (f"But {advice.best.name.lower()} with these exact cards" in rule) == is_overturned
    assert ("near tie" in rule) == (advice.is_near_tie and not is_overturned)

    verb, *printed = re.fullmatch(r"Hitting (\w+) (\d+)% .* standing \1 (\d+)%\.", figures).groups()
    hit, stand = map(int, printed)
    column = {"wins": 0, "loses": 2}[verb]
    assert (hit, stand) == (percentages(advice.hit)[column], percentages(advice.stand)[column])
    lead = hit - stand if (verb == "wins") == advice.should_hit else stand - hit
    assert lead > 0 or (lead == 0 and advice.is_near_tie), lines


def test_no_reason_points_away_from_its_advice():
    assert len(every_position()) == 5025
    for each in every_position().values():
        check(reasons.reason(Hand(each.cards), each.up, each.advice), each.cell, each.advice)
    for cell in CELLS:
        check(reasons.cell_reason(cell), cell, cell_advice(cell))


def cells(totals, is_soft, ups=range(1, 11)):
    return {Cell(total, is_soft, up) for total in totals for up in ups}


def test_a_rules_sentence_is_said_only_where_it_is_true():
    meanings = {
        "Always hit 11 or less.": cells(range(12), False),
        "Always stand on hard 17 or more.": cells(range(17, 21), False),
        "Against a 7 or higher, hit until 17.": cells(range(17), False, (7, 8, 9, 10, 1)),
        "Against a 2 or 3, hit hard 12.": cells([12], False, (2, 3)),
        "Against a 2 or 3, stand from hard 13.": cells(range(13, 21), False, (2, 3)),
        "Against a 4, 5 or 6, stand from hard 12.": cells(range(12, 21), False, (4, 5, 6)),
        "Always hit soft 17 or less.": cells(range(18), True),
        "Against a 9 or 10, hit soft 18.": cells([18], True, (9, 10)),
        "Stand on soft 18, but not against a 9 or 10.": cells([18], True, range(1, 9)),
        "Always stand on soft 19 or more.": cells((19, 20), True),
    }
    for cell in CELLS:
        sentence = reasons.rule_sentence(cell)
        assert cell in meanings[sentence]
        assert rule_move(cell).name in sentence.upper()


def test_a_reason_says_when_the_exact_cards_overturn_the_rule():
    held, up = hand("4S 5D 7C"), Card.parse("KH")
    assert reasons.reason(held, up, advise(held, up)) == (
        "Against a 7 or higher, hit until 17. "
        "But stand with these exact cards; little is at stake.",
        "Hitting wins 18% of the time, and standing wins 23%.",
    )


@pytest.mark.parametrize(
    ("cell", "title", "holding"),
    [
        (Cell(14, False, 7), "Hard 14 against a 7", "14 against a 7"),
        (Cell(18, True, 1), "Soft 18 against an ace", "soft 18 against an ace"),
        (Cell(9, False, 8), "Hard 9 against an 8", "9 against an 8"),
        (Cell(13, True, 10), "Soft 13 against a 10", "soft 13 against a 10"),
    ],
)
def test_a_cell_is_put_into_words(cell, title, holding):
    assert reasons.position(cell) == title
    assert reasons.question(cell) == f"You have {holding}. Hit or stand?"


def test_every_rule_and_every_way_to_break_one_has_words_of_its_own():
    assert len({*map(reasons.rule_name, Rule), *map(reasons.rule_summary, Rule)}) == 10
    breaks = {(rule_for(cell), move) for cell in CELLS for move in Move if move != rule_move(cell)}
    names = {reasons.habit_name(Habit(*each, (), 1, None)): each[1] for each in breaks}
    assert len(names) == 7
    assert all(name.upper().startswith(move.name) for name, move in names.items())
