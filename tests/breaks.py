"""Breaks each rule in a copy of the game, and checks that a case of TEST_PLAN.md then fails."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from babel.messages import mofile, pofile

from .helpers import DATA, ROOT
from .plan import ON_THIS_SCREEN, command_line, play, screen_options
from .plan_page import FAIL, PASS, PLAN, STOPPED, cases

CAUGHT = "caught"

_FAULTS_CAUGHT = re.compile(r"^\*\*Faults caught:\*\* .*$", re.MULTILINE)
# The Python of a failure is never read here, and pytest is slow to lay it out.
_QUICKLY = ["--tb=no", "-p", "no:cacheprovider"]


class Break(NamedTuple):
    """An entry of data/breaks.toml, which explains the fields."""

    rule: str
    name: str
    case: int
    file: str = ""
    old: str = ""
    new: str = ""
    swap: tuple[str, ...] = ()
    blind: str = ""

    def paths(self, project):
        pictures = [project / f"assets/cards/{name}.png" for name in self.swap]
        file = project / "blackjack_gui" / self.file
        return pictures or ([file, file.with_suffix(".mo")] if file.suffix == ".po" else [file])

    def applies(self, project):
        paths = self.paths(project)
        return all(path.exists() for path in paths) and (
            bool(self.swap) or paths[0].read_text("utf-8").count(self.old) == 1
        )

    def is_called(self, name):
        return name.upper() == self.rule or name.lower() in self.name.lower()


def breaks():
    rules = tomllib.loads((DATA / "breaks.toml").read_text("utf-8"))
    return [Break(rule, name, **how) for rule in rules for name, how in rules[rule].items()]


def copy_project(folder):
    for name in ("assets", "blackjack_gui", "tests"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", PLAN.name):
        shutil.copy(ROOT / name, folder)


@contextmanager
def broken(copy, fault):
    paths = fault.paths(copy)
    if fault.swap:
        for source, path in zip(fault.paths(ROOT), reversed(paths), strict=True):
            shutil.copy(source, path)
    else:
        paths[0].write_text(paths[0].read_text("utf-8").replace(fault.old, fault.new), "utf-8")
    if fault.file.endswith(".po"):  # the game reads only the compiled catalogue
        with paths[0].open("rb") as text, paths[1].open("wb") as compiled:
            mofile.write_mo(compiled, pofile.read_po(text))
    try:
        yield
    finally:
        for source, path in zip(fault.paths(ROOT), paths, strict=True):
            shutil.copy2(source, path)


def played(copy, numbers, options, **how_to_run):
    chosen = [case for case in cases(PLAN.read_text("utf-8")) if case.number in numbers]
    return play(copy, chosen, [*options, *_QUICKLY], stdout=subprocess.DEVNULL, **how_to_run)


def trial(copy, fault, options):
    """CAUGHT or else what is wrong, and the words with which the case failed."""
    if not fault.applies(copy):
        return "NO LONGER APPLIES", "Its files must exist, with its old text exactly once."
    # Python knows a cached module by its size and its second, which two breaks could share.
    uncached = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    with broken(copy, fault):
        result = played(copy, [fault.case], options, env=uncached)[fault.case]
    if result.verdict != FAIL:
        return "SURVIVED", f"Case {fault.case}: {result.verdict}."
    if result.actual == STOPPED:  # any case would notice a crash
        return "CRASHED", "A break must leave a game that plays, but by a wrong rule."
    return CAUGHT, f"Case {fault.case}: {result.actual}"


def trials(faults, options, work):
    """Yields each fault's trial. They run side by side, each in whichever copy is free."""
    copy_project(first := work / "0")
    for number, result in played(first, {fault.case for fault in faults}, options).items():
        if result.verdict != PASS:
            sys.exit(f"Case {number} does not pass even with nothing broken. {result.actual}")
    print("With nothing broken, their cases pass.")
    # Windows that shared one desktop would cover each other.
    workers = 1 if options == ON_THIS_SCREEN else min(os.cpu_count() or 1, len(faults), 8)
    free = SimpleQueue()
    for number in range(workers):  # the first now has compiled modules, which save the others time
        free.put(shutil.copytree(first, work / str(number)) if number else first)

    def in_a_free_copy(fault):
        copy = free.get()
        try:
            return trial(copy, fault, options)
        finally:
            free.put(copy)

    with ThreadPoolExecutor(workers) as pool:
        yield from pool.map(in_a_free_copy, faults)


def faults_caught(caught, faults):
    """The plan's line about them, which also says who chose them."""
    blind = [fault.blind for fault in faults if fault.blind]
    return (
        f"**Faults caught:** fresh readers made {len(blind)} faults to fool the plan, and it caught"
        f" {blind.count(CAUGHT)} at the first try. So a new fault may still pass. The plan was"
        f" mended after each miss, and on {date.today()} it caught {caught} of all {len(faults)} in"
        f" its list: those, and {len(faults) - len(blind)} that its authors chose. The readers and"
        " authors were AI models."
    )


def main():
    parser = command_line("python -m tests.breaks", __doc__)
    parser.add_argument(
        "names",
        nargs="*",
        help="a rule such as R4, or words from a break's name; the plan is then left as it is",
    )
    arguments = parser.parse_args()
    for name in arguments.names:
        if not any(fault.is_called(name) for fault in breaks()):
            parser.error(f'no break is called "{name}"')
    faults = [fault for fault in breaks() if any(map(fault.is_called, arguments.names))] or breaks()
    options, caught = screen_options(arguments.on_this_screen), 0
    sys.stdout.reconfigure(errors="replace", line_buffering=True)  # not every terminal has ♠
    with tempfile.TemporaryDirectory() as work:
        for fault, (result, words) in zip(faults, trials(faults, options, Path(work)), strict=True):
            print(f"{result}: {fault.rule}, {fault.name}\n    {words}")
            caught += result == CAUGHT
    print(f"The plan caught {caught} of {len(faults)}.")
    if not arguments.names:
        plan = _FAULTS_CAUGHT.sub(faults_caught(caught, faults), PLAN.read_text("utf-8"))
        PLAN.write_text(plan, "utf-8", newline="\n")
    return int(caught < len(faults))


if __name__ == "__main__":
    sys.exit(main())
