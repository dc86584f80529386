"""Exact odds from what the player can see, and the rules, reviews and drills that teach them."""

from .advice import NEAR_TIE, Advice, PositionError, advise, match_chance
from .analysis import Decision, HandReview, Review, grade, play_by_advice, review, review_hands
from .lesson import Lesson
from .memory import Habit
from .odds import Odds, hand_odds
from .progress import Progress
from .questions import ANSWERS_REMEMBERED, Answer, Attempt, Question, attempts
from .strategy import ACE, CELLS, Cell, Rule, cell_advice, rule_for, rule_move
from .summary import Counts, Summary
from .today import todays_seed

__all__ = [
    "ACE",
    "ANSWERS_REMEMBERED",
    "CELLS",
    "NEAR_TIE",
    "Advice",
    "Answer",
    "Attempt",
    "Cell",
    "Counts",
    "Decision",
    "Habit",
    "HandReview",
    "Lesson",
    "Odds",
    "PositionError",
    "Progress",
    "Question",
    "Review",
    "Rule",
    "Summary",
    "advise",
    "attempts",
    "cell_advice",
    "grade",
    "hand_odds",
    "match_chance",
    "play_by_advice",
    "review",
    "review_hands",
    "rule_for",
    "rule_move",
    "todays_seed",
]
