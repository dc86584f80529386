"""What a command is, and the one way to run it. `command_table.py` lists them all."""

import tkinter as tk
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from .. import NAME
from ..language import _
from .desktop import focus
from .desktop.keys import Keys


class Id(Enum):
    """The identity of a command, which no translation changes."""

    HIT = auto()
    STAND = auto()
    DEAL = auto()
    NEXT = auto()
    HINT = auto()
    TELL = auto()
    SKIP = auto()
    NEW_MATCH = auto()
    TODAY = auto()
    BACK = auto()
    PLAY_SEED = auto()
    COPY_SEED = auto()
    COPY_RESULT = auto()
    TRY_AGAIN = auto()
    QUIT = auto()
    CHART = auto()
    FIVE_RULES = auto()
    DRILL = auto()
    NEXT_DRILL = auto()
    PRACTISE = auto()
    END_DRILL = auto()
    REVIEW = auto()
    STATISTICS = auto()
    PAST_MATCHES = auto()
    EXPORT = auto()
    CLEAR_HISTORY = auto()
    FULL_SCREEN = auto()
    AUTO_DEAL = auto()
    SOUND = auto()
    SPEECH = auto()
    ADD_ICON = auto()
    RULES = auto()
    ABOUT = auto()


class Command(NamedTuple):
    """Its words are kept in English, and translated when they are shown."""

    label: str
    action: Callable[[], object]
    key: str = ""
    is_available: Callable[[], bool] = lambda: True
    is_on: Callable[[], bool] | None = None  # for an option
    problem: Callable[[], str] = lambda: ""  # why an option that is on does not work

    @property
    def text(self) -> str:
        label, problem = _(self.label).format(name=NAME), self.problem()
        return _("{option} ({problem})").format(option=label, problem=problem) if problem else label


class Choice(NamedTuple):
    """Options of which exactly one is on."""

    heading: str
    commands: list[Command]
    starts_column: bool = False  # of its menu, which would otherwise outgrow a small screen


class Commands:
    """All that a player can ask for. Buttons, menus, keys and How to play read it."""

    def __init__(
        self, root: tk.Tk, table: Mapping[Id, Command], hush: Callable[[], object]
    ) -> None:
        self._root, self._table, self._hush = root, table, hush
        self.keys = Keys(root)
        for command in self.with_keys():
            self.keys.add(command.key, partial(self.run, command))
        self.keys.add("Return", partial(self.run, self[Id.DEAL]))

    def __getitem__(self, name: Id) -> Command:
        return self._table[name]

    def with_keys(self) -> Iterator[Command]:
        return (self[name] for name in Id if self[name].key)

    def run(self, command: Command) -> None:
        """Windows and macOS keep the menu bar live under a dialog, where only Quit may act."""
        is_blocked = focus.top_dialog(self._root) and command is not self[Id.QUIT]
        if command.is_available() and not is_blocked:
            self._hush()
            command.action()
