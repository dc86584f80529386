"""Export the history: choose a file, and watch it being written."""

import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tkinter import filedialog

import platformdirs

from ... import language
from ...language import _
from ...words import dialogs as words
from ..desktop import x11
from ..drawing.theme import PANEL
from ..shell import Shell
from .dialog import tell, wait_for

# On X11 the file chooser is Tk's own, and lists hidden files unless it is told not to. In Tk 8.6
# its list of files also has black on white written into two private methods. No option or style
# reaches those colours, so replacing the words is the only way to theme them. If a later Tk has no
# such methods, the script just stops, and the chooser works in Tk's colours.
_DRESS_CHOOSER = f"""
auto_load ::tk::dialog::file::
auto_load ::tk::IconList
set ::tk::dialog::file::showHiddenVar 0
foreach method {{Create DrawSelection}} {{
    lassign [info class definition ::tk::IconList $method] arguments body
    set colours {{"-background white" "-background {PANEL}" "-fill black" "-fill $fill"}}
    oo::define ::tk::IconList method $method $arguments [string map $colours $body]
}}
"""


def ask(shell: Shell) -> None:
    def tell_count(hands: int) -> None:
        tell(shell, *words.exported(file.name, hands))

    shell.audio.say(_("Export. Type a name for the file, and press Enter."))
    if name := _choose_file(shell.root):
        export = partial(shell.controller.history.export, file := Path(name))
        wait_for(shell, export, words.exporting(file.name), tell_count)


def _choose_file(root: tk.Tk) -> str | tuple[()]:
    if x11.is_x11(root):
        if not root.tk.eval("namespace which ::tk::IconList"):  # loading it twice is an error
            root.tk.call("catch", _DRESS_CHOOSER)
        root.tk.call("::msgcat::mclocale", language.current())
        root.tk.eval("namespace eval ::tk {::msgcat::mcload [file join $::tk_library msgs]}")
        root.tk.call("destroy", ".__tk_filedialog")  # one from before may be in another language
    documents = platformdirs.user_documents_path()
    with _lent_to_chooser(root):
        return filedialog.asksaveasfilename(
            parent=root,
            title=_("Export"),
            initialdir=documents if documents.is_dir() else Path.home(),
            initialfile="blackjack-history.csv",
            defaultextension=".csv",
            filetypes=[("CSV", "*.csv")],
        )


@contextmanager
def _lent_to_chooser(root: tk.Tk) -> Iterator[None]:
    """The chooser runs an event loop of its own, which fails if the game closes under it."""
    on_close = root.protocol("WM_DELETE_WINDOW")
    root.tk.call("wm", "protocol", root, "WM_DELETE_WINDOW", "bell")
    # A file's name may need an input method. It must not start until the table has lost the
    # focus, or it would go on taking the table's keys.
    root.bind_class("TkFDialog", "<FocusIn>", "tk useinputmethods 1")
    try:
        yield
    finally:
        root.tk.call("tk", "useinputmethods", False)
        root.tk.call("wm", "protocol", root, "WM_DELETE_WINDOW", on_close)
