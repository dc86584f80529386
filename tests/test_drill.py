"""A drill on the table, with no display."""

from contextlib import closing
from random import Random

import pytest

from blackjack_gui.coach import CELLS, Cell, advise
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Action, Phase
from blackjack_gui.model import Hand
from blackjack_gui.storage import Store

from .coach_rulebook import Choice
from .helpers import finished
from .stage import Stage
from .storage.history import exported, store_matches


@pytest.fixture
def stage(tmp_path):
    store_matches(tmp_path, finished(1, hit_below=12))
    with closing(Controller(Store(tmp_path))) as controller:
        yield Stage(controller, seed=7)


def answer(stage, rightly):
    should_hit = advise(stage.table.player, stage.table.dealer[0]).should_hit
    return stage.make("H" if should_hit == rightly else "S")


def test_each_answer_is_judged_at_once_with_its_rule_and_the_end_has_the_score(stage):
    stage.controller.start_drill()
    for number in range(1, 21):
        assert (stage.table.hand, stage.table.headline.endswith("Hit or stand?")) == (number, True)
        judged = answer(stage, rightly=number > 3)
        assert judged.remark.verdict.endswith("was right." if number > 3 else "was better.")
        assert (judged.remark.is_right, judged.advised) == (number > 3, None)
        stage.controller.deal()
    assert (stage.table.ending.title, sum(stage.table.quiz.marks)) == ("End of the drill", 17)


def test_a_question_is_dealt_to_each_side_in_turn_with_the_hole_card_face_down(stage):
    stage.controller.start_drill()
    for _ in range(19):
        answer(stage, rightly=True)
        stage.steps.clear()
        stage.controller.deal()
        dealt = [table for action, table in stage.steps if action is Action.DEAL_CARD]
        sizes = [(len(table.player), len(table.dealer)) for table in dealt]
        assert sizes[:4] == [(1, 0), (1, 1), (2, 1), (2, 2)]
        assert (dealt[-1].player, dealt[-1].dealer[1:]) == (stage.table.player, (None,))
        assert {table.dealer[0] for table in dealt[1:]} == {stage.table.dealer[0]}


def test_a_drill_touches_neither_the_match_nor_the_statistics_nor_the_csv(stage, tmp_path):
    stage.controller.hint()
    before = stage.table, stage.controller.history.progress().matches, exported(tmp_path)
    stage.controller.start_drill()
    for _ in range(5):
        assert not (stage.controller.can_hint or stage.controller.can_review)
        answer(stage, rightly=False)
        stage.controller.deal()
    stage.controller.end_drill()
    assert (stage.table, stage.controller.history.progress().matches, exported(tmp_path)) == before
    with closing(Store(tmp_path)) as store:
        assert [each.is_right for each in store.choices()[-5:]] == [False] * 5


def test_a_drill_can_be_narrowed_to_a_cell(stage):
    cell, asked = Cell(15, False, 9), []
    stage.controller.start_drill([cell])
    while stage.table.phase is Phase.CHOOSING:
        asked.append(Cell.of(Hand(stage.table.player), stage.table.dealer[0]))
        answer(stage, rightly=True)
        stage.controller.deal()
    assert (asked[0], sum(each.total == 15 and not each.is_soft for each in asked) >= 5) == (
        cell,
        True,
    )


@pytest.mark.slow
def test_no_drill_on_chosen_hands_asks_about_a_close_call():
    stage = Stage(Controller(None), seed=7)
    for cell in CELLS:
        stage.controller.start_drill([cell])
        while stage.controller.can_move:
            assert not Choice.on(stage.table, "").is_close_call, cell
            answer(stage, rightly=stage.table.hand > 2)
            stage.controller.deal()


def test_a_drill_ends_on_the_worst_habit_and_offers_to_practise_it(stage):
    stage.controller.start_drill([Cell(18, False, 6)])
    while stage.table.phase is Phase.CHOOSING:
        answer(stage, rightly=Hand(stage.table.player).total != 18)
        stage.controller.deal()
    assert stage.table.ending.to_practise == "Stand on hard 17 or more."
    stage.controller.practise_worst_habit()
    assert Hand(stage.table.player).total == 18


def test_a_hand_that_is_said_to_come_again_does_so_even_when_the_drill_is_nearly_full():
    stage, dice, lengths = Stage(Controller(None), seed=7), Random(1), set()
    for _ in range(100):
        stage.controller.start_drill(is_first=True)
        promised = set()
        while stage.controller.can_move:
            promised.discard(question := stage.table.headline)
            answer(stage, rightly=dice.random() < 0.35)
            if "will come again" in stage.remark:
                promised.add(question)
            stage.controller.deal()
        assert promised == set()
        lengths.add(stage.table.quiz.length)
    assert {19, 20} <= lengths


def test_a_new_match_ends_a_drill(stage):
    stage.controller.start_drill()
    stage.controller.new_match(8)
    assert (stage.table.seed, stage.table.quiz, stage.controller.is_drilling) == (8, None, False)
