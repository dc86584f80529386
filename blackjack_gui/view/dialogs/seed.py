"""Choosing a match by its number, which the code calls a seed."""

from tkinter import ttk

from ...language import _, number
from ...model import MAX_SEED, NotationError, parse_seed
from ..drawing import fonts
from ..drawing.geometry import Box
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, PAPER
from .dialog import Host
from .messages import WIDTH, Page, Section


def ask(host: Host) -> None:
    complaint = ""

    def play(_event: object = None) -> None:
        nonlocal complaint
        try:
            seed = parse_seed(entry.get())
        except NotationError:
            complaint = _(
                '"{text}" is not a match number. Use a whole number from 0 to {most}.'
            ).format(text=entry.get()[:24], most=number(MAX_SEED))
            page.redraw()
            page.say(complaint)
            entry.focus_set()
        else:
            page.closing(lambda: host.controller.new_match(seed))()

    def paint(scene: Scene) -> None:
        scene.paragraph(Box(0, box.bottom + 8, WIDTH, box.bottom + 50), complaint, 16, CORAL)

    text = _(
        "The match number decides the shuffle, so friends can play the same cards. A match that "
        "you leave will not count as a loss."
    )
    page = Page(host, _("Play a match number"), [Section(text)])
    entry, box = ttk.Entry(page.canvas), Box(0, page.bottom, WIDTH, page.bottom + 42)
    page.embed(entry, box, lambda scale: entry.configure(font=fonts.font(20 * scale)))
    entry.insert(0, str(host.controller.seed))
    entry.selection_range(0, "end")
    entry.bind("<Return>", play)
    page.button(_("Cancel"), page.close)
    page.button(_("Play"), play, PAPER)
    page.show(entry, 92, paint)
