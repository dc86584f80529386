"""What disks, crashes and other programs do to a save."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from ..helpers import DATA, ROOT
from .history import store_matches

PAGE = 4096

_PROGRAM = """
import os, sqlite3, sys
from pathlib import Path
from blackjack_gui.controller.history import History
from blackjack_gui.model import Match
from blackjack_gui.storage import Record, Store
from tests.helpers import step
from tests.storage.history import ANSWER, unwatched

folder = Path(sys.argv[1])
history = History(Store(folder))
{script}
os._exit(0)
"""


def program(script, folder, *arguments):
    """The command for a script that has a `history`, and ends with no chance to tidy up."""
    return [sys.executable, "-c", _PROGRAM.format(script=script), folder, *map(str, arguments)]


def killed_after(script, folder, *arguments):
    subprocess.run(program(script, folder, *arguments), cwd=ROOT, check=True)


def put_sample(name, file):
    file.parent.mkdir(exist_ok=True)
    file.write_bytes((DATA / name).read_bytes())


def other_save(folder, *matches):
    """The bytes of a save that was played elsewhere."""
    store_matches(elsewhere := folder.with_name("elsewhere"), *matches)
    return (elsewhere / "games.sqlite3").read_bytes()


def edit(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def zero(file, start=0, length=100):
    whole = file.read_bytes()
    file.write_bytes(whole[:start] + bytes(length) + whole[start + length :])


def pages_of(file, table):
    """Where each page starts that has rows of the table, in the order of those rows."""
    with closing(sqlite3.connect(file)) as db:
        (root,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [table]
        ).fetchone()
    page = file.read_bytes()[(root - 1) * PAGE :]
    if page[0] == 13:  # the table has one page; otherwise this one lists the others
        return [(root - 1) * PAGE]
    cells = [int.from_bytes(page[12 + 2 * n :][:2]) for n in range(int.from_bytes(page[3:5]))]
    return [(int.from_bytes(page[at : at + 4]) - 1) * PAGE for at in [*cells, 8]]


@contextmanager
def locked(save, how="EXCLUSIVE"):
    with closing(sqlite3.connect(save)) as other:
        other.executescript(f"BEGIN {how}; SELECT count(*) FROM hands")
        yield


@contextmanager
def no_room():
    """The system refuses to write more than part of a page to any file."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (PAGE - 1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def at_statement(words, act):
    """Calls `act` just before SQLite runs each statement that has these words."""
    connect = sqlite3.connect

    def watched(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(lambda statement: words in statement and act())
        return db

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", watched)
        yield


@contextmanager
def commit_cut_short(save):
    """Leaves the journal of the block's commit in place, as a crash in its last moment does."""
    journal, second_name = save.with_name(f"{save.name}-journal"), save.with_name("second name")
    with at_statement("COMMIT", lambda: journal.exists() and os.link(journal, second_name)):
        yield journal
    second_name.rename(journal)
