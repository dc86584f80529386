"""The rules of the game, and nothing else."""

from .card import RANKS, SUITS, Card
from .deck import MAX_SEED, Deck, Stack, new_seed, parse_seed, parse_stacks
from .errors import BlackjackError, EmptyDeckError, IllegalMoveError, NotationError, quoted
from .hand import BLACKJACK, Hand, best_total
from .match import ALL_POINTS, STARTING_POINTS, Match
from .outcome import Outcome, Reason
from .round import DEALER_STANDS_ON, MAX_PLAYER_CARDS, Move, Round

__all__ = [
    "ALL_POINTS",
    "BLACKJACK",
    "DEALER_STANDS_ON",
    "MAX_PLAYER_CARDS",
    "MAX_SEED",
    "RANKS",
    "STARTING_POINTS",
    "SUITS",
    "BlackjackError",
    "Card",
    "Deck",
    "EmptyDeckError",
    "Hand",
    "IllegalMoveError",
    "Match",
    "Move",
    "NotationError",
    "Outcome",
    "Reason",
    "Round",
    "Stack",
    "best_total",
    "new_seed",
    "parse_seed",
    "parse_stacks",
    "quoted",
]
