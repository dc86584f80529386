"""One hand of Blackjack, from the deal to its outcome."""

from enum import StrEnum

from .deck import Deck
from .errors import IllegalMoveError
from .hand import BLACKJACK, Hand
from .outcome import Outcome, Reason

DEALER_STANDS_ON = 17
MAX_PLAYER_CARDS = 5


class Move(StrEnum):
    """The player's choice, with the letter that a save and the CSV use for it."""

    HIT = "H"
    STAND = "S"


class Round:
    """One hand, dealt on creation. Whatever follows a move without a choice is part of that move.

    >>> game = Round(Deck.shuffled(seed=7, hand=1))
    >>> game.stand()
    >>> game.outcome
    <Outcome.LOSE: 'lose'>
    """

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        first, up, second, hole = (deck.draw() for _ in range(4))
        self.player = Hand((first, second))
        self.dealer = Hand((up, hole))
        self.moves: tuple[Move, ...] = ()
        self.reason: Reason | None = None
        if self.dealer.is_blackjack:
            self.reason = Reason.DEALER_BLACKJACK
        else:
            self._end_turn_if_forced()

    @property
    def outcome(self) -> Outcome | None:
        """None while the player must choose."""
        return self.reason.outcome if self.reason else None

    @property
    def hole_is_shown(self) -> bool:
        return self.reason not in (None, Reason.PLAYER_BUST)

    def hit(self) -> None:
        self.play(Move.HIT)

    def stand(self) -> None:
        self.play(Move.STAND)

    def play(self, move: Move) -> None:
        if self.reason:
            raise IllegalMoveError("The hand is over.")
        if Move(move) is Move.HIT:
            self.player = self.player.with_card(self._deck.draw())
            self._end_turn_if_forced()
        else:
            self._play_dealer()
        self.moves += (Move(move),)

    def _end_turn_if_forced(self) -> None:
        if self.player.is_bust:
            self.reason = Reason.PLAYER_BUST
        elif self.player.total == BLACKJACK or len(self.player.cards) == MAX_PLAYER_CARDS:
            self._play_dealer()

    def _play_dealer(self) -> None:
        while self.dealer.total < DEALER_STANDS_ON:
            self.dealer = self.dealer.with_card(self._deck.draw())
        self.reason = self._compare_totals()

    def _compare_totals(self) -> Reason:
        if self.dealer.is_bust:
            return Reason.DEALER_BUST
        if self.player.total > self.dealer.total:
            return Reason.HIGHER_TOTAL
        if self.player.total < self.dealer.total:
            return Reason.LOWER_TOTAL
        return Reason.EQUAL_TOTALS
