"""A drill's answers as rows of the save file, and back."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache

from ..coach import Answer
from ..coach.lesson import ANSWERS_REMEMBERED
from ..model import BLACKJACK, MAX_PLAYER_CARDS, Card, Hand, Move, NotationError
from . import schema


def write(db: sqlite3.Connection, answers: Iterable[Answer]) -> None:
    for cards, up, move, day in answers:
        row = " ".join(map(str, cards)), str(up), str(move), day.isoformat()
        db.execute("INSERT INTO answers (cards, up_card, move, day) VALUES (?, ?, ?, ?)", row)


def read(db: sqlite3.Connection) -> list[Answer]:
    """The latest answers, oldest first. A row that makes no sense is left out."""
    if "answers" not in schema.tables(db):
        return []
    query = "SELECT cards, up_card, move, day FROM answers ORDER BY id DESC LIMIT ?"
    answers, card = [], cache(Card.parse)
    for cards, up, move, day in reversed(db.execute(query, (ANSWERS_REMEMBERED,)).fetchall()):
        with suppress(NotationError, TypeError, ValueError):
            held = tuple(map(card, cards.split()))
            if 2 <= len(held) < MAX_PLAYER_CARDS and Hand(held).total < BLACKJACK:
                answers.append(Answer(held, card(up), Move(move), date.fromisoformat(day)))
    return answers
