"""Which cells of the chart a drill asks about."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random

from ..model import Move
from .memory import PARTS, Memory, row_of
from .strategy import ACE, CELLS, Cell, cell_advice, part_of, rule_for, rule_move

LENGTH = 20
_HALF = LENGTH // 2
_MOST_OLD_MISSES = 5  # however many there are, so that a long break leaves no backlog
_TO_TEACH = 3  # questions on each rule that is still to be learned
_ROW_SHARE = 0.2  # of a cell's weight, for each other cell that teaches the same thing


class Syllabus:
    """Draws a drill's cells by lot, each once, and with as many hits as stands."""

    def __init__(self, memory: Memory, random: Random) -> None:
        self._memory = memory
        self._random = random
        self._losses = memory.weak_spots()

    def whole_chart(self) -> list[Cell]:
        """Up to half from the player's own misses and costliest mistakes, then the rest."""
        misses = self._memory.misses_due()[:_MOST_OLD_MISSES]
        cells = [cell for cell in misses if cell in _askable(rule_move(cell))]
        due = {cell: loss for cell, loss in self._losses.items() if self._memory.is_due(cell)}
        cells = self._costly(cells, due)
        while len(cells) < LENGTH:
            cells.append(self._from_chart(cells))
        return cells

    def around(self, chosen: Collection[Cell]) -> list[Cell]:
        """Up to half from the chosen cells and their rows, and the rest from their neighbours."""
        # Each cell has a share for being chosen, and the costliest has three more.
        costliest = max(self._losses.get(cell, 0) for cell in chosen) or 1
        shares = {cell: 1 + 3 * self._losses.get(cell, 0) / costliest for cell in sorted(chosen)}
        askable = {cell: n for cell, n in shares.items() if cell in _askable(rule_move(cell))}
        cells = self._costly(self._draw(askable, _HALF), shares)
        return cells + self.neighbours(cells, LENGTH - len(cells))

    def each_part(self) -> list[Cell]:
        """One cell for each part of the five rules, with their exceptions."""
        interest = {cell: n for move in Move for cell, n in _askable(move).items()}
        of_parts = ({c: n for c, n in interest.items() if part_of(c) == part} for part in PARTS)
        return [self._draw(cells, 1)[0] for cells in of_parts]

    def neighbours(self, cells: Sequence[Cell], count: int) -> list[Cell]:
        """Cells close to these. Each has whichever right move the drill has fewer of so far."""
        found: list[Cell] = []
        for anchor in self._random.choices(cells, k=count):
            side = _askable(self._rarer_move([*cells, *found]))
            unasked = (cell for cell in side if cell not in cells and cell not in found)
            found += self._draw({cell: 0.3 ** _distance(cell, anchor) for cell in unasked}, 1)
        return found

    def _costly(self, cells: list[Cell], losses: Mapping[Cell, float]) -> list[Cell]:
        """Adds cells with these losses, and others of their rows, up to half a drill.

        Each draw makes its rule less likely, so that one wide habit cannot hide another.
        """
        shares: dict[Cell, float] = {}
        for cell, loss in losses.items():
            for each in _row(cell):
                shares[each] = shares.get(each, 0) + loss * (1 if each == cell else _ROW_SHARE)
        for _ in range(_HALF - len(cells)):
            asked = Counter(map(rule_for, cells))
            unasked = (cell for cell in shares if cell not in cells)
            cells += self._draw({c: shares[c] / (1 + asked[rule_for(c)]) for c in unasked}, 1)
        return cells

    def _from_chart(self, cells: Sequence[Cell]) -> Cell:
        """First the parts that are missing, then the rules still to learn, then the hardest."""
        interest = _askable(self._rarer_move(cells))
        side = [cell for cell in interest if cell not in cells]
        asked = Counter(map(rule_for, cells))
        missing = set(self._memory.missing_parts()) - set(map(part_of, cells))
        to_learn = self._memory.rules_to_learn()
        wanted = (
            [cell for cell in side if part_of(cell) in missing]
            or [c for c in side if rule_for(c) in to_learn and asked[rule_for(c)] < _TO_TEACH]
            or [cell for cell in side if _is_where_the_move_changes(cell)]
            or side
        )
        is_due = self._memory.is_due
        return self._draw({c: interest[c] * (1 if is_due(c) else 0.05) for c in wanted}, 1)[0]

    def _rarer_move(self, cells: Sequence[Cell]) -> Move:
        counts = Counter(map(rule_move, cells))
        return min(Move, key=lambda move: (counts[move], self._random.random()))

    def _draw(self, weights: Mapping[Cell, float], count: int) -> list[Cell]:
        """Picks `count` different cells at random, the heavier ones more often.

        Each draws a random waiting time, which tends to be shorter if it weighs more, and the
        shortest waits are picked.
        """
        return sorted(weights, key=lambda cell: self._random.expovariate(weights[cell]))[:count]


@cache
def _askable(move: Move) -> dict[Cell, float]:
    """The cells where this move is clearly right, each weighted by how little it is obvious."""
    advice = {cell: cell_advice(cell) for cell in CELLS if rule_move(cell) is move}
    return {cell: 1 / (0.1 + each.margin) for cell, each in advice.items() if not each.is_near_tie}


@cache
def _row(cell: Cell) -> list[Cell]:
    """The cells that teach the same thing as this one, and that can be asked."""
    return [each for each in _askable(rule_move(cell)) if row_of(each) == row_of(cell)]


@cache
def _is_where_the_move_changes(cell: Cell) -> bool:
    """A hand of 11 lies beside such a change on the chart, but nobody finds it hard."""
    beside = (each for each in CELLS if _distance(each, cell) == 1)
    return cell.total > 11 and any(rule_move(each) is not rule_move(cell) for each in beside)


def _distance(one: Cell, other: Cell) -> int:
    """Steps across the chart, where the ace's column is beside the 10's."""
    columns = [11 if cell.up == ACE else cell.up for cell in (one, other)]
    crossing = 0 if one.is_soft == other.is_soft else 3
    return abs(one.total - other.total) + abs(columns[0] - columns[1]) + crossing
