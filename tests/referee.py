"""Plays many matches through the controller, and checks each against the rulebook."""

from contextlib import contextmanager
from datetime import date, timedelta
from itertools import groupby, islice
from random import Random

from blackjack_gui.coach.today import todays_seed
from blackjack_gui.controller import Controller
from blackjack_gui.model import Card, parse_stacks

from . import deals, rulebook
from .chance import match_numbers
from .pack import PACK, published_order
from .rulebook import FACE_DOWN, Foul, Moment, total
from .stage import Stage

DAILY_SEEDS = [todays_seed(date(2027, 1, 1) + timedelta(days)) for days in range(30)]
SEEDS = [*range(20), *islice(match_numbers(1), 100), *DAILY_SEEDS]  # of the ordinary matches
RUNS, LONGEST_MATCH = 400, 300
RUN_LENGTHS = 1, 1, 2, 3, 5, 10  # of hands in a row that end in the same way
OPTIONS = {
    "coach": (False, False, True),
    "corrects": (None, False, True),
    "speed": ("off", "fast", "normal", "slow"),
    "auto_deal": (False, True),
    "sound": (False, True),
    "speech": (False, True),
}


def any_options(dice):
    return {name: dice.choice(values) for name, values in OPTIONS.items()}


def names(cards):
    return tuple(str(card or FACE_DOWN) for card in cards)


def moment_of(table):
    gain = table.outcome.points if table.outcome else None
    return Moment(names(table.player), names(table.dealer), table.points, gain)


def in_words(moment):
    hands = " against ".join(" ".join(hand) or "none" for hand in moment[:2])
    verdict = {None: "", 1: ", won", 0: ", tied", -1: ", lost"}[moment.gain]
    return f"{hands}{verdict}, at {moment.points}"


def insist(found, right):
    if found != right:
        raise Foul(f"gave “{found}”. The rules give “{right}”.")


def insist_on_hearing(aloud, due):
    if due not in aloud:
        raise Foul(f"was read aloud as “{aloud}”, without “{due}”.")


@contextmanager
def blaming(place):
    """Adds to a foul where it happened."""
    try:
        yield
    except Foul as foul:
        raise Foul(f"{place} {foul}") from None


def in_hand(number, seed):
    return blaming(f"Hand {number} of match {seed}")


class Referee:
    """Gives the controller the commands that the buttons would, and watches what it shows."""

    def __init__(self, stage):
        self.stage = stage
        self.dice = Random(1)
        self._tables_met = set()

    def play_match(self, seed, hands):
        """The match must be on the table, just dealt. Returns each finished hand's last table."""
        finished = []
        for number, rest in rulebook.match(hands):
            with in_hand(number, seed):
                if number > len(finished) > 0 and not rest.way[0].yours:
                    self.give("Deal")
                self.check(rest)
                if rest.table.gain is None:
                    self.give(rest.move)
                else:
                    finished.append(rest.table)
        return finished

    def play_again(self, seed):
        """The match that has just ended starts afresh, on the same cards."""
        self.forget_steps()
        self.stage.controller.new_match(seed)
        self.play_match(seed, deals.ordinary(seed, self.dice))

    def give(self, move):
        """Until the view has acted it out, no other move may count."""
        controller = self.stage.controller
        self.stage.is_slow = True
        getattr(controller, move.lower())()
        self._try_all_but(())
        self.stage.is_slow = False
        controller.settled()

    def check(self, rest):
        """The game has one way to act a move out, and another to show a table that is already laid.

        Trying the second at every table would be slow, and chance would pass over the rare ones,
        such as a bust on five cards. So it is tried at each table that is unlike all before it.
        """
        self._try_all_but(rest.allowed)
        self._compare_way(rest.way)
        self.compare(rest)
        yours, dealers, points, _gain = rest.table
        if (likeness := (rest.kind, len(yours), len(dealers), points)) not in self._tables_met:
            self._tables_met.add(likeness)
            self.show_again()
            self.compare(rest)

    def show_again(self):
        self.stage.controller.hint()
        self.stage.controller.refresh()

    def compare(self, rest):
        table, controller = self.stage.table, self.stage.controller
        insist(in_words(moment_of(table)), in_words(rest.table))
        title = table.ending.title if table.ending else ""
        insist(f"{table.headline} {title}".strip(), rest.message)
        insist(f"{table.dealer_points} dealer’s chips", f"{10 - table.points} dealer’s chips")
        if table.ending and table.ending.has_won != (table.points == 10):
            raise Foul("gave the cup to the wrong side.")
        commands = {
            "Hit": controller.can_move,
            "Stand": controller.can_move,
            "Deal": controller.can_deal,
            "New match": controller.is_match_over,
        }
        insist([name for name, is_allowed in commands.items() if is_allowed], rest.allowed)
        since = [step.table for step in self.stage.steps[1:]]  # the first was there last time
        on_the_way = {card for each in since for card in names(each.dealer)}
        if given_away := on_the_way - {*rest.table.dealers, FACE_DOWN}:
            raise Foul(f"showed {min(given_away)} for a moment.")
        words = {line for each in since for line in (each.headline, *each.notes)}
        if untrue := rulebook.untruth(" ".join(sorted(words)), rest.table):
            raise Foul(f"said “{untrue}” of {in_words(rest.table)}.")
        self.forget_steps()

    def forget_steps(self):
        """Only the last is kept, since it holds the table as it lies."""
        del self.stage.steps[:-1]

    def _try_all_but(self, allowed):
        for move in ("Hit", "Stand", "Deal"):
            if move not in allowed:
                getattr(self.stage.controller, move.lower())()

    def _compare_way(self, way):
        """One card comes at a time, in its turn, and then the result, and then the point."""
        went = [each for each, _same in groupby(moment_of(s.table) for s in self.stage.steps)]
        if went not in (way, [went[0], *way]):  # a new hand comes after the last one's table
            insist("; ".join(map(in_words, went)), "; ".join(map(in_words, way)))


def stacked_matches(dice):
    """Each kind of hand against each; then runs of one result; then one very long match."""
    every_kind = deals.kind_against_kind(dice)
    alike = deals.by_result(every_kind)
    runs = (dice.choices(dice.choice(alike), k=dice.choice(RUN_LENGTHS)) for _ in range(RUNS))
    in_runs = deals.in_matches(deal for run in runs for deal in run)
    return [
        *deals.in_matches(every_kind),
        *in_runs,
        deals.long_match(every_kind, LONGEST_MATCH, dice),
    ]


def check_that_the_hole_card_is_secret(top):
    """Two games that differ only in that card must show the same, down to the smallest word."""
    shown = []
    for hole in [card for card in PACK if card not in top and total((top[1], card)) < 21][::15]:
        stage = Stage(Controller(None, parse_stacks(" ".join([*top[:3], hole, *top[4:]]))), 0)
        while stage.controller.can_move:
            stage.controller.hint()
            stage.controller.hit()
        shown.append([step for step in stage.steps if None in step.table.dealer])
    if shown[1:] != shown[:-1]:
        raise Foul(f"With {' '.join(top)} on top, the table tells of the card that is face down.")


def report():
    referee = Referee(Stage(Controller(), seed=len(SEEDS)))
    dice = referee.dice
    try:
        for place, seed in enumerate(SEEDS):
            referee.forget_steps()
            referee.stage.controller.new_match(seed)
            referee.play_match(seed, deals.ordinary(seed, dice))
            if place % 10 == 0:
                referee.play_again(seed)
            check_that_the_hole_card_is_secret(published_order(seed, 1)[:7])
        for seed, hands in enumerate(stacked_matches(dice), len(SEEDS)):
            controller = Controller(None, [tuple(map(Card.parse, deal.deck)) for deal in hands])
            controller.assume(**any_options(dice))
            referee.stage = Stage(controller, seed)
            referee.play_match(seed, hands)
    except Foul as foul:
        return str(foul)
    return f"In {len(SEEDS)} shuffled matches and all the stacked ones, the game kept every rule."


if __name__ == "__main__":
    print(report())
