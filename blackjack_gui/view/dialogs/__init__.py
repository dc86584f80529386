"""Short questions and messages, each in a small window of its own."""

from collections.abc import Callable

from ...language import _
from ...words.dialogs import about
from ..commands import Id
from ..shell import Shell
from . import export, questions
from .dialog import tell


def _add_icon(shell: Shell) -> None:
    from ... import shortcut  # which few players need, and which brings `subprocess` with it

    tell(shell, _("Icon added"), shortcut.add(shell.data_dir))


BY_COMMAND: dict[Id, Callable[[Shell], object]] = {
    Id.NEW_MATCH: questions.confirm_leaving,
    Id.QUIT: questions.confirm_quitting,
    Id.CLEAR_HISTORY: questions.confirm_clearing,
    Id.PLAY_SEED: questions.choose_seed,
    Id.EXPORT: export.ask,
    Id.ADD_ICON: _add_icon,
    Id.ABOUT: lambda shell: tell(shell, *about()),
}
