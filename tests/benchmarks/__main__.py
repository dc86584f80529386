"""Installs the game and measures it: `python -m tests.benchmarks [SECTION ...]`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from blackjack_gui.model import Match

from ..dispatcher import dispatcher
from .desktop import QUIET, cpu_seconds, desktop, running, status, stolen_seconds, wait_for

ROOT = Path(__file__).parents[2]
AISLERIOT = Path("/usr/games/sol")
RELEASES = {"release 1.3": "e56d144"}
LAUNCHES, CLICKS = 41, 40

# Places in the default window, as shares of its width and height.
HIT, STAND, DEAL = (0.416, 0.94), (0.584, 0.94), (0.765, 0.94)
DEALER_ROW, PLAYER_ROW = 0.2, 0.66
STOCK = 0.08, 0.14  # Aisleriot's


def shows_cards(row):
    pixels = list(zip(row[0::16], row[1::16], row[2::16], strict=True))
    has_felt = any(green > red + 30 and green > blue + 15 for blue, green, red in pixels)
    return has_felt and sum(min(pixel) > 235 for pixel in pixels) > 8


def shows_grey(row):
    return row.count(b"\xd9\xd9\xd9") > 50


def report(name, figure):
    print(f"{name:<58}{figure}", flush=True)


def percentile(values, which):
    return quantiles(values, n=100, method="inclusive")[which - 1]


def install(source, venv):
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/pip", "install", source], check=True, capture_output=True)
    return venv / "bin/blackjack-duel"


class Benchmark:
    def __init__(self, work):
        self.work, self.names = work, count()
        self.game = install(ROOT, work / "venv")
        self.python, self.games = self.game.with_name("python"), {"game": self.game}
        for name, commit in RELEASES.items() if (ROOT / ".git").exists() else ():
            tar = work / f"{commit}.tar"
            if not subprocess.call(["git", "archive", "-o", tar, "--prefix=a/", commit], cwd=ROOT):
                self.games[name] = install(tar, work / commit)
        self.bare = [self.python, "-c", "import tkinter; tkinter.Tk().mainloop()"]
        self.least = [self.python, Path(__file__).with_name("least.py"), ROOT / "assets/cards/152"]

    def fresh_folder(self):
        return self.work / f"data-{next(self.names)}"

    def inside(self, screen, name, folder=None, game="game", *arguments):
        command = [
            self.games[game].with_name("python"),
            Path(__file__).with_name("inside.py"),
            name,
        ]
        command += folder or self.fresh_folder(), *map(str, arguments)
        return json.loads(subprocess.check_output(command, env=screen.environment))

    def launch_times(self, screen, programs):
        """In milliseconds, taking the programs in turn. The first round warms the disk."""
        times = defaultdict(list)
        for _ in range(LAUNCHES + 1):
            for name, (command, down, is_ready) in programs.items():
                with screen.launched(command) as process:
                    window = screen.new_window()
                    wait_for(lambda: is_ready(screen.row(window, down)), 0.002)  # noqa: B023
                    times[name].append((time.perf_counter() - process.started) * 1000)
                    time.sleep(0.1)  # until the launcher has heard from the game, and can end it
        return {name: each[1:] for name, each in times.items()}

    def launch(self, screen):
        programs = {"bare Tk": (self.bare, 0.5, shows_grey)}
        programs["least program"] = self.least, PLAYER_ROW, shows_cards
        for name, game in self.games.items():
            command = [game, "--speed", "off", "--data-dir", self.fresh_folder()]
            programs[name] = command, PLAYER_ROW, shows_cards
        command = [self.icon(screen), "--speed", "off", "--data-dir", self.fresh_folder()]
        programs["game, by its icon"] = command, PLAYER_ROW, shows_cards
        for archive in sorted(ROOT.glob("dist/*-linux-*.tar.*"))[-1:]:
            subprocess.run(["tar", "xf", archive, "-C", self.work], check=True)
            command = [self.work / "blackjack-duel/blackjack-duel", "--speed", "off"]
            programs["standalone game"] = command, PLAYER_ROW, shows_cards
        if AISLERIOT.exists():
            programs["Aisleriot"] = [AISLERIOT], 0.52, shows_cards
        times = self.launch_times(screen, programs)
        for name, took in times.items():
            for which, pick in (("median", median), ("fastest", min)):
                ratio = pick(took) / pick(times["least program"])
                report(f"Launch, {name}, {which}", f"{pick(took):.0f} ms, {ratio:.2f}× the least")

    def icon(self, screen):
        """Has the launcher set the game up, and returns the file that the icon then opens."""
        command = [self.python, ROOT / "assets/start/start.py", "--version"]
        subprocess.run(command, env=os.environ | screen.environment, check=True, **QUIET)
        return next(self.work.glob(".local/share/*-program/**/Play on Linux.sh"))

    def clicks(self, screen):
        for speed, down in (("off", PLAYER_ROW), ("normal", DEALER_ROW)):
            for name, game in self.games.items():
                self.play(screen, f"{name}, speed {speed}", game, speed, down, self.fresh_folder())
        if AISLERIOT.exists():
            with screen.launched([AISLERIOT]) as process:
                time.sleep(2.5)
                times = [self.timed_click(screen, STOCK, STOCK[1], 0.5) for _ in range(23)]
                self.report_play("Aisleriot", process, times)
        with screen.launched(self.bare) as process:
            time.sleep(1)
            report("Memory, bare Tk", f"{status(process, 'VmRSS') / 1024:.0f} MiB")

    def play(self, screen, name, game, speed, down, folder):
        command = [game, "--seed", 1, "--speed", speed, "--data-dir", folder]
        with screen.launched(command) as process:
            time.sleep(2.5)
            self.report_play(name, process, list(self.hits(screen, Match(1), down)))

    def hits(self, screen, match, down):
        """Plays along with a copy of the match, to know which button comes next."""
        window, timed = screen.window(), 0
        while timed < CLICKS and not match.is_over:
            time.sleep(0.35)
            screen.click(window, 0.1, 0.42)  # on the felt, to end the animation
            time.sleep(0.1)
            if match.round.outcome:
                screen.click(window, *DEAL)
                match.deal()
            elif match.round.player.total < 17:
                yield self.timed_click(screen, HIT, down, 0)
                match.hit()
                timed += 1
            else:
                screen.click(window, *STAND)
                match.stand()

    def timed_click(self, screen, place, down, pause):
        window = screen.window()
        time.sleep(pause)
        before = screen.row(window, down, 8)
        released = screen.click(window, *place)
        wait_for(lambda: screen.row(window, down, 8) != before, 0.0002)
        return (time.perf_counter() - released) * 1000

    def report_play(self, name, process, times):
        figure = f"median {median(times):.1f} ms, slowest of {len(times)} {max(times):.1f} ms"
        report(f"Click to pixel, {name}", figure)
        time.sleep(2)
        before = cpu_seconds(process)
        time.sleep(5)
        report(f"Idle for 5 s, {name}", f"{(cpu_seconds(process) - before) / 5:.2%} CPU")
        report(f"Memory, {name}", f"{status(process, 'VmRSS') / 1024:.1f} MiB")

    def hints(self, screen):
        times = [self.inside(screen, "first_hint") for _ in range(9)]
        report("First hint, drawn", f"median {median(times):.1f} ms, slowest {max(times):.1f} ms")

    def pace(self, screen):
        report("Waiting for a live button", f"{self.inside(screen, 'pace'):.2f} s a hand")

    def pages(self, screen):
        folder = self.history_of(screen, 2000)
        times = [self.inside(screen, "pages", folder) for _ in range(5)]
        for name in times[0]:
            report(f"Opening {name}, with 2,000 hands", f"{median(t[name] for t in times):.0f} ms")

    def speech(self, screen):
        if not shutil.which("speech-dispatcher"):
            return report("First word", "needs Speech Dispatcher")
        socket, times = self.work / "voice", []
        game = install(f"{ROOT}[speech]", self.work / "speaking")
        command = ["env", f"SPEECHD_ADDRESS=unix_socket:{socket}", game, "--speak", "--data-dir"]
        for _ in range(6):
            # At level 5 it would spend its time logging each of espeak-ng's 13,000 voices.
            with (
                dispatcher(self.work, socket, log_level=4) as log,
                screen.launched([*command, self.fresh_folder()]) as process,
            ):
                wait_for(lambda: "Module speak!" in log(), 0.01)
                times.append(time.perf_counter() - process.started)
        report("First word, through Speech Dispatcher", f"{median(times[1:]):.2f} s")

    def frames(self, _screen):
        for size in ((1920, 1080), (3840, 2160)):
            with desktop(*size, self.work) as screen:
                found = defaultdict(list)
                for game in [*self.games] * 2:
                    result = self.inside(screen, "frames", game=game)
                    found[game] += result["game"]
                    found["bare canvas"] += result["bare"]
                for name, times in found.items():
                    in_time = sum(took <= 16.7 for took in times) / len(times)
                    figure = f"median {median(times):.1f} ms, 99th {percentile(times, 99):.1f} ms"
                    label = f"Frames at {size[0]}×{size[1]}, {name}"
                    report(label, f"{in_time:.1%} within 16.7 ms, {figure}")

    def resizing(self, screen):
        for name, times in self.inside(screen, "resizing").items():
            figure = f"median {median(times):.1f} ms, 99th {percentile(times, 99):.1f} ms"
            report(f"One step of a resize, {name}", figure)

    def endurance(self, screen):
        result = self.inside(screen, "long_play")
        early, late = result["memory"]
        report("Memory after 1,000 and 10,000 hands", f"{early:.1f} and {late:.1f} MiB")
        report("Timers pending at rest", result["timers"])

    def meddling(self, screen):
        for name in self.games:
            early, late = self.inside(screen, "meddling", self.history_of(screen, 500), name)
            figure = f"{early:.1f} and {late:.1f} MiB, {late / early - 1:+.1%}"
            report(f"Memory at launch and after 1,000 actions, {name}", figure)

    def history(self, screen):
        folders = {hands: self.history_of(screen, hands) for hands in (0, 10_000, 100_000)}
        for has_backup in (True, False):
            times = defaultdict(list)
            for name in [*self.games] * 3:
                copy = self.copy_of(folders[100_000], has_backup)
                times[name].append(self.inside(screen, "statistics", copy, name))
            for name, took in times.items():
                label = (
                    f"Statistics, 100,000 hands, {'with' if has_backup else 'no'} backup, {name}"
                )
                report(label, f"{median(took):.0f} ms")
        commands = {
            hands: [self.game, "--speed", "off", "--data-dir", folders[hands]]
            for hands in (0, 100_000)
        }
        programs = {hands: (each, PLAYER_ROW, shows_cards) for hands, each in commands.items()}
        empty, full = map(median, self.launch_times(screen, programs).values())
        report("Launch with 0 and 100,000 hands", f"{empty:.0f} and {full:.0f} ms")
        for hands in (0, 100_000):
            name = f"{hands:,} hands, speed off"
            self.play(screen, name, self.game, "off", PLAYER_ROW, folders[hands])
        for name, took in self.inside(screen, "pages", folders[100_000]).items():
            report(f"Opening {name}, with 100,000 hands", f"{took:.0f} ms")
        for name in ("ending", "backup"):
            took = median(self.inside(screen, name, folders[100_000]) for _ in range(3))
            report(f"{name.capitalize()} with 100,000 hands", f"{took:.0f} ms")
        for hands in (10_000, 100_000):
            command = [self.game, "--data-dir", folders[hands], "--export-history"]
            started, peak = time.perf_counter(), 0
            with running([*command, self.work / "history.csv"]) as process:
                while process.poll() is None:
                    with suppress(OSError):
                        peak = max(peak, status(process, "VmHWM"))
                    time.sleep(0.02)
            took = time.perf_counter() - started
            report(f"Export of {hands:,} hands", f"{took:.1f} s, {peak / 1024:.1f} MiB")

    def copy_of(self, folder, has_backup):
        ignored = shutil.ignore_patterns() if has_backup else shutil.ignore_patterns("*spare*")
        return shutil.copytree(folder, self.fresh_folder(), ignore=ignored)

    def history_of(self, screen, hands):
        """Written by the oldest release, as every later one can open it."""
        folder = self.fresh_folder()
        self.inside(screen, "write_history", folder, [*self.games][-1], hands)
        return folder


SECTIONS = (
    "launch",
    "clicks",
    "hints",
    "pace",
    "pages",
    "speech",
    "frames",
    "resizing",
    "endurance",
    "meddling",
    "history",
)


def main():
    if unknown := set(sys.argv[1:]) - set(SECTIONS):
        sys.exit(f"No such section: {', '.join(unknown)}. There are: {', '.join(SECTIONS)}.")
    if not (shutil.which("Xvfb") and shutil.which("openbox")):
        sys.exit("The benchmark needs Linux with Xvfb and openbox.")
    with tempfile.TemporaryDirectory() as work, desktop(1920, 1080, work) as screen:
        benchmark = Benchmark(Path(work))
        for section in sys.argv[1:] or SECTIONS:
            started, stolen = time.perf_counter(), stolen_seconds()
            getattr(benchmark, section)(screen)
            share = (stolen_seconds() - stolen) / (time.perf_counter() - started)
            report(f"  (time stolen by the host during {section})", f"{share:.0%}")


if __name__ == "__main__":
    main()
