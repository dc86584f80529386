"""A playing card and its notation."""

from typing import NamedTuple

from .errors import NotationError, quoted

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")

_VALUES = {rank: min(place, 10) for place, rank in enumerate(RANKS, 1)}
# A suit symbol pasted from a chat often trails an invisible variation selector.
_SYMBOLS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


class Card(NamedTuple):
    """A rank from `RANKS` and a suit from `SUITS`.

    >>> str(Card.parse("t♠")), Card("K", "H").value
    ('10S', 10)
    """

    rank: str
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        """Read a card such as `10S`, `ts` or `10♠`."""
        plain = text.strip().upper().translate(_SYMBOLS)
        rank, suit = plain[:-1], plain[-1:]
        if rank == "T":
            rank = "10"
        if rank not in RANKS or suit not in SUITS:
            raise NotationError(
                f"{quoted(text)} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (S, H, D, C), such as 10S."
            )
        return cls(rank, suit)

    @property
    def value(self) -> int:
        """An ace is 1 here: only a hand knows whether it can be 11."""
        return _VALUES[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit
