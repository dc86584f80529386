"""A real Speech Dispatcher, on a socket of its own and with no audio device."""

import os
import subprocess
from contextlib import contextmanager

from .helpers import wait_until

ESPEAK = 'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"'


@contextmanager
def dispatcher(home, socket, module=ESPEAK, log_level=5):
    """Gives a function that reads its log. Its clients need the same `home`."""
    (settings := home / ".config/speech-dispatcher").mkdir(parents=True, exist_ok=True)
    # Without the first line, a client that finds no server would start one and leave it running.
    (settings / "speechd.conf").write_text(
        f'DisableAutoSpawn\nAudioOutputMethod "alsa"\n{module}\n'
    )
    (home / ".asoundrc").write_text("pcm.!default { type null }\n")
    log = home / "speech-dispatcher.log"
    for stale in (socket, log):
        stale.unlink(missing_ok=True)
    command = ["speech-dispatcher", "-s", "-t", "0", "-l", str(log_level), "-c", "unix_socket"]
    command += ["-S", socket, "-C", settings, "-L", home, "-P", home / "pid"]
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **quiet) as server:
        try:
            wait_until(socket.exists)
            yield lambda: log.read_text("utf-8", "replace")
        finally:
            server.terminate()
