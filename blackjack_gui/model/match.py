"""A match: hands until one side has no points."""

from collections.abc import Sequence

from .deck import Deck, Stack, new_seed
from .errors import IllegalMoveError
from .outcome import Outcome
from .round import Round

STARTING_POINTS = 5
ALL_POINTS = 2 * STARTING_POINTS


class Match:
    """Hands until one side has no points. It opens with its first hand dealt.

    `stacks` go on top of successive decks, in turn.

    >>> match = Match(seed=7)
    >>> match.stand()
    >>> match.points_before, match.player_points
    ([5], 4)
    """

    def __init__(self, seed: int | None = None, stacks: Sequence[Stack] = ()) -> None:
        self.seed = new_seed() if seed is None else seed
        self.stacks = tuple(stacks)
        self.rounds: list[Round] = []
        self.points_before = [STARTING_POINTS]  # the player's, before each of `rounds`
        self._start_round()

    @property
    def round(self) -> Round:
        """The hand on the table."""
        return self.rounds[-1]

    @property
    def player_points(self) -> int:
        outcome = self.round.outcome
        return self.points_before[-1] + (outcome.points if outcome else 0)

    @property
    def dealer_points(self) -> int:
        return ALL_POINTS - self.player_points

    @property
    def is_over(self) -> bool:
        return self.player_points == 0 or self.dealer_points == 0

    @property
    def outcome(self) -> Outcome | None:
        """WIN or LOSE once the match is over."""
        return self.round.outcome if self.is_over else None

    def hit(self) -> None:
        self.round.hit()

    def stand(self) -> None:
        self.round.stand()

    def deal(self) -> None:
        if self.is_over:
            raise IllegalMoveError("The match is over.")
        if self.round.outcome is None:
            raise IllegalMoveError("The hand is not over.")
        self.points_before.append(self.player_points)
        self._start_round()

    def deck(self, hand: int) -> Deck:
        """As it is before that hand is dealt. Hands are counted from 1."""
        stack = self.stacks[(hand - 1) % len(self.stacks)] if self.stacks else ()
        return Deck.shuffled(self.seed, hand, stack)

    def _start_round(self) -> None:
        self.rounds.append(Round(self.deck(len(self.rounds) + 1)))
