"""Puts matches into a save, and reads them back."""

import csv
import errno
import io
import subprocess
import sys
import threading
from contextlib import closing
from datetime import date

from blackjack_gui.coach import Answer
from blackjack_gui.model import Card, Move
from blackjack_gui.storage import Record, Store, export_history

from ..helpers import ROOT, cards, step

BOTH = {"games.sqlite3", "games-spare.sqlite3"}
ANSWER = Answer(cards("10S 6D"), Card.parse("9H"), Move.HIT, date(2026, 3, 1))

_KILLED_AFTER = """
import os, sqlite3, sys
from pathlib import Path
from blackjack_gui.model import Match
from blackjack_gui.storage import Record, Store
from tests.helpers import step

store = Store(Path(sys.argv[1]))
{script}
os._exit(0)
"""


def killed_after(script, folder, *arguments):
    """Run a script that has a `store`, in a process that ends with no chance to tidy up."""
    command = [sys.executable, "-c", _KILLED_AFTER.format(script=script), folder]
    subprocess.run([*command, *map(str, arguments)], cwd=ROOT, check=True)


def store_matches(folder, *matches):
    with closing(Store(folder)) as store:
        for match in matches:
            store.save(match if isinstance(match, Record) else Record(match))
        store.count(lambda _share: None)
        assert not (store.news or store.trouble)


def play(store, record, hands):
    """Finish so many more hands, or the match, and save each move."""
    while hands and not record.match.is_over:
        step(record.match)
        store.save(record)
        hands -= record.match.round.outcome is not None


def zero_header(save):
    save.write_bytes(bytes(100) + save.read_bytes()[100:])


def no_room(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def returns(call):
    """What the call gives. If it hangs, the test fails and does not hang with it."""
    given = []
    thread = threading.Thread(target=lambda: given.append(call()), daemon=True)
    thread.start()
    thread.join(30)
    assert given, "it never returned"
    return given[0]


def exported(folder):
    text = io.StringIO()
    export_history(folder, text)
    return list(csv.DictReader(text.getvalue().splitlines()))


def names(folder):
    return {file.name for file in folder.iterdir()}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def facts(match):
    return match.seed, [(game.player, game.dealer, game.moves) for game in match.rounds]
