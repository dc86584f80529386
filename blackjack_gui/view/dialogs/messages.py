"""Short questions and answers."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...language import _
from ..desktop import focus
from ..drawing.geometry import Box, Point
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, MIST, PAPER
from .dialog import Dialog, Host

WIDTH = 460


class Section(NamedTuple):
    """A paragraph, under a heading if it has one."""

    text: str
    heading: str = ""


class Page(Dialog):
    """A title and paragraphs. `bottom` is where they end, so that more can go below."""

    def __init__(
        self, host: Host, title: str, sections: Sequence[Section], width: int = WIDTH
    ) -> None:
        super().__init__(host, title)
        self._title, self._width = title, width
        self._blocks: list[tuple[Box, str, bool]] = []
        self.bottom = 42.0
        for text, heading in sections:
            if heading:
                self._add(heading, is_heading=True, gap=3)
            self._add(text, is_heading=False, gap=14)

    def show(
        self,
        first: tk.Misc,
        extra: float = 0,
        paint_extra: Callable[[Scene], object] = lambda _: None,
    ) -> None:
        def paint(scene: Scene) -> None:
            title(scene, self._title, self._width)
            for box, text, is_heading in self._blocks:
                scene.paragraph(box, text, 16, GOLD if is_heading else MIST, bold=is_heading)
            paint_extra(scene)

        words = [self._title, *(text for _box, text, _is_heading in self._blocks)]
        self.open((self._width, self.bottom + extra), paint, words, first)

    def _add(self, text: str, is_heading: bool, gap: float) -> None:
        height = self.scene.paragraph_height(self._width, text, 16, is_heading)
        self._blocks.append(
            (Box(0, self.bottom, self._width, self.bottom + height + 3), text, is_heading)
        )
        self.bottom += height + gap


def title(scene: Scene, text: str, room: float) -> None:
    scene.text(Point(0, 15), text, 24, bold=True, room=room)


def tell(host: Host, heading: str, text: str) -> None:
    page = Page(host, heading, [Section(text)])
    page.show(page.close_button())


def confirm_leaving(host: Host) -> None:
    if host.controller.is_match_listed:
        text = _(
            "This match is not over. It will not count as a loss, and you can continue it from "
            "Past matches."
        )
    else:
        text = _("This match is not over. It will not count as a loss.")
    page = Page(host, _("Start a new match?"), [Section(text)])
    page.button(_("Keep playing"), page.close)
    page.show(page.button(_("New match"), page.closing(host.controller.new_match), PAPER))


class _QuitQuestion(Page):
    pass


def confirm_quitting(host: Host, unsaved: Sequence[str], quit_anyway: Callable[[], object]) -> None:
    if isinstance(focus.top_dialog(host.root), _QuitQuestion):
        return
    lines = [*unsaved, _("Quitting now loses what is not saved.")]
    page = _QuitQuestion(host, _("Quit without saving?"), [Section("\n".join(lines))])
    stay = page.button(_("Keep playing"), page.close)
    page.button(_("Quit"), quit_anyway, CORAL)
    page.show(stay)


def add_icon(host: Host) -> None:
    from ... import shortcut  # which few players need, and which brings `subprocess` with it

    tell(host, _("Icon added"), shortcut.add(host.data_dir))
