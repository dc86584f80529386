"""The main window. It puts the parts together, and is the controller's view."""

import tkinter as tk
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any

from .. import language, report
from ..controller import Controller
from ..controller.steps import Phase, Step, Table
from ..language import _
from ..model import ALL_POINTS, BlackjackError
from .audio import narration
from .audio.audio import Audio
from .commands import Actions, Commands, Id
from .desktop import focus, keys, screen, shutdown, x11
from .desktop.placement import Placement
from .desktop.root import close, set_icon
from .desktop.screen_reader import has_screen_reader
from .drawing.theme import INK
from .maintenance import Maintenance
from .menus import Menus
from .table import TableView
from .widgets import styles
from .widgets.notice import Notice

if TYPE_CHECKING:
    from .dialogs import Host


class Window:
    """Give it to `Controller.start`. `data_dir` is the folder that the player named, if any."""

    def __init__(self, root: tk.Tk, controller: Controller, data_dir: Path | None) -> None:
        self.root = root
        self._controller = controller
        self._data_dir = data_dir
        self._audio = Audio(root, redraw=lambda: self.table.explain_silence())
        root.report_callback_exception = self._report
        root.protocol("WM_DELETE_WINDOW", self._quit_if_saved)
        root.configure(background=INK)
        set_icon(root)
        root.bind("<FocusIn>", lambda _event: controller.follow_calendar(), add=True)
        if controller.options.speech is None:
            controller.assume(speech=has_screen_reader())
        self._use_language(controller.options.language)
        styles.apply(root, self._text_scale)
        keys.set_up(root)
        focus.pass_to_dialogs(root, root)
        shutdown.on_log_out(root, self.quit)
        self.placement = Placement(root, controller)
        self.commands = Commands(controller, self._actions())
        shortcuts = keys.Keys(root)
        for command in self.commands.with_keys():
            shortcuts.add(command.key, partial(self.commands.run, command))
        self.table = TableView(
            root,
            self.placement.size,
            controller.options,
            self.commands,
            shortcuts,
            self._after,
            self._audio.is_talking,
        )
        Menus(root, self.commands, self._text_scale)
        self._maintenance = Maintenance(root, controller)
        self._warning: Notice | None = None
        self._audio.follow_speech(controller.options)

    def play(self, steps: Sequence[Step]) -> None:
        self._maintenance.put_off()
        self.table.play(steps)

    def notify(self, message: str) -> None:
        self._notice(message)

    def warn(self, trouble: str) -> None:
        if trouble != (self._warning.message if self._warning else ""):
            if self._warning:
                self._warning.dismiss()
            self._warning = self._notice(trouble) if trouble else None

    def quit(self) -> None:
        self.placement.remember()
        close(self.root)
        self._audio.close()
        self._maintenance.stop()

    def put_away(self) -> None:
        """For a signal, after which the process ends without closing the window."""
        self.placement.remember()
        self._audio.close()
        self._maintenance.stop()

    def set_options(self, **changes: Any) -> None:
        if "language" in changes:
            self._use_language(changes["language"])
        self._controller.set_options(**changes)
        if changes.keys() & {"language", "text_size"}:
            styles.apply(self.root, self._text_scale)
            Menus(self.root, self.commands, self._text_scale)
        self._audio.follow(self._controller.options)
        self.table.follow(self._controller.options)

    @property
    def _text_scale(self) -> float:
        return screen.scale(self.root) * self._controller.options.text_size / 100

    def _use_language(self, code: str) -> None:
        language.use(
            code,
            x11.has_only_western_fonts(self.root),
            x11.can_draw if x11.is_x11(self.root) else None,
        )

    def _actions(self) -> Actions:
        return Actions(
            open_dialog=self._open_dialog,
            is_under_dialog=lambda: bool(focus.top_dialog(self.root)),
            set_options=self.set_options,
            problem=self._audio.problem,
            hush=self._audio.hush,
            say=self._audio.say,
            tell=lambda: self._audio.say(*narration.whole_table(self.table.shown)),
            skip=self._skip,
            new_match=self._new_match,
            copy=self._copy,
            toggle_full_screen=self.placement.toggle_full_screen,
            quit=self._quit_if_saved,
        )

    def _after(self, steps: Sequence[Step]) -> None:
        table = steps[-1].table
        self.root.title(_title(table, self._controller.is_practice))
        self._audio.hear(steps)
        if table.phase is not Phase.BUSY:
            self._controller.settled()
            self._audio.follow(self._controller.options)  # at rest, where loading delays no frame
        self._maintenance.follow(steps)

    def _quit_if_saved(self) -> None:
        if unsaved := self._controller.history.unsaved():
            from .dialogs import messages

            messages.confirm_quitting(self._host(), unsaved, self.quit)
        else:
            self.quit()

    def _copy(self, what: Id, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        self.table.show_copied(what)
        self._audio.say(_("Copied. Paste it into a message."), *text.splitlines()[:2])

    def _new_match(self) -> None:
        if self.table.shown.points in (0, ALL_POINTS):  # the player has seen the match decided
            self.table.animator.skip()
        if self._controller.is_match_over:
            self._controller.new_match()
        else:
            self._open_dialog(Id.NEW_MATCH)  # to ask first

    def _skip(self) -> None:
        if self.table.animator.moving:
            self.table.animator.skip()
        elif self._controller.is_drilling:
            self._controller.end_drill()
        elif self.placement.is_full_screen:
            self.placement.toggle_full_screen()

    def _notice(self, message: str) -> Notice:
        self._audio.say(message)
        return Notice(self.table.canvas, self._text_scale, message)

    def _open_dialog(self, name: Id) -> None:
        from . import dialogs  # not before one is wanted, which keeps them out of the launch

        dialogs.BY_COMMAND[name](self._host())

    def _host(self) -> "Host":
        from .dialogs import Host

        scale = self._text_scale * max(1, self.table.scale / screen.scale(self.root))
        return Host(self.root, self._controller, self.commands, self._audio, self._data_dir, scale)

    def _report(self, _kind: type, error: BaseException, _trace: TracebackType | None) -> None:
        """Tk calls this for any error in a callback. If this raised too, the game would end."""
        with suppress(Exception):
            if (half_made := focus.top_dialog(self.root)) and half_made.state() == "withdrawn":
                half_made.destroy()  # or it would block every command, unseen
            if isinstance(error, BlackjackError):
                from .dialogs import messages

                messages.tell(self._host(), _("That did not work"), str(error))
                return
        message = report.log(error, self._data_dir, _("Something went wrong, but you can play on."))
        with suppress(Exception):
            from .widgets import plain_dialog

            plain_dialog.show(self.root, message)
            self._audio.say(message)
            self.table.animator.skip()  # or the table would stay busy for good


def _title(table: Table, is_practice: bool) -> str:
    if table.quiz:
        return _("Blackjack: Drill")
    if is_practice:
        title = _("Blackjack: You {yours}, Dealer {dealers} (practice)")
    else:
        title = _("Blackjack: You {yours}, Dealer {dealers}")
    return title.format(yours=table.points, dealers=table.dealer_points)
