"""Judges the play that an older save recorded in terms that the coach no longer uses."""

import json

from ..model import STARTING_POINTS, Match
from .analysis import grade
from .strategy import CELLS
from .summary import Counts
from .verdict import is_mistake


def counts_from_json(tally: str) -> Counts:
    """Such a tally lists each move that was not the very best, with what it gave up."""
    (won, pushed, lost, unaided, _best, hints), worse_moves, _cells, *_more = json.loads(tally)
    mistakes = sum(
        is_mistake(CELLS[cell], move, millionths / 1e6)
        for move, cell, _cost, millionths, _is_coached in worse_moves
    )
    hands, points = won + pushed + lost, STARTING_POINTS + won - lost
    return Counts(*map(int, (hands, points, unaided + hints, mistakes, hints)))


def last_move_within(match: Match, mistakes: int) -> tuple[int, int]:
    """The hand, and the move in it, up to which the match had no more than so many mistakes."""
    place = 1, 0
    for hand, (game, points) in enumerate(zip(match.rounds, match.points_before, strict=True), 1):
        for move, made in enumerate(grade(game, points), 1):
            mistakes -= made.is_mistake
            if mistakes >= 0:
                place = hand, move
    return place
