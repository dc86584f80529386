"""The coach's rules, written out a second time: the five rules, mistakes, stars and streaks.

No code here comes from the game. The odds do, from its table, which case 36 solves afresh.
"""

import csv
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from . import rulebook
from .helpers import ROOT
from .rulebook import ENDINGS, VALUES, is_soft, total

MOVES = "Hit", "Stand"
WIN_WEIGHT = 1.11111548  # how many losses a win is worth, over a whole match
NEAR_TIE = 0.01


def by_the_five_rules(figure, is_a_soft_hand, up):
    """`up` is the value of the dealer's card, with an ace as 1."""
    if is_a_soft_hand:
        hits = figure <= 17 or (figure == 18 and up in (9, 10))
    elif figure == 12:
        hits = up not in (4, 5, 6)
    else:
        hits = figure <= 11 or (figure <= 16 and up not in (2, 3, 4, 5, 6))
    return "Hit" if hits else "Stand"


def against(up):
    return "against " + {1: "an ace", 8: "an 8"}.get(up, f"a {up}")


@cache
def _odds_table():
    with (ROOT / "assets/odds.csv").open(encoding="ascii") as file:
        return {row["position"]: row for row in csv.DictReader(file)}


def odds(position, move):
    """Of a win, a tie and a loss, in a position such as "6 10 v 7" or "hard 16 v 7"."""
    row = _odds_table()[position]
    win, tie = (float(row[f"{move.lower()}_{outcome}"]) for outcome in ("win", "push"))
    return win, tie, max(0, 1 - win - tie)


class Choice(NamedTuple):
    yours: tuple[str, ...]
    up: int
    move: str

    @classmethod
    def at(cls, rest):
        """None if the hand is over."""
        if rest.move not in MOVES:
            return None
        return cls(rest.table.yours, VALUES[rest.table.dealers[0][:-1]], rest.move)

    @classmethod
    def on(cls, table, move):
        """With the cards that the game's own table shows."""
        return cls(tuple(map(str, table.player)), table.dealer[0].value, move)

    @property
    def rule(self):
        return by_the_five_rules(total(self.yours), is_soft(self.yours), self.up)

    @property
    def position(self):
        values = sorted(VALUES[card[:-1]] for card in self.yours)
        return f"{' '.join(map(str, values))} v {self.up}"

    @property
    def lead(self):
        """How much more the rule's move is worth than the other. These cards may make it less."""
        both = (odds(self.position, move) for move in MOVES)
        hit, stand = (WIN_WEIGHT * win - lose for win, _tie, lose in both)
        return hit - stand if self.rule == "Hit" else stand - hit

    @property
    def is_close_call(self):
        return self.lead < NEAR_TIE

    @property
    def is_mistake(self):
        return self.move != self.rule and not self.is_close_call

    @property
    def hint(self):
        return "Either move is right." if self.is_close_call else f"{self.rule} {self._in_words}."

    @property
    def verdict(self):
        if self.is_close_call:
            return self.hint
        doing = {"Hit": "Hitting", "Stand": "Standing"}[self.rule]
        return f"{doing} {self._in_words} was {'better' if self.is_mistake else 'right'}."

    @property
    def _in_words(self):
        return f"on {rulebook.total_in_words(self.yours)} {against(self.up)}"


def choices_in(deal):
    return list(filter(None, map(Choice.at, rulebook.hand(deal, 5))))


class Played:
    """A match, as far as it has gone. `of_day` is the day whose daily match it is, if any."""

    def __init__(self, seed, of_day: date | None, begun_on: date, is_replay):
        self.seed, self.of_day, self.begun_on, self.is_replay = seed, of_day, begun_on, is_replay
        self.hands = []  # for each finished one, its choices
        self.scores = [5]  # the player's points at the start, and after each hand
        self.hints = set()  # where advice was showing: a hand and a choice, counted from 1

    @property
    def points(self):
        return self.scores[-1]

    @property
    def is_finished(self):
        return self.points in ENDINGS

    @property
    def counts_as_won_or_lost(self):
        return self.is_finished and not (self.of_day or self.is_replay)

    @property
    def result(self):
        return f"{'Won' if self.points else 'Lost'} in {len(self.hands)} hands"

    @property
    def mistakes(self):
        return sum(choice.is_mistake for hand in self.hands for choice in hand)

    @property
    def marks(self):
        """Whether each hand was played with no mistake."""
        return [not any(choice.is_mistake for choice in hand) for hand in self.hands]

    @property
    def has_star(self):
        is_flawless = any(self.hands) and not (self.mistakes or self.hints)
        return self.is_finished and is_flawless and not self.is_replay


def mistake_rates(matches):
    """After each match: the mistakes in 100 choices, over the latest matches that have so many.

    A choice that follows a hint is not the player's own, and nor is any in a replay.
    """
    counts, rates = [], []
    for match in matches:
        own = max(sum(map(len, match.hands)) - len(match.hints), match.mistakes)
        if own and not match.is_replay:
            counts.append((own, match.mistakes))
            latest = list(counts)
            while sum(choices for choices, _mistakes in latest[1:]) >= 100:
                del latest[0]
            choices, mistakes = map(sum, zip(*latest, strict=True))
            rates.append(100 * mistakes / choices)
    return rates


def days_earned(matches):
    """Those whose match was begun on its own day and finished, and whether it has a star."""
    earned = [each for each in matches if each.is_finished and each.of_day == each.begun_on]
    return {each.of_day: each.has_star for each in reversed(earned)}


def streaks(matches, today):
    """The one that ends with today or yesterday, and the longest."""
    days = days_earned(matches)

    def up_to(day):
        return 1 + up_to(day - timedelta(1)) if day in days else 0

    return up_to(today) or up_to(today - timedelta(1)), max(map(up_to, days), default=0)
