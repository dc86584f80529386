"""Plays many matches with no window, and checks every move against the rules, for the test plan.

The rules are written out again here, with none of the game's own numbers, sums or shuffles, so
that a mistake in the game cannot be the referee's too.
"""

import re
from itertools import count
from random import Random

from blackjack_gui.controller import Controller

from .pack import published_order
from .stage import Stage

MATCHES = 500
# In each hand the player hits below one of these. Most are sensible, so that some matches are won.
AIMS = (0, 12, 13, 14, 18, 19, 20, 21, *(15, 16, 17) * 3)
VALUES = {"A": 11, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 11)}
POINT_MOVES = {1: "You win a point.", 0: "A push: no point moves.", -1: "You lose a point."}
ENDINGS = {0: "The dealer wins the match", 10: "You win the match"}
FACE_DOWN = "▒"


class Foul(Exception):
    """The game has done something that the rules do not say."""


def total(cards):
    counted = sum(VALUES[card[:-1]] for card in cards)
    for card in cards:
        if card[0] == "A" and counted > 21:
            counted -= 10
    return counted


def question(yours):
    is_soft = total(yours) > sum(1 if card[0] == "A" else VALUES[card[:-1]] for card in yours)
    return f"You have {'soft ' * is_soft}{total(yours)}. Hit or stand?"


def result(yours, dealers):
    """The points that the player gains, and why."""
    you, dealer = total(yours), total(dealers)
    if dealer == 21 and len(dealers) == 2:
        return -1, "Dealer has Blackjack."
    if you > 21:
        return -1, f"You bust with {you}."
    if dealer > 21:
        return 1, f"Dealer busts with {dealer}."
    if you > dealer:
        name = "Blackjack" if you == 21 and len(yours) == 2 else you
        return 1, f"Your {name} beats the dealer’s {dealer}."
    if you < dealer:
        return -1, f"Dealer’s {dealer} beats your {you}."
    return 0, f"You both have {you}."


def kind_of(message):
    return re.sub(r"\d", "", message)


def names(cards):
    return [str(card or FACE_DOWN) for card in cards]


def described(yours, dealers, points, message, allowed):
    return (
        f"You: {' '.join(yours)}. Dealer: {' '.join(dealers)}. Chips: {points[0]}–{points[1]}."
        f" {message} Next: {allowed}."
    )


class Referee:
    """Gives the controller the commands that the buttons would, and watches what it shows."""

    def __init__(self, stage):
        self.stage = stage
        self.dice = Random(1)
        self._tables_met = set()

    def play_match(self, seed, most_hands=None):
        """The match with this seed must be on the table, just dealt. Returns the last points."""
        points = 5
        for hand in count(1):
            try:
                points = self.play_hand(published_order(seed, hand), points)
            except Foul as foul:
                raise Foul(f"Hand {hand} of match {seed} {foul}") from None
            if points in ENDINGS or hand == most_hands:
                return points
            self.stage.controller.deal()

    def play_hand(self, deck, points):
        """Returns the player's points after it."""
        yours, dealers, rest = [deck[0], deck[2]], [deck[1], deck[3]], iter(deck[4:])
        face_down, aim = [dealers[0], FACE_DOWN], self.dice.choice(AIMS)
        while total(dealers) < 21 and total(yours) < 21 and len(yours) < 5:
            self.check(yours, face_down, points, question(yours), "Hit or Stand")
            if total(yours) >= aim:
                self.stage.controller.stand()
                break
            self.stage.controller.hit()
            yours.append(next(rest))
        while total(yours) <= 21 and total(dealers) <= 16:
            dealers.append(next(rest))
        gain, why = result(yours, dealers)
        points += gain
        self.check(
            yours,
            face_down if total(yours) > 21 else dealers,
            points,
            f"{why} {ENDINGS.get(points, POINT_MOVES[gain])}",
            "New match" if points in ENDINGS else "Deal",
        )
        return points

    def check(self, yours, dealers, points, message, allowed):
        """The game has one way to act a move out, and another to show a table that is already laid.

        Trying the second at every table would be slow, and chance would pass over the rare ones,
        such as a bust on five cards. So it is tried at each table that is unlike all before it.
        """
        self.compare(yours, dealers, points, message, allowed)
        if (likeness := (kind_of(message), len(yours), len(dealers), points)) in self._tables_met:
            return
        self._tables_met.add(likeness)
        self.show_again()
        self.compare(yours, dealers, points, message, allowed)

    def show_again(self):
        self.stage.controller.refresh()

    def compare(self, yours, dealers, points, message, allowed):
        right = described(yours, dealers, (points, 10 - points), message, allowed)
        if (found := self._on_the_table()) != right:
            raise Foul(f"gave “{found}” The rules give “{right}”")
        steps = self.stage.steps[1:]  # the first was there at the last check
        on_the_way = {card for step in steps for card in names(step.table.dealer)}
        if given_away := on_the_way - {*dealers, FACE_DOWN}:
            raise Foul(f"showed {min(given_away)} for a moment.")
        self.forget_steps()

    def forget_steps(self):
        """Only the last is kept, since it holds the table as it lies."""
        del self.stage.steps[:-1]

    def _on_the_table(self):
        table, controller = self.stage.table, self.stage.controller
        commands = {
            "Hit or Stand": controller.can_move,
            "Deal": controller.can_deal,
            "New match": controller.is_match_over,
        }
        return described(
            names(table.player),
            names(table.dealer),
            (table.points, table.dealer_points),
            f"{table.headline} {table.ending.title}" if table.ending else table.headline,
            ", ".join(name for name, is_allowed in commands.items() if is_allowed),
        )


def report():
    referee = Referee(Stage(Controller(), seed=0))
    try:
        for seed in range(MATCHES):
            referee.forget_steps()
            referee.stage.controller.new_match(seed)
            referee.play_match(seed)
    except Foul as foul:
        return str(foul)
    return f"In {MATCHES} matches, every card, point and message was as the rules say."


if __name__ == "__main__":
    print(report())
