"""The run, the streak and the rate of mistakes, from matches played through the controller."""

import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from blackjack_gui.coach import Cell, play_by_advice, rule_move, todays_seed
from blackjack_gui.coach.progress import Played, Progress
from blackjack_gui.controller import Controller
from blackjack_gui.model import Hand, Match, Outcome
from blackjack_gui.storage import Record, Store

from .helpers import ROOT
from .stage import Stage
from .storage.history import store_matches

DAY = date(2027, 1, 10)
HIT_IS_WRONG_BUT_SAFE = 13  # a seed, by its first hand


@pytest.fixture
def stage(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        yield Stage(controller, seed=999)


def runs(stage):
    """The table's quick reading and that of Statistics must agree."""
    statistics = stage.controller.statistics()
    assert stage.controller.saves.progress().runs() == statistics.flawless_runs
    return statistics.flawless_runs


def streak(stage):
    return stage.controller.saves.progress().streak()


def test_a_mistake_ends_the_run_though_its_match_is_left(stage):
    stage.play_match(7)
    stage.controller.new_match(4)
    stage.make_a_mistake()
    stage.play_match(5)
    assert runs(stage) == (1, 1)


def test_a_mistake_ends_the_run_though_even_its_hand_is_left(stage):
    stage.play_match(7)
    stage.controller.new_match(HIT_IS_WRONG_BUT_SAFE)
    cell = Cell.of(Hand(stage.table.player), stage.table.dealer[0])
    assert (rule_move(cell), stage.make("H").outcome) == ("S", None)
    assert runs(stage) == (0, 1)


@pytest.mark.slow
def test_matches_count_in_the_order_of_their_latest_moves(stage):
    stage.controller.new_match(5)
    stage.make(stage.right_move)
    stage.play_match(6)
    stage.play_match(7)
    stage.controller.new_match(5)
    stage.make_a_mistake()
    stage.play_match(5)
    assert runs(stage) == (0, 2)


@pytest.mark.slow
def test_going_back_to_an_old_mistake_without_moving_leaves_the_run(stage):
    stage.controller.new_match(7)
    stage.make("S")
    stage.play_match(6)
    stage.controller.new_match(7)
    stage.controller.deal()
    assert runs(stage) == (1, 1)


@pytest.mark.slow
def test_a_hint_only_keeps_its_own_match_from_adding_to_the_run(stage):
    stage.play_match(5)
    stage.play_match(6)
    stage.controller.new_match(7)
    assert stage.controller.consult_chart()
    stage.play_match(7)
    assert runs(stage) == (2, 2)
    assert "3 flawless matches since your last mistake." in stage.play_match(8).summary


def test_a_replay_neither_ends_the_run_nor_adds_to_it(stage):
    stage.play_match(7)
    stage.play_match(7)
    stage.play_match(7, choose=lambda: "S")
    assert (runs(stage), stage.controller.saves.progress().memory.habits()) == ((1, 1), [])


def test_the_rate_of_mistakes_starts_with_the_first_match_and_can_fall_to_zero():
    careless, clean = Played(1, Outcome.LOSE, 40, 10, 0), Played(2, Outcome.WIN, 50, 0, 0)
    assert Progress([careless]).mistake_rates(40) == [25]
    assert Progress([careless, clean, clean]).mistake_rates(40) == [25, 1000 / 90, 0]
    assert Progress([careless, *[clean] * 99]).mistake_rates(2) == [25, 0]
    assert Progress([careless, clean._replace(with_hint=50)]).mistake_rates(40) == [25]


@pytest.mark.slow
def test_the_streak_counts_days_up_to_today_or_yesterday(stage, calendar):
    seen = []
    for days, plays in ((0, True), (1, True), (2, False), (2, True), (4, False), (4, True)):
        calendar(DAY + timedelta(days))
        if plays:
            stage.play_match(todays_seed(DAY + timedelta(days)), choose=lambda: "S")
        seen.append(streak(stage))
    assert seen == [1, 2, 2, 3, 0, 1]


@pytest.mark.slow
def test_another_days_number_and_an_unfinished_match_earn_nothing(stage, calendar):
    calendar(DAY)
    for days in (-1, 1):
        stage.play_match(todays_seed(DAY + timedelta(days)))
    stage.controller.play_todays_match()
    stage.make("S")
    assert streak(stage) == 0
    calendar(DAY + timedelta(1))
    assert streak(stage) == 0


@pytest.mark.slow
def test_a_match_that_runs_past_midnight_counts_for_the_day_it_was_begun(stage, calendar):
    calendar(DAY)
    stage.controller.play_todays_match()
    calendar(DAY + timedelta(1))
    stage.play_match(todays_seed(DAY))
    assert streak(stage) == 1
    stage.play_match(todays_seed(DAY + timedelta(1)))
    assert streak(stage) == 2


@pytest.mark.slow
def test_a_clock_that_is_set_back_loses_no_day_and_invents_none(stage, calendar):
    for days in (0, 1, 0, 1):
        calendar(DAY + timedelta(days))
        stage.play_match(todays_seed(DAY + timedelta(days)))
    assert streak(stage) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it ignores TZ")
@pytest.mark.parametrize("zone", ["AAA+12", "BBB-14"])
@pytest.mark.slow
def test_a_journey_to_another_time_zone_moves_no_match_to_another_day(zone, stage, tmp_path):
    stage.controller.play_todays_match()
    script = (
        "import sys, pathlib; from blackjack_gui.storage import Store;"
        "print({each.begun for each in Store(pathlib.Path(sys.argv[1])).statistics().played})"
    )
    command = [sys.executable, "-c", script, tmp_path]
    told = subprocess.check_output(command, cwd=ROOT, env={"TZ": zone}, text=True)
    assert told.strip() == str({str(date.today())})


def test_a_streak_reaches_back_beyond_the_latest_matches(tmp_path, calendar, monkeypatch):
    monkeypatch.setattr("blackjack_gui.storage.store._RECENT_MATCHES", 2)
    for days in range(5):
        calendar(DAY + timedelta(days))
        store_matches(tmp_path, Record(play_by_advice(todays_seed(DAY + timedelta(days)))))
    with closing(Controller(Store(tmp_path))) as controller:
        assert controller.saves.progress().streak() == 5


def test_the_first_picture_needs_no_statistics_drills_export_or_rescue(tmp_path):
    store_matches(tmp_path, play_by_advice(1), Record(Match(2)))
    script = (
        "import sys, pathlib; from tests.stage import Stage;"
        "from blackjack_gui.controller import Controller; from blackjack_gui.storage import Store;"
        "Stage(Controller(Store(pathlib.Path(sys.argv[1])))); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT, text=True)
    names = {each.rpartition(".")[2] for each in loaded.split() if each.startswith("blackjack_gui")}
    assert "duel" in names
    assert not names & {"statistics", "tally", "progress", "lesson", "drill", "export", "rescue"}
