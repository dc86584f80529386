"""The chart of moves by total and up card, and the five rules that say the same."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from ..model import Card, Hand, Move
from .advice import Advice, PositionError
from .odds import cell_key, look_up

ACE = 1


class Cell(NamedTuple):
    """A place on the chart: every hand with this total, against an up card of this value.

    >>> Cell.of(Hand([Card("A", "S"), Card("7", "D")]), Card("K", "H"))
    Cell(total=18, is_soft=True, up=10)
    """

    total: int
    is_soft: bool
    up: int  # an ace is 1

    @classmethod
    def of(cls, hand: Hand, up: Card) -> "Cell":
        return cls(hand.total, hand.is_soft, up.value)


class Rule(Enum):
    """The five rules, each named for the hands that it covers. `rule_move` gives their moves."""

    LOW = 1  # hard 11 or less
    HIGH = 2  # hard 17 or more
    STRONG_DEALER = 3  # hard 12 to 16 against 7, 8, 9, 10 or an ace
    WEAK_DEALER = 4  # hard 12 to 16 against 2 to 6
    SOFT = 5


class Part(NamedTuple):
    """One thing that a rule says: a move, or the "but" that follows. The five rules have eight."""

    rule: Rule
    move: Move
    is_exception: bool


# In the order in which a chart is read: hard totals and then soft, with the ace as the last column.
CELLS = tuple(
    Cell(total, is_soft, up)
    for is_soft, lowest in ((False, 4), (True, 12))
    for total in range(lowest, 21)
    for up in (*range(2, 11), ACE)
)
_ON_CHART = frozenset(CELLS)


def rule_for(cell: Cell) -> Rule:
    total, is_soft, up = _checked(cell)
    if is_soft:
        return Rule.SOFT
    if total <= 11:
        return Rule.LOW
    if total >= 17:
        return Rule.HIGH
    return Rule.WEAK_DEALER if 2 <= up <= 6 else Rule.STRONG_DEALER


@cache
def rule_move(cell: Cell) -> Move:
    """What the five rules say. In a few positions the exact cards make the other move better."""
    total, _, up = cell
    match rule_for(cell):
        case Rule.LOW | Rule.STRONG_DEALER:
            should_hit = True
        case Rule.HIGH:
            should_hit = False
        case Rule.WEAK_DEALER:
            should_hit = total == 12 and up in (2, 3)
        case Rule.SOFT:
            should_hit = total <= 17 or (total == 18 and up in (9, 10))
    return Move.HIT if should_hit else Move.STAND


@cache
def part_of(cell: Cell) -> Part:
    rule, move = rule_for(cell), rule_move(cell)
    is_exception = move is Move.HIT and (rule is Rule.WEAK_DEALER or cell[:2] == (18, True))
    return Part(rule, move, is_exception)


def is_hard_choice(cell: Cell) -> bool:
    """Whether a beginner may well be in doubt: the dealer's card matters, or the ace does."""
    return cell.total in ((17, 18) if cell.is_soft else range(12, 17))


def cell_advice(cell: Cell) -> Advice:
    """The odds over all the cell's positions, each weighted by how often best play meets it."""
    return Advice(*look_up(cell_key(*_checked(cell))))


def _checked(cell: Cell) -> Cell:
    if cell not in _ON_CHART:
        totals = "hard 4 to 20 and soft 12 to 20, against 1 (an ace) to 10"
        raise PositionError(f"{cell!r} is not on the chart, which has {totals}.")
    return cell
