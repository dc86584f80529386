"""Real cards for every position in which the player has a choice."""

from functools import cache

from blackjack_gui.coach import CELLS, Question, advise, cell_advice
from blackjack_gui.coach.verdict import is_close_call
from blackjack_gui.model import RANKS, Card


class Position(Question):
    @property
    def advice(self):
        return advise(self.cards, self.up)

    @property
    def is_fair(self):
        """Whether only one move is right."""
        return not is_close_call(self.cell, self.advice)


def deal(ranks, up):
    suits = {}
    *held, up = (Card(rank, next(suits.setdefault(rank, iter("SHDC")))) for rank in [*ranks, up])
    return Position(tuple(held), up)


@cache
def every_position():
    import solver  # which only pytest has on its path, while other processes import this file

    return {
        (hand, up): deal([RANKS[value - 1] for value in hand], RANKS[up - 1])
        for hand, up in solver.positions()
    }


@cache
def chart():
    """The better move in every cell, by the odds."""
    return {cell: cell_advice(cell).best for cell in CELLS}
