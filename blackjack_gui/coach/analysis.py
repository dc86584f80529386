"""A match taken apart into decisions, which have a cost, and cards, which are luck."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model import STARTING_POINTS, Card, Hand, Match, Move, Outcome, Reason, Round, Stack
from .advice import Advice, advise, match_chance


class Decision(NamedTuple):
    hand: Hand
    up: Card
    move: Move
    advice: Advice
    points: int

    @property
    def is_best(self) -> bool:
        return self.move is self.advice.best

    @property
    def chance_before(self) -> float:
        return match_chance(self.points, self.advice.odds(self.advice.best))

    @property
    def chance_after(self) -> float:
        """Once the move is chosen, before any card falls."""
        return match_chance(self.points, self.advice.odds(self.move))

    @property
    def cost(self) -> float:
        return 0.0 if self.is_best else self.chance_before - self.chance_after


class HandReview(NamedTuple):
    player: Hand
    dealer: Hand
    reason: Reason
    decisions: tuple[Decision, ...]
    points_before: int

    @property
    def points(self) -> int:
        return self.points_before + self.reason.outcome.points

    @property
    def has_mistake(self) -> bool:
        return not all(decision.is_best for decision in self.decisions)

    @property
    def cost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        """What the deal and the draws did to the match chance, between the decisions."""
        luck, chance = 0.0, match_chance(self.points_before)
        for decision in self.decisions:
            luck += decision.chance_before - chance
            chance = decision.chance_after
        return luck + match_chance(self.points) - chance


class Review(NamedTuple):
    seed: int
    hands: tuple[HandReview, ...]
    outcome: Outcome | None
    # How best play fares on the same decks. Withheld until the end, as it tells of cards to come.
    coach_outcome: Outcome | None
    coach_hands: int

    @property
    def decisions(self) -> list[Decision]:
        return [decision for hand in self.hands for decision in hand.decisions]

    @property
    def chances(self) -> list[float]:
        """The match chance at the start and after each hand."""
        points = [STARTING_POINTS, *(hand.points for hand in self.hands)]
        return [match_chance(each) for each in points]

    @property
    def cost(self) -> float:
        return sum(hand.cost for hand in self.hands)

    @property
    def luck(self) -> float:
        return sum(hand.luck for hand in self.hands)


def grade(game: Round, points: int) -> tuple[Decision, ...]:
    """The moves made so far in a hand that began at `points`."""
    up = game.dealer.cards[0]
    hands = (Hand(game.player.cards[: 2 + hits]) for hits in range(len(game.moves)))
    return tuple(
        Decision(hand, up, move, advise(hand.cards, up), points)
        for hand, move in zip(hands, game.moves, strict=True)
    )


def review_hands(match: Match) -> tuple[HandReview, ...]:
    """The finished hands only: the one in play would give the hole card away."""
    hands, points = [], STARTING_POINTS
    for game in match.rounds:
        if game.reason:
            hands.append(
                HandReview(game.player, game.dealer, game.reason, grade(game, points), points)
            )
            points = hands[-1].points
    return tuple(hands)


def review(match: Match) -> Review:
    if not match.is_over:
        return Review(match.seed, review_hands(match), None, None, 0)
    coached = play_by_advice(match.seed, match.stacks)
    return Review(
        match.seed, review_hands(match), match.outcome, coached.outcome, len(coached.rounds)
    )


def play_by_advice(seed: int, stacks: Sequence[Stack] = (), most_hands: int = 1000) -> Match:
    """Play a match the coach's way. Stacked decks can push for ever, hence the limit."""
    match = Match(seed, stacks)
    while True:
        game = match.round
        while game.outcome is None:
            game.play(advise(game.player.cards, game.dealer.cards[0]).best)
        if match.is_over or len(match.rounds) == most_hands:
            return match
        match.deal()
