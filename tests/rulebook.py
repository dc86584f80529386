"""The rules, written out a second time, for the test plan's referees.

Nothing here comes from the game, so that a mistake in the game cannot be a referee's too.
A card is a name such as `10S`.
"""

import re
from functools import cache
from typing import NamedTuple

VALUES = {"A": 1, "J": 10, "Q": 10, "K": 10} | {str(n): n for n in range(2, 11)}
POINT_MOVES = {1: "You win a point.", 0: "A push: no point moves.", -1: "You lose a point."}
ENDINGS = {0: "The dealer wins the match", 10: "You win the match"}
FACE_DOWN = "▒"


class Foul(Exception):
    """The game has done something that the rules do not say."""


class Deal(NamedTuple):
    """All that decides a hand."""

    deck: tuple[str, ...]  # or enough of its top
    stands_with: int  # cards, unless the player's turn has ended sooner


class Moment(NamedTuple):
    """What lies on the table."""

    yours: tuple[str, ...]
    dealers: tuple[str, ...]
    points: int  # the player's
    gain: int | None = None  # once the hand is decided


class Rest(NamedTuple):
    """A table that waits for the player."""

    way: list[Moment]  # from the last move to here
    message: str
    move: str  # the button that comes next

    @property
    def table(self):
        return self.way[-1]

    @property
    def allowed(self):
        return ["Hit", "Stand"] if self.move in ("Hit", "Stand") else [self.move]

    @property
    def kind(self):
        """Such as a bust, whatever its numbers."""
        return re.sub(r"\d", "", self.message)


@cache
def counted(cards):
    """What each card counts. Every ace starts at 11, and the last drops first."""
    values = [11 if card[0] == "A" else VALUES[card[:-1]] for card in cards]
    for place in reversed(range(len(values))):
        if values[place] == 11 and sum(values) > 21:
            values[place] = 1
    return values


def total(cards):
    return sum(counted(cards))


def is_soft(cards):
    return 11 in counted(cards)


def is_blackjack(cards):
    return len(cards) == 2 and total(cards) == 21


def has_a_choice(yours):
    return total(yours) < 21 and len(yours) < 5


def dealer_draws(dealers):
    return total(dealers) <= 16


def total_in_words(cards):
    if is_blackjack(cards):
        return "Blackjack"
    return f"{'soft ' * (is_soft(cards) and total(cards) < 21)}{total(cards)}"


def result(yours, dealers):
    """The points that the player gains, and why."""
    you, dealer = total(yours), total(dealers)
    if is_blackjack(dealers):
        return -1, "Dealer has Blackjack."
    if you > 21:
        return -1, f"You bust with {you}."
    if dealer > 21:
        return 1, f"Dealer busts with {dealer}."
    if you > dealer:
        return 1, f"Your {'Blackjack' if is_blackjack(yours) else you} beats the dealer’s {dealer}."
    if you < dealer:
        return -1, f"Dealer’s {dealer} beats your {you}."
    return 0, f"You both have {you}."


def hand(deal, points):
    """Yields each `Rest` of a hand. The last has its result."""
    first, up, second, hole = deal.deck[:4]
    yours, dealers, face_down = (first, second), (up, hole), (up, FACE_DOWN)
    draws, counts = iter(deal.deck[4:]), ((0, 0), (1, 0), (1, 1), (2, 1), (2, 2))
    way = [Moment(yours[:mine], face_down[:theirs], points) for mine, theirs in counts]
    while has_a_choice(yours) and not is_blackjack(dealers):
        move = "Stand" if len(yours) == deal.stands_with else "Hit"
        yield Rest(way, f"You have {total_in_words(yours)}. Hit or stand?", move)
        way = way[-1:]
        if move == "Stand":
            break
        yours += (next(draws),)
        way.append(Moment(yours, face_down, points))
    if total(yours) <= 21:
        way.append(Moment(yours, dealers, points))
        while dealer_draws(dealers):
            dealers += (next(draws),)
            way.append(Moment(yours, dealers, points))
    gain, why = result(yours, dealers)
    way.append(way[-1]._replace(gain=gain))
    if gain:
        way.append(way[-1]._replace(points=points + gain))
    if ending := ENDINGS.get(points + gain):
        yield Rest(way, f"{why} {ending}", "New match")
    else:
        yield Rest(way, f"{why} {POINT_MOVES[gain]}", "Deal")


def match(deals):
    """Yields each hand's number with each `Rest` of it, until the match or the deals end."""
    points = 5
    for number, deal in enumerate(deals, 1):
        for rest in hand(deal, points):
            yield number, rest
        if (points := rest.table.points) in ENDINGS:
            return


def with_spaces(seed):
    """A match's number, as the window writes it."""
    return f"{seed:,}".replace(",", " ")


def face_up(cards):
    return tuple(card for card in cards if card != FACE_DOWN)


def untruth(words, table):
    """The first thing in the smaller lines and the passing messages that is not so, if any."""
    yours, dealers = table.yours, () if FACE_DOWN in table.dealers else table.dealers

    def as_a_sum(cards):
        return f"{' + '.join(map(str, counted(cards)))} = {total(cards)}"

    # What each must say in its brackets, or else whether it may be said at all.
    facts = {
        r"You stand on (.*?)\.": total_in_words(yours),
        r"Your cards: (.*?)\.": as_a_sum(yours),
        r"The dealer’s: (.*?)\.": as_a_sum(dealers),
        r"Blackjack!|Your Blackjack|beats even yours": is_blackjack(yours),
        r"checks for Blackjack|The dealer’s Blackjack": is_blackjack(dealers),
        r"On 21 you stand": total(yours) == 21,
        r"Five cards is your limit": len(yours) == 5,
        r"The dealer has no card limit": len(dealers) > 5,
        r"The dealer stands on soft 17": total_in_words(dealers) == "soft 17",
        r"Your hand is soft": is_soft(yours),
        r"An ace counts 1 here": 1 in counted(yours),
        r"The dealer has an ace that counts 1": 1 in counted(dealers),
    }
    for pattern, fact in facts.items():
        for found in re.finditer(pattern, words):
            if (found[1] if found.groups() else True) != fact:
                return found[0]
    return None
