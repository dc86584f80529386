"""Short questions and answers."""

from collections.abc import Callable

from ..drawing.theme import CORAL, PAPER
from .dialog import Dialog, Opener


def tell(opener: Opener, title: str, text: str) -> None:
    dialog = begin(opener, title, text)
    dialog.open(focus=dialog.button("Close", dialog.close, PAPER))


def confirm_leaving(opener: Opener, is_listed: bool, on_yes: Callable[[], object]) -> None:
    later = ", and you can go on with it from Past matches" if is_listed else ""
    dialog = begin(
        opener, "Start a new match?", f"This match is not over. Leaving it is no loss{later}."
    )
    dialog.button("Keep playing", dialog.close)
    dialog.open(focus=dialog.button("New match", dialog.closing(on_yes), PAPER))


def confirm_clearing(opener: Opener, on_yes: Callable[[], object]) -> None:
    text = (
        "Past matches and their statistics go for good. A match that is still being played stays."
    )
    dialog = begin(opener, "Clear the history?", text)
    cancel = dialog.button("Cancel", dialog.close)
    dialog.button("Clear history", dialog.closing(on_yes), CORAL)
    dialog.open(focus=cancel)


def begin(opener: Opener, title: str, text: str) -> Dialog:
    dialog = opener(title, (420, 160))
    dialog.heading(title)
    dialog.label(text)
    return dialog
