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
                "The seed at the bottom right fixes every deck before the first card is dealt, and "
                "the dealer has no choices. Play the same seed again and each hand starts from the "
                "same deck, whatever you did before."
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
                "It works out exact odds from the cards that you can see. Review judges your moves "
                "by those odds, never by how the cards fell. It shows what a mistake cost as your "
                "chance of winning the match before and after it."
            ),
            _("The coach does not peek"),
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
