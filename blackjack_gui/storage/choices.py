"""Saves a drill's answers, and gives all the player's choices back in the order they were made."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from heapq import merge
from itertools import islice

from ..coach import ANSWERS_REMEMBERED, CELLS, Answer, Attempt, attempts
from ..model import Card, Move
from .errors import NONSENSE
from .schema import IS_REPLAY

# A choice and its place in the history: a hand's id, and how many of its moves had been made.
# Unlike a time, a place keeps the order when the clock is set back.
_Placed = tuple[tuple[int, int], Answer | Attempt]

# The hand is saved as its match and number, since its id changes at each move.
_PLACE_AFTER_THE_LATEST_MOVE = """
REPLACE INTO answer_places SELECT ?, match_id, number, length(moves) FROM (
    SELECT id, match_id, number, moves FROM hands WHERE moves != '' UNION ALL SELECT 0, 0, 0, ''
    ORDER BY id DESC LIMIT 1
)
"""
_ANSWERS = f"""
SELECT coalesce(hands.id, 0), CAST(coalesce(place.moves, 0) AS INTEGER), cards, up_card, move, day
FROM answers LEFT JOIN answer_places AS place ON answer_id = answers.id
LEFT JOIN hands ON hands.match_id = place.match_id AND number = hand
ORDER BY answers.id DESC LIMIT {ANSWERS_REMEMBERED}
"""
_HANDS = f"""
SELECT id, player_cards, dealer_cards, moves, coached, date(played_at, 'localtime') FROM hands
WHERE moves != '' AND (SELECT NOT {IS_REPLAY} FROM matches WHERE id = match_id)
ORDER BY id DESC LIMIT {ANSWERS_REMEMBERED}
"""
_card = cache(Card.parse)


def write(db: sqlite3.Connection, answer: Answer) -> None:
    row = " ".join(map(str, answer.cards)), str(answer.up), str(answer.move), str(answer.day)
    added = db.execute("INSERT INTO answers (cards, up_card, move, day) VALUES (?,?,?,?)", row)
    db.execute(_PLACE_AFTER_THE_LATEST_MOVE, (added.lastrowid,))


def read(db: sqlite3.Connection) -> list[Answer | Attempt]:
    """The latest choices, oldest first. Replays, and rows that make no sense, are left out."""
    # They are read newest first, so that no more are judged than are wanted. An answer has the
    # place of the move before it, and on a tie `merge` takes the answer as the newer.
    both = merge(_in_drills(db), _at_the_table(db), key=lambda each: each[0], reverse=True)
    return [choice for _place, choice in islice(both, ANSWERS_REMEMBERED)][::-1]


def _at_the_table(db: sqlite3.Connection) -> Iterator[_Placed]:
    for hand_id, player, dealer, moves, coached, day in db.execute(_HANDS).fetchall():
        with suppress(*NONSENSE):
            up, played_on = _cards(dealer)[0], date.fromisoformat(day)
            made = attempts(_cards(player), up, moves, coached, played_on)
            yield from [((hand_id, count), each) for count, each in made][::-1]


def _in_drills(db: sqlite3.Connection) -> Iterator[_Placed]:
    for hand_id, moves, cards, up, move, day in db.execute(_ANSWERS).fetchall():
        with suppress(*NONSENSE):
            answer = Answer(_cards(cards), _card(up), Move(move), date.fromisoformat(day))
            if answer.cell in CELLS:
                yield (hand_id, moves), answer


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(_card, text.split()))
