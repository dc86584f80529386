"""The Help menu's pages of plain text."""

from ... import NAME, __version__
from ...coach import match_chance
from ...language import _, percent
from ...model import STARTING_POINTS
from ..commands import Id
from .dialog import Host
from .messages import Page, Section


def show_fairness(host: Host) -> None:
    sections = [
        Section(
            _(
                "The match number at the bottom right decides every shuffle before the first card "
                "is dealt, and the dealer has no choices. Play the same number again, and each "
                "hand starts from the same deck, whatever you did before."
            ),
            _("The dealer cannot cheat"),
        ),
        Section(
            _(
                "If you bust, you lose before the dealer plays, and the dealer’s Blackjack always "
                "wins. Even perfect play wins only {chance} of matches, so losing more often than "
                "you win is normal."
            ).format(chance=percent(match_chance(STARTING_POINTS))),
            _("The dealer has the edge"),
        ),
        Section(
            _(
                "It goes only by the cards that you can see, and never judges a move by how the "
                "cards fell afterwards. Following the five rules is never a mistake."
            ),
            _("The coach does not peek"),
        ),
        Section(
            _(
                "A match with no mistakes and no hints is flawless, whether you win it or lose it. "
                "And the cards of Today’s match are chosen so that the five rules win it."
            ),
            _("What is in your hands"),
        ),
    ]
    page = Page(host, host.commands[Id.FAIRNESS].text, sections, 560)
    page.show(page.close_button())


def show_about(host: Host) -> None:
    sections = [
        Section(
            _(
                "Blackjack against the computer: five points each, one point a hand. There are no "
                "bets, accounts or network, and your games stay on this computer."
            ),
            _("Version {version}").format(version=__version__),
        ),
        Section(
            _(
                "It is made with Python, Tkinter and Pillow. The cards and sounds are the "
                "project’s own."
            )
        ),
    ]
    page = Page(host, NAME, sections)
    page.show(page.close_button())
