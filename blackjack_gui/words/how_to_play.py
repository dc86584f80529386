"""What How to play says."""

from ..coach import match_chance
from ..language import _, percent, pgettext
from ..model import STARTING_POINTS


def goal() -> str:
    return _(
        "Get closer to 21 than the dealer, without going over. You each start with five points, "
        "shown as chips, and the winner of a hand takes one from the other. Take all ten to win "
        "the match."
    )


def topics() -> dict[str, str]:
    """Each rule's heading and text, by the cards that show it. "?" is a card face down."""
    return {
        # Translators: in each of these six, the first line is a heading.
        "KS 5H": _(
            "Hit or stand\nHit to take another card. Stand to keep what you have. On 21, or with "
            "five cards, you stand automatically."
        ),
        "AH 6C": _(
            "What the cards count\nJacks, queens and kings count 10. An ace counts 11 (a soft "
            "hand), or 1 if 11 would go over 21. Any hand that is not soft is hard."
        ),
        "QD 6S 9C": _("Bust\nOver 21 is a bust, and loses at once. If the dealer busts, you win."),
        "10C ?": _(
            "The hole card\nThe dealer’s face-down card. When you stand, the dealer turns it up, "
            "and takes cards until reaching 17 or more."
        ),
        "9H 9S": _("Push\nEqual totals are a tie, called a push. No point moves."),
        "AS JH": _(
            "Blackjack\n21 in two cards. The dealer’s wins at once, even against yours. Yours "
            "counts as a plain 21."
        ),
    }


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
