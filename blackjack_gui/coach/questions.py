"""What a drill asks, and what the player chose, in a drill or at the table."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from ..model import RANKS, SUITS, Card, Hand, Move, best_total
from .advice import Advice, advise
from .odds import look_up, position_key
from .strategy import Cell, rule_move
from .verdict import is_close_call, is_mistake

ANSWERS_REMEMBERED = 1000  # older ones would tell little, and slow the first question


class Question(NamedTuple):
    """The player's cards and the dealer's up card: hit or stand?

    >>> question = Question((Card("9", "S"), Card("5", "D")), Card("7", "H"))
    >>> question.cell, question.best.name
    (Cell(total=14, is_soft=False, up=7), 'HIT')
    """

    cards: tuple[Card, ...]
    up: Card

    @property
    def cell(self) -> Cell:
        return Cell.of(Hand(self.cards), self.up)

    @property
    def best(self) -> Move:
        return advise(self.cards, self.up).best


class Answer(NamedTuple):
    """The move that the player chose in a drill, with these cards on this day."""

    cards: tuple[Card, ...]
    up: Card
    move: Move
    day: date

    @property
    def cell(self) -> Cell:
        return Cell.of(Hand(self.cards), self.up)

    @property
    def is_right(self) -> bool:
        """A drill never asks about a close call, so the rules are enough to judge by."""
        return self.move == rule_move(self.cell)


class Attempt(NamedTuple):
    """A choice at the table, with as much of it as `Memory` needs."""

    cell: Cell
    is_right: bool
    day: date


def attempts(
    cards: Sequence[Card], up: Card, moves: str, hinted: str, day: date
) -> Iterator[tuple[int, Attempt]]:
    """The choices in a hand, by their numbers from 1. `hinted` has the digit of each with a hint.

    It leaves out those that show nothing: following a hint, and leaving the rules in a close call.
    """
    for number, move in enumerate(map(Move, moves), 1):
        held = Hand(cards[: number + 1])
        cell = Cell.of(held, up)
        if move is rule_move(cell):
            if str(number) not in hinted:
                yield number, Attempt(cell, True, day)
        elif is_mistake(cell, move, advise(held.cards, up).worth_lost(move)):
            yield number, Attempt(cell, False, day)


def deal_question(cell: Cell, random: Random) -> Question:
    """One in this cell that is no close call, with two or three cards from a shuffled deck."""
    hands = [
        hand
        for hand in _short_hands()[cell.total, cell.is_soft]
        if not is_close_call(cell, Advice(*look_up(position_key(hand, cell.up))))
    ]
    # There are far more ways to make a total with three cards, but the table mostly shows two.
    size = random.choice((2, 2, 3))
    values = random.choice([hand for hand in hands if len(hand) == size] or hands)
    deck = [Card(rank, suit) for rank in RANKS for suit in SUITS]
    random.shuffle(deck)

    def take(value: int) -> Card:
        card = next(card for card in deck if card.value == value)
        deck.remove(card)
        return card

    # Of three cards the highest comes last, so that the first two are a hand that one would hit.
    order = random.sample(values, 2) if len(values) == 2 else values
    return Question(tuple(map(take, order)), take(cell.up))


@cache
def _short_hands() -> dict[tuple[int, bool], list[tuple[int, ...]]]:
    """The values in each hand of two or three cards, lowest first, by its total and softness."""
    hands: dict[tuple[int, bool], list[tuple[int, ...]]] = {}
    for size in (2, 3):
        for values in combinations_with_replacement(range(1, 11), size):
            total = best_total(values)
            if size == 2 or best_total(values[:2]) <= 17:  # or the player would have stood
                hands.setdefault((total, total != sum(values)), []).append(values)
    return hands
