"""Takes the README's pictures, on an X display of at least 1280×900."""

import sys
import tempfile
import time
import tkinter as tk
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from blackjack_gui.coach import play_by_advice, todays_seed  # noqa: E402
from blackjack_gui.coach.analysis import play  # noqa: E402
from blackjack_gui.controller import Controller  # noqa: E402
from blackjack_gui.model import Match, Move  # noqa: E402
from blackjack_gui.storage import Record, Store  # noqa: E402
from blackjack_gui.view.commands import Id  # noqa: E402
from blackjack_gui.view.root import root_window  # noqa: E402
from blackjack_gui.view.window import Window  # noqa: E402

FOLDER = ROOT / "assets/screenshots"
WON_BY_A_TIMID_PLAYER, A_HAND_WITH_A_HIT = 14, 6  # seeds
FORTNIGHT = "**o*.o*oo*o..."  # from today backwards: flawless, played or missed
FRAME = 0.04  # seconds
SLOWER = 1.7  # the film is taken at the slow speed, and shown at the normal one


def grab(widget: tk.Misc) -> Image.Image:
    widget.update()
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return ImageGrab.grab((x, y, x + widget.winfo_width(), y + widget.winfo_height()))


def film(widget: tk.Misc, seconds: float) -> list[Image.Image]:
    frames, start = [], time.perf_counter()
    for number in range(round(seconds / FRAME)):
        while time.perf_counter() < start + number * FRAME * SLOWER:
            widget.update()
        frames.append(grab(widget))
    return frames


def timid_match(seed: int) -> Record:
    match = play(Match(seed), lambda hand, _up: Move.HIT if hand.total < 15 else Move.STAND, 1000)
    return Record(match)


def save_a_fortnight(store: Store) -> None:
    """Daily matches up to today, with some flawless and some days missed."""
    for days_ago, mark in reversed(list(enumerate(FORTNIGHT))):
        if mark != ".":
            seed = todays_seed(day := date.today() - timedelta(days_ago))
            record = Record(play_by_advice(seed)) if mark == "*" else timid_match(seed)
            record.day = str(day)
            store.save(record)


def take_all(window: Window, game: Controller, store: Store) -> None:
    canvas = window.table.canvas
    film(canvas, 0.3)[-1].save(FOLDER / "ending.png", optimize=True)
    for command in (Id.REVIEW, Id.FIVE_RULES):
        window.commands.run(window.commands[command])
        page = window.root.pack_slaves()[-1]
        film(page, 0.3)[-1].save(FOLDER / f"{command.name.lower()}.png", optimize=True)
        window.go_back()
    game.new_match(7)
    film(canvas, 1.2)
    game.hint()
    film(canvas, 0.2)[-1].save(FOLDER / "table.png", optimize=True)
    save_a_fortnight(store)
    game.play_todays_match()
    film(canvas, 0.3)[-1].save(FOLDER / "daily.png", optimize=True)
    game.new_match(A_HAND_WITH_A_HIT)
    frames = film(canvas, 1.8)[3:]
    for move, seconds in ((game.hit, 1.2), (game.stand, 3.2)):
        move()
        frames += film(canvas, seconds)
    small = [frame.reduce(2) for frame in frames]
    palette = small[-1].quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in small)
    first.save(
        FOLDER / "hand.gif", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, root_window() as root:
        (store := Store(Path(folder))).save(timid_match(WON_BY_A_TIMID_PLAYER))
        with closing(Controller(store, speed="slow")) as controller:
            controller.assume(language="en")
            controller.start(main_window := Window(root, controller, None))
            take_all(main_window, controller, store)
