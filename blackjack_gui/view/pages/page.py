"""What every page shares: the felt, a title, a bar with the way back, and scaling."""

import tkinter as tk
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ...language import _
from ..commands import Id
from ..desktop import focus, keys
from ..desktop.delay import Delay
from ..drawing.geometry import HEIGHT, WIDTH, Box, Point
from ..drawing.prose import Line, write
from ..drawing.scene import Scene
from ..drawing.theme import BRASS, FELTS, INK, PAPER, SLATE
from ..shell import Shell
from ..table.felt import Cloth
from ..widgets.button import RING, Button, Look

_WIDEST, _TALLEST = 1280, 740  # of the content, however wide or tall the window is
_MARGIN, _HEAD, _BAR = 22, 74, 76


class Action(NamedTuple):
    """A button of a page."""

    text: str
    run: Callable[[], object]
    colour: str = SLATE


class Page(tk.Canvas, ABC):
    """Its words and buttons are worked out at each drawing, so they follow the language."""

    command: Id  # the one that opens it, whose label is its title

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.root, highlightthickness=0, takefocus=False, insertofftime=0)
        self.shell, self.scene = shell, Scene(self, 1)
        self.shortcuts = keys.Keys(self)
        self._pixels = 0, 0
        self._buttons: list[Button] = []
        self._actions: list[Action] = []  # of the buttons that have been drawn, in their order
        keys.once(self)
        focus.follow_arrows(self.shortcuts, self, self._buttons)
        resized = Delay(self, 60, self._follow_size)  # drawing all through a drag would stutter
        self.bind("<Configure>", lambda _event: resized.restart())

    @abstractmethod
    def note(self) -> str:
        """A sentence or two, beside the title."""

    @abstractmethod
    def paint(self, room: Box) -> None:
        """Draws the content."""

    @abstractmethod
    def spoken(self) -> list[str]:
        """The content in words."""

    def actions(self) -> list[Action]:
        """The bar's buttons beside Back, from left to right."""
        return []

    def show(self) -> None:
        self.pack(fill="both", expand=True)
        self.focus_set()
        self.speak()

    def speak(self) -> None:
        title = self.shell.commands[self.command].text
        help_with_keys = _("Tab goes to the buttons, and Escape goes back.")
        self.shell.say(title, self.note(), *self.spoken(), help_with_keys)

    def drill(self, **what: Any) -> Callable[[], None]:
        """A button's action that leaves the pages for this drill."""
        return partial(self.shell.to_table, partial(self.shell.controller.start_drill, **what))

    def on_mouse(self, event: str, action: Callable[[Point], object]) -> None:
        """Calls `action` with the place of each such event, in units."""
        scene = self.scene
        self.bind(event, lambda at: action(Point(at.x / scene.scale, at.y / scene.scale)))

    def button(self, box: Box, action: Action) -> Button:
        """Puts one on a dark ground, until the next drawing."""
        place, images = len(self._actions), self.scene.images
        self._actions.append(action)
        if place == len(self._buttons):
            self._buttons.append(Button(self, lambda: self._actions[place].run()))
            self.shortcuts.listen_to(self._buttons[place])
        button, size = self._buttons[place], 0.41 * box.height * self.scene.text_zoom**0.7
        button.dress(images, action.text, Look(box.width, box.height, action.colour, size))
        button.place(x=images.pixels(box.left - RING), y=images.pixels(box.top - RING))
        return button

    def redraw(self) -> None:
        width, height = (length / self.scene.scale for length in self._pixels)
        felt = Box(_MARGIN, 0, width - _MARGIN, height - _BAR)
        stage = Box.around(felt.centre, min(felt.width, _WIDEST), min(felt.height, _TALLEST))
        self._actions = []
        with self.scene.frame():
            self._paint_bar(Box(0, height - _BAR, width + 1, height + 1), stage)
            self._paint_head(stage._replace(bottom=stage.top + _HEAD))
            self.paint(stage._replace(top=stage.top + _HEAD, bottom=stage.bottom - 14))
        for button in self._buttons[len(self._actions) :]:
            button.place_forget()

    def _paint_head(self, box: Box) -> None:
        scene, title = self.scene, self.shell.commands[self.command].text
        size = 32 / scene.text_zoom**0.5
        width = min(scene.text_width(title, size, bold=True), 0.42 * box.width)
        at = Point(box.left + 4, box.centre.y)
        scene.text(at, title, size, bold=True, anchor="w", room=width + 1)
        beside = Box(box.left + width + 36, box.top + 6, box.right, box.bottom - 6)
        write(scene, {beside: [Line(self.note())]})

    def _paint_bar(self, bar: Box, stage: Box) -> None:
        self.scene.box(bar, INK)
        self.scene.box(bar._replace(bottom=bar.top + 3), BRASS)
        row = Box(stage.left, bar.top + 17, stage.right, bar.top + 63)
        back, actions = Action(_("Back"), self.shell.go_back, PAPER), self.actions()
        self.button(row._replace(right=row.left + 150), back)
        wanted = (self.scene.text_width(each.text, 19, bold=True) + 48 for each in actions)
        widths = [min(width, (row.width - 180) / len(actions) - 16) for width in wanted]
        left = row.right - sum(widths) - 16 * (len(widths) - 1)
        for action, width in zip(actions, widths, strict=True):
            self.button(row._replace(left=left, right=left + width), action)
            left += width + 16

    def _follow_size(self) -> None:
        if (pixels := (self.winfo_width(), self.winfo_height())) != self._pixels:
            self.arrange(*pixels)

    def arrange(self, width: int, height: int) -> None:
        """Draws for a window of this size, whether or not the page is showing."""
        scene, options = self.scene, self.shell.controller.options
        self._pixels, scene.text_zoom = (width, height), options.text_size / 100
        scene.scale = max(min(width / WIDTH, height / HEIGHT), 0.2)  # notices may leave it no room
        if scene.scale != scene.images.scale:
            scene.images.start_afresh(scene.scale)
        cloth = Cloth(self, FELTS[options.felt])
        cloth.stretch(width, height)
        scene.background = cloth.colour_at
        self.redraw()
