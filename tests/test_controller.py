from contextlib import closing

import pytest

from blackjack_gui.controller import Controller
from blackjack_gui.model import parse_stacks
from blackjack_gui.steps import Action, Phase
from blackjack_gui.storage import MatchInUseError, Store

from .helpers import LOSE, WIN, cards
from .stage import Stage

SIXTEEN = "10S 10H 6D 7C 2S"


def practice(deck):
    return Stage(Controller(None, parse_stacks(deck), clock=Stage.clock()), seed=1)


def test_a_match_opens_with_its_first_hand_dealt():
    table = practice(SIXTEEN).table
    assert (table.player, table.dealer) == (cards("10S 6D"), (*cards("10H"), None))
    assert (table.points, table.headline) == (5, "You have 16. Hit or stand?")


def test_nothing_that_the_view_is_given_depends_on_the_hole_card():
    def seen(hole):
        stage = practice(f"2S 10H 3D {hole} 10S KD")
        for command in (stage.controller.hit, stage.controller.hint, stage.controller.hit):
            command()
        assert stage.table.headline.startswith("You bust")
        return stage.steps

    assert seen("2C") == seen("KC")


def test_the_result_and_the_point_come_only_after_the_dealers_cards():
    stage = practice("10S 10H 2D 6C KS")
    stage.steps.clear()
    stage.controller.stand()
    told = [
        (
            action,
            len([card for card in table.dealer if card]),
            table.outcome is not None,
            table.points,
        )
        for action, table in stage.steps
        if action not in (Action.SHOW, Action.PAUSE)
    ]
    assert told == [
        (Action.TURN_HOLE, 2, False, 5),
        (Action.DRAW_CARD, 3, False, 5),
        (Action.ANNOUNCE, 3, True, 5),
        (Action.MOVE_POINT, 3, True, 6),
    ]


def test_commands_are_ignored_while_the_view_is_busy():
    stage = practice(WIN)
    stage.is_slow = True
    stage.controller.stand()
    steps = len(stage.steps)
    for name in ("hit", "stand", "deal", "hint"):
        getattr(stage.controller, name)()
    assert len(stage.steps) == steps


def test_a_move_is_ignored_for_250_ms_after_the_last():
    times = iter([10, 10.249, 10.25])
    stage = Stage(Controller(None, parse_stacks("2S 10H 3D 7C 2H 2D"), clock=lambda: next(times)))
    held = []
    for _ in range(3):
        stage.controller.hit()
        held.append(len(stage.table.player))
    assert held == [3, 3, 4]


def test_only_deal_goes_on_from_a_result_and_nothing_from_the_end_of_a_match():
    stage = practice(LOSE)
    for hand in range(1, 6):
        stage.controller.deal()
        assert (stage.table.hand, stage.table.phase) == (hand, Phase.CHOOSING)
        stage.controller.stand()
        result = stage.table
        stage.controller.hit()
        stage.controller.stand()
        assert stage.table == result
    stage.controller.deal()
    assert (stage.table.points, stage.table.headline) == (0, "The dealer wins the match")


@pytest.mark.parametrize(
    ("deck", "moves", "note"),
    [
        ("AS AH KD QC", "", "The dealer’s Blackjack beats even yours."),
        ("5S KH 6D AC", "", "The dealer’s Blackjack wins at once, whatever you hold."),
        ("AS 6H KD 5C 10D", "", "Your Blackjack counts as a plain 21."),
        ("2S 10H 3D 7C 2H 4S 3C", "HHH", "Five cards is your limit, so you stand."),
        ("5S 10H 6D 9C KS", "H", "21 stands by itself."),
        ("10S AH 8D 6C", "S", "The dealer stands on soft 17."),
        ("10S 2H 8D 3C 2S 4H 3D 5S", "S", "The dealer has no card limit."),
    ],
)
def test_the_table_explains_a_house_rule_at_work(deck, moves, note):
    assert practice(deck).make(moves).notes == (note,)


def test_a_hint_makes_no_move_and_lasts_for_one_choice():
    stage = practice(SIXTEEN)
    stage.controller.hint()
    assert (stage.table.advice.should_hit, stage.table.match_chance) == (True, None)
    assert stage.table.player == cards("10S 6D")
    stage.controller.hit()
    assert (stage.table.advice, stage.table.notes) == (None, ())


@pytest.mark.parametrize(
    ("deck", "sentence"),
    [
        (
            SIXTEEN,
            "You would bust 59% of the time, but standing wins only if the dealer busts: 23%.",
        ),
        (
            "10S 6H KD 7C",
            "You would bust 92% of the time, and standing loses 10% of the time, "
            "against 92% for hitting.",
        ),
        ("2S 2H 2D 7C", "No card can bust you, and standing wins only if the dealer busts: 35%."),
        (
            "2S 6H 10D 7C",
            "A near tie, so either will do: standing wins 42.0% of the time, "
            "against 39.7% for hitting.",
        ),
    ],
)
def test_a_hint_says_why_in_figures(deck, sentence):
    stage = practice(deck)
    stage.controller.hint()
    assert stage.table.notes == (sentence,)


def test_the_coach_is_silent_until_it_is_asked_for():
    table = practice("10S 6H KD 7C 5S").make("H")
    assert (table.advice, table.match_chance, table.notes) == (None, None, ())


def test_an_always_shown_coach_gives_the_match_chance_and_a_word_after_a_costly_move():
    stage = practice("10S 6H KD 7C 5S")
    stage.controller.set_options(coach=True)
    assert stage.table.advice.should_hit is False
    assert stage.table.match_chance == pytest.approx(0.4425, abs=1e-4)
    table = stage.make("H")
    assert table.match_chance == pytest.approx(0.280599, abs=1e-6)
    assert table.notes == ("Standing on 20 was better, by 14.7 points of match chance.",)
    stage.controller.set_options(coach=False)
    assert (stage.table.match_chance, stage.table.notes) == (None, ())


def test_a_move_is_saved_before_the_view_hears_of_it(tmp_path):
    stored = []
    with closing(Controller(Store(tmp_path))) as controller:
        stage = Stage(controller, seed=7)
        stage.play = lambda _: stored.append(controller.export_history(tmp_path / "out.csv"))
        controller.stand()
    assert stored == [1]


def test_the_table_comes_back_as_it_was_left_with_its_hint(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        first = Stage(controller, seed=7)
        controller.hint()
    with closing(Controller(Store(tmp_path))) as controller:
        assert Stage(controller).steps == [(Action.SHOW, first.table)]


def test_a_match_that_is_open_in_another_window_is_left_to_it(tmp_path):
    with (
        closing(Controller(Store(tmp_path))) as first,
        closing(Controller(Store(tmp_path))) as second,
    ):
        Stage(first, seed=7)
        stage = Stage(second, seed=7)
        assert stage.notices == ["Your match is open in another window. This is a new one."]
        table = stage.table
        with pytest.raises(MatchInUseError):
            second.new_match(7)
        assert (stage.table, table.seed != 7) == (table, True)


def test_the_seed_on_the_table_goes_on_with_its_match_in_practice_too():
    stage = practice(WIN)
    table = stage.make("S")
    stage.controller.new_match(table.seed)
    assert stage.table == table


def test_a_speed_for_one_run_is_not_saved_with_the_other_options(tmp_path):
    with closing(Controller(Store(tmp_path), speed="off")) as controller:
        Stage(controller)
        controller.set_options(felt="blue")
        assert controller.options.speed == "off"
    with closing(Controller(Store(tmp_path))) as controller:
        assert (controller.options.speed, controller.options.felt) == ("normal", "blue")
