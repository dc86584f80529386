"""The cases of TEST_PLAN.md, most of them played in the animated window and read from it."""

import re
import shlex

import pytest
from PIL import Image, ImageGrab

from .. import count_deck, referee
from ..plan import PICTURES, PLAN, STOPPED, cases

pytestmark = pytest.mark.slow

TEXT = PLAN.read_text("utf-8")
CASES = cases(TEXT)
WITHOUT_A_WINDOW = {
    f"Run `.venv/bin/python -m {program.__name__}`.": program for program in (count_deck, referee)
}
WATCH = "Watch the cards."
SHORT_FRAME = 0.03  # seconds; no two cards of the deal land within one such frame


def parsed(actions):
    """`Click Hit, Deal (2 times). Press H.` is four clicks and a key. Other words are an error."""
    sentences = re.sub(rf"^Run `.*`\.|{re.escape(WATCH)}", "", actions).split(".")
    for sentence in filter(None, map(str.strip, sentences)):
        verb, names, times = re.fullmatch(
            r"(Click|Press) (.*?)(?: \((\d+) times\))?", sentence
        ).groups()
        yield from [(verb, name) for name in names.split(", ")] * int(times or 1)


@pytest.fixture
def follow(launch, monkeypatch, request):
    """Follows a case's steps, and yields what is seen after each."""
    from . import clock
    from .onlooker import Onlooker
    from .player import Player

    onlooker, rest = Onlooker(), Player.rest

    def rest_under_watch(player):
        player.wait_until(lambda: onlooker.watch(player) or not player.clock.fire_next())
        rest(player)
        onlooker.note_rest()

    def act(player, actions):
        """Returns what went wrong, if anything did."""
        for verb, name in parsed(actions):
            if verb == "Press":
                player.press(name.lower())
            elif name in player.enabled():
                player.click(name)
            else:
                return f"{name} could not be clicked. "
        return ""

    def follow(case):
        if program := WITHOUT_A_WINDOW.get(case.steps[0].actions):
            yield program.report()
            return
        if any(WATCH in step.actions for step in case.steps):
            monkeypatch.setattr(clock, "LONG_FRAME", SHORT_FRAME)
        _program, *words = shlex.split(re.match(r"Run `(.*)`", case.steps[0].actions)[1])
        options = dict(zip(words[::2], words[1::2], strict=True))
        player = launch(options["--deck"], seed=int(options.get("--seed", 1)))
        for number, step in enumerate(case.steps, 1):
            trouble = act(player, step.actions)
            picture = PICTURES / f"case-{case.number}-{number}.png"
            if request.config.getoption("--take-pictures") and picture.name in TEXT:
                small = player.pixels().resize((440, 300), Image.Resampling.LANCZOS)
                small.save(picture, optimize=True)
            seen = trouble + onlooker.look(player, tells_order=WATCH in step.actions)
            yield STOPPED if player.errors else seen

    monkeypatch.setattr(Player, "rest", rest_under_watch)
    return follow


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.number)
def test_a_case_of_the_plan_gives_its_expected_result(follow, case, record_property):
    for step, seen in zip(case.steps, follow(case), strict=True):
        record_property("seen", seen)
        assert seen == step.expected


def test_a_case_reads_the_same_on_a_retina_screen(follow, monkeypatch):
    grab = ImageGrab.grab

    def grab_as_pillow_13_does_there(box):
        picture = grab(box).convert("RGBA")
        return picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)

    monkeypatch.setattr(ImageGrab, "grab", grab_as_pillow_13_does_there)
    assert list(follow(CASES[0])) == [step.expected for step in CASES[0].steps]
