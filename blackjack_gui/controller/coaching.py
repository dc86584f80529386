"""What the coach says about the hand on the table. It goes only by the cards that show."""

from ..coach import Cell, Decision, advise
from ..coach.strategy import is_hard_choice
from ..coach.verdict import is_close_call
from ..language import _
from ..model import DEALER_STANDS_ON, Card, Hand, Move, Outcome, Round
from ..words import play, reasons
from .steps import Remark


def hint(hand: Hand, up: Card) -> Remark:
    cell, odds = Cell.of(hand, up), advise(hand.cards, up)
    advised = None if is_close_call(cell, odds) else odds.best
    move, why = reasons.hint(cell, odds)
    trade_off = reasons.trade_off(odds) if advised else ""
    return Remark(move, play.lines(why, trade_off), odds=odds, advised=advised)


def verdict(cell: Cell, is_right: bool, luck: str = "") -> Remark:
    return Remark(reasons.verdict(cell, is_right), play.lines(reasons.why(cell), luck), is_right)


def after_move(made: Decision, game: Round, is_learner: bool) -> Remark | None:
    """A learner believes the cards, so the coach speaks up wherever they would mislead."""
    if made.is_mistake:
        has_won = game.outcome is Outcome.WIN
        return verdict(made.cell, False, _("You got away with it this time.") if has_won else "")
    has_stood_low = made.move is Move.STAND and made.hand.total < DEALER_STANDS_ON
    looks_wrong = game.player.is_bust or (has_stood_low and game.outcome is Outcome.LOSE)
    luck = _("A right move can still lose.") if looks_wrong else ""
    if made.is_close_call:
        either, why = reasons.hint(made.cell, made.advice)
        return Remark(either, (why, luck), is_right=True) if looks_wrong else None
    deserves_praise = is_learner and is_hard_choice(made.cell) and not made.is_coached
    return verdict(made.cell, True, luck) if looks_wrong or deserves_praise else None
