"""Screens of other sizes."""

import shutil
import subprocess
from contextlib import contextmanager

from ..conftest import skip_window_test


@contextmanager
def other_screen(size, dpi):
    if not shutil.which("Xvfb"):
        skip_window_test("other screens need Xvfb")
    command = f"Xvfb -displayfd 1 -screen 0 {size}x24 -dpi {dpi} -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
