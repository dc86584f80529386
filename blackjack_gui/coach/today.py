"""Today's match: one match a day, the same for everyone, that skill decides.

Its seed is the date as YYMMDD and then three digits, so a save needs nothing more to know it.
"""

from collections.abc import Callable
from datetime import date
from functools import cache

from ..model import DEALER_STANDS_ON, Card, Hand, Match, Move, Outcome
from .analysis import play, play_by_advice
from .strategy import Cell, rule_move

_SEEDS_A_DAY = 1000
_FEWEST_HANDS, _MOST_HANDS = 12, 30
_ENDLESS = 1000  # hands; no real match is so long

_found: dict[date, int] = {}


def todays_seed(day: date) -> int:
    """The day's first seed whose match the five rules and the coach win, and careless play loses.

    >>> todays_seed(date(2027, 1, 1))
    270101006
    """
    return search(day, between_tries=lambda: None)


def search(day: date, between_tries: Callable[[], object]) -> int:
    """About 19 seeds are tried on an average day. The caller may rest after each, or give up."""
    seed = int(f"{day:%y%m%d}") * _SEEDS_A_DAY
    while day not in _found:
        if _is_decided_by_skill(seed):
            _found[day] = seed
        between_tries()
        seed += 1
    return _found[day]


@cache
def day_of(seed: int) -> date | None:
    """The day whose match this is. For any other seed it is None, and nearly always at once."""
    digits = f"{seed:09}"
    try:
        day = date(2000 + int(digits[:2]), int(digits[2:4]), int(digits[4:6]))
    except ValueError:
        return None
    return day if _is_decided_by_skill(seed) and todays_seed(day) == seed else None


def _is_decided_by_skill(seed: int) -> bool:
    by_rules = play(Match(seed), _by_the_rules, _MOST_HANDS)
    return (
        by_rules.outcome is Outcome.WIN
        and len(by_rules.rounds) >= _FEWEST_HANDS
        and play_by_advice(seed, most_hands=_MOST_HANDS).outcome is Outcome.WIN
        and play(Match(seed), _like_the_dealer, _ENDLESS).outcome is Outcome.LOSE
    )


def _by_the_rules(hand: Hand, up: Card) -> Move:
    return rule_move(Cell.of(hand, up))


def _like_the_dealer(hand: Hand, _up: Card) -> Move:
    return Move.HIT if hand.total < DEALER_STANDS_ON else Move.STAND
