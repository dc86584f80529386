"""Puts matches into a save, and reads them back."""

import csv
import io
from contextlib import closing

from blackjack_gui.storage import Record, Store, export_history


def store_matches(folder, *matches):
    with closing(Store(folder)) as store:
        for match in matches:
            store.save(match if isinstance(match, Record) else Record(match))
        store.tidy().result()
        assert not store.notices


def settle(store):
    """Do as the window does at a quiet moment, and wait for all that follows."""
    if recovery := store.recovery:
        recovery.result()
    store.tidy().result()


def exported(folder):
    text = io.StringIO()
    export_history(folder, text)
    return list(csv.DictReader(text.getvalue().splitlines()))


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def facts(match):
    return match.seed, [(game.player, game.dealer, game.moves) for game in match.rounds]
