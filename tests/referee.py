"""Plays many matches with no window, and checks every move against the rules, for the test plan.

The rules are written out again here, with none of the game's own numbers or sums, so that a
mistake in the game cannot be the referee's too. Only the order of each deck is taken on trust.
"""

import random
from itertools import count

from blackjack_gui.controller.steps import Phase, Script
from blackjack_gui.model import Deck, Match

MATCHES = 500
# In each hand the player hits below one of these. Most are sensible, so that some matches are won.
AIMS = (0, 12, 13, 14, 18, 19, 20, 21, *(15, 16, 17) * 3)
VALUES = {"A": 11, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 11)}


class Foul(Exception):
    """The game has done something that the rules do not say."""


def total(cards):
    counted = sum(VALUES[card.rank] for card in cards)
    for card in cards:
        if card.rank == "A" and counted > 21:
            counted -= 10
    return counted


def check(match, *by_the_rules):
    table = Script(match).show()[-1].table
    found = described(table.player, table.dealer, table.points, table.phase)
    if found != (right := described(*by_the_rules)):
        raise Foul(
            f"Hand {len(match.rounds)} of match {match.seed} gave “{found}”"
            f" The rules give “{right}”"
        )


def described(yours, dealers, points, phase):
    def names(cards):
        return " ".join(str(card or "and one face down") for card in cards)

    state = {
        Phase.CHOOSING: "You must choose",
        Phase.HAND_OVER: "The hand is over",
        Phase.MATCH_OVER: "The match is over",
    }
    return f"You: {names(yours)}. Dealer: {names(dealers)}. Your points: {points}. {state[phase]}."


def referee_hand(match, deck, points, aim):
    """Returns the player's points after it."""
    yours, dealers, rest = [deck[0], deck[2]], [deck[1], deck[3]], iter(deck[4:])
    face_down, has_blackjack = [dealers[0], None], total(dealers) == 21
    while not has_blackjack and total(yours) < 21 and len(yours) < 5:
        check(match, yours, face_down, points, Phase.CHOOSING)
        if total(yours) >= aim:
            match.stand()
            break
        match.hit()
        yours.append(next(rest))
    if has_blackjack:
        points -= 1
    elif total(yours) > 21:
        points, dealers = points - 1, face_down
    else:
        while total(dealers) <= 16:
            dealers.append(next(rest))
        if total(dealers) > 21 or total(yours) > total(dealers):
            points += 1
        elif total(yours) < total(dealers):
            points -= 1
    check(match, yours, dealers, points, Phase.MATCH_OVER if points in (0, 10) else Phase.HAND_OVER)
    return points


def referee_match(seed):
    match, points, chooser = Match(seed), 5, random.Random(seed)
    for hand in count(1):
        points = referee_hand(match, Deck.shuffled(seed, hand).cards, points, chooser.choice(AIMS))
        if points in (0, 10):
            return
        match.deal()


def report():
    try:
        for seed in range(MATCHES):
            referee_match(seed)
    except Foul as foul:
        return str(foul)
    return (
        f"In {MATCHES} matches, every deal and move gave the cards and points that the rules give."
    )


if __name__ == "__main__":
    print(report())
