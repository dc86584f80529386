"""What the chart and the pictures of the five rules say, and how the chart groups its totals."""

from collections.abc import Sequence

from ..coach import ACE, Cell, cell_advice
from ..language import _, pgettext
from ..model import Card, Move
from . import play, reasons

UP_CARDS = (*range(2, 11), ACE)
# Each row's totals, and whether they are soft. Totals that are all played alike share a row.
ROWS = (
    (range(4, 12), False),
    *((range(total, total + 1), False) for total in range(12, 17)),
    (range(17, 21), False),
    (range(12, 18), True),
    (range(18, 19), True),
    (range(19, 21), True),
)
_HIGHEST = 20  # on 21 there is no choice


def place_of(cell: Cell) -> tuple[int, int]:
    """Its row and its column."""
    rows = (n for n, (_totals, is_soft) in enumerate(ROWS) if is_soft == cell.is_soft)
    return next(n for n in rows if cell.total in ROWS[n][0]), UP_CARDS.index(cell.up)


def cell_at(row: int, column: int) -> Cell:
    totals, is_soft = ROWS[row]
    return Cell(_nearest_to_a_change(totals), is_soft, UP_CARDS[column])


def span(totals: Sequence[int], is_soft: bool) -> str:
    """Such as "12", "11 or less" or "soft 19 or more"."""
    total = play.soft_or_hard(_nearest_to_a_change(totals), is_soft)
    if _HIGHEST in totals and not is_soft:  # or it would seem to cover soft 17
        return _("hard {total} or more").format(total=total)
    if len(totals) == 1:
        return total if is_soft else _("hard {total}").format(total=total)
    text = _("{total} or more") if _HIGHEST in totals else _("{total} or less")
    return text.format(total=total)


def terms() -> str:
    return _(
        "To bust is to go over 21. A hand is soft while an ace in it counts 11, "
        "and any other hand is hard."
    )


def headings() -> tuple[str, str, str]:
    return _("Your total"), _("The dealer shows"), _("Your move")


def in_a_square(move: Move) -> str:
    if move is Move.HIT:
        # Translators: each square of the chart has room for about seven letters.
        return pgettext("in a square", "Hit")
    return pgettext("in a square", "Stand")


def of_cell(cell: Cell) -> tuple[str, ...]:
    """The move, and why. A cell's odds are an average, so only some of its hands are close."""
    odds = cell_advice(cell)
    close_call = _("With some cards this is a close call, and either move is right.")
    remark = close_call if odds.is_near_tie else reasons.trade_off(odds)
    return play.lines(reasons.answer(cell), reasons.why(cell), remark)


def weak_spot() -> str:
    return _("The “!” shows that you have gone wrong here lately.")


def example(cell: Cell) -> tuple[tuple[Card, Card], Card]:
    """Two cards that make the cell's total, and the dealer's card."""
    first = 11 if cell.is_soft else min(10, cell.total - 2)
    return (_card(first, "S"), _card(cell.total - first, "H")), _card(cell.up, "C")


def _card(value: int, suit: str) -> Card:
    return Card("A" if value in (ACE, 11) else str(value), suit)


def _nearest_to_a_change(totals: Sequence[int]) -> int:
    """The total that stands for a row: the one beside the totals that are played differently."""
    return totals[0] if _HIGHEST in totals else totals[-1]
