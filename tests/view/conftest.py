import gc
from contextlib import ExitStack

import pytest


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games"


@pytest.fixture
def launch(screen, folder):
    """Opens the game, in place of any that is open. An error in a callback fails the test."""
    from blackjack_gui.view.desktop.root import root_window

    from .player import Player

    errors = []

    def launch(deck="", seed=None, speed="off"):
        running.close()
        root = running.enter_context(root_window())
        player = Player(root, folder, deck, seed, speed)
        running.callback(player.controller.close)
        errors.append(player.errors)
        return player

    with ExitStack() as running:
        yield launch
    assert not any(errors)


@pytest.fixture(autouse=True)
def collect_closed_windows():
    """Tk aborts if it is collected on another thread, such as a later test's."""
    yield
    gc.collect()
