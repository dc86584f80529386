import os
import time
from contextlib import ExitStack

import pytest

from .history import running


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games %s $HOME Игры 게임"


@pytest.fixture
def save(folder):
    return folder / "games.sqlite3"


@pytest.fixture
def backup(folder):
    return folder / "games-spare.sqlite3"


@pytest.fixture
def launch(folder):
    """Opens the history, as one more window does."""
    with ExitStack() as windows:
        yield lambda: windows.enter_context(running(folder))


@pytest.fixture
def in_greenwich():
    """The samples were read there, and an old save's days depend on the time zone."""
    if not hasattr(time, "tzset"):
        if abs(time.timezone) > 9 * 3600:
            pytest.skip("the time zone cannot be changed, and is too far from Greenwich")
        yield
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TZ", "UTC")
        time.tzset()
        yield
    time.tzset()
