"""What the launcher tells the player: in the terminal, in its log and in a small window."""

import re
import site
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from installed import HERE, PROGRAM

INK, PAPER, GOLD = "#14191c", "#fffdf7", "#e9b949"
SETTING_UP = "Setting up Blackjack Duel", "This takes about a minute. Then the game opens."
UNSUITABLE = """It needs Python {}.{} or later, with Tkinter and venv. This is Python {}.{}.\n
Windows and macOS: install the newest from https://www.python.org/downloads/
Debian, Ubuntu: sudo apt install python3-tk python3-venv
Fedora: sudo dnf install python3-tkinter
Homebrew: brew install python-tk"""
DAMAGED = "Part of the game is missing or damaged. Unpack the whole zip again, and open it there."
# Signs in an error's text, and what each means to the player. The first that matches is shown.
CAUSES = {
    "^database is locked": "It is already being set up. Please wait, and it will open by itself.",
    r"Errno (28|69|122)\]|WinError 112|disk is full": "The disk is full. Free about 200 MB.",
    r"WinError (5|32)\].* -> ": "The installed game is in use. Close it, and try again.",
    "CERTIFICATE_VERIFY_FAILED": "The download site's certificate is not trusted, as can happen "
    "at a school. Try another network, or name this network's certificate in PIP_CERT.",
    r"Retrying \(|ReadTimeout": "A download failed. Connect to the internet, or check your proxy.",
    r"Wheel .* is invalid|BadZipFile": DAMAGED,
}


def tell(heading: str, error: Exception) -> None:
    """Shows the cause of the error that is being handled, and waits until it has been read."""
    causes = [cause for sign, cause in CAUSES.items() if re.search(sign, str(error))]
    causes += reversed(re.findall(r"(?:\w*Error|ERROR): .+", str(error)))
    message = f"{causes[0] if causes else str(error).strip()[-600:]}\n\n{log_the_error()}"
    window = Window(heading, message, "OK")
    if window.root:
        window.root.mainloop()
    elif sys.platform != "win32":  # there, the console stays open
        subprocess.run(["/bin/sh", f"{HERE}/Play on Linux.sh", "--show", f"{heading}\n{message}"])


def log_the_error() -> str:
    """Returns a sentence that says where, or nothing if the disk will not take it."""
    for folder in (PROGRAM, Path(tempfile.gettempdir())):
        file = folder.resolve() / "blackjack-duel-launcher.log"
        with suppress(OSError), file.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"Python {sys.version} at {sys.executable}\n{traceback.format_exc()}\n")
            return f"The details are in {file}"
    return ""


class Window:
    """Says things in the terminal, and also in a small window if there is Tk and a screen."""

    def __init__(self, heading: str, words: str, button: str, offers_icon: bool = False) -> None:
        print(heading, words, sep="\n", file=sys.stderr)
        self.root, self.wants_icon = None, offers_icon
        with suppress(Exception):  # no Tk, or no screen
            site.main()  # skipped until now for speed, but some Pythons find Tkinter only by it
            import tkinter as tk

            assert tk.TkVersion >= 8.6  # Apple's own Tk is older, and can crash as it starts
            root = tk.Tk(className="blackjack-duel")
            root.title("Blackjack Duel")
            root.tk_setPalette(background=INK, foreground=PAPER, selectColor=INK)
            root.option_add("*font", "Helvetica 12")
            root.configure(padx=24, pady=24)
            tk.Label(text=heading, font="Helvetica 14 bold", fg=GOLD).pack(anchor="w")
            tk.Label(text=words, justify="left", wraplength="440p").pack(anchor="w", pady=16)
            dismiss = tk.Button(text=button, command=root.destroy, bg=PAPER, fg=INK, padx=24)
            dismiss.pack(side="right")
            dismiss.focus_set()
            if offers_icon:
                offer = tk.Checkbutton(text="Add an icon to the desktop", command=self._toggle_icon)
                offer.select()
                offer.pack(side="left", padx=(0, 48))
            root.bind("<Escape>", lambda _key: root.destroy())
            root.eval("tk::PlaceWindow . center")
            self.root = root

    def _toggle_icon(self) -> None:
        self.wants_icon = not self.wants_icon

    def attend(self) -> None:
        """Answers the player's clicks. Closing the window does what Ctrl+C does."""
        if self.root:
            self.root.update()
            if not self.root.children:
                raise KeyboardInterrupt

    def close(self) -> None:
        if self.root and self.root.children:
            self.root.destroy()
