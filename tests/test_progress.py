"""The stars, the streak and the rate of mistakes, from matches played through the controller."""

import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import pytest

from blackjack_gui.coach import (
    Counts,
    Progress,
    Summary,
    todays_seed,
)
from blackjack_gui.controller import Controller
from blackjack_gui.storage import Store

from .helpers import ROOT, USUAL_DAY
from .stage import Stage
from .storage.faults import edit
from .storage.history import age, running, store_daily_matches, unwatched

DAY = date(2027, 1, 10)


@pytest.fixture
def stage(tmp_path):
    with closing(Controller(Store(tmp_path))) as controller:
        yield Stage(controller, seed=999)


def streak(stage):
    return stage.controller.history.progress().calendar.streak


WAYS_TO_A_CHOICE = {
    "a new match": lambda game: game.new_match(31),
    "today's match": Controller.play_todays_match,
    "a deal": Controller.deal,
    "a hit": Controller.hit,
    "the end of a drill": Controller.end_drill,
}


@pytest.mark.parametrize("way", WAYS_TO_A_CHOICE)
@pytest.mark.parametrize("is_seen", [True, False])
def test_the_coach_on_always_costs_the_star_once_its_advice_has_shown(stage, way, is_seen):
    game = stage.controller
    game.new_match(182)  # in which hitting is right, and leaves another choice
    if way == "a deal":
        stage.make("HS")
    elif way == "the end of a drill":
        game.start_drill()
    game.assume(coach=True)
    stage.is_slow = not is_seen
    WAYS_TO_A_CHOICE[way](game)
    assert stage.table.remark.odds and not stage.table.hint_costs_star
    if is_seen:
        stage.make(stage.right_move)
    advised = sum(bool(table.remark and table.remark.odds) for _action, table in stage.steps)
    stage.is_slow = False
    game.set_options(coach=False)
    assert stage.play_on().ending.has_star != is_seen
    assert game.review().counts.hints == advised * is_seen


def test_a_replay_earns_no_star_and_leaves_no_habit(stage):
    stage.play_match(7)
    stage.play_match(7)
    stage.play_match(7, choose=lambda: "S")
    progress = stage.controller.history.progress()
    assert [each.has_star for each in progress.matches] == [True, False, False]
    assert (progress.stars, progress.memory.habits()) == (1, [])


def _always(stage):
    stage.controller.set_options(coach=True)


def _on_and_off(stage):
    _always(stage)
    stage.controller.set_options(coach=False)


def _take_a_drill(stage):
    stage.controller.start_drill()
    stage.controller.end_drill()


def _visit_another_match(stage):
    stage.controller.new_match(8)
    stage.controller.new_match(7)


@pytest.mark.parametrize("ask", [lambda stage: stage.controller.hint(), _always, _on_and_off])
@pytest.mark.parametrize("divert", [lambda stage: None, _take_a_drill, _visit_another_match])
@pytest.mark.slow
def test_advice_at_any_one_choice_costs_the_star(ask, divert, tmp_path):
    def play(advised):
        """Returns the stars at the ending and in the history, and the number of choices."""
        with closing(Controller(Store(tmp_path / str(advised)))) as game:
            stage, made = Stage(game, seed=7), 0
            while not stage.table.ending:
                game.deal()
                if game.can_move:
                    if (made := made + 1) == advised:
                        ask(stage)
                    divert(stage)
                    stage.make(stage.right_move)
                    game.set_options(coach=False)
            return (stage.table.ending.has_star, game.history.progress().stars), made

    stars, choices = play(advised=0)
    assert stars == (True, 1)
    assert {play(advised)[0] for advised in range(1, choices + 1)} == {(False, 0)}


@pytest.mark.parametrize(
    "slip", [None, lambda stage: stage.controller.hint(), Stage.make_a_mistake]
)
def test_the_star_keeps_its_rules_while_nothing_can_be_saved(slip, tmp_path):
    (tmp_path / "a file").touch()
    with closing(Controller(Store(tmp_path / "a file" / "games"))) as game:
        stage = Stage(game, seed=7)
        if slip:
            slip(stage)
        assert (stage.play_on().ending.has_star, bool(stage.trouble)) == (not slip, True)
        assert game.history.progress().stars == (not slip)


@pytest.mark.slow
def test_the_table_and_statistics_agree_however_many_matches_were_left(stage):
    stage.play_match(5)
    stage.play_match(6)
    for seed in range(1000, 1200):
        stage.controller.new_match(seed)
    stage.play_match(7)
    history = stage.controller.history
    assert history.progress().finished == history.count(lambda _share: None).finished
    assert (history.progress().stars, stage.controller.is_correcting) == (3, False)


def test_the_rate_of_mistakes_starts_with_the_first_match_and_can_fall_to_zero():
    def rates(*counts, most=40):
        progress = Progress([Summary(1, each) for each in counts])
        return [rate for _match, rate in progress.mistake_rates(most)]

    careless, clean = Counts(30, 0, 40, 10, 0), Counts(30, 10, 50, 0, 0)
    assert rates(careless) == [25]
    assert rates(careless, clean, clean) == [25, 1000 / 90, 0]
    assert rates(careless, *[clean] * 99, most=2) == [25, 0]
    assert rates(careless, clean._replace(hints=50)) == [25]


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
def test_a_missed_day_shows_in_the_calendar_and_the_best_streak_stays(stage, calendar):
    for days in range(6):
        calendar(DAY + timedelta(days))
        stage.play_match(todays_seed(DAY + timedelta(days)), None if days == 2 else lambda: "S")
    calendar(DAY + timedelta(7))
    shown = stage.controller.history.progress().calendar
    assert (shown.streak, shown.best_streak, shown.starred) == (0, 6, {DAY + timedelta(2)})
    assert [day in shown.played for day in shown.days] == [False] * 6 + [True] * 6 + [False] * 2


@pytest.mark.slow
def test_no_day_and_no_star_is_forgotten_after_more_than_a_year(tmp_path, calendar):
    over_a_leap_day, later = range(100, 480), range(900, 1010)
    store_daily_matches(
        tmp_path, calendar, (DAY + timedelta(n) for n in [*over_a_leap_day, *later])
    )
    with running(tmp_path) as history:
        for progress in (history.progress(), history.count(unwatched), history.progress()):
            shown = progress.calendar
            assert (shown.streak, shown.best_streak) == (110, 380)
            assert (progress.stars, progress.results) == (490, [])


@pytest.mark.slow
def test_the_best_streak_outlasts_any_number_of_later_matches(tmp_path, calendar):
    store_daily_matches(tmp_path, calendar, [DAY, DAY + timedelta(1)])
    later = "WITH n(seed) AS (VALUES (1) UNION SELECT seed + 1 FROM n LIMIT 20000)"
    lost = "INSERT INTO matches (seed, tally) SELECT seed, '5 0 5 1 0' FROM n"
    edit(tmp_path / "games.sqlite3", f"{later} {lost}")
    calendar(DAY + timedelta(3000))
    with running(tmp_path) as history:
        for progress in (history.progress(), history.count(unwatched)):
            assert (progress.calendar.best_streak, progress.stars) == (2, 2)
            assert len(progress.results) == 20000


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
def test_a_match_that_runs_past_midnight_counts_for_the_day_it_was_begun(stage, calendar, tmp_path):
    calendar(DAY)
    stage.controller.play_todays_match()
    age(tmp_path, days=1)
    calendar(DAY + timedelta(1))
    stage.play_match(todays_seed(DAY))
    assert streak(stage) == 1
    stage.play_match(todays_seed(DAY + timedelta(1)))
    assert streak(stage) == 2


@pytest.mark.slow
def test_a_match_keeps_its_day_if_its_save_is_lost_on_a_later_one(stage, calendar, tmp_path):
    calendar(DAY)
    stage.controller.play_todays_match()
    stage.controller.close()
    calendar(DAY + timedelta(1))
    with closing(Controller(Store(tmp_path))) as controller:
        next_day = Stage(controller)
        for file in tmp_path.glob("*.sqlite3"):
            file.unlink()
        next_day.play_on()
        assert streak(next_day) == 1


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
        "print({each.begun_on for each in Store(pathlib.Path(sys.argv[1])).summaries()})"
    )
    command = [sys.executable, "-c", script, tmp_path]
    told = subprocess.check_output(command, cwd=ROOT, env={"TZ": zone}, text=True)
    assert told.strip() == str({str(USUAL_DAY)})
