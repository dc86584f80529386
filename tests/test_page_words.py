"""What the pages say is checked against the solver, wherever it can show."""

import re
from types import SimpleNamespace

import pytest

from blackjack_gui.coach import (
    CELLS,
    Cell,
    Decision,
    Progress,
    Rule,
    cell_advice,
    review,
)
from blackjack_gui.coach.strategy import rule_for
from blackjack_gui.coach.summary import Counts, Summary
from blackjack_gui.model import Hand, Move, parse_stacks
from blackjack_gui.words import chart, history, reasons
from blackjack_gui.words import results as review_words

from .coach.positions import every_position
from .helpers import LOSE, WIN, finished
from .test_reasons import CLAIMS


def is_true(sentence, position):
    (claim,) = (each for each in CLAIMS if each in sentence)
    return CLAIMS[claim](position)


@pytest.mark.slow
def test_each_sentence_on_the_chart_is_true_of_its_cell():
    by_cell = {}
    for each in every_position().values():
        by_cell.setdefault(each.cell, []).append(each)
    for cell in CELLS:
        _verdict, why, *remarks = chart.of_cell(cell)
        assert all(is_true(why, each) for each in by_cell[cell] if each.is_fair), cell
        average = SimpleNamespace(advice=cell_advice(cell), best=cell_advice(cell).best)
        for remark in remarks:
            if remark.startswith("With some cards"):
                assert not all(each.is_fair for each in by_cell[cell]), cell
            else:
                assert is_true(remark, average), cell


@pytest.mark.slow
def test_each_rules_reason_is_true_wherever_the_rule_decides():
    claims = {
        Rule.LOW: CLAIMS["No card can bust you."],
        Rule.HIGH: CLAIMS["Most cards would bust you."],
        Rule.STRONG_DEALER: CLAIMS["usually reaches 17 or more."],
        Rule.WEAK_DEALER: CLAIMS["often busts."],
        Rule.SOFT: CLAIMS["No card can bust you, as your ace"],
    }
    decided = [each for each in every_position().values() if each.is_fair]
    assert [each for each in decided if not claims[rule_for(each.cell)](each)] == []
    assert "but hit on soft 18 against a 9 or 10" in reasons.rule_summary(Rule.SOFT)


@pytest.mark.slow
def test_each_reason_in_review_is_true_in_every_position():
    for each in every_position().values():
        hand = Hand(each.cards)
        made = Decision(hand, each.up, Move.STAND, each.advice, 5)
        verdict, why = review_words.of_decision(made)
        assert (verdict == "Either move is right.") == (not each.is_fair), each
        if each.is_fair:
            assert is_true(why, each), each
            is_right = each.best is Move.STAND
            assert re.match("Standing .* right" if is_right else "Hitting .* better", verdict), each


def test_the_cards_beside_the_chart_make_the_cell_that_they_stand_for():
    for cell in CELLS:
        cards, up = chart.example(cell)
        assert (Cell.of(Hand(cards), up), len({*cards, up})) == (cell, 3)


@pytest.mark.parametrize(
    ("match", "said"),
    [
        (finished(31, hit_below=15), "This win was luck"),
        (finished(1, parse_stacks(WIN)), "The cards were kind"),
        (finished(1, parse_stacks(LOSE)), "The cards were unkind"),
        (finished(270101006), "These cards were chosen"),
    ],
)
def test_review_says_whether_the_cards_were_kind(match, said):
    assert review_words.the_cards(review(match)).startswith(said)


@pytest.mark.parametrize(
    ("choices", "mistakes", "headline", "to_practise"),
    [
        (11, 0, "In your latest matches you made no mistakes.", "Nothing so far."),
        (11, 1, "So far you have made 1 mistake in your matches.", "You have since put"),
        (200, 18, "In your latest matches you made 9 mistakes in 100", "You have since put"),
    ],
)
def test_with_no_habit_left_statistics_agree_with_their_headline(
    choices, mistakes, headline, to_practise
):
    counts = Counts(hands=9, points=0, choices=choices, mistakes=mistakes, hints=0)
    progress = Progress([Summary(1, counts)])
    assert history.headline(progress).startswith(headline)
    assert history.no_habit(progress).startswith(to_practise)
