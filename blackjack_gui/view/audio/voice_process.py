"""Keeps the speech library in a process of its own, as no `except` catches a crash in C++.

The game writes each call to that process as a line of JSON, and reads a line with the result.
Whatever goes wrong there, the process simply ends, and the game can start another.
"""

import ctypes
import faulthandler
import json
import os
import signal
import subprocess
import sys
from queue import SimpleQueue
from threading import Thread

from .connection import Connection

# Seconds until the library counts as hung. A Mac may wait 120 as it asks about Personal Voice.
_LONGEST_START = 150 if sys.platform == "darwin" else 30
_LONGEST_CALL = 8
_PR_SET_PDEATHSIG = 1  # asks Linux for a signal when the thread that started this process ends


class VoiceProcess:
    """Stands for the `Connection` in the other process. Its methods raise once that has ended."""

    def __init__(self) -> None:
        self.has_answered = False
        # The standalone game has no Python to start, so it starts itself. See `__main__.py`.
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "blackjack_gui"]
        path = os.pathsep.join(map(str, sys.path))
        self._process = subprocess.Popen(
            [sys.executable, *module, "--be-the-voice"],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # With these it finds its modules and its libraries just as the game did.
            env=os.environ | {"PYTHONPATH": path, "PYINSTALLER_RESET_ENVIRONMENT": "1"},
            start_new_session=True,  # or Ctrl+C would end it before it could silence the voice
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    def speak(self, text: str, language: str) -> None:
        self._call("speak", text, language)

    def is_speaking(self) -> bool:
        return bool(self._call("is_speaking"))

    def stop(self) -> None:
        self._call("stop")

    def kill(self) -> None:
        """Any thread may call this. The library gets no chance to crash or hang on its way out."""
        self._process.kill()

    def close(self) -> None:
        with self._process:  # which closes the pipes, and waits until it has gone
            self.kill()

    def _call(self, *request: str) -> object:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(json.dumps(request).encode() + b"\n")
        result = json.loads(self._process.stdout.readline())
        self.has_answered = True
        return result


def serve() -> None:
    """The whole life of the other process. The library gets its main thread, as a Mac requires."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    results = os.dup(1)
    os.dup2(2, 1)  # so that nothing that a driver prints is taken for a result
    requests: SimpleQueue[list[str]] = SimpleQueue()
    try:
        # This timer ends the process even if the library hangs while it holds Python's lock.
        faulthandler.dump_traceback_later(_LONGEST_START, exit=True, file=2)
        connection = Connection()
        # Only now, as on Windows a library can hang as it loads while a thread reads this pipe.
        Thread(target=_listen, args=[requests], daemon=True).start()
        while True:
            faulthandler.cancel_dump_traceback_later()
            method, *arguments = requests.get()
            faulthandler.dump_traceback_later(_LONGEST_CALL, exit=True, file=2)
            result = getattr(connection, method)(*arguments)
            os.write(results, json.dumps(result).encode() + b"\n")
            if sys.platform == "darwin":
                _let_the_mac_speak()
    finally:
        os._exit(1)  # or the standalone game would show the error in a dialog


def _let_the_mac_speak() -> None:
    """Its voice does some of its work in the main thread's event loop, so give that a turn."""
    system = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    mode = ctypes.c_void_p.in_dll(system, "kCFRunLoopDefaultMode")
    system.CFRunLoopRunInMode(mode, ctypes.c_double(0.01), False)


def _listen(requests: SimpleQueue[list[str]]) -> None:
    """The pipe closes however the game ends, and this thread notices even in mid-call."""
    for line in os.fdopen(0, "rb"):
        requests.put(json.loads(line))
    os._exit(0)
