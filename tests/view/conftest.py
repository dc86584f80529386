import gc
from collections import deque
from contextlib import ExitStack

import pytest

# Tk aborts if it is freed on another thread. A closed window can be garbage in mid-test, or be held
# by a failure's traceback until a later one, so the latest are let go of here and nowhere else.
_INTERPRETERS = deque(maxlen=30)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def launch(screen, folder, monkeypatch):
    """Opens the game, in place of any that is open. An error in a callback fails the test.

    It is animated, as it is for a player, but by a stepped clock.
    """
    from blackjack_gui.view.root import root_window

    from .clock import SteppedClock
    from .player import Player

    clock, errors = SteppedClock(monkeypatch), []

    def launch(deck="", seed=None, speed=None, **options):
        running.close()
        root = running.enter_context(root_window())
        _INTERPRETERS.append(root.tk)
        player = Player(root, clock, folder, deck, speed, options)
        running.callback(player.controller.close)
        running.callback(player.window.audio.close)  # or its voice would talk in a later test
        errors.append(player.errors)
        player.start(seed)
        return player

    with ExitStack() as running:
        yield launch
    assert not any(errors)


@pytest.fixture(autouse=True)
def collect_closed_windows():
    """Tk aborts if it is collected on another thread, such as a later test's."""
    yield
    gc.collect()
