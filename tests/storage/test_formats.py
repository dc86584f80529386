"""Each release's save opens whole. `save-readings.json` is what release 1.3 reads in them."""

import hashlib
import io
import json
import os
import sqlite3
import time
from contextlib import closing
from itertools import groupby

import pytest

from blackjack_gui.coach import Answer
from blackjack_gui.model import Match
from blackjack_gui.storage import Record, export_history, record

from ..helpers import DATA, finished
from .faults import edit, killed_after, put_sample, zero
from .history import (
    ANSWER,
    BOTH,
    LATER,
    answers,
    exported,
    hands_in_file,
    names,
    play,
    running,
    seeds,
    store_matches,
    told,
    unwatched,
)

READINGS = json.loads((DATA / "save-readings.json").read_text("utf-8"))

# A cache of one page makes SQLite write to the file long before it commits.
DIES_IN_THE_MIGRATION = """
connect = sqlite3.connect

def doomed(file, **options):
    db = connect(file, **options)
    if str(file) != ":memory:":
        db.execute("PRAGMA cache_size = 1")
        db.set_trace_callback(lambda statement: sys.argv[2] in statement and os._exit(0))
    return db

sqlite3.connect = doomed
history.save_options(felt="wine")
sys.exit("the migration never came to that statement")
"""

pytestmark = pytest.mark.usefixtures("in_greenwich")


def reading(history, folder, sample):
    table, progress, text = history.resume(), history.progress(), io.StringIO()
    export_history(folder, text)
    return {
        "table": [table.match.seed, *table.rows()[-1]],
        "options": {
            name: getattr(history.options_at_launch, name) for name in READINGS[sample]["options"]
        },
        "choices": " ".join(map(in_brief, progress.choices)),
        "answers": [" ".join(map(str, (*each.cards, *each[1:]))) for each in answers(history)],
        "matches": [[m.seed, m.is_replay, m.begun_on, *m.counts] for m in progress.matches],
        "csv_sha256": hashlib.sha256(text.getvalue().encode()).hexdigest(),
    }


def in_brief(choice):
    total, is_soft, up = choice.cell
    where = "drill:" if isinstance(choice, Answer) else ""
    return f"{where}{total}{'s' * is_soft}v{up}{'+' if choice.is_right else '-'}"


def tables(save):
    with closing(sqlite3.connect(save)) as db:
        asked = "SELECT sql FROM sqlite_master ORDER BY name", "PRAGMA user_version"
        return [db.execute(each).fetchall() for each in (*asked, "PRAGMA journal_mode")]


def order_of(history):
    """Each stretch of drill answers by its length, and each of play by its mistakes."""
    stretches = groupby(history.progress().choices, key=lambda choice: isinstance(choice, Answer))
    return [
        f"{len(list(choices))} answers" if is_drill else sum(not each.is_right for each in choices)
        for is_drill, choices in stretches
    ]


@pytest.mark.parametrize("sample", READINGS)
@pytest.mark.slow
def test_a_save_from_each_released_format_opens_whole(sample, folder, save, tmp_path):
    put_sample(sample, save)
    with running(folder) as history:
        assert reading(history, folder, sample) == READINGS[sample]
        assert save.read_bytes() == (DATA / sample).read_bytes()
        assert told(history) == []
    with running(folder) as history:
        assert reading(history, folder, sample) == READINGS[sample]
    store_matches(tmp_path, Match(7))
    assert (tables(save), names(folder)) == (tables(tmp_path / save.name), BOTH)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
@pytest.mark.parametrize(("zone", "day"), [("AAA+12", "2026-12-26"), ("BBB-14", "2026-12-28")])
def test_an_old_match_was_begun_on_the_date_where_the_player_is(zone, day, folder, save):
    put_sample("save-1.2.sqlite3", save)  # whose matches began on the 27th, at 11:38 in Greenwich
    os.environ["TZ"] = zone  # `in_greenwich` puts it back
    time.tzset()
    with running(folder) as history:
        assert {each.begun_on for each in history.progress().matches} == {day}


@pytest.mark.parametrize("sample", READINGS)
@pytest.mark.slow
def test_each_released_format_comes_back_whole_from_a_backup(sample, folder, save, backup, launch):
    put_sample("save-v3-spare.sqlite3" if sample == "save-v3.sqlite3" else sample, backup)
    put_sample(sample, save)
    zero(save)
    history = launch()
    assert reading(history, folder, sample) == READINGS[sample]
    assert ["since the last backup" in notice for notice in told(history)] == [True]


@pytest.mark.parametrize("sample", READINGS)
@pytest.mark.slow
def test_a_match_that_breaks_the_rules_is_mended_in_each_format(sample, folder, save, launch):
    put_sample(sample, save)
    edit(save, "UPDATE hands SET moves = 'X' WHERE match_id = 1; UPDATE matches SET tally = NULL")
    history = launch()
    assert history.count(unwatched).matches
    assert ["was damaged" in notice for notice in told(history)] == [True]


def test_the_tallies_of_release_one_point_three_give_the_counts_that_counting_again_does(
    save, launch, monkeypatch
):
    put_sample("save-v3.sqlite3", save)
    edit(save, "DELETE FROM hands WHERE match_id = 5; DELETE FROM matches WHERE tally IS NULL")
    with monkeypatch.context() as patch:
        patch.setattr(record, "replay", lambda *_: pytest.fail("a tally was not used"))
        from_tallies = launch().progress().matches
    edit(save, "UPDATE matches SET tally = NULL")
    assert (launch().progress().matches, len(from_tallies)) == (from_tallies, 4)


def test_the_backup_of_release_one_point_three_is_renewed_without_a_word(folder, save, backup):
    put_sample("save-v3.sqlite3", save)
    put_sample("save-v3-spare.sqlite3", backup)
    with running(folder) as history:
        assert told(history) == []
    assert (names(folder), hands_in_file(backup)) == (BOTH, hands_in_file(save))


def test_the_moves_after_that_backups_last_page_are_kept_when_the_save_is_replaced(
    folder, save, backup, launch
):
    put_sample("save-v3.sqlite3", save)
    played = hands_in_file(save)
    put_sample("save-v3-spare.sqlite3", backup)
    save.write_bytes(backup.read_bytes().partition(b"\nchanged ")[0])
    assert len(hands_in_file(save)) < len(played)
    assert ["games-kept-1" in notice for notice in told(launch())] == [True]
    assert hands_in_file(folder / "games-kept-1.sqlite3") == played


@pytest.mark.parametrize("statement", ["INTO match_days", "user_version = 3", "COMMIT"])
@pytest.mark.parametrize("sample", ["save-v1.sqlite3", "save-1.2.sqlite3"])
@pytest.mark.slow
def test_a_kill_during_the_migration_leaves_the_old_format_whole(
    statement, sample, folder, save, launch
):
    put_sample(sample, save)
    before = tables(save)[:2]
    killed_after(DIES_IN_THE_MIGRATION, folder, statement)
    history = launch()
    assert reading(history, folder, sample) == READINGS[sample]
    assert (tables(save)[:2], told(history)) == (before, [])


def test_moves_are_saved_while_the_first_release_has_the_file_open(save, launch):
    put_sample("save-v1.sqlite3", save)
    with closing(sqlite3.connect(save)) as old:
        old.executescript("PRAGMA journal_mode = WAL; SELECT * FROM settings")
        (history := launch()).save(Record(finished(8)))
        assert (seeds(launch())[-1], told(history)) == (8, [])


def test_an_answer_that_has_only_its_day_follows_that_days_matches(save, launch):
    put_sample("save-1.2.sqlite3", save)
    edit(
        save,
        "DELETE FROM settings; UPDATE answers SET day = iif(id > 6, '2099', '2001') || '-01-01'",
    )
    assert order_of(launch()) == ["6 answers", 8, "4 answers"]


@pytest.mark.slow
def test_answers_keep_their_places_in_two_windows_and_through_a_recovery(folder, save, launch):
    first, second = launch(), launch()
    for history, seed in ((first, 7), (second, 8), (first, 9)):
        play(history, Record(Match(seed)))
        second.save_answer(ANSWER)
        first.save_answer(LATER)
    before = order_of(first), exported(folder), told(first)
    assert before[0][1::2] == ["2 answers"] * 3
    zero(save)
    assert (order_of(first), exported(folder)) == before[:2]
