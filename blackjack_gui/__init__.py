"""Blackjack against the computer: five points each, one point a hand."""

__version__ = "2.0.0"

NAME = "Blackjack Duel"
COMMAND = "blackjack-duel"
