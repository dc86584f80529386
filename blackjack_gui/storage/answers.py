"""A drill's answers as rows of the save file, and back."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache

from ..coach import ANSWERS_REMEMBERED, Answer
from ..model import BLACKJACK, MAX_PLAYER_CARDS, Card, Hand, Move, NotationError
from . import schema

# A point in the player's history: a hand's id, and how many of its moves had been made. Unlike a
# time, it keeps the order when the clock is set back.
Place = tuple[int, int]

# The hand is saved as its match and number, since its id changes at each move and in a recovery.
_AFTER_THE_LATEST_MOVE = """
REPLACE INTO answer_places SELECT ?, match_id, number, length(moves) FROM (
    SELECT id, match_id, number, moves FROM hands WHERE moves != '' UNION ALL SELECT 0, 0, 0, ''
    ORDER BY id DESC LIMIT 1
)
"""
_PLACES = """
SELECT answer_id, hands.id, CAST(place.moves AS INTEGER) FROM answer_places AS place
JOIN hands ON hands.match_id = place.match_id AND number = hand ORDER BY answer_id DESC LIMIT ?
"""


def write(db: sqlite3.Connection, answers: Iterable[Answer]) -> None:
    for cards, up, move, day in answers:
        row = " ".join(map(str, cards)), str(up), str(move), day.isoformat()
        added = db.execute("INSERT INTO answers (cards, up_card, move, day) VALUES (?,?,?,?)", row)
        db.execute(_AFTER_THE_LATEST_MOVE, (added.lastrowid,))


def read(db: sqlite3.Connection) -> list[Answer]:
    """The latest answers, oldest first. A row that makes no sense is left out."""
    return [answer for _place, answer in placed(db)]


def placed(db: sqlite3.Connection) -> list[tuple[Place, Answer]]:
    """As `read`, each with its place among the moves at the table."""
    tables, most = schema.tables(db), (ANSWERS_REMEMBERED,)
    query = "SELECT id, cards, up_card, move, day FROM answers ORDER BY id DESC LIMIT ?"
    rows = db.execute(query, most).fetchall() if "answers" in tables else []
    known = db.execute(_PLACES, most).fetchall() if "answer_places" in tables else []
    places = {answer_id: (hand_id, moves) for answer_id, hand_id, moves in known}
    answers, card = [], cache(Card.parse)
    for answer_id, cards, up, move, day in reversed(rows):
        with suppress(NotationError, TypeError, ValueError):
            held = tuple(map(card, cards.split()))
            if 2 <= len(held) < MAX_PLAYER_CARDS and Hand(held).total < BLACKJACK:
                answer = Answer(held, card(up), Move(move), date.fromisoformat(day))
                answers.append((places.get(answer_id, (0, 0)), answer))
    return answers
