"""The main window. It puts the parts together, and is the controller's view."""

import tkinter as tk
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from .. import language
from ..controller import Controller
from ..controller.steps import Phase, Step, Table
from ..language import _
from ..model import BlackjackError
from .audio.audio import Audio
from .auto_deal import AutoDeal
from .command_table import commands_of
from .commands import Id
from .desktop import focus, keys, x11
from .desktop.placement import Placement
from .desktop.screen_reader import has_screen_reader
from .drawing.theme import INK
from .error_log import log
from .maintenance import Maintenance
from .menus import Menus
from .root import close
from .shell import Shell
from .table.table_view import TableView
from .widgets import styles
from .widgets.notice import Notice


class Window(Shell):
    """Give it to `Controller.start`. `data_dir` is the folder that the player named, if any."""

    def __init__(self, root: tk.Tk, controller: Controller, data_dir: Path | None) -> None:
        super().__init__(root, controller, data_dir)
        self.audio = Audio(root, self._explain_silence)
        root.report_callback_exception = self._report
        root.configure(background=INK)
        for event in ("<FocusIn>", "<Motion>"):  # the player may be back on another day
            root.bind(event, lambda _event: controller.follow_calendar(), add=True)
        if controller.options.speech is None:
            controller.assume(speech=has_screen_reader())
        self._use_language(controller.options.language)
        styles.apply(root, self.text_scale)
        keys.set_up(root)
        focus.pass_to_dialogs(root, root)
        self.placement = Placement(root, controller)
        self.commands = commands_of(self)
        root.protocol("WM_DELETE_WINDOW", self.commands[Id.QUIT].action)
        size = self.placement.size
        self.table = TableView(root, size, controller.options, self.commands, self._after)
        self._auto_deal = AutoDeal(self)
        Menus(self)
        self._maintenance = Maintenance(root, controller)
        self._warning: Notice | None = None
        self.audio.follow_speech(controller.options)

    def play(self, steps: Sequence[Step]) -> None:
        self._maintenance.put_off()
        self.table.play(steps)
        self.root.update_idletasks()  # so that the first frame need not wait for the save

    def notify(self, message: str) -> Notice:
        self.audio.say(message)
        return Notice(self.root, self.text_scale, message)

    def warn(self, trouble: str) -> None:
        if trouble != (self._warning.message if self._warning else ""):
            if self._warning:
                self._warning.dismiss()
            self._warning = self.notify(trouble) if trouble else None

    def quit(self) -> None:
        self.placement.remember()
        close(self.root)
        self.audio.close()
        self._maintenance.stop()

    def put_away(self) -> None:
        """For a shut-down, after which the process ends without closing the window."""
        self.placement.remember()
        self.audio.close()
        self._maintenance.stop()

    def set_options(self, **changes: Any) -> None:
        look = self.controller.options.look
        if "language" in changes:
            self._use_language(changes["language"])
        self.controller.set_options(**changes)
        if changes.keys() & {"language", "text_size"}:
            styles.apply(self.root, self.text_scale)
            Menus(self)
        self.audio.follow(self.controller.options)
        self.table.follow(self.controller.options)
        self._auto_deal.wait_again()
        if self.pages and self.controller.options.look != look:
            self.pages[-1].arrange(*self.room)
            self.pages[-1].speak()

    def _use_language(self, code: str) -> None:
        can_draw = x11.can_draw if x11.is_x11(self.root) else None
        language.use(code, x11.has_only_western_fonts(self.root), can_draw)

    def _after(self, steps: Sequence[Step]) -> None:
        table = steps[-1].table
        self.root.title(_title(table, self.controller.is_practice))
        self.audio.hear(steps)
        if table.phase is not Phase.BUSY:
            self.controller.settled()
            self.audio.follow(self.controller.options)  # at rest, where loading delays no frame
        self._maintenance.follow(steps)
        self._auto_deal.wait_again()

    def _explain_silence(self) -> None:
        sound = self.commands[Id.SOUND]
        self.table.flash(sound.text if sound.problem() else "")

    def _report(self, _kind: type, error: BaseException, _trace: object) -> None:
        """Tk calls this for any error in a callback. If this raised too, the game would end."""
        if isinstance(error, BlackjackError):
            heading, text = _("That did not work"), str(error)
        else:
            heading = _("Something went wrong, but you can play on.")
            text = log(error, self.data_dir)
        with suppress(Exception):
            from .dialogs.dialog import tell  # not above, to keep the dialogs out of the launch

            focus.drop_unshown_dialog(self.root)
            tell(self, heading, text)
        with suppress(Exception):
            if focus.drop_unshown_dialog(self.root):  # the message's own has failed too
                self.notify(f"{heading} {text}")
            self.table.animator.skip()  # or the table would stay busy for good


def _title(table: Table, is_practice: bool) -> str:
    if table.quiz:
        return _("Blackjack: Drill")
    if is_practice:
        title = _("Blackjack: You {yours}, Dealer {dealers} (practice)")
    else:
        title = _("Blackjack: You {yours}, Dealer {dealers}")
    return title.format(yours=table.points, dealers=table.dealer_points)
