"""The menu bar, and the keys that its items show."""

import sys
import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from .. import NAME
from ..options import FELTS, SPEEDS
from .desktop import keys, screen
from .table import controls

if TYPE_CHECKING:
    from .window import Window

Command = Callable[[], object]

_MOVES = {"Hit": "H", "Stand": "S", "Deal": "D", "Hint": "C"}
_SAVED = ("Statistics", "Past matches", "Export as CSV…", "Clear history…")


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._root = root = window.root
        self._bar = tk.Menu(root, tearoff=False, borderwidth=0)
        self._variables: dict[str, tk.Variable] = {}
        self._padding: dict[str, Any] = {}
        if screen.is_x11(root):  # Tk's own menus have none, but a blank image makes a row tall
            width, height = (round(side * screen.scale(root)) for side in (4, 25))
            blank = tk.PhotoImage(master=root, width=width, height=height)
            self._padding = {"image": blank, "compound": "left"}
        self._game = self._game_menu()
        self._history = self._history_menu()
        self._options = self._options_menu()
        self._help_menu()
        root.configure(menu=self._bar)
        if sys.platform == "darwin":
            root.createcommand("tk::mac::Quit", window.quit)

    def _game_menu(self) -> tk.Menu:
        window, menu = self._window, self._menu(self._bar, "Game")
        for name, key in _MOVES.items():
            self._item(menu, name, window.commands[name], key)
        menu.add_separator()
        self._item(menu, "New match", window.new_match, "Ctrl+N")
        self._item(menu, "Play a seed…", window.ask_for_seed)
        self._item(menu, "Copy seed", window.table.copy_seed, "Ctrl+C")
        menu.add_separator()
        menu.add_command(
            **self._padding, label="Quit", command=window.quit, accelerator=keys.label("Ctrl+Q")
        )
        keys.bind(self._root, "Ctrl+Q", window.quit)
        return menu

    def _history_menu(self) -> tk.Menu:
        window, menu = self._window, self._menu(self._bar, "History", underline=1)
        self._item(menu, "Review this match", window.review, "R")
        self._item(menu, "Statistics", window.show_statistics)
        self._item(menu, "Past matches", window.show_past_matches)
        menu.add_separator()
        self._item(menu, "Export as CSV…", window.export_history)
        self._item(menu, "Clear history…", window.clear_history)
        return menu

    def _options_menu(self) -> tk.Menu:
        window, menu = self._window, self._menu(self._bar, "Options")
        self._choice(self._menu(menu, "Animation"), "speed", SPEEDS[::-1])
        self._choice(self._menu(menu, "Felt"), "felt", FELTS)
        self._switch(menu, "Sound", "sound")
        self._switch(menu, "Always show the coach", "coach")
        menu.add_separator()
        self._item(menu, "Full screen", window.placement.toggle_full_screen, "F11")
        self._item(menu, "Add icon to desktop", window.install_shortcut)
        return menu

    def _help_menu(self) -> None:
        window, menu = self._window, self._menu(self._bar, "Help")
        self._item(menu, "Rules", partial(window.show_page, "rules"), "F1")
        self._item(menu, "Luck and fairness", partial(window.show_page, "fairness"))
        self._item(menu, f"About {NAME}", partial(window.show_page, "about"))

    def _menu(self, parent: tk.Menu, label: str, underline: int = 0) -> tk.Menu:
        menu = tk.Menu(parent, tearoff=False, postcommand=self._refresh)
        parent.add_cascade(**self._padding, label=label, menu=menu, underline=underline)
        return menu

    def _item(self, menu: tk.Menu, label: str, command: Command, key: str = "") -> None:
        guarded = partial(self._window.unless_blocked, command)
        menu.add_command(**self._padding, label=label, command=guarded, accelerator=keys.label(key))
        if key:
            keys.bind(self._root, key, guarded)

    def _choice(self, menu: tk.Menu, option: str, values: tuple[str, ...]) -> None:
        variable = self._variables[option] = tk.StringVar(self._root)
        for value in values:
            choose = partial(self._window.set_options, **{option: value})
            menu.add_radiobutton(
                **self._padding, label=value.title(), value=value, variable=variable, command=choose
            )

    def _switch(self, menu: tk.Menu, label: str, option: str) -> None:
        def toggle() -> None:
            self._window.set_options(**{option: not getattr(self._window.options, option)})

        variable = self._variables[option] = tk.BooleanVar(self._root)
        menu.add_checkbutton(**self._padding, label=label, variable=variable, command=toggle)
        menu.entryconfigure("end", compound="center")  # or the padding would indent it

    def _refresh(self) -> None:
        window = self._window
        for option, variable in self._variables.items():
            variable.set(getattr(window.options, option))
        for name in _MOVES:
            _enable(self._game, name, name in controls.available(window.table.shown))
        _enable(self._history, "Review this match", window.can_review)
        for name in _SAVED:
            _enable(self._history, name, not window.is_practice)
        problem = window.sound_problem
        self._options.entryconfigure("Sound*", label=f"Sound ({problem})" if problem else "Sound")


def _enable(menu: tk.Menu, label: str, enabled: bool) -> None:
    menu.entryconfigure(label, state="normal" if enabled else "disabled")
