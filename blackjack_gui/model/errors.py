"""What the model raises."""


class BlackjackError(Exception):
    """The base of every error that the game names."""


class NotationError(BlackjackError, ValueError):
    """Text that is not a card, a stack of cards or a seed."""


class IllegalMoveError(BlackjackError):
    """A move that the rules do not allow now."""


class EmptyDeckError(BlackjackError):
    """A draw from a deck that has run out."""


def quoted(text: str) -> str:
    """Bad input as a message names it: only the start, if it is long."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:40]}…"'
