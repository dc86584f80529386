import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager
from pkgutil import resolve_name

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


@pytest.fixture
def pause(monkeypatch):
    """Within `pause(name)`, a job that calls that function stands still, as in long work."""

    @contextmanager
    def paused(name):
        function, reached, go_on = resolve_name(name), threading.Event(), threading.Event()

        def slow(*arguments, **options):
            reached.set()
            go_on.wait()
            return function(*arguments, **options)

        def wait_until_reached():
            assert reached.wait(30)

        monkeypatch.setattr(name, slow)
        try:
            yield wait_until_reached
        finally:
            go_on.set()

    return paused
