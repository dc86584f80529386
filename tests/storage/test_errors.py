"""A bug in the game is never taken for damage or left unseen, and causes can be translated."""

import gettext
import shutil
import sqlite3

import pytest

from blackjack_gui import language
from blackjack_gui.storage import Record, rescue, spare, tally, unsaved

from ..helpers import finished
from .history import ANSWER, contents, exported, no_room, settle, store_matches, zero_header


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO setings VALUES (?, ?)",
        "INSERT INTO settings VALUES (?, ?, ?)",
        "INSERT INTO settings VALUES (?, ?)",
        "INSERT INTO settings VALUES (?, 1)",
    ],
    ids=["no such table", "too many values", "a constraint", "too few blanks"],
)
@pytest.mark.slow
def test_wrong_sql_is_reported_as_a_bug_and_the_move_waits(
    statement, folder, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(unsaved, "_SET", statement)
        store.save(Record(finished(8)))
    assert ["SQL is wrong" in str(error) for error in store.errors] == [True]
    assert (store.recovery, store.notices, list(folder.glob("*damaged*"))) == (None, [], [])
    store.close()
    assert {row["seed"] for row in exported(folder)} == {"7", "8"}


@pytest.mark.parametrize(
    "change",
    ["DROP TABLE answers", "DROP TABLE settings", "ALTER TABLE hands RENAME coached TO couched"],
)
@pytest.mark.parametrize("is_found_by_a_move", [True, False])
@pytest.mark.slow
def test_a_missing_table_or_column_is_damage(change, is_found_by_a_move, folder, sql, open_store):
    store_matches(folder, finished(7))
    history, store = exported(folder), open_store()
    sql(change)
    if is_found_by_a_move:
        store.save_answer(ANSWER)
        store.resume()
    settle(store)
    assert ["was damaged" in notice for notice in store.notices] == [True]
    assert exported(folder) == history


@pytest.mark.parametrize(
    ("bug", "kind"),
    [(lambda *_: 1 / 0, ZeroDivisionError), (lambda db, *_: db.execute("SELEC"), RuntimeError)],
    ids=["Python", "SQL"],
)
def test_a_bug_in_maintenance_is_reported_once(bug, kind, folder, open_store, monkeypatch):
    store_matches(folder, finished(7))
    store = open_store()
    monkeypatch.setattr(spare, "check", bug)
    store.tidy().wait()
    assert isinstance(store.errors.pop(), kind)
    store.tidy().wait()
    assert (store.errors, store.notices, store.recovery) == ([], [], None)


def test_a_bug_in_a_recovery_is_reported_and_changes_nothing(folder, save, open_store, monkeypatch):
    store_matches(folder, finished(7))
    zero_header(save)
    before, store = contents(folder), open_store()
    monkeypatch.setattr(rescue, "rebuild", lambda *_: 1 / 0)
    store.tidy().result()
    assert [type(error) for error in store.errors] == [ZeroDivisionError]
    assert ["Playing without saving" in notice for notice in store.troubles] == [True]
    assert contents(folder) == before


def test_a_bug_in_a_job_that_is_asked_for_its_result_is_raised_there(
    folder, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    store = open_store()
    monkeypatch.setattr(tally, "parse", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        store.statistics()
    assert store.errors == []


class Shouting(gettext.NullTranslations):
    def gettext(self, message):
        return message.upper().replace("{PATH}", "").replace("{CAUSE}", "{cause}")


@pytest.mark.parametrize("trouble", ["no room to recover", "cut short", "cannot be opened"])
@pytest.mark.slow
def test_the_cause_in_a_notice_is_translated(trouble, folder, save, open_store, monkeypatch):
    store_matches(folder, finished(7))
    save.write_bytes(save.read_bytes()[:-1])
    monkeypatch.setattr(language, "_catalogue", Shouting())
    store = open_store()
    if trouble == "no room to recover":
        monkeypatch.setattr(shutil, "copyfile", no_room)
    elif trouble == "cut short":
        monkeypatch.setattr("blackjack_gui.storage.save_file._MOST_RECOVERIES", 0)
    else:
        connect = sqlite3.connect
        monkeypatch.setattr(sqlite3, "connect", lambda *_, **__: connect(folder / "no" / "file"))
    settle(store)
    assert [notice.isupper() for notice in store.notices] == [True]
