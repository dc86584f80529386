"""Lets a stand-in voice, which lives in the test's process, answer for `prism` in another.

When the stand-in raises a `Disaster`, the process that called it really crashes or hangs.
"""

import ctypes
import faulthandler
import sys
import threading
from contextlib import contextmanager, suppress
from multiprocessing.connection import Client, Listener
from types import SimpleNamespace

BackendId = SimpleNamespace(VOICE_OVER="the id")


class Disaster(Exception):
    """Its argument is a key of `DISASTERS`."""


def _freeze():
    """A call through `pythonapi` keeps Python's lock, so no other thread can run either."""
    ctypes.pythonapi.PyThread_allocate_lock.restype = ctypes.c_void_p
    lock = ctypes.c_void_p(ctypes.pythonapi.PyThread_allocate_lock())
    for _ in range(2):
        ctypes.pythonapi.PyThread_acquire_lock(lock, 1)


DISASTERS = {
    "crash": faulthandler._sigsegv,
    "abort": faulthandler._sigabrt,
    "hang": lambda: threading.Event().wait(),
    "freeze": _freeze,
}


@contextmanager
def relay(ear, folder, skips_time=True):
    """Any Python with `folder` on its path gets `ear` for `prism`.

    `ear.callers` has an item for each such process that has called it and is still alive.
    If a hung process has set a timer, that goes off at once with `skips_time`, and else too late.
    """

    def answer(caller):
        with caller, suppress(EOFError, OSError):
            while request := caller.recv():
                try:
                    result = request[0](ear, *request[1:])
                except Exception as error:
                    result = error
                caller.send(None if result is ear else result)
        ear.callers.remove(caller)

    def accept():
        while (caller := listener.accept()).recv():
            ear.callers.append(caller)
            threading.Thread(target=answer, args=[caller], daemon=True).start()
        caller.close()

    with Listener() as listener:
        folder.mkdir(exist_ok=True)
        (folder / "sitecustomize.py").write_text(f"import {__name__}\n{__name__}.watch_timer()")
        (folder / "prism.py").write_text(
            f"from {__name__} import BackendId, Remote\n"
            f"Context = Remote({listener.address!r}, {skips_time})"
        )
        (thread := threading.Thread(target=accept, daemon=True)).start()
        try:
            yield
        finally:
            with Client(listener.address) as last:
                last.send(False)
                thread.join()


# The rest runs in the other process.

_timer = SimpleNamespace(options=None, start=faulthandler.dump_traceback_later)


def watch_timer():
    def start(seconds, **options):
        _timer.options = options
        _timer.start(seconds, **options)

    def cancel(real=faulthandler.cancel_dump_traceback_later):
        _timer.options = None
        real()

    faulthandler.dump_traceback_later, faulthandler.cancel_dump_traceback_later = start, cancel


def _call(ear, name, arguments, options):
    return getattr(ear, name)(*arguments, **options)


class Remote:
    """Both prism's context and its backend. The clock becomes the stand-in's too."""

    def __init__(self, address, skips_time):
        vars(self).update(line=Client(address), skips_time=skips_time)
        self.line.send(True)
        sys.modules["blackjack_gui.view.audio.connection"].monotonic = self.now

    def __call__(self):
        return self

    def create_best(self):
        print("A driver's chatter.", flush=True)
        self._ask(_call, "create_best", (), {})
        return self

    def __getattr__(self, name):
        if name in ("name", "voice", "voices_count", "speaking"):
            return self._ask(getattr, name)
        return lambda *arguments, **options: self._ask(_call, name, arguments, options)

    def __setattr__(self, name, value):
        self._ask(setattr, name, value)

    def _ask(self, *request):
        self.line.send(request)
        result = self.line.recv()
        if isinstance(result, Disaster):
            if _timer.options:
                _timer.start(0.1 if self.skips_time else 60, **_timer.options)
            DISASTERS[result.args[0]]()
        if isinstance(result, Exception):
            raise result
        return result
