"""Which cells of the chart a drill asks about."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING

from ..model import Move
from .memory import FEWEST_ANSWERS, Memory
from .strategy import ACE, CELLS, Cell, Rule, cell_advice, rule_for, rule_move

if TYPE_CHECKING:
    from random import Random

LENGTH = 20
_HALF = LENGTH // 2
_MOST_OF_ONE_CELL = 3
_MOST_OLD_MISSES = 5  # however many there are, so that a long break leaves no backlog


class Syllabus:
    """Draws a drill's cells by lot, with as many where one should hit as where one should stand."""

    def __init__(self, losses: Mapping[Cell, float], memory: Memory, random: "Random") -> None:
        self._memory = memory
        self._random = random
        self._losses: dict[Cell, float] = {}
        for cell, loss in {**memory.weak_spots(), **losses}.items():
            stand_ins = _stand_ins(cell) if loss > 0 else []
            for each in stand_ins:
                self._losses[each] = self._losses.get(each, 0) + loss / len(stand_ins)

    def whole_chart(self) -> list[Cell]:
        """Up to half from the player's own misses and costliest mistakes, then the rest."""
        misses = [_stand_ins(cell)[0] for cell in self._memory.misses_due()[:_MOST_OLD_MISSES]]
        cells = misses + self._costly(_HALF - len(misses))
        while len(cells) < LENGTH:
            cells.append(self._from_chart(cells))
        return cells

    def around(self, chosen: Collection[Cell]) -> list[Cell]:
        """Up to half from the chosen cells, and the rest from their neighbours."""
        anchors = [each for cell in sorted(chosen) for each in _stand_ins(cell)]
        # Each cell has a share for being chosen, and the costliest has three more.
        costliest = max(self._losses.get(cell, 0) for cell in anchors) or 1
        shares = {cell: 1 + 3 * self._losses.get(cell, 0) / costliest for cell in anchors}
        cells = self._draw(shares, _HALF, most_of_each=6)
        return cells + self.neighbours(cells, LENGTH - len(cells))

    def neighbours(self, cells: Sequence[Cell], count: int) -> list[Cell]:
        """Cells close to these. Each has whichever right move the drill has fewer of so far."""
        found: list[Cell] = []
        for anchor in self._random.choices(cells, k=count):
            side = _askable(self._rarer_move([*cells, *found]))
            closeness = {
                cell: 0.3 ** (_distance(cell, anchor) + found.count(cell))
                for cell in side
                if cell not in cells
            }
            found += self._draw(closeness, 1)
        return found

    def _costly(self, most: int) -> list[Cell]:
        """Each draw makes its rule less likely, so that one wide habit cannot hide another."""
        due = {cell: loss for cell, loss in self._losses.items() if self._memory.is_due(cell)}
        cells: list[Cell] = []
        for _ in range(most):
            asked = Counter(map(rule_for, cells))
            weights = {
                cell: loss / (1 + asked[rule_for(cell)])
                for cell, loss in due.items()
                if cells.count(cell) < _MOST_OF_ONE_CELL
            }
            cells += self._draw(weights, 1)
        return cells

    def _from_chart(self, cells: Sequence[Cell]) -> Cell:
        """Each rule gets a question, and one that is not learned gets enough to become so."""
        side = _askable(self._rarer_move(cells))
        asked = Counter(map(rule_for, cells))
        to_learn = {rule for rule in Rule if not self._memory.is_learned(rule)}
        lacking = [cell for cell in side if not asked[rule_for(cell)]] or [
            cell
            for cell in side
            if rule_for(cell) in to_learn and asked[rule_for(cell)] < FEWEST_ANSWERS
        ]
        interest = {
            cell: side[cell] * (1 if cell not in cells and self._memory.is_due(cell) else 0.05)
            for cell in lacking or side
        }
        return self._draw(interest, 1)[0]

    def _rarer_move(self, cells: Sequence[Cell]) -> Move:
        counts = Counter(map(rule_move, cells))
        return min(Move, key=lambda move: (counts[move], self._random.random()))

    def _draw(self, weights: Mapping[Cell, float], count: int, most_of_each: int = 1) -> list[Cell]:
        """Picks `count` cells at random, the heavier ones more often, and none too many times.

        Each cell has `most_of_each` tickets. A ticket draws a random waiting time, which tends to
        be shorter if its cell weighs more, and the shortest waits are picked.
        """
        tickets = [*weights] * most_of_each
        return sorted(tickets, key=lambda cell: self._random.expovariate(weights[cell]))[:count]


@cache
def _askable(move: Move) -> dict[Cell, float]:
    """The cells where this move is clearly right, each weighted by how little it is obvious."""
    advice = {cell: cell_advice(cell) for cell in CELLS if rule_move(cell) is move}
    return {cell: 1 / (0.1 + each.margin) for cell, each in advice.items() if not each.is_near_tie}


def _stand_ins(cell: Cell) -> list[Cell]:
    """The cell itself, or for a near tie its next-door neighbours that have the same move."""
    side = _askable(rule_move(cell))
    return [cell] if cell in side else [each for each in side if _distance(each, cell) == 1]


def _distance(one: Cell, other: Cell) -> int:
    """Steps across the chart, where the ace's column is beside the 10's."""
    columns = [11 if cell.up == ACE else cell.up for cell in (one, other)]
    crossing = 0 if one.is_soft == other.is_soft else 3
    return abs(one.total - other.total) + abs(columns[0] - columns[1]) + crossing
