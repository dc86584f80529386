"""Puts matches into a save, and reads them back."""

import csv
import io
import sqlite3
from contextlib import closing
from datetime import date

from blackjack_gui.coach import Answer, play_by_advice, todays_seed
from blackjack_gui.controller.history import History
from blackjack_gui.model import Card, Move
from blackjack_gui.storage import Record, Store, export_history

from ..helpers import cards, step

BOTH = {"games.sqlite3", "games-spare.sqlite3"}
ANSWER = Answer(cards("10S 6D"), Card.parse("9H"), Move.HIT, date(2026, 3, 1))
LATER = Answer(cards("AS 2D 4C"), Card.parse("10H"), Move.STAND, date(2026, 3, 2))


def unwatched(_share):
    pass


def running(folder):
    return closing(History(Store(folder)))


def store_matches(folder, *matches):
    with closing(Store(folder)) as store:
        for match in matches:
            store.save(match if isinstance(match, Record) else Record(match))
        store.count(unwatched)
        assert not (store.news or store.trouble)


def store_daily_matches(folder, calendar, days):
    """Each is played on its own day, and the calendar is left on the last."""
    played = []
    for day in days:
        calendar(day)
        played.append(Record(play_by_advice(todays_seed(day))))
    store_matches(folder, *played)


def age(folder, days):
    """SQLite stamps each row by the real clock, so days pass for it only if the stamps go back."""
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db, db:
        for table, stamp in (("matches", "started_at"), ("hands", "played_at")):
            db.execute(f"UPDATE {table} SET {stamp} = datetime({stamp}, ?)", [f"{-days} days"])


def play(history, record, hands=999):
    """Finish so many more hands, or the match, and save each move."""
    while hands and not record.match.is_over:
        step(record.match)
        history.save(record)
        hands -= record.match.round.outcome is not None
    return record


def told(history):
    """The notices that the player has seen once the game has come to rest."""
    history.maintain(unwatched)
    return list(filter(None, [history.trouble, *history.take_news()]))


def seeds(history):
    """Those of the matches that Statistics lists."""
    return [match.seed for match in history.count(unwatched).matches]


def answers(history):
    return [each for each in history.progress().choices if isinstance(each, Answer)]


def exported(folder):
    text = io.StringIO()
    export_history(folder, text, warn=[].append)
    return list(csv.DictReader(text.getvalue().splitlines()))


def hands_in(folder):
    return [
        (int(row["seed"]), row["player_cards"], row["dealer_cards"]) for row in exported(folder)
    ]


def hands_of(*matches):
    """What `hands_in` gives for a save that has just these."""
    return [
        (match.seed, str(game.player), str(game.dealer))
        for match in matches
        for game in match.rounds
        if game.outcome
    ]


def hands_in_file(file):
    """What the file has when it is put in a save's place."""
    (folder := file.parent.parent / f"with {file.name}").mkdir(exist_ok=True)
    (folder / "games.sqlite3").write_bytes(file.read_bytes())
    return hands_in(folder)


def names(folder):
    return {file.name for file in folder.iterdir()}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.glob("*.sqlite3*")}


def facts(match):
    return match.seed, [(game.player, game.dealer, game.moves) for game in match.rounds]
