"""Export the history, on a thread, so that a long one does not freeze the window."""

import tkinter as tk
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tkinter import filedialog

import platformdirs

from ... import wording
from ...storage import ExportError
from ..desktop import screen
from ..desktop.delay import Delay
from ..drawing.theme import CORAL, PAPER
from .dialog import Opener


def ask(root: tk.Tk, opener: Opener, export: Callable[[Path], int]) -> None:
    # The file chooser runs an event loop of its own, which fails if the game closes under it.
    on_close = root.protocol("WM_DELETE_WINDOW")
    root.tk.call("wm", "protocol", root, "WM_DELETE_WINDOW", "bell")
    try:
        name = _choose_file(root)
    finally:
        root.tk.call("wm", "protocol", root, "WM_DELETE_WINDOW", on_close)
    if name:
        _run(opener, export, Path(name))


def _choose_file(root: tk.Tk) -> str | tuple[()]:
    if screen.is_x11(root):  # Tk's own chooser lists hidden files unless it is told not to
        root.tk.eval("auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenVar 0")
    documents = platformdirs.user_documents_path()
    return filedialog.asksaveasfilename(
        parent=root,
        title="Export as CSV",
        initialdir=documents if documents.is_dir() else Path.home(),
        initialfile="blackjack-history.csv",
        defaultextension=".csv",
        filetypes=[("CSV", "*.csv")],
    )


def _run(opener: Opener, export: Callable[[Path], int], file: Path) -> None:
    def check() -> None:
        if not job.done():
            poll.restart()
            return
        close.enable(True)
        close.focus_set()
        try:
            status.configure(text=f"Wrote {wording.count(job.result(), 'hand')} to {file}")
        except ExportError as error:
            status.configure(text=str(error), foreground=CORAL)

    worker = ThreadPoolExecutor(1)
    job = worker.submit(export, file)
    worker.shutdown(wait=False)
    dialog = opener("Export", (420, 160))
    dialog.heading("Export")
    status = dialog.label("Writing…")
    close = dialog.button("Close", dialog.close, PAPER)
    close.enable(False)
    poll = Delay(dialog, 30, check)
    poll.restart()
    dialog.open(focus=dialog)
