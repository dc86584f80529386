"""The menu bar, built from the table of commands.

No menu has a submenu. Every option shows at a glance, and Tk's crude arrows never appear.
"""

import sys
import tkinter as tk
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PIL import Image

from ..language import N_, _
from .command_table import coaching, felt, languages, speed, text_size
from .commands import Choice, Command, Id
from .desktop import keys, x11
from .drawing import art
from .drawing.images import Images
from .drawing.theme import INK
from .shell import Shell

_MARK = 26

# None is a dividing line. A function makes a choice, when its menu first opens.
Entry = Id | Callable[[Shell], Choice] | None


def _contents() -> dict[str, list[Entry]]:
    moves: list[Entry] = [Id.HIT, Id.STAND, Id.DEAL, Id.HINT, Id.TELL]
    matches: list[Entry] = [Id.NEW_MATCH, Id.TODAY, Id.PLAY_SEED, Id.COPY_SEED]
    records: list[Entry] = [Id.REVIEW, Id.STATISTICS, Id.PAST_MATCHES]
    switches: list[Entry] = [Id.AUTO_DEAL, Id.SOUND, Id.SPEECH, Id.FULL_SCREEN, Id.ADD_ICON]
    looks: list[Entry] = [felt, None, text_size, languages]
    contents: dict[str, list[Entry]] = {
        N_("Game"): [*moves, None, *matches, None, Id.QUIT],
        N_("Learn"): [Id.FIVE_RULES, Id.DRILL, Id.END_DRILL, None, coaching],
        N_("History"): [*records, None, Id.EXPORT, Id.CLEAR_HISTORY],
        N_("Options"): [speed, None, *switches, *looks],
        N_("Help"): [Id.RULES, Id.ABOUT],
    }
    if sys.platform == "darwin":  # these two belong in the application's own menu
        for entries in contents.values():
            entries[:] = [entry for entry in entries if entry not in (Id.QUIT, Id.ABOUT)]
            entries[:] = entries[:-1] if entries[-1] is None else entries
    return contents


class Menus:
    """Puts a menu bar on the window, in place of any that it had.

    Each menu is filled when it first opens, which spares the launch.
    """

    def __init__(self, shell: Shell) -> None:
        root, commands = shell.root, shell.commands
        self._shell, self._commands = shell, commands
        self._entries: list[tuple[tk.Menu, int, Command]] = []
        former, bar = root["menu"], tk.Menu(root, tearoff=False, borderwidth=0)
        self._images = Images(bar, shell.text_scale) if x11.is_x11(root) else None
        if self._images:
            bar.configure(background=INK)
        contents = _contents()
        titles = _titles(list(contents))
        for (title, letter), entries in zip(titles, contents.values(), strict=True):
            menu = tk.Menu(bar, tearoff=False)
            menu.configure(postcommand=partial(self._open, menu, entries))
            bar.add_cascade(label=title, menu=menu, underline=letter, **self._look())
        root.configure(menu=bar)
        if former:
            root.nametowidget(former).destroy()
        if sys.platform == "darwin":
            root.createcommand("tk::mac::Quit", partial(commands.run, commands[Id.QUIT]))
            root.createcommand("tkAboutDialog", partial(commands.run, commands[Id.ABOUT]))
            root.createcommand("tk::mac::ReopenApplication", root.deiconify)  # a click in the Dock

    def _open(self, menu: tk.Menu, entries: Sequence[Entry]) -> None:
        if menu.index("end") is None:
            self._fill(menu, entries)
        self._refresh()

    def _fill(self, menu: tk.Menu, entries: Sequence[Entry]) -> None:
        rows = list(self._rows(entries))
        letters = iter(_letters([row.text for _kind, row in rows if isinstance(row, Command)]))
        for place, (kind, row) in enumerate(rows):
            if isinstance(row, Command):
                self._add(menu, place, kind, row, next(letters))
            elif row:
                look = {"state": "disabled", "columnbreak": row.starts_column, **self._look()}
                menu.add_command(label=_(row.heading), **look)
            else:
                menu.add_separator()

    def _rows(self, entries: Sequence[Entry]) -> Iterator[tuple[str, Command | Choice | None]]:
        for entry in entries:
            if isinstance(entry, Id):
                command = self._commands[entry]
                yield "checkbutton" if command.is_on else "command", command
            else:
                choice = entry(self._shell) if entry else None
                yield "", choice
                yield from (("radiobutton", each) for each in (choice.commands if choice else ()))

    def _add(self, menu: tk.Menu, place: int, kind: str, command: Command, letter: int) -> None:
        key, look = keys.label(command.key), self._look(kind)
        if command.is_on:
            look["variable"] = _variable(len(self._entries))
        if kind == "radiobutton":
            look["value"] = True
        getattr(menu, f"add_{kind}")(
            label=command.text,
            underline=letter,
            accelerator=f"     {key}  " if key and self._images else key,  # Tk leaves no gap
            command=partial(self._commands.run, command),
            **look,
        )
        self._entries.append((menu, place, command))

    def _look(self, kind: str = "") -> dict[str, Any]:
        """On X11, Tk's own marks are tiny. Pictures take their place, and give each row air."""
        if not (images := self._images):
            return {}
        side = images.pixels(_MARK)
        if kind in ("checkbutton", "radiobutton"):
            names = f"{kind}-off", f"{kind}-on"
            off, on = (images.keep(name, partial(art.mark, name, side)) for name in names)
            return {"image": off, "selectimage": on, "indicatoron": False, "compound": "left"}
        indent = side + 8 if kind else images.pixels(3)  # Tk moves an entry with a mark over by 8
        blank = images.keep(indent, lambda: Image.new("RGBA", (indent, side)))
        return {"image": blank, "compound": "left"}

    def _refresh(self) -> None:
        for number, (menu, place, command) in enumerate(self._entries):
            state = "normal" if command.is_available() else "disabled"
            menu.entryconfigure(place, label=command.text, state=state)
            menu.setvar(_variable(number), "1" if command.is_on and command.is_on() else "0")


def _variable(number: int) -> str:
    """Only a name: a `tk.BooleanVar` would call Tk from whichever thread happened to free it."""
    return f"menu_entry_{number}"


def _titles(english: Sequence[str]) -> Iterator[tuple[str, int]]:
    """Each menu's title, and the place in it of the letter that opens the menu with Alt."""
    titles = list(map(_, english))
    places, in_english = _title_letters(titles), _title_letters(english)
    for title, place, name, letter in zip(titles, places, english, in_english, strict=True):
        if place < 0 and sys.platform != "darwin":
            # Chinese has no letters, so by custom the English one follows in brackets.
            yield f"{title}({name[letter].upper()})", len(title) + 1
        else:
            yield title, place


def _title_letters(titles: Sequence[str]) -> list[int]:
    """Help comes last but chooses first, since Alt+H opens it in every other program."""
    of_help, *others = _letters([titles[-1], *titles[:-1]])
    return [*others, of_help]


def _letters(labels: Sequence[str]) -> list[int]:
    """Where to underline each label: a letter that no other has, at a word's start if possible."""
    taken: set[str] = set()
    places = []
    for label in labels:
        letters = (n for n, each in enumerate(label) if each.swapcase() != each)
        free = [n for n in letters if label[n].lower() not in taken]
        place = min(free, key=lambda n: n > 0 and label[n - 1] != " ", default=-1)
        taken.add(label[place].lower() if free else "")
        places.append(place)
    return places
