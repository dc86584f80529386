"""The chances of a hand's three outcomes."""

from typing import NamedTuple


class Odds(NamedTuple):
    """The chances of winning, pushing and losing a hand, which add up to 1."""

    win: float
    push: float
    lose: float

    def worth(self, weight: float) -> float:
        """One figure by which to compare moves, with a win counting `weight` times a loss.

        A match goes on until one side has nothing (a "gambler's ruin"), so a push only delays it
        and what counts is wins divided by losses. At every score, the move that makes that ratio
        largest is the one worth most when `weight` is best play's own losses divided by its wins.

        >>> Odds(win=0.5, push=0.25, lose=0.25).worth(1.5)
        0.5
        """
        return weight * self.win - self.lose
