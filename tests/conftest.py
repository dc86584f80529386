"""Keeps every test away from the user's own saves and desktop."""

import os
from itertools import count
from random import Random

import pytest
from hypothesis import settings

from blackjack_gui import language

from .helpers import USUAL_DAY

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.view.player", "tests.process")


def pytest_addoption(parser):
    parser.addoption(
        "--on-this-screen",
        action="store_true",
        help="without Xvfb, let the window tests use the real desktop",
    )
    parser.addoption("--take-pictures", action="store_true", help="retake the test plan's pictures")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/no-voice")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    return folder


@pytest.fixture(autouse=True)
def plain_english():
    """A window sets the language for the whole process."""
    yield
    language.use("en")


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Sets the day that the game takes it to be."""

    def turn_to(day):
        monkeypatch.setattr("blackjack_gui.coach.today.local_date", lambda: day)

    turn_to(USUAL_DAY)
    return turn_to


@pytest.fixture(autouse=True)
def seeded_drills(monkeypatch):
    """The game leaves a drill's questions to chance."""
    seeds = count()
    monkeypatch.setattr(
        "blackjack_gui.coach.lesson.Random",
        lambda seed: Random(next(seeds) if seed is None else seed),
    )


@pytest.fixture(scope="session", autouse=True)
def has_screen(request):
    has_xvfb = request.config.pluginmanager.hasplugin("xvfb") and request.getfixturevalue("xvfb")
    if has_xvfb or request.config.getoption("--on-this-screen"):
        return True
    os.environ.pop("DISPLAY", None)
    return False


@pytest.fixture
def screen(has_screen):
    if not has_screen:
        skip_window_test("install Xvfb, or pass --on-this-screen to use your own desktop")
    try:
        import tkinter  # noqa: F401
    except ImportError:
        skip_window_test("this Python has no Tk")


def skip_window_test(why):
    if os.environ.get("WINDOW_TESTS_MUST_RUN"):
        pytest.fail(f"A window test may not be skipped in CI: {why}.")
    pytest.skip(f"window test: {why}")
