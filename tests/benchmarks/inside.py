"""Figures that only the program can give. The installed game's Python runs this file.

The last release runs it too, so it uses only what both have.
"""

import gc
import json
import sys
import time
import tkinter as tk
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path
from random import Random

from blackjack_gui import cli
from blackjack_gui.controller import Controller
from blackjack_gui.controller.steps import Phase
from blackjack_gui.model import Hand, Match
from blackjack_gui.options import FELTS, TEXT_SIZES
from blackjack_gui.storage import Record, Store
from blackjack_gui.view.commands import Id
from blackjack_gui.view.desktop.focus import top_dialog
from blackjack_gui.view.root import root_window
from blackjack_gui.view.table.animator import Animator
from blackjack_gui.view.window import Window

WINDOWS = ExitStack()
WON = 12  # a seed that is won in 17 hands by playing as the dealer does


def open_game(folder, speed, seed=1):
    root = WINDOWS.enter_context(root_window())
    controller = Controller(Store(folder), speed=speed)
    window = Window(root, controller, folder)
    controller.start(window, seed)
    gc.freeze()  # as the launch does
    wait(root, 1.5)
    return root, controller, window


def wait(root, seconds):
    root.after(round(seconds * 1000), root.quit)
    root.mainloop()


def painted(root, work):
    """Milliseconds until the X server has drawn what `work` changed."""
    started = time.perf_counter()
    work()
    root.update_idletasks()
    root.winfo_pointerx()
    return (time.perf_counter() - started) * 1000


def move(controller, table, hit_below=17):
    if table.phase is Phase.CHOOSING:
        controller.hit() if Hand(table.player).total < hit_below else controller.stand()
    elif table.phase is Phase.HAND_OVER:
        controller.deal()
    elif table.phase is Phase.MATCH_OVER:
        controller.new_match(table.seed + 1)


def frames(folder):
    """Of one whole match, which is won."""
    root, controller, window = open_game(folder, "normal", seed=WON)
    root.attributes("-fullscreen", True)
    wait(root, 1.5)
    times, tick = [], Animator._tick
    Animator._tick = lambda animator: times.append(painted(root, lambda: tick(animator)))
    while window.table.shown.phase is not Phase.MATCH_OVER:
        move(controller, window.table.shown)
        wait(root, 0.1)
    width, height = (round(side * window.table.scene.scale) for side in (152, 213))
    window.quit()
    return {"game": times, "bare": bare_frames(width, height)}


def bare_frames(width, height):
    root = tk.Tk()
    root.attributes("-fullscreen", True)
    canvas, card = tk.Canvas(root), tk.PhotoImage(width=width, height=height)
    canvas.pack(fill="both", expand=True)
    card.put("white", (0, 0, width, height))
    item = canvas.create_image(width, height, image=card)
    wait(root, 0.5)
    return [painted(root, lambda: canvas.move(item, 3, 1)) for _ in range(300)]


def resizing(folder):
    root, _, window = open_game(folder, "off")
    game = resize_times(root, window.table.canvas)
    window.quit()
    root = tk.Tk()
    (canvas := tk.Canvas(root)).pack(fill="both", expand=True)
    wait(root, 0.5)
    return {"game": game, "bare": resize_times(root, canvas)}


def resize_times(root, canvas):
    def drag(step):
        width = 1100 + 4 * step
        root.geometry(f"{width}x{750 + 2 * step}")
        while canvas.winfo_width() != width:
            root.update()

    return [painted(root, lambda step=step: drag(step)) for step in range(1, 101)]


def resident_memory():
    return int(Path("/proc/self/statm").read_text().split()[1]) / 256  # pages of 4 KiB, in MiB


def meddling(folder):
    """Memory at launch, and after a thousand seeded actions of every kind."""
    cli._parser().parse_args([])  # so that this process holds what a real launch does
    cli._preload()
    root, controller, window = open_game(folder, "fast")
    random, commands, at_launch = Random(1), window.commands, resident_memory()
    names = ["HIT", "STAND", "DEAL", "HINT", "SKIP"] * 4 + [
        "DRILL",
        "END_DRILL",
        "NEW_MATCH",
        "TODAY",
    ]
    names += [
        "CHART",
        "REVIEW",
        "STATISTICS",
        "PAST_MATCHES",
        "RULES",
        "ABOUT",
        "PLAY_SEED",
    ]
    options = [{"felt": felt} for felt in FELTS] + [{"text_size": size} for size in TEXT_SIZES]
    options += [{"coach": is_on} for is_on in (False, True)]
    for _ in range(1000):
        if random.random() < 0.05:
            window.set_options(**random.choice(options))
        else:
            commands.run(commands[Id[random.choice(names)]])
        wait(root, 0.06)
        if dialog := top_dialog(root):
            dialog.close()
        if getattr(window, "pages", None):  # the last release has none
            window.go_back()
    window.set_options(text_size=100)
    controller.end_drill()
    wait(root, 1.5)
    return at_launch, resident_memory()


def maintain(store):
    """As the window would have it done, were it left alone for a moment."""
    if hasattr(store, "tidy"):
        store.tidy().result()
    else:
        store.back_up()
        store.count(lambda _share: None)


def write_history(folder, hands):
    seeds = count(1000)
    with closing(Store(folder)) as store:
        while hands > 0:
            match = Match(next(seeds))
            while not match.is_over:
                if match.round.outcome:
                    match.deal()
                else:
                    match.hit() if match.round.player.total < 17 else match.stand()
            store.save(Record(match))
            hands -= len(match.rounds)
        maintain(store)
        store.save(Record(Match(1)))


def ending(folder):
    """Milliseconds for the move that ends a match, until its ending is drawn."""
    root, controller, window = open_game(folder, "off", seed=WON)
    while window.table.shown.phase is not Phase.MATCH_OVER:
        took = painted(root, lambda: move(controller, window.table.shown))
    return took


def long_play(folder):
    root, controller, window = open_game(folder, "off")
    memory, hands = {}, 0
    while hands < 10_000:
        move(controller, window.table.shown)
        root.update()
        if window.table.shown.phase is Phase.MATCH_OVER:
            controller.history.maintain(lambda _share: None)
        if window.table.shown.outcome:
            hands += 1
            if hands in (1_000, 10_000):
                memory[hands] = resident_memory()
    wait(root, 1)
    return {"memory": list(memory.values()), "timers": len(root.tk.call("after", "info"))}


def first_hint(folder):
    root, controller, _ = open_game(folder, "off", seed=7)
    return painted(root, controller.hint)


def pace(folder):
    """Seconds in an average hand, from each click until the button that comes next is live."""
    root, _, window = open_game(folder, "normal", seed=31)
    buttons = {button["text"]: button for button in window.table.canvas.winfo_children()}

    def next_button():
        table = window.table.shown
        if table.phase is Phase.CHOOSING:
            name = "Hit" if Hand(table.player).total < 15 else "Stand"
        else:
            name = "Deal" if table.phase is Phase.HAND_OVER else ""
        return name and buttons[name].instate(["!disabled"]) and buttons[name]

    started = time.perf_counter()
    while window.table.shown.phase is not Phase.MATCH_OVER:
        if button := next_button():
            for event in ("<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>", "<Leave>"):
                button.event_generate(event, x=20, y=20)
        wait(root, 0.002)
    return (time.perf_counter() - started) / window.table.shown.hand


def opening_time(window, name):
    """Milliseconds until a page, or with no animation a drill's first question, is drawn."""
    root = window.root

    def show():
        window.commands.run(window.commands[name])
        while name is not Id.DRILL and not is_open():
            root.update()
        root.update()

    def is_open():
        if hasattr(window, "pages"):
            return window.pages
        return root.grab_current() and type(top_dialog(root)).__name__ == "StatisticsDialog"

    return painted(root, show)


def statistics(folder):
    _root, _controller, window = open_game(folder, "off")
    return opening_time(window, Id.STATISTICS)


def pages(folder):
    """Each is opened for the first time in this process."""
    root, controller, window = open_game(folder, "off", seed=7)
    controller.stand()
    times = {}
    for name in ("FIVE_RULES", "CHART", "REVIEW", "STATISTICS", "PAST_MATCHES", "RULES", "DRILL"):
        times[name.lower().replace("_", " ")] = opening_time(window, Id[name])
        window.to_table(controller.end_drill)
        wait(root, 0.3)
    return times


def backup(folder):
    """Milliseconds, off the window's thread, to check the save and renew its backup."""
    with closing(Store(folder)) as store:
        started = time.perf_counter()
        store.back_up()
        return (time.perf_counter() - started) * 1000


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](Path(sys.argv[2]), *map(int, sys.argv[3:]))))
