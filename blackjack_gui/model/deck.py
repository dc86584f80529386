"""The deck, and the seeds and stacks that fix its order.

OpenSSL is slow to load, so `hashlib` and `secrets` are imported where they are used.
"""

from collections import deque
from collections.abc import Iterable

from .card import RANKS, SUITS, Card
from .errors import EmptyDeckError, NotationError, quoted

MAX_SEED = 999_999_999

Stack = tuple[Card, ...]

_ALL_CARDS = {Card(rank, suit): rank + suit for suit in SUITS for rank in RANKS}


class Deck:
    """Cards in a fixed order, drawn from the top.

    >>> str(Deck.shuffled(seed=1, hand=1).draw())
    '3H'
    """

    def __init__(self, cards: Iterable[Card]) -> None:
        """The top card comes first."""
        self._cards = deque(cards)

    @classmethod
    def shuffled(cls, seed: int, hand: int, on_top: Stack = ()) -> "Deck":
        """Sorting by digest gives one order on every system; `random.shuffle` promises none."""
        from hashlib import sha256

        def digest(card: Card) -> bytes:
            return sha256(f"{seed}:{hand}:{_ALL_CARDS[card]}".encode("ascii")).digest()

        rest = (card for card in _ALL_CARDS if card not in on_top)
        return cls([*on_top, *sorted(rest, key=digest)])

    @property
    def cards(self) -> Stack:
        return tuple(self._cards)

    def draw(self) -> Card:
        if not self._cards:
            raise EmptyDeckError("The deck has no cards left.")
        return self._cards.popleft()


def new_seed() -> int:
    import secrets

    return secrets.randbelow(MAX_SEED + 1)


def parse_seed(text: str) -> int:
    """Read a seed, with any spaces or commas between its digits."""
    digits = "".join(text.replace(",", " ").split())
    significant = digits.lstrip("0")
    if not (digits.isascii() and digits.isdigit()) or len(significant) > len(str(MAX_SEED)):
        raise NotationError(
            f"{quoted(text)} is not a seed. Use a whole number from 0 to {MAX_SEED:,}."
        )
    return int(significant or 0)


def parse_stacks(text: str) -> tuple[Stack, ...]:
    """Read the top cards of one or more decks, such as `10S 9H KD 9C / AS, KH`."""
    stacks = tuple(
        tuple(Card.parse(word) for word in part.replace(",", " ").split())
        for part in text.split("/")
    )
    for stack in stacks:
        if not stack:
            raise NotationError(f"{quoted(text)} has a stack with no cards.")
        for card in stack:
            if stack.count(card) > 1:
                raise NotationError(
                    f"{quoted(text)} has {card} twice in a stack. A deck has only one."
                )
    return stacks
