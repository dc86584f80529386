"""What How to play says."""

from typing import NamedTuple

from ..coach import match_chance
from ..language import _, percent, pgettext
from ..model import STARTING_POINTS


class Topic(NamedTuple):
    """A rule of the game, and the cards that show it. "?" is a card face down."""

    cards: str
    heading: str
    text: str


def goal() -> str:
    return _(
        "Get closer to 21 than the dealer, without going over. You each start with five points, "
        "shown as chips, and the winner of a hand takes one from the other. Take all ten to win "
        "the match."
    )


def topics() -> list[Topic]:
    return [
        Topic(
            "KS 5H",
            _("Hit or stand"),
            _(
                "Hit to take another card. Stand to keep what you have. On 21, or with five cards, "
                "you stand automatically."
            ),
        ),
        Topic(
            "AH 6C",
            _("What the cards count"),
            _(
                "Jacks, queens and kings count 10. An ace counts 11 (a soft hand), or 1 if 11 "
                "would go over 21. Any hand that is not soft is hard."
            ),
        ),
        Topic(
            "QD 6S 9C",
            pgettext("heading", "Bust"),
            _("Over 21 is a bust, and loses at once. If the dealer busts, you win."),
        ),
        Topic(
            "10C ?",
            _("The hole card"),
            _(
                "The dealer’s face-down card. When you stand, the dealer turns it up, and takes "
                "cards until reaching 17 or more."
            ),
        ),
        Topic(
            "9H 9S",
            pgettext("heading", "Push"),
            _("Equal totals are a tie, called a push. No point moves."),
        ),
        Topic(
            "AS JH",
            _("Blackjack"),
            _(
                "21 in two cards. The dealer’s wins at once, even against yours. Yours counts as a "
                "plain 21."
            ),
        ),
    ]


def fairness() -> str:
    return _(
        "The dealer cannot cheat: the match number fixes every shuffle before the first card is "
        "dealt. But even perfect play wins only {chance} of ordinary matches. So aim for the "
        "star: you earn it with no mistakes and no hints, even if you lose."
    ).format(chance=percent(match_chance(STARTING_POINTS)))


def other_keys() -> list[tuple[str, str]]:
    """Those that belong to no command."""
    return [
        (pgettext("key", "Tab"), _("Go to the next button")),
        (pgettext("key", "Enter"), _("Press that button, or deal")),
    ]
