"""What a mistake is. Each move in a match is judged here, so no two screens can disagree."""

from ..model import Move
from .advice import NEAR_TIE, Advice
from .strategy import Cell, rule_move


def is_close_call(cell: Cell, advice: Advice) -> bool:
    """Whether either move is right: the two are nearly equal, or these cards overturn the rule."""
    return not any(is_mistake(cell, move, advice.worth_lost(move)) for move in Move)


def is_mistake(cell: Cell, move: Move, worth_lost: float) -> bool:
    """Whether the move breaks the five rules, and is also clearly worse than the other move.

    So following the rules is never a mistake, and nor is following the coach.
    """
    return move != rule_move(cell) and worth_lost >= NEAR_TIE
