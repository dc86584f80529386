"""What a drill asks, and what the player answered."""

from typing import TYPE_CHECKING, NamedTuple

from ..model import Card, Move

if TYPE_CHECKING:
    from datetime import date


class Answer(NamedTuple):
    """The move that the player chose in a drill, with these cards on this day."""

    cards: tuple[Card, ...]
    up: Card
    move: Move
    day: "date"
