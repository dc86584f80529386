"""Exact odds, from what the player can see."""

from .advice import Advice, PositionError, advise, hand_odds, match_chance
from .analysis import Decision, HandReview, Review, grade, play_by_advice, review, review_hands
from .odds import Odds
from .questions import Answer

__all__ = [
    "Advice",
    "Answer",
    "Decision",
    "HandReview",
    "Odds",
    "PositionError",
    "Review",
    "advise",
    "grade",
    "hand_odds",
    "match_chance",
    "play_by_advice",
    "review",
    "review_hands",
]
