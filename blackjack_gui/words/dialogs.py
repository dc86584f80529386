"""What the short questions and messages say: a heading, and then a paragraph."""

from collections.abc import Sequence

from .. import NAME, __version__
from ..language import _, ngettext
from ..model import MAX_SEED
from . import play


def leaving() -> tuple[str, str]:
    return _("Start a new match?"), _("This match is not over. It will not count as a loss.")


def quitting(unsaved: Sequence[str]) -> tuple[str, str]:
    lines = [*unsaved, _("Quitting now loses what is not saved.")]
    return _("Quit without saving?"), "\n".join(lines)


def clearing() -> tuple[str, str]:
    return _("Clear the history?"), _(
        "Past matches, their statistics and your drill answers go for good, and so do the backup "
        "and any old saves that were kept. A match that is still being played stays."
    )


def choosing_seed() -> tuple[str, str]:
    return _("Play a match number"), _(
        "The match number decides the shuffle, so friends can play the same cards. A match that "
        "you leave will not count as a loss."
    )


def bad_seed(typed: str) -> str:
    text = _('"{text}" is not a match number. Use a whole number from 0 to {most}.')
    return text.format(text=typed[:24], most=play.seed(MAX_SEED))


def exporting(file: str) -> tuple[str, str]:
    return _("Export"), _("Writing {file}…").format(file=file)


def exported(file: str, hands: int) -> tuple[str, str]:
    text = ngettext("Wrote {count} hand to {file}.", "Wrote {count} hands to {file}.", hands)
    return _("Export"), text.format(file=file)


def about() -> tuple[str, str]:
    version = _("Version {version}").format(version=__version__)
    text = _(
        "Blackjack against the computer: five points each, one point a hand. There are no "
        "bets, accounts or network, and your games stay on this computer."
    )
    return NAME, f"{version}\n\n{text}"
