"""Short questions and messages, each in a small window of its own."""

from collections.abc import Callable

from ...words.dialogs import about
from ..commands import Id
from ..shell import Shell
from . import dialog, export, messages, seed

BY_COMMAND: dict[Id, Callable[[Shell], object]] = {
    Id.NEW_MATCH: messages.confirm_leaving,
    Id.QUIT: messages.confirm_quitting,
    Id.CLEAR_HISTORY: messages.confirm_clearing,
    Id.ADD_ICON: messages.add_icon,
    Id.ABOUT: lambda shell: dialog.tell(shell, *about()),
    Id.PLAY_SEED: seed.ask,
    Id.EXPORT: export.ask,
}
