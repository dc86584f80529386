"""Finds the seed of each day's match, from 2000 to 2099. It takes about half an hour.

A line of `days.csv` is a month as YYMM, and then the last three digits of each of its days' seeds.
"""

import sys
from calendar import monthrange
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from blackjack_gui.coach import Cell, play_by_advice, rule_move  # noqa: E402
from blackjack_gui.coach.analysis import play  # noqa: E402
from blackjack_gui.model import DEALER_STANDS_ON, Card, Hand, Match, Move, Outcome  # noqa: E402

FEWEST_HANDS, MOST_HANDS = 12, 30
ENDLESS = 1000  # hands; no real match is so long


def by_the_rules(hand: Hand, up: Card) -> Move:
    return rule_move(Cell.of(hand, up))


def like_the_dealer(hand: Hand, _up: Card) -> Move:
    return Move.HIT if hand.total < DEALER_STANDS_ON else Move.STAND


def is_decided_by_skill(seed: int) -> bool:
    by_rules = play(Match(seed), by_the_rules, MOST_HANDS)
    return (
        by_rules.outcome is Outcome.WIN
        and len(by_rules.rounds) >= FEWEST_HANDS
        and play_by_advice(seed, most_hands=MOST_HANDS).outcome is Outcome.WIN
        and play(Match(seed), like_the_dealer, ENDLESS).outcome is Outcome.LOSE
    )


def search(year: int, month: int, day: int) -> int:
    first = int(f"{year % 100}{month:02}{day:02}000")
    return next(filter(is_decided_by_skill, count(first)))


def line(year: int, month: int) -> str:
    seeds = (search(year, month, day + 1) for day in range(monthrange(year, month)[1]))
    return ",".join([f"{year % 100:02}{month:02}", *(f"{seed % 1000:03}" for seed in seeds)])


if __name__ == "__main__":
    lines = [line(year, month) for year in range(2000, 2100) for month in range(1, 13)]
    (ROOT / "assets/days.csv").write_text("\n".join(lines) + "\n", "ascii", newline="\n")
