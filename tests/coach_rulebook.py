"""The coach's rules, written out a second time: the five rules, mistakes, stars and streaks.

No code here comes from the game. The odds do, from its table, which case 36 solves afresh.
"""

import csv
from datetime import date, timedelta
from functools import cache
from itertools import count
from textwrap import wrap
from typing import NamedTuple

from . import rulebook
from .helpers import ROOT
from .pack import published_order
from .rulebook import ENDINGS, VALUES, Deal, is_soft, total

MOVES = "Hit", "Stand"
WIN_WEIGHT = 1.11111548  # how many losses a win is worth, over a whole match
NEAR_TIE = 0.01
STAR_WARNING = "A hint costs the star"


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
        return "Either move is right." if self.is_close_call else f"{self.rule} {self.in_words}."

    @property
    def verdict(self):
        if self.is_close_call:
            return self.hint
        doing = {"Hit": "Hitting", "Stand": "Standing"}[self.rule]
        return f"{doing} {self.in_words} was {'better' if self.is_mistake else 'right'}."

    @property
    def in_words(self):
        return f"on {rulebook.total_in_words(self.yours)} {against(self.up)}"


def choices_in(deal):
    return list(filter(None, map(Choice.at, rulebook.hand(deal, 5))))


def gain(deck, hits):
    """The points that this deck brings a player who takes a card at each choice that `hits`."""
    never_standing = choices_in(Deal(deck, 5))
    cards = next((len(each.yours) for each in never_standing if not hits(each)), 5)
    *_, last = rulebook.hand(Deal(deck, cards), 5)
    return last.table.gain


def best_play_wins(seed):
    points, decks = 5, (published_order(seed, hand) for hand in count(1))
    while points not in ENDINGS:
        points += gain(next(decks), lambda choice: (choice.rule == "Hit") == (choice.lead > 0))
    return bool(points)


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

    @property
    def mistakes_in_words(self):
        return {0: "No mistakes", 1: "1 mistake"}.get(self.mistakes, f"{self.mistakes} mistakes")

    @property
    def hints_counted(self):
        """Like a mistake, a hint is not in the history until its hand is over."""
        return sum(hand <= len(self.hands) for hand, _choice in self.hints)

    @property
    def own_choices(self):
        """A choice that follows a hint is not the player's own, and nor is any in a replay."""
        own = max(sum(map(len, self.hands)) - self.hints_counted, self.mistakes)
        return 0 if self.is_replay else own

    @property
    def your_play(self):
        if self.has_star:
            return "Flawless play"
        is_hinted = bool(self.hints_counted and not self.mistakes)
        return self.mistakes_in_words + ", with hints" * is_hinted

    @property
    def row(self):
        """In Past matches, after its date."""
        score = f"{self.points}–{10 - self.points}"
        result = {10: "Won", 0: "Lost"}.get(self.points, f"Unfinished at {score}")
        result += " (replay)" if self.is_replay else " (daily match)" * bool(self.of_day)
        return result, str(len(self.hands)), self.your_play, rulebook.with_spaces(self.seed)

    def reminders(self, hand, choices=()):
        """Whether the table says each of these, in this hand and after these choices in it."""
        day = not self.is_replay and self.of_day
        is_dated = day and hand > 1
        has_erred = self.mistakes or any(each.is_mistake for each in choices)
        chosen = "This match’s cards were chosen so that the five rules win in the end."
        return {
            "This is a replay, so it will not count.": self.is_replay,
            chosen: day and hand == 1,
            "The daily match of" + (f" {day.day} {day:%B}" if is_dated else ""): is_dated,
            STAR_WARNING: not (self.hints or has_erred or self.is_replay),
        }

    @property
    def comments(self):
        """Whether its ending says each of these."""
        is_first, is_unlucky = not self.is_replay, self.has_star and not self.points
        is_only_hinted = is_first and self.hints and not self.mistakes
        return {
            "This was a replay, so it does not count.": self.is_replay,
            "The cards decided every hand.": is_first and not any(self.hands),
            "Play like that with no hints to earn the star.": is_only_hinted,
            "The cards went the dealer’s way.": is_unlucky and not self.of_day,
            r"A close call in hand \d+ went against you.": is_unlucky and self.of_day,
        }

    def to_share(self, streak):
        """The lines of a daily match's result, after the game's name."""
        marks = "".join("○" if is_clean else "×" for is_clean in self.marks)
        return [
            f"{self.of_day:%A} {self.of_day.day} {self.of_day:%B}",
            self.result,
            *wrap(marks, 10),
            "Flawless!" if self.has_star else self.mistakes_in_words,
            *["Played with hints"] * bool(self.hints),
            *["A replay"] * self.is_replay,
            *[f"Streak: {streak}"] * bool(streak),
        ]

    def gain_by_the_rules(self, hand):
        """With the five rules from its first mistake on, or throughout if it had none."""
        choices = self.hands[hand - 1]
        first = next((len(each.yours) for each in choices if each.is_mistake), 0)
        deck = published_order(self.seed, hand)
        return gain(deck, lambda choice: len(choice.yours) < first or choice.rule == "Hit")


def wins(matches):
    """Whether each was won, of those that count as won or lost."""
    return [bool(each.points) for each in matches if each.counts_as_won_or_lost]


def totals(matches):
    """The lines of Statistics on results, and on stars. It leaves out a count of none."""
    results, stars = wins(matches), sum(each.has_star for each in matches)
    won_and_lost = f"Ordinary matches: {sum(results)} won, {results.count(False)} lost"
    flawless = f"{stars} flawless match{'es' * (stars > 1)}"
    return [won_and_lost] * bool(results), [flawless] * bool(stars)


def mistake_rates(matches):
    """After each match: the mistakes in 100 choices, over the latest matches that have so many."""
    counts, rates = [], []
    for match in matches:
        if match.own_choices:
            counts.append((match.own_choices, match.mistakes))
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
