"""Exact odds from what the player can see, and the rules, reviews and drills that teach them."""

from importlib import import_module
from typing import TYPE_CHECKING

from .advice import NEAR_TIE, Advice, PositionError, advise, hand_odds, match_chance
from .analysis import Decision, HandReview, Review, grade, play_by_advice, review, review_hands
from .odds import Odds
from .questions import ANSWERS_REMEMBERED, Answer, Question, mistakes_to_drill
from .skill import CellRecord, Habit, strength, strength_at
from .strategy import ACE, CELLS, Cell, Rule, cell_advice, chart, rule_for, rule_move
from .today import todays_seed

if TYPE_CHECKING:
    from .lesson import Lesson
else:

    def __getattr__(name: str) -> object:
        """Python asks here for a name that is missing, so the launch need not load the drills."""
        if name in ("lesson", "memory", "syllabus"):
            return import_module(f".{name}", __name__)
        if name == "Lesson":
            return import_module(".lesson", __name__).Lesson
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "ACE",
    "ANSWERS_REMEMBERED",
    "CELLS",
    "NEAR_TIE",
    "Advice",
    "Answer",
    "Cell",
    "CellRecord",
    "Decision",
    "Habit",
    "HandReview",
    "Lesson",
    "Odds",
    "PositionError",
    "Question",
    "Review",
    "Rule",
    "advise",
    "cell_advice",
    "chart",
    "grade",
    "hand_odds",
    "match_chance",
    "mistakes_to_drill",
    "play_by_advice",
    "review",
    "review_hands",
    "rule_for",
    "rule_move",
    "strength",
    "strength_at",
    "todays_seed",
]
