"""The cases of TEST_PLAN.md, most of them played in the animated window and read from it."""

from importlib import import_module

import pytest
from PIL import Image, ImageGrab

from ..chance import seeded_secrets
from ..helpers import ROOT
from ..plan_page import PLAN, cases

pytestmark = pytest.mark.slow

TEXT = PLAN.read_text("utf-8")
CASES = cases(TEXT)
PICTURES = ROOT / "assets/screenshots"


@pytest.fixture
def play_in_window(screen, monkeypatch, tmp_path, request):
    """Follows a case's steps, and calls `check` with each one and with what is seen after it."""
    from .marker import follow_case

    def play(case, check):
        def note(marker, place, seen):
            check(case.steps[place], seen)
            picture = PICTURES / f"case-{case.number}-{place + 1}.png"
            if request.config.getoption("--take-pictures") and picture.name in TEXT:
                small = marker.pixels().resize((440, 300), Image.Resampling.LANCZOS)
                small.save(picture, optimize=True)

        monkeypatch.chdir(tmp_path)  # where a case's --data-dir goes
        with seeded_secrets(1):
            follow_case(case, monkeypatch, note)

    return play


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.number)
def test_a_case_of_the_plan_gives_its_expected_result(case, request, record_property):
    def check(step, seen):
        record_property("seen", seen)
        assert seen == step.expected

    is_whole_suite = any(each.path.parent.name == "model" for each in request.session.items)
    if case.program == "tests.the_rest" and is_whole_suite:
        pytest.skip("its tests are part of this run")
    if case.needs_a_window:  # asked for only here, since it skips the test where there is none
        request.getfixturevalue("screen")
    if case.program:
        check(*case.steps, import_module(case.program).report())
    else:
        request.getfixturevalue("play_in_window")(case, check)


def test_a_case_reads_the_same_on_a_retina_screen(play_in_window, monkeypatch):
    grab, seen = ImageGrab.grab, []

    def grab_as_pillow_13_does_there(box):
        picture = grab(box).convert("RGBA")
        return picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)

    monkeypatch.setattr(ImageGrab, "grab", grab_as_pillow_13_does_there)
    play_in_window(CASES[0], lambda _step, words: seen.append(words))
    assert seen == [step.expected for step in CASES[0].steps]
