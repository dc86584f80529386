"""The chances of a hand's three outcomes."""

from typing import NamedTuple


class Odds(NamedTuple):
    win: float
    push: float
    lose: float

    def worth(self, weight: float) -> float:
        """A match is a gambler's ruin, so best play maximises win/lose, not win - lose.

        At every score that is the move worth most when `weight` is best play's own lose/win.
        """
        return weight * self.win - self.lose
