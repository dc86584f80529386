"""Blackjack against the computer: five points each, one point a hand."""

from . import _compat  # noqa: F401 (importing it makes the paths of earlier releases work)

__version__ = "1.3.0"

NAME = "Blackjack Duel"
COMMAND = "blackjack-duel"
