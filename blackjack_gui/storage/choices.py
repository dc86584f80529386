"""Gives the player's choices back in the order in which they were made."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from heapq import merge

from ..coach import ANSWERS_REMEMBERED, Answer
from ..coach.questions import Attempt, attempt
from ..model import BlackjackError, Card, Hand, Move
from . import answers
from .answers import Place
from .schema import IS_REPLAY

_HANDS = """
SELECT id, player_cards, dealer_cards, moves, coached, date(played_at, 'localtime') FROM hands
WHERE moves != '' AND {condition} ORDER BY id DESC LIMIT ?
"""
_card = cache(Card.parse)


def read(db: sqlite3.Connection) -> list[Answer | Attempt]:
    """The latest, in matches and drills together, oldest first. Replays are left out."""
    at_the_table = _where(db, f"(SELECT NOT {IS_REPLAY} FROM matches WHERE id = match_id)")
    # An answer has the place of the move before it, and on a tie `merge` puts that move first.
    both: Iterator[tuple[Place, Answer | Attempt]]
    both = merge(at_the_table, answers.placed(db), key=lambda each: each[0])
    return [choice for _place, choice in both][-ANSWERS_REMEMBERED:]


def of_hand(db: sqlite3.Connection, match_id: int, number: int) -> list[Attempt]:
    return [each for _place, each in _where(db, "match_id = ? AND number = ?", match_id, number)]


def _where(db: sqlite3.Connection, condition: str, *values: int) -> Iterator[tuple[Place, Attempt]]:
    """It runs no match again, as that is slow. A row that makes no sense is left out."""
    rows = db.execute(_HANDS.format(condition=condition), (*values, ANSWERS_REMEMBERED)).fetchall()
    for hand_id, player, dealer, moves, coached, day in reversed(rows):
        with suppress(BlackjackError, LookupError, TypeError, ValueError):
            cards, up = list(map(_card, player.split())), _card(dealer.split()[0])
            for count, move in enumerate(map(Move, moves), 1):
                held, has_hint = Hand(cards[: count + 1]), str(count) in coached
                if made := attempt(held, up, move, has_hint, date.fromisoformat(day)):
                    yield (hand_id, count), made
