"""Drill answers, and the migrations from each released format."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from itertools import groupby

import pytest

from blackjack_gui.coach import Answer
from blackjack_gui.model import Card, Match, Move
from blackjack_gui.storage import Record, Store, record

from ..helpers import DATA, cards, finished
from .history import ANSWER, exported, killed_after, play, settle, store_matches, zero_header

LATER = Answer(cards("AS 2D 4C"), Card.parse("10H"), Move.STAND, date(2026, 3, 2))

# A cache of one page makes SQLite write to the file long before it commits.
DIES_IN_THE_MIGRATION = """
connect = sqlite3.connect

def doomed(*arguments, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA cache_size = 1")
    db.set_trace_callback(lambda statement: sys.argv[2] in statement and os._exit(0))
    return db

sqlite3.connect = doomed
store.save_options(felt="wine")
sys.exit("the migration never came to that statement")
"""


def schema(save):
    with closing(sqlite3.connect(save)) as db:
        query = "SELECT sql FROM sqlite_master ORDER BY name"
        asked = (query, "PRAGMA user_version", "PRAGMA journal_mode")
        return [db.execute(each).fetchall() for each in asked]


def test_answers_come_back_in_order_and_touch_neither_statistics_nor_export(folder, open_store):
    store_matches(folder, finished(7))
    store = open_store()
    before = store.statistics().matches, exported(folder)
    for answer in (ANSWER, LATER, ANSWER):
        store.save_answer(answer)
    assert open_store().answers() == [ANSWER, LATER, ANSWER]
    assert (store.statistics().matches, exported(folder)) == before
    store.clear()
    assert store.answers() == []


def test_an_answer_waits_for_a_busy_file_and_is_saved_once(save, open_store):
    store = open_store()
    store.save_answer(ANSWER)
    with closing(sqlite3.connect(save)) as other:
        other.execute("BEGIN IMMEDIATE")
        store.save_answer(LATER)
        assert store.answers() == [ANSWER, LATER]
    store.close()
    assert open_store().answers() == [ANSWER, LATER]


@pytest.mark.parametrize(
    "change",
    ["cards = 'AS'", "cards = 'KS QS 5D'", "up_card = x'00'", "move = 'X'", "day = 'today'"],
)
def test_an_answer_that_makes_no_sense_is_left_out(change, sql, open_store):
    store = open_store()
    store.save_answer(ANSWER)
    store.save_answer(LATER)
    sql(f"UPDATE answers SET {change} WHERE id = 1")
    assert store.answers() == [LATER]


@pytest.mark.parametrize(
    ("fixture", "answers"), [("save-v1.sqlite3", []), ("save-v2.sqlite3", [ANSWER, LATER])]
)
def test_a_released_save_has_the_format_and_the_figures_of_a_new_one(
    fixture, answers, folder, save, tmp_path, open_store
):
    folder.mkdir()
    shutil.copyfile(DATA / fixture, save)
    old = open_store()
    assert (old.answers(), len(exported(folder))) == (answers, 25)
    assert save.read_bytes() == (DATA / fixture).read_bytes()
    old.save_answer(ANSWER)
    with closing(Store(tmp_path)) as new, closing(sqlite3.connect(save)) as db:
        for match_id in sorted(record.ids(db)):
            played = record.read(db, match_id)
            played.id = None
            new.save(played)
        figures = [[(m.seed, m.tally) for m in each.statistics().matches] for each in (old, new)]
    assert (figures[0], len(figures[0])) == (figures[1], 4)
    assert schema(save) == schema(tmp_path / save.name)
    assert old.answers() == [*answers, ANSWER]


@pytest.mark.parametrize(
    "statement", ["EXISTS answers", "INTO match_days", "user_version = 3", "COMMIT"]
)
@pytest.mark.parametrize("fixture", ["save-v1.sqlite3", "save-1.2.sqlite3"])
@pytest.mark.slow
def test_a_kill_during_the_migration_leaves_the_old_format_whole(
    statement, fixture, folder, save, open_store
):
    folder.mkdir()
    shutil.copyfile(DATA / fixture, save)
    before, answers = (schema(save)[:2], exported(folder)), open_store().answers()
    killed_after(DIES_IN_THE_MIGRATION, folder, statement)
    assert (schema(save)[:2], exported(folder)) == before
    store = open_store()
    store.save_answer(ANSWER)
    assert (store.answers(), exported(folder), store.notices) == ([*answers, ANSWER], before[1], [])


def order_of(store):
    """Each stretch of drill answers by its length, and each of play by its mistakes."""
    stretches = groupby(store.choices(), key=lambda choice: isinstance(choice, Answer))
    return [
        f"{len(list(choices))} answers" if is_drill else sum(not each.is_right for each in choices)
        for is_drill, choices in stretches
    ]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_the_drills_that_release_one_point_two_saved_keep_their_places(
    is_damaged, folder, save, spare, open_store
):
    """That save has match 7, a drill, a daily match, and match 8 with a drill in its middle."""
    folder.mkdir()
    for file in (save, spare):
        shutil.copyfile(DATA / "save-1.2.sqlite3", file)
    if is_damaged:
        zero_header(save)
    store = open_store()
    store.save_options(sound=True)
    settle(store)
    assert order_of(store) == [5, "6 answers", 1, "4 answers", 2]
    assert (store.options().felt, len(exported(folder))) == ("blue", 42)
    assert [each.begun[:7] for each in store.statistics().played] == ["2026-12"] * 3
    with closing(sqlite3.connect(save)) as db:
        assert ("drill_moments",) not in db.execute("SELECT name FROM settings").fetchall()


def test_an_answer_that_has_only_its_day_follows_that_days_matches(folder, save, sql, open_store):
    folder.mkdir()
    shutil.copyfile(DATA / "save-1.2.sqlite3", save)
    sql("DELETE FROM settings; UPDATE answers SET day = iif(id > 6, '2099-01-01', '2001-01-01')")
    (store := open_store()).save_options(sound=True)
    assert order_of(store) == ["6 answers", 8, "4 answers"]


def test_answers_keep_their_places_in_two_windows_and_through_a_recovery(save, spare, open_store):
    first, second = open_store(), open_store()
    for store, seed in ((first, 7), (second, 8), (first, 9)):
        play(store, Record(Match(seed)), hands=99)
        second.save_answer(ANSWER)
        first.save_answer(LATER)
    before = order_of(first)
    assert before[1::2] == ["2 answers"] * 3
    zero_header(save)
    first.statistics()
    assert order_of(first) == before


def test_clearing_the_history_leaves_no_trace_of_answers_or_days(folder, save, open_store):
    store_matches(folder, finished(7))
    (store := open_store()).save_answer(ANSWER)
    store.clear()
    with closing(sqlite3.connect(save)) as db:
        assert db.execute("SELECT count(*) FROM match_days").fetchall() == [(0,)]
        assert db.execute("SELECT count(*) FROM answer_places").fetchall() == [(0,)]
