"""The Windows file to double-click, when Python fails. `under-wine` opens the real game by it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .helpers import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="these run the .cmd file")

NO_RUNTIME = -1610612730  # 0xA0000006: Python's install manager has negative codes


def double_click(folder, script, path):
    """What it printed, if it then waited for a key."""
    text = (ROOT / "assets/start/Play on Windows.cmd").read_bytes()
    (folder / "play.cmd").write_bytes(text.replace(b"\npause", b"\necho Waiting for a key"))
    (folder / "start.py").write_text(script)
    variables = {**os.environ, "PATH": path, "LOCALAPPDATA": str(folder)}
    command = [shutil.which("cmd"), "/c", "play.cmd"]
    said = subprocess.run(command, cwd=folder, env=variables, input=b"", capture_output=True).stdout
    return said.decode() if b"Waiting for a key" in said else ""


def test_a_python_that_fails_with_a_negative_code_is_not_taken_for_one_that_works(tmp_path):
    (tmp_path / "py.bat").write_text(f"@exit /b {NO_RUNTIME}")
    assert "needs Python" in double_click(tmp_path, "", str(tmp_path))


@pytest.mark.parametrize(("status", "stays"), [(NO_RUNTIME, True), (1, True), (0, False)])
def test_the_console_stays_open_only_after_a_failure(tmp_path, status, stays):
    script = f"print('the cause'); raise SystemExit({status})"
    assert (
        "the cause" in double_click(tmp_path, script, str(Path(sys.executable).parent))
    ) == stays
