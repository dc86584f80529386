"""The Help menu's pages."""

from ... import NAME, __version__
from ...coach import match_chance
from ...model import STARTING_POINTS
from ..drawing.theme import GOLD, PAPER
from .dialog import Opener

_PAGES = {
    "rules": (
        "Rules",
        {
            "The match": "You and the dealer start with five points each. The winner of a hand "
            "takes one point; a tie is a push and moves none. Take them all to win.",
            "Your turn": "Get closer to 21 than the dealer without going over. Picture cards count "
            "10. An ace counts 11 (a soft total) unless that would pass 21, and then 1. Hit for a "
            "card, or stand. Over 21 is a bust and loses at once. On 21, or with five cards, you "
            "stand automatically; five cards earn no bonus.",
            "The dealer’s turn": "The dealer turns up the hole card, draws on 16 or less and "
            "stands on any 17, with no limit on cards. If the dealer busts, you win.",
            "Blackjack": "That is 21 in the first two cards. The dealer’s wins at once, even "
            "against yours. Yours counts as a plain 21.",
            "Keys": "H hits, S stands, D deals and C asks the coach. Esc, or a click on the felt, "
            "skips an animation.",
        },
    ),
    "fairness": (
        "Luck and fairness",
        {
            "The dealer cannot cheat": "The seed at the bottom right fixes every deck before the "
            "first card is dealt, and the dealer has no choices. Play the same seed again and each "
            "hand starts from the same deck, whatever you did before.",
            "The dealer has the edge": "You bust first, and the dealer’s Blackjack always wins. "
            "Even perfect play wins only {chance:.0%} of matches, so losing more often than you "
            "win is normal.",
            "The coach does not peek": "It works out exact odds from the cards that you can see. "
            "Review judges your moves by those odds, never by how the cards fell. A mistake’s cost "
            "is in points of match chance: from 40% to 38% is 2 points.",
        },
    ),
    "about": (
        f"About {NAME}",
        {
            f"Version {__version__}": "Blackjack against the computer: five points each, one point "
            "a hand. There are no bets, accounts or network, and your games stay on this computer.",
            "Made with": "Python, Tkinter and Pillow. The cards and sounds are the project’s own.",
        },
    ),
}


def show(opener: Opener, name: str) -> None:
    title, sections = _PAGES[name]
    dialog = opener(title, (620, 480) if name == "rules" else (500, 400))
    dialog.heading(title)
    for heading, text in sections.items():
        dialog.label(heading, 15, GOLD, bold=True).pack(pady=(dialog.images.pixels(4), 0))
        dialog.label(text.format(chance=match_chance(STARTING_POINTS)))
    dialog.open(focus=dialog.button("Close", dialog.close, PAPER))
