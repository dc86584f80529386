"""The parts of the main window that commands, pages and dialogs work with."""

import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from ..controller import Controller
from ..language import _
from .audio.audio import Audio
from .commands import Commands
from .desktop import screen
from .desktop.placement import Placement
from .table.table_view import TableView


class Sheet(Protocol):
    """A page, as the shell sees it. The pages themselves are not imported until one is wanted."""

    def arrange(self, width: int, height: int) -> None: ...
    def show(self) -> None: ...
    def speak(self) -> None: ...
    def pack_forget(self) -> None: ...
    def destroy(self) -> None: ...


class Shell(ABC):
    """It keeps the pages that are open. The last of them lies in the table's place."""

    audio: Audio
    commands: Commands
    placement: Placement
    table: TableView

    def __init__(self, root: tk.Tk, controller: Controller, data_dir: Path | None) -> None:
        self.root, self.controller, self.data_dir = root, controller, data_dir
        self.pages: list[Sheet] = []

    @abstractmethod
    def set_options(self, **changes: Any) -> None:
        """Saves them, and has every part of the window follow them."""

    @abstractmethod
    def quit(self) -> None:
        """Closes the window, with no question."""

    @property
    def text_scale(self) -> float:
        return screen.scale(self.root) * self.controller.options.text_size / 100

    @property
    def room(self) -> tuple[int, int]:
        """The pixels that the table or a page has, under any notices."""
        self.root.update_idletasks()  # a page that has only just opened has no size until then
        front = self.root.pack_slaves()[-1]
        return front.winfo_width(), front.winfo_height()

    def say(self, *lines: str) -> None:
        """In place of whatever is being said."""
        self.audio.hush()
        self.audio.say(*lines)

    def open_page(self, page: Sheet) -> None:
        """It replaces any other of its kind, so that going back never takes many steps."""
        page.arrange(*self.room)  # first, or the window would be blank while it is drawn
        if self.pages:
            self.pages[-1].pack_forget()
        else:
            self.table.hide()
        for twin in [each for each in self.pages if type(each) is type(page)]:
            self.pages.remove(twin)
            twin.destroy()
        self.pages.append(page)
        page.show()

    def go_back(self) -> None:
        if len(self.pages) > 1:
            self.pages[-2].arrange(*self.room)
            self.pages.pop().destroy()
            self.pages[-1].show()
        else:
            self.to_table(lambda: self.audio.say(_("Back at the table.")))

    def to_table(self, action: Callable[[], object]) -> None:
        """Leaves every page, and then runs `action`."""
        self.audio.hush()
        if self.pages:
            while self.pages:
                self.pages.pop().destroy()
            self.table.show()
        action()
