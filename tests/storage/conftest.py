import sqlite3
from contextlib import ExitStack, closing

import pytest

from blackjack_gui.storage import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "games %s $HOME Игры 게임"


@pytest.fixture
def save(folder):
    return folder / "games.sqlite3"


@pytest.fixture
def spare(folder):
    return folder / "games-spare.sqlite3"


@pytest.fixture
def open_store(folder):
    with ExitStack() as stores:
        yield lambda: stores.enter_context(closing(Store(folder)))


@pytest.fixture
def sql(save):
    def run(script):
        with closing(sqlite3.connect(save)) as db:
            db.executescript(script)

    return run
