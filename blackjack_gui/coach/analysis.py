"""A match taken apart into hands, and each hand into the decisions that the player made."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from typing import NamedTuple

from ..model import STARTING_POINTS, Card, Hand, Match, Move, Outcome, Reason, Round, Stack
from . import verdict
from .advice import Advice, advise, match_chance
from .strategy import Cell, rule_move
from .summary import Counts
from .today import day_of_match

Choices = Collection[tuple[int, int]]  # a hand of the match and a choice in it, both counted from 1


class Decision(NamedTuple):
    """One move of the player's, with the odds that it was made against."""

    hand: Hand
    up: Card
    move: Move
    advice: Advice
    points: int  # the player's, before the hand
    is_coached: bool = False  # the coach's advice was showing

    @property
    def cell(self) -> Cell:
        return Cell.of(self.hand, self.up)

    @property
    def is_mistake(self) -> bool:
        return verdict.is_mistake(self.cell, self.move, self.advice.worth_lost(self.move))

    @property
    def is_close_call(self) -> bool:
        return verdict.is_close_call(self.cell, self.advice)

    @property
    def cost(self) -> float:
        """The chance of winning the match that the move gave up."""
        best, chosen = self.advice.odds(self.advice.best), self.advice.odds(self.move)
        return match_chance(self.points, best) - match_chance(self.points, chosen)


class HandReview(NamedTuple):
    """A finished hand: its cards, why it ended as it did, and the player's decisions."""

    player: Hand
    dealer: Hand
    reason: Reason
    decisions: tuple[Decision, ...]
    points_before: int
    # How the same deck ends by the five rules, from the first mistake or close call that left them.
    outcome_by_rules: Outcome | None = None

    @property
    def points(self) -> int:
        return self.points_before + self.reason.outcome.points

    @property
    def mistakes(self) -> list[Decision]:
        return [decision for decision in self.decisions if decision.is_mistake]

    @property
    def points_lost(self) -> int:
        """What leaving the rules really cost, as the cards fell. It is negative after good luck."""
        return (self.outcome_by_rules or self.reason.outcome).points - self.reason.outcome.points


class Review(NamedTuple):
    """A match's finished hands, and how the coach would have done with the same decks.

    >>> summary = review(play_by_advice(seed=7))
    >>> summary.is_flawless, summary.outcome is summary.coach_outcome
    (True, True)
    """

    seed: int
    hands: tuple[HandReview, ...]
    outcome: Outcome | None
    # How best play fares on the same decks. Withheld until the end, as it tells of cards to come.
    coach_outcome: Outcome | None
    day: date | None  # if it is a daily match

    @property
    def decisions(self) -> list[Decision]:
        return [decision for hand in self.hands for decision in hand.decisions]

    @property
    def mistakes(self) -> list[Decision]:
        return [mistake for hand in self.hands for mistake in hand.mistakes]

    @property
    def counts(self) -> Counts:
        return count(self.hands)

    @property
    def is_flawless(self) -> bool:
        return self.counts.is_flawless


def count(hands: Sequence[HandReview]) -> Counts:
    decisions = [decision for hand in hands for decision in hand.decisions]
    return Counts(
        hands=len(hands),
        points=hands[-1].points if hands else STARTING_POINTS,
        choices=len(decisions),
        mistakes=sum(each.is_mistake for each in decisions),
        hints=sum(each.is_coached for each in decisions),
    )


def grade(game: Round, points: int, coached: Collection[int] = ()) -> tuple[Decision, ...]:
    """The moves made so far in a hand that began at `points`. `coached` counts them from 1."""
    up = game.dealer.cards[0]
    hands = (Hand(game.player.cards[: 2 + hits]) for hits in range(len(game.moves)))
    return tuple(
        Decision(hand, up, move, advise(hand.cards, up), points, choice in coached)
        for choice, (hand, move) in enumerate(zip(hands, game.moves, strict=True), 1)
    )


def review_hands(match: Match, coached: Choices = ()) -> tuple[HandReview, ...]:
    """The finished hands only: the one in play would give the hole card away."""
    hands = []
    for number, (game, points) in enumerate(zip(match.rounds, match.points_before, strict=True), 1):
        if game.reason:
            decisions = grade(game, points, [choice for hand, choice in coached if hand == number])
            other = _by_the_rules(match, number, decisions)
            facts = game.player, game.dealer, game.reason
            hands.append(HandReview(*facts, decisions, points, other))
    return tuple(hands)


def _by_the_rules(match: Match, hand: int, decisions: Sequence[Decision]) -> Outcome | None:
    """None if the player kept to the rules."""
    left = [n for n, made in enumerate(decisions) if made.move is not rule_move(made.cell)]
    if not left:
        return None
    game = Round(match.deck(hand))
    for made in decisions[: next((n for n in left if decisions[n].is_mistake), left[0])]:
        game.play(made.move)
    while game.outcome is None:
        game.play(rule_move(Cell.of(game.player, game.dealer.cards[0])))
    return game.outcome


def review(match: Match, coached: Choices = ()) -> Review:
    hands = review_hands(match, coached)
    coach_outcome = play_by_advice(match.seed, match.stacks).outcome if match.is_over else None
    return Review(match.seed, hands, match.outcome, coach_outcome, day_of_match(match))


def play_by_advice(seed: int, stacks: Sequence[Stack] = (), most_hands: int = 1000) -> Match:
    """Play a match the coach's way. Stacked decks can push for ever, hence the limit."""
    return play(Match(seed, stacks), lambda hand, up: advise(hand.cards, up).best, most_hands)


def play(match: Match, choose: Callable[[Hand, Card], Move], most_hands: int) -> Match:
    """Play on to the end of the match, or until it has so many hands."""
    while True:
        game = match.round
        while game.outcome is None:
            game.play(choose(game.player, game.dealer.cards[0]))
        if match.is_over or len(match.rounds) >= most_hands:
            return match
        match.deal()
