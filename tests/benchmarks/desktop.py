"""A private X desktop, and programs watched on it from outside."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from select import select

from Xlib import X, display, error
from Xlib.ext import xtest

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def running(command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(condition, pause=0.001, limit=30):
    deadline = time.perf_counter() + limit
    while not (found := condition()):
        if time.perf_counter() > deadline:
            raise TimeoutError("nothing happened on the screen")
        time.sleep(pause)
    return found


def status(process, field):
    """A number from the kernel's account of a process."""
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith(f"{field}:")), 0)


def cpu_seconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def stolen_seconds():
    """How long a virtual machine's host has kept its processors waiting."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


@contextmanager
def desktop(width, height, home):
    server = ["Xvfb", "-displayfd", 1, "-screen", 0, f"{width}x{height}x24", "-dpi", 96, "-noreset"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        name = f":{int(xvfb.stdout.readline())}"
        environment = {"DISPLAY": name, "HOME": str(home), "PATH": os.environ["PATH"]}
        environment |= {"LANG": "C.UTF-8", "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
        with running(["openbox"], env=environment, **QUIET):
            time.sleep(1)
            yield Desktop(name, environment)


class Desktop:
    def __init__(self, name, environment):
        self.environment = environment
        self._display = display.Display(name)
        self._root = self._display.screen().root
        self._root.change_attributes(event_mask=X.PropertyChangeMask)

    @contextmanager
    def launched(self, command):
        wait_for(lambda: not self.window())
        time.sleep(0.15)
        started = time.perf_counter()
        with running(
            command, env=self.environment, cwd=self.environment["HOME"], **QUIET
        ) as process:
            process.started = started
            yield process

    def new_window(self):
        """Sleeps until the window opens, so that watching takes no time from the launch."""
        while not (window := self.window()):
            if not (self._display.pending_events() or select([self._display], [], [], 30)[0]):
                raise TimeoutError("no window opened")
            while self._display.pending_events():
                self._display.next_event()
        return window

    def window(self):
        """The place and size of the one open window."""
        clients = self._root.get_full_property(self._display.get_atom("_NET_CLIENT_LIST"), 0)
        if not (clients and clients.value):
            return None
        window = self._display.create_resource_object("window", clients.value[0])
        try:
            size, corner = window.get_geometry(), self._root.translate_coords(window, 0, 0)
        except error.XError:
            return None
        return corner.x, corner.y, size.width, size.height

    def row(self, window, down, thickness=1):
        """The pixels across a window, `down` of the way from its top, as blue, green, red, pad."""
        x, y, width, height = window
        return self._root.get_image(
            x, y + int(height * down), width, thickness, X.ZPixmap, 2**24 - 1
        ).data

    def click(self, window, across, down):
        """Returns when the button came up."""
        x, y, width, height = window
        at = {"x": x + int(width * across), "y": y + int(height * down)}
        for event, details in ((X.MotionNotify, at), (X.ButtonPress, {"detail": 1})):
            xtest.fake_input(self._display, event, **details)
            self._display.sync()
            time.sleep(0.06)
        released = time.perf_counter()
        xtest.fake_input(self._display, X.ButtonRelease, 1)
        self._display.flush()
        return released
