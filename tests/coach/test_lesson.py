from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from random import Random

import pytest

from blackjack_gui.coach import (
    CELLS,
    Answer,
    Attempt,
    Cell,
    Lesson,
    PositionError,
    Rule,
    advise,
    rule_for,
    rule_move,
)
from blackjack_gui.coach.memory import Memory
from blackjack_gui.coach.questions import deal_question
from blackjack_gui.coach.strategy import part_of
from blackjack_gui.model import IllegalMoveError, Move

from .positions import chart

TODAY = date(2030, 1, 1)
NEAR_TIE = Cell(16, False, 10)
TIMID = {Cell(total, False, up): 1 for total in (14, 15) for up in (7, 8, 9)}


def right(question):
    return question.best


def wrong(question):
    return Move.STAND if question.best is Move.HIT else Move.HIT


def take(lesson, choose=right):
    answers = []
    while not lesson.is_over:
        answers.append(lesson.answer(choose(lesson.question)))
    return answers


def answered(cell, choose, day=TODAY):
    question = deal_question(cell, Random(0))
    return Answer(*question, choose(question), day)


def after(days):
    return TODAY + timedelta(days)


def lesson_after(mistakes, answers, day, seed=None, cells=(), is_first=False):
    """`mistakes` says how many times the player has gone wrong in each cell at the table."""
    made = [Attempt(cell, False, TODAY) for cell, times in mistakes.items() for _ in range(times)]
    return Lesson([*made, *answers], day, seed=seed, cells=cells, is_first=is_first)


def times_asked(cells, mistakes, answers, day, seeds=range(5)):
    drills = (take(lesson_after(mistakes, answers, day, seed)) for seed in seeds)
    return [sum(answer.cell in cells for answer in drill) for drill in drills]


def test_every_cell_can_be_dealt_from_one_deck_as_a_fair_question():
    random = Random(1)
    for cell in CELLS * 3:
        asked = deal_question(cell, random)
        assert asked.cell == cell
        assert len({*asked.cards, asked.up}) == len(asked.cards) + 1
        assert asked.best is rule_move(cell) and not advise(*asked).is_near_tie


@pytest.mark.parametrize("seed", range(5))
def test_with_no_history_a_drill_covers_the_five_rules(seed):
    lesson = lesson_after({}, [], TODAY, seed)
    assert lesson.memory.rules_to_learn() == set(Rule)
    answers = take(lesson)
    assert (lesson.asked, lesson.right, lesson.length) == (20, 20, 20)
    assert Counter(answer.move for answer in answers) == {Move.HIT: 10, Move.STAND: 10}
    assert {rule_for(answer.cell) for answer in answers} == set(Rule)
    with pytest.raises(IllegalMoveError, match="over"):
        lesson.answer(Move.HIT)


def test_a_seed_fixes_the_questions():
    first, again, other = (take(lesson_after(TIMID, [], TODAY, seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_half_of_a_drill_is_the_players_costliest_mistakes_and_their_like():
    costliest, cheap = Cell(13, False, 10), Cell(19, True, 4)
    mistakes = {cheap: 1, **dict.fromkeys(TIMID, 20), costliest: 400}
    alike = [
        cell for cell in CELLS if rule_for(cell) is Rule.STRONG_DEALER and 12 < cell.total < 16
    ]
    assert min(times_asked(alike, mistakes, [], TODAY)) >= 9
    assert times_asked([costliest], mistakes, [], TODAY) == [1] * 5


@pytest.mark.parametrize("cells", [(), TIMID, [Cell(12, False, 3)], [NEAR_TIE]])
@pytest.mark.slow
def test_a_right_answer_does_not_come_back_in_the_same_drill(cells):
    for seed in range(10):
        random, known = Random(seed), set()
        lesson = lesson_after({Cell(14, False, 7): 9, Cell(18, True, 9): 5}, [], TODAY, seed, cells)
        while not lesson.is_over:
            assert lesson.question.cell not in known
            answer = lesson.answer(random.choice([right, right, wrong])(lesson.question))
            known |= {answer.cell} if answer.is_right else set()


def test_always_hitting_learns_no_rule_that_ever_stands():
    hits = [answered(cell, right) for cell in CELLS if rule_move(cell) is Move.HIT]
    memory = Memory(hits, TODAY)
    assert set(Rule) - memory.rules_to_learn() == {Rule.LOW, Rule.STRONG_DEALER}


@pytest.mark.parametrize("exception", [Cell(12, False, 2), Cell(18, True, 9)])
def test_a_rule_is_not_learned_without_its_exception_and_a_drill_asks_for_it(exception):
    answers = [answered(cell, right) for cell in CELLS if part_of(cell) != part_of(exception)]
    assert Memory(answers, TODAY).rules_to_learn() == {rule_for(exception)}
    for seed in range(10):
        drill = take(lesson_after({}, answers, TODAY, seed))
        assert Memory(answers + drill, TODAY).rules_to_learn() == set()


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.slow
def test_a_player_who_knows_all_five_is_asked_only_where_the_move_changes(seed):
    answers = [answered(cell, right) for cell in CELLS]
    for answer in take(lesson_after({}, answers, TODAY, seed)):
        total, is_soft, up = answer.cell
        beside = [(total + n, is_soft, up) for n in (-1, 1)]
        beside += [(total, is_soft, (up + n - 1) % 10 + 1) for n in (-1, 1)]
        assert total > 11 and any(chart().get(n, answer.move) != answer.move for n in beside)


def test_one_right_choice_may_be_a_guess_so_it_takes_two_to_mend_a_mistake():
    memory = Memory([answered(Cell(14, False, 7), wrong)], TODAY)
    memory.add(answered(Cell(14, False, 8), right))
    assert len(memory.habits()) == 1
    memory.add(answered(Cell(14, False, 9), right))
    assert memory.habits() == []


def test_a_wide_habit_does_not_hide_a_narrow_one():
    soft_17 = [cell for cell in CELLS if cell[:2] == (17, True)]
    asked = times_asked(soft_17, {**TIMID, soft_17[2]: 1}, [], TODAY, seeds=range(40))
    assert sum(asked) >= 65  # by cost alone it would be about 45


@pytest.mark.parametrize("move", Move)
@pytest.mark.parametrize("cells", [(), TIMID, [Cell(20, False, 6)], [NEAR_TIE]])
def test_neither_hit_nor_stand_is_a_safe_guess(move, cells):
    for seed in range(3):
        lesson = lesson_after(TIMID, [], TODAY, seed, cells)
        take(lesson, lambda _: move)
        assert lesson.length == 20
        assert 5 <= lesson.right <= 11  # under half at times, as the misses return


@pytest.mark.parametrize("seed", range(5))
def test_a_miss_returns_later_in_the_drill(seed):
    lesson = lesson_after({}, [], TODAY, seed)
    miss = lesson.answer(wrong(lesson.question))
    rest = take(lesson)
    assert not miss.is_right
    assert miss.cell in [answer.cell for answer in rest]
    assert (lesson.right, lesson.length) == (19, 20)


def test_a_player_who_misses_everything_still_meets_every_rule():
    answers = take(lesson_after({}, [], TODAY, seed=1), wrong)
    assert {rule_for(answer.cell) for answer in answers} == set(Rule)


@pytest.mark.slow
def test_a_miss_returns_on_later_days_with_longer_and_longer_rests():
    cell = Cell(19, False, 3)  # so obvious that the chart's share of a drill seldom has it
    answers, days = [answered(cell, wrong), answered(cell, right)], []
    for day in range(1, 45):
        if all(times_asked([cell], {}, answers, after(day), seeds=range(2))):
            answers.append(answered(cell, right, after(day)))
            days.append(day)
    assert days == [1, 2, 5, 12, 26]


def test_a_costly_cell_rests_once_it_is_mastered_and_comes_back_in_time():
    answers = [answered(cell, right, after(day)) for day in (0, 0, 1) for cell in TIMID]
    assert max(times_asked(TIMID, TIMID, answers, after(2))) <= 1
    assert min(times_asked(TIMID, TIMID, answers, after(30))) >= 4


def test_a_year_of_absence_and_many_misses_leave_no_backlog():
    missed = [cell for cell in CELLS if cell.total < 9]
    lesson = lesson_after({}, [answered(cell, wrong) for cell in missed], after(365), seed=1)
    answers = take(lesson)
    assert len(answers) == 20
    assert 5 <= sum(answer.cell in missed for answer in answers) <= 10  # half of the drill at most


def test_a_chosen_cell_is_drilled_among_its_neighbours():
    cell = Cell(12, False, 3)
    asked = [answer.cell for answer in take(lesson_after({}, [], TODAY, 1, [cell]))]
    assert (asked[0], Cell(12, False, 2) in asked) == (cell, True)
    assert sum(abs(each.total - 12) + abs(each.up - 3) <= 4 for each in asked) >= 16


@pytest.mark.parametrize("cells", [(), [NEAR_TIE]])
def test_a_near_tie_is_drilled_through_its_neighbours(cells):
    asked = Counter(each.cell for each in take(lesson_after({NEAR_TIE: 1}, [], TODAY, 1, cells)))
    assert not asked[NEAR_TIE]
    assert [asked[16, False, up] for up in (7, 8, 9, 1)] == [1] * 4


def test_a_cell_that_is_not_on_the_chart_cannot_be_drilled():
    with pytest.raises(PositionError, match="not on the chart"):
        lesson_after({}, [], TODAY, cells=[Cell(21, False, 5)])


def test_a_short_drill_grows_for_a_miss_but_always_ends():
    lesson = Lesson([], TODAY, seed=1, is_first=True)
    assert lesson.length == 8
    first = lesson.question.cell
    answers = take(lesson, lambda asked: (wrong if asked.cell == first else right)(asked))
    assert sorted(Counter(answer.cell for answer in answers).values()) == [*[1] * 7, 3]
    assert len(take(Lesson([], TODAY, seed=1, is_first=True), wrong)) == 20


@pytest.mark.parametrize("seed", range(10))
def test_a_drill_on_one_cell_opens_with_that_cell(seed):
    assert lesson_after({}, [], TODAY, seed, cells=[(16, False, 7)]).question.cell == (16, False, 7)


@pytest.mark.parametrize("is_first", [False, True], ids=["long", "short"])
@pytest.mark.slow
def test_a_position_is_never_asked_straight_after_its_answer(is_first):
    for seed in range(30):
        random, lesson = Random(seed), lesson_after(TIMID, [], TODAY, seed, is_first=is_first)
        misses = {18, random.randrange(5), random.randrange(20)}
        answers = []
        while not lesson.is_over:
            answers.append(
                lesson.answer((wrong if lesson.asked in misses else right)(lesson.question))
            )
        assert all(one.cell != after.cell for one, after in pairwise(answers))


@pytest.mark.parametrize("seed", range(10))
def test_a_rule_that_was_missed_is_asked_until_a_perfect_drill_has_mended_it(seed):
    missed = [answered(Cell(17, False, 3), wrong)] * 2
    lesson = lesson_after({}, missed, TODAY, seed)
    assert sum(rule_for(each.cell) is Rule.HIGH for each in take(lesson)) >= 3
    assert Rule.HIGH not in lesson.memory.rules_to_learn()
