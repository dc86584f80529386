"""Plays many matches with no window, and checks every move against the rules, for the test plan.

The rules are written out again here, with none of the game's own numbers, sums or shuffles, so
that a mistake in the game cannot be the referee's too.
"""

import re
from itertools import count, groupby
from random import Random

from blackjack_gui.controller import Controller
from blackjack_gui.model import parse_stacks

from .pack import PACK, published_order
from .stage import Stage

MATCHES, STACKED_MATCHES = 500, 300
STACKS = 40  # one for each hand of such a match, which is left when they run out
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


def moment(yours, dealers, points, is_decided):
    hands = " against ".join(" ".join(hand) or "none" for hand in (yours, dealers))
    return f"{hands}{', decided,' * is_decided} at {points}"


def low_stack(dice):
    """Low cards and aces tend to the top, so that hands of five cards and more are common."""
    lean, aces_lean = dice.uniform(0, 0.4), dice.uniform(0, 1)

    def depth(card):
        return dice.random() + (-aces_lean if card[0] == "A" else lean * (VALUES[card[:-1]] - 2))

    return sorted(PACK, key=depth)[:15]  # as many as the two longest hands hold


class Referee:
    """Gives the controller the commands that the buttons would, and watches what it shows."""

    def __init__(self, stage):
        self.stage = stage
        self.dice = Random(1)
        self._tables_met = set()
        self._way = []  # both hands and the points, at each change since the last check

    def play_match(self, seed, most_hands=None, stacks=None):
        """The match with this seed must be on the table, just dealt. Returns the last points."""
        points = 5
        for hand in count(1):
            try:
                deck = stacks[hand - 1] if stacks else published_order(seed, hand)
                points = self.play_hand(deck, points)
            except Foul as foul:
                raise Foul(f"Hand {hand} of match {seed} {foul}") from None
            if points in ENDINGS or hand == most_hands:
                return points
            self.stage.controller.deal()

    def play_again(self, seed):
        """The match that has just ended starts afresh, on the same cards."""
        self.forget_steps()
        self.stage.controller.new_match(seed)
        self.play_match(seed, most_hands=2)

    def play_hand(self, deck, points):
        """Returns the player's points after it."""
        yours, dealers, rest = [deck[0], deck[2]], [deck[1], deck[3]], iter(deck[4:])
        face_down, aim = [dealers[0], FACE_DOWN], self.dice.choice(AIMS)
        for mine, theirs in ((0, 0), (1, 0), (1, 1), (2, 1), (2, 2)):
            self.expect(yours[:mine], face_down[:theirs], points)
        while total(dealers) < 21 and total(yours) < 21 and len(yours) < 5:
            self.check(yours, face_down, points, question(yours), "Hit or Stand")
            if total(yours) >= aim:
                self.stage.controller.stand()
                break
            self.stage.controller.hit()
            yours.append(next(rest))
            self.expect(yours, face_down, points)
        showing = face_down if total(yours) > 21 else dealers
        self.expect(yours, showing, points)
        while total(yours) <= 21 and total(dealers) <= 16:
            dealers.append(next(rest))
            self.expect(yours, dealers, points)
        gain, why = result(yours, dealers)
        self.expect(yours, showing, points, is_decided=True)
        points += gain
        self.expect(yours, showing, points, is_decided=True)
        message = f"{why} {ENDINGS.get(points, POINT_MOVES[gain])}"
        self.check(yours, showing, points, message, "New match" if points in ENDINGS else "Deal")
        return points

    def expect(self, yours, dealers, points, is_decided=False):
        """The table must pass through this on its way to the next check."""
        self._way.append(moment(yours, dealers, points, is_decided))

    def check(self, yours, dealers, points, message, allowed):
        """The game has one way to act a move out, and another to show a table that is already laid.

        Trying the second at every table would be slow, and chance would pass over the rare ones,
        such as a bust on five cards. So it is tried at each table that is unlike all before it.
        """
        tables = [step.table for step in self.stage.steps]
        self.compare(yours, dealers, points, message, allowed)
        self._compare_way(tables)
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

    def _compare_way(self, tables):
        """One card comes at a time, in its turn, and then the result, and then the point."""
        went = (
            moment(names(each.player), names(each.dealer), each.points, bool(each.outcome))
            for each in tables
        )
        went = [each for each, _same in groupby(went)]
        right, self._way = [each for each, _same in groupby(self._way)], []
        if went[-len(right) :] != right or len(went) > len(right) + 1:
            raise Foul(f"went “{'; '.join(went)}”. The rules give “{'; '.join(right)}”.")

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


def check_that_the_hole_card_is_secret(stack):
    """Two games that differ only in that card must show the same, down to the smallest word."""
    shown = []
    for hole in [card for card in PACK if card not in stack and total([stack[1], card]) < 21][::15]:
        stage = Stage(Controller(None, parse_stacks(" ".join([*stack[:3], hole, *stack[4:]]))), 0)
        while stage.controller.can_move:
            stage.controller.hint()
            stage.controller.hit()
        shown.append([step for step in stage.steps if None in step.table.dealer])
    if shown[1:] != shown[:-1]:
        raise Foul(f"With {' '.join(stack)} on top, the table tells of the card that is face down.")


def report():
    referee = Referee(Stage(Controller(), seed=MATCHES))
    try:
        for seed in range(MATCHES):
            referee.forget_steps()
            referee.stage.controller.new_match(seed)
            referee.play_match(seed)
            if seed % 50 == 0:
                referee.play_again(seed)
        for seed in range(MATCHES, MATCHES + STACKED_MATCHES):
            stacks = [low_stack(referee.dice) for _ in range(STACKS)]
            deck = parse_stacks("/".join(map(" ".join, stacks)))
            referee.stage = Stage(Controller(None, deck), seed)
            referee.play_match(seed, STACKS, stacks)
            check_that_the_hole_card_is_secret(published_order(seed, 1)[:7])
    except Foul as foul:
        return str(foul)
    return f"In {seed + 1} matches, every card, point and message was as the rules say."


if __name__ == "__main__":
    print(report())
