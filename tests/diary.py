"""Some weeks of matches for the coach's referee. In most, one thing alone decides the star."""

from collections import defaultdict
from datetime import date
from itertools import cycle, islice
from typing import NamedTuple

from .coach_rulebook import NEAR_TIE, choices_in
from .deals import last_rest
from .pack import PACK
from .rulebook import Deal, is_soft

FIRST_DAY = date(2027, 12, 10)  # so that the longest streak runs into a new year
# What the player plays on each day. "late" is today's match, finished after midnight, and "left"
# is one that is broken off. "early" is tomorrow's number, and "again" is the last match's.
DAYS = (
    *("ordinary today", "today again", "", "today", "left ordinary", "today", "ordinary"),
    *("yesterday today", "early", "today", "late", "", "today", "", "", "late"),
    *("today ordinary", "today", "today", "today") * 4,
    *("late", "today", "ordinary"),
    *[""] * 14,
    "today ordinary again",
)
# How many choices a hand has, and at which of them the player asks for advice.
_ADVISED = (1, 1), (2, 1), (2, 2), (3, 3)
_POOL = 12_000  # hands, which is enough to have most kinds of close call


class Script(NamedTuple):
    """A match's hands, and where the player asks for the coach's advice, if anywhere."""

    deals: list[Deal]
    advised_hand: int = 0  # both are counted from 1
    advised_choice: int = 1


class _Hands:
    def __init__(self, dice):
        self._dice = dice
        self.plain = defaultdict(list)  # by their gain
        self.close = defaultdict(list)  # by the kind of their one close call
        self.wrong = defaultdict(list)  # by the kind of their one mistake
        self.careless, self.choiceless = [], []
        for _ in range(_POOL):
            self._sort(Deal(tuple(dice.sample(PACK, 20)), dice.randint(2, 5)))

    def _sort(self, deal):
        choices = choices_in(deal)
        odd = [choice for choice in choices if choice.is_close_call or choice.is_mistake]
        if not choices:
            self.choiceless.append(deal)
        elif not odd:
            self.plain[_gain(deal)].append(deal)
        elif len(odd) > 1:
            self.careless.append(deal)
        elif (choice := odd[0]).is_mistake:
            self.wrong[choice.move, len(choice.yours), is_soft(choice.yours)].append(deal)
        else:
            self.close[choice.move, choice.rule, choice.lead < -NEAR_TIE].append(deal)

    def match_of_close_calls(self):
        """It has one of each kind, the overturned rule too, and is level until they are played."""
        deals, lead = [], 0
        for alike in self.close.values():
            deals.append(min(alike, key=lambda deal: abs(lead + _gain(deal))))
            lead += _gain(deals[-1])
        return deals + self.plain[1][: 5 - lead]

    def match_round(self, deal):
        """A won or lost match in which this hand comes first, last or between, among plain ones."""
        dice, gain = self._dice, _gain(deal)
        way = dice.choice((1, -1))
        others = dice.choices(self.plain[way], k=5 - gain * way)
        last_place = len(others) if gain == way else 4
        place = dice.choice((0, 2, last_place))
        return [*others[:place], deal, *others[place:]], place + 1


def _gain(deal):
    return last_rest(deal).table.gain


def scripts(dice, advised):
    """Without end. The first has no mistake. In `advised` of them, the player takes advice."""
    hands = _Hands(dice)
    plain = [deal for deals in hands.plain.values() for deal in deals]
    forced = [deal for deal in hands.choiceless if _gain(deal) == -1][:5]
    found = [Script(hands.match_round(dice.choice(deals))[0]) for deals in hands.wrong.values()]
    for length, choice in islice(cycle(_ADVISED), advised):
        deal = dice.choice([each for each in plain if len(choices_in(each)) == length])
        found.append(Script(*hands.match_round(deal), choice))
    found += [Script(forced), Script([*forced[1:], hands.plain[-1][0]])]
    found += [Script(dice.choices(hands.careless, k=99), advised_hand) for advised_hand in (0, 2)]
    dice.shuffle(found)
    return cycle([Script(hands.match_of_close_calls()), *found])
