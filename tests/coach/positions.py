"""Real cards for every position in which the player has a choice."""

from functools import cache

import solver

from blackjack_gui.coach import CELLS, Question, cell_advice
from blackjack_gui.model import RANKS, Card


def deal(ranks, up):
    suits = {}
    *held, up = (Card(rank, next(suits.setdefault(rank, iter("SHDC")))) for rank in [*ranks, up])
    return Question(tuple(held), up)


@cache
def every_position():
    return {
        (hand, up): deal([RANKS[value - 1] for value in hand], RANKS[up - 1])
        for hand, up in solver.positions()
    }


@cache
def chart():
    """The better move in every cell, by the odds."""
    return {cell: cell_advice(cell).best for cell in CELLS}
