"""The main window: the controller's view, and the way to every dialog.

Dialogs and sound are imported when first used, which keeps them out of the launch.
"""

import tkinter as tk
from collections.abc import Callable, Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any

from .. import report
from ..controller import Controller
from ..model import ALL_POINTS, BlackjackError
from ..options import Options
from ..steps import Phase, Step
from .desktop import focus, keys, screen
from .desktop.delay import Delay
from .desktop.placement import Placement
from .desktop.root import close, set_icon
from .drawing.theme import INK
from .menus import Menus
from .table.table_view import TableView
from .widgets import styles

if TYPE_CHECKING:
    from .audio.sound import Speaker
    from .dialogs.dialog import Dialog


class Window:
    def __init__(self, root: tk.Tk, controller: Controller, data_dir: Path | None) -> None:
        self.root = root
        self._controller = controller
        self._data_dir = data_dir
        self._speaker: Speaker | None = None
        root.report_callback_exception = self._report
        root.protocol("WM_DELETE_WINDOW", self.quit)
        root.configure(background=INK)
        root.bind("<Expose>", self._on_first_paint)
        root.tk.call("tk", "useinputmethods", False)  # they cost each new widget several X calls
        styles.apply(root, screen.scale(root))
        keys.drop_repeats(root)
        keys.drop_stray_clicks(root)
        keys.once(root)
        focus.pass_to_dialogs(root, root)
        self.placement = Placement(root, controller)
        self.commands: dict[str, Callable[[], object]] = {
            "Hit": controller.hit,
            "Stand": controller.stand,
            "Deal": controller.deal,
            "Hint": controller.hint,
            "New match": self.new_match,
            "Review": self.review,
        }
        size, felt = self.placement.size, self.options.felt
        self.table = TableView(root, size, felt, self.commands, self._after)
        self.table.animator.speed = self.options.speed
        self.table.canvas.pack(fill="both", expand=True)
        self.table.canvas.focus_set()
        self._tidy = Delay(root, 200, controller.tidy)
        Menus(self)
        keys.bind(root, "Escape", lambda: self.unless_blocked(self._escape))

    def play(self, steps: Sequence[Step]) -> None:
        self._tidy.cancel()
        self.table.animator.play(steps)

    def notify(self, message: str) -> None:
        from .widgets.notice import Notice

        Notice(self.table.canvas, screen.scale(self.root), message)

    @property
    def options(self) -> Options:
        return self._controller.options

    @property
    def is_practice(self) -> bool:
        return self._controller.is_practice

    @property
    def sound_problem(self) -> str:
        return self._speaker.problem if self._speaker else ""

    @property
    def can_review(self) -> bool:
        return self.table.shown.has_finished_hand and self.table.shown.phase is not Phase.BUSY

    def set_options(self, **changes: Any) -> None:
        self._controller.set_options(**changes)
        self.table.animator.speed = self.options.speed
        self.table.set_felt(self.options.felt)
        self._follow_sound_option()

    def unless_blocked(self, command: Callable[[], object]) -> None:
        """Windows keeps the menu bar live under a dialog."""
        if not self.root.tk.call("grab", "current", self.root):
            command()

    def quit(self) -> None:
        self.placement.remember()
        close(self.root)
        if self._speaker:
            self._speaker.close()

    def new_match(self) -> None:
        from .dialogs import messages

        if self.table.shown.phase is Phase.MATCH_OVER:
            self._controller.next_match()
        else:
            is_listed = self.table.shown.has_finished_hand and not self.is_practice
            messages.confirm_leaving(self._dialog, is_listed, self._controller.new_match)

    def ask_for_seed(self) -> None:
        from .dialogs import seed

        seed.ask(self._dialog, self.table.shown.seed, self._controller.new_match)

    def review(self) -> None:
        from .dialogs.review import ReviewDialog

        if self.can_review:
            ReviewDialog(self._dialog, self._controller.review(), self._controller.new_match)

    def show_statistics(self) -> None:
        from .dialogs import statistics

        statistics.show(self._dialog, self._controller.statistics(), self.show_past_matches)

    def show_past_matches(self) -> None:
        from .dialogs.past_matches import PastMatches

        PastMatches(self._dialog, self._controller)

    def export_history(self) -> None:
        from .dialogs import export

        export.ask(self.root, self._dialog, self._controller.export_history)

    def clear_history(self) -> None:
        from .dialogs import messages

        messages.confirm_clearing(self._dialog, self._controller.clear_history)

    def install_shortcut(self) -> None:
        from .. import shortcut
        from .dialogs import messages

        messages.tell(self._dialog, "Icon added", shortcut.install(self._data_dir))

    def show_page(self, name: str) -> None:
        from .dialogs import pages

        pages.show(self._dialog, name)

    def _on_first_paint(self, _event: object) -> None:
        self.root.unbind("<Expose>")
        Delay(self.root, 30, self._finish_launch).restart()

    def _finish_launch(self) -> None:
        """What can wait until the cards show."""
        self.root.tk.call("tk", "useinputmethods", True)
        set_icon(self.root)

    def _dialog(self, title: str, size: tuple[float, float]) -> "Dialog":
        from .dialogs.dialog import Dialog

        return Dialog(self.root, title, size, max(screen.scale(self.root), self.table.scale))

    def _after(self, steps: Sequence[Step]) -> None:
        table = steps[-1].table
        title = f"Blackjack: You {table.points}, Dealer {ALL_POINTS - table.points}"
        self.root.title(title + " (practice)" * self.is_practice)
        if self._speaker:
            self._speaker.play_for(steps)
        if table.phase is not Phase.BUSY:
            self._follow_sound_option()  # at rest, where loading it delays no frame
            if table.phase is Phase.MATCH_OVER:
                self._tidy.restart()
            self._controller.settled()

    def _follow_sound_option(self) -> None:
        if self.options.sound and not self._speaker:
            from .audio.sound import Speaker

            self._speaker = Speaker()
        elif self._speaker and not self.options.sound:
            self._speaker.close()
            self._speaker = None

    def _escape(self) -> None:
        if self.table.animator.step:
            self.table.animator.skip()
        elif self.placement.is_full_screen:
            self.placement.toggle_full_screen()

    def _report(self, _kind: type, error: BaseException, _trace: TracebackType | None) -> None:
        from .dialogs import messages
        from .widgets import plain_dialog

        if isinstance(error, BlackjackError):
            messages.tell(self._dialog, "That did not work", str(error))
            return
        message = report.log(error, self._data_dir, "Something went wrong, but you can play on.")
        plain_dialog.show(self.root, message)
        self.table.animator.skip()  # or the table would stay busy for good
