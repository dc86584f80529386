"""The dialog, and its two plainest kinds: a message, and a wait for long work."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from tkinter import ttk

from ... import COMMAND, NAME
from ...language import _, percent
from ..commands import Id
from ..desktop import focus, screen
from ..desktop.delay import Delay
from ..desktop.keys import Keys
from ..drawing import fonts
from ..drawing.geometry import HEIGHT, WIDTH
from ..drawing.images import Images
from ..drawing.theme import INK, MIST, PAPER, SLATE
from ..job import Job, T, Work
from ..shell import Shell
from ..widgets.button import Button, Look

_WIDTH, _MARGIN = 460, 22
_AT_ONCE = 0.1  # seconds that the window itself may wait
_UNNOTICED, _LOOK_IN = 150, 15  # milliseconds more; work that ends so soon gets no dialog


class Dialog(tk.Toplevel):
    """Modal, but with no event loop of its own, so the game can always be closed."""

    def __init__(self, shell: Shell, heading: str, text: str) -> None:
        root = shell.root
        self._shell, self._beneath = shell, focus.top_dialog(root) or root
        super().__init__(root, class_=COMMAND.capitalize(), background=INK)
        self.withdraw()
        self.title(NAME)
        self.heading, self._said = heading, [heading, text]
        growth = min(root.winfo_width() / WIDTH, root.winfo_height() / HEIGHT) / screen.scale(root)
        within_game = 0.94 * root.winfo_width() / (_WIDTH + 2 * _MARGIN)
        self.images = Images(self, min(shell.text_scale * max(1, growth), max(1, within_game)))
        self.configure(padx=self.images.pixels(_MARGIN), pady=self.images.pixels(_MARGIN / 2))
        self.label(heading, PAPER, 24, bold=True)
        self.label(text, MIST)
        self._row = tk.Frame(self, background=INK)
        self._buttons: list[Button] = []
        self._keep_keyboard()

    def label(self, text: str, colour: str, size: float = 16, bold: bool = False) -> tk.Label:
        face, width = fonts.font(size * self.images.scale, bold), self.images.pixels(_WIDTH)
        label = tk.Label(self, font=face, fg=colour, bg=INK, justify="left", wraplength=width)
        label.configure(text=self.images.ruler.broken(text, face, width))
        label.pack(anchor="w", pady=self.images.pixels(6))
        return label

    def button(self, text: str, command: Callable[[], object], colour: str = SLATE) -> Button:
        """Add them from left to right."""
        images, button = self.images, Button(self._row, command)
        width = images.ruler.width(text, fonts.font(17 * images.scale, bold=True)) / images.scale
        button.dress(images, text, Look(max(96, width + 36), 36, colour))
        button.pack(side="left")
        self._buttons.append(button)
        return button

    def show(self, first: tk.Misc) -> None:
        """`first` gets the focus."""
        self.say(*self._said)
        self._row.pack(anchor="e", pady=self.images.pixels(6))
        self._row.lift()  # so that Tab reaches the buttons last
        self.update_idletasks()
        self.transient(self._beneath)
        self.resizable(False, False)
        self.geometry(screen.centred(self._beneath, self.winfo_reqwidth(), self.winfo_reqheight()))
        self.deiconify()
        self._take_grab()
        first.focus_force()

    def say(self, *lines: str) -> None:
        """In place of whatever is being said. The key that reads aloud says them again."""
        self._said = list(lines)
        self._shell.say(*lines)

    def close(self) -> None:
        self.leave()
        self._shell.audio.say(_("Closed."))

    def leave(self) -> None:
        """Closes it without a word, for an answer that leads on to something else."""
        beneath = self._beneath if self._beneath.winfo_exists() else self._shell.root
        focus.give_back(beneath)
        self.destroy()
        self._shell.audio.hush()
        if isinstance(beneath, Dialog):
            beneath._take_grab()

    def _keep_keyboard(self) -> None:
        commands, shortcuts = self._shell.commands, Keys(self)
        focus.follow_arrows(shortcuts, self, self._buttons)
        focus.pass_to_dialogs(self, self._shell.root)
        for key in ("Escape", "Ctrl+W"):
            shortcuts.add(key, self.close)
        for command in (commands[Id.QUIT], commands[Id.SPEECH]):
            shortcuts.add(command.key, command.action)
        shortcuts.add(commands[Id.TELL].key, lambda: self.say(*self._said))
        self.protocol("WM_DELETE_WINDOW", self.close)
        # Under a grab Windows cannot restore a minimised game, so a hidden dialog lets go.
        for event in ("<Map>", "<Visibility>"):
            self.bind(event, lambda _event: self._take_grab())
        self.bind("<Unmap>", lambda event: self.grab_release() if event.widget is self else None)

    def _take_grab(self) -> None:
        if focus.top_dialog(self._shell.root) is self:
            with suppress(tk.TclError):  # refused until the window manager has shown the dialog
                self.grab_set()


def is_open(shell: Shell, heading: str) -> bool:
    return isinstance(on_top := focus.top_dialog(shell.root), Dialog) and on_top.heading == heading


def tell(shell: Shell, heading: str, text: str) -> None:
    if not is_open(shell, heading):  # an error that repeats gets one dialog
        dialog = Dialog(shell, heading, text)
        dialog.show(dialog.button(_("Close"), dialog.close, PAPER))


def wait_for(
    shell: Shell, work: Work[T], words: tuple[str, str], then: Callable[[T], object]
) -> None:
    """Closing the dialog cancels the work. An error in the work reaches the window's handler."""

    def finish() -> None:
        shell.controller.tell_news()
        then(job.result())

    def look_in() -> None:
        if job.wait(0):
            dialog.leave()
            finish()
        else:
            bar["value"], figure["text"] = job.share, percent(job.share)
            timer.restart()

    job = Job(work)
    if job.wait(_AT_ONCE):
        finish()
        return
    dialog = Dialog(shell, *words)  # even before it shows, it keeps other commands out
    bar = ttk.Progressbar(dialog, maximum=1)
    bar.pack(fill="x")
    figure = dialog.label(percent(0), PAPER)
    bar.bind("<Destroy>", lambda _event: job.cancel())
    cancel = dialog.button(_("Cancel"), dialog.close)
    Delay(dialog, _UNNOTICED, lambda: dialog.show(cancel)).restart()
    timer = Delay(dialog, _LOOK_IN, look_in)
    timer.restart()
