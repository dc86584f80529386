"""Playing by ear."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from threading import Event
from types import SimpleNamespace

import pytest

from blackjack_gui.coach import Cell, chart

from ..conftest import skip_window_test
from ..helpers import ROOT, WIN, finished, wait_until
from ..process import command
from ..storage.history import store_matches


class Ear:
    """Stands in for `prism`, and keeps what it is told."""

    def __init__(self):
        self.heard, self.is_ready = [], Event()
        self.is_ready.set()

    class PrismError(Exception):
        pass

    def Context(self):
        self.is_ready.wait()
        voice = SimpleNamespace(
            speak=lambda *said: self.heard.append(said), voice=0, voices_count=1
        )
        voice.get_voice_language = lambda _: "en-GB"
        return SimpleNamespace(create_best=lambda: voice)

    def hears(self, pattern):
        """Waits for it, and forgets all up to its end."""

        def search():
            for place, (text, _) in enumerate(self.heard):
                if found := re.search(pattern, text):
                    self.heard[: place + 1] = [(text[found.end() :], False)]
                    return found

        return wait_until(search)


@pytest.fixture
def ear(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", ear := Ear())
    return ear


def test_a_match_its_review_and_a_drill_can_be_played_from_the_spoken_words_alone(launch, ear):
    player = launch(seed=7, speed="off", speech=True)
    ear.hears("closer to 21.*H hits, S stands, D deals")
    while True:
        said = ear.hears(r"You have (soft )?(\d+)\. Hit or stand|Score: you (\d+), dealer (\d+)")
        if "0" in said.group(3, 4):
            break
        player.press("d" if said[3] else "h" if int(said[2]) < 13 else "s")
    ear.hears("R reviews the match")
    player.press("r")
    ear.hears(
        r"You lost the match in \d+ hands.*Hand \d+\. You: .*Match chance: [\d.]+% to [\d.]+%"
    )
    ear.hears("Close, button")
    while player.press("Tab") or ear.hears(r"([\w ]+), button")[1] != "Try mistakes again":
        pass
    player.press("space")
    pattern = r"You have (soft )?(\d+) against an? (\w+)\. Hit or stand|You got (\d+) of (\d+)"
    while not (said := ear.hears(pattern))[4]:
        cell = Cell(int(said[2]), bool(said[1]), 1 if said[3] == "ace" else int(said[3]))
        player.press(chart()[cell].lower())
        ear.hears("Right: ")
    assert said[4] == said[5]
    ear.hears("Escape leaves the drill")
    player.press("Escape")
    ear.hears("The dealer wins the match")


def test_f2_turns_speech_on_t_tells_the_table_and_a_move_cuts_off_old_speech(launch, ear):
    player = launch(seed=7)
    player.press("F2", "t")
    ear.hears("Speech: on")
    ear.hears("Score: you 5, dealer 5. You: 6 of spades, 10 of diamonds.*a card face down")
    player.press("c")
    ear.hears("Coach: hit. Against a 7 or higher, hit until 17.*77%.")
    player.press("s")
    wait_until(lambda: "Score" in ear.heard[-1][0])
    first, *rest = (interrupts for _, interrupts in ear.heard[1:])
    assert (first, set(rest)) == (True, {False})
    assert launch().controller.options.speech


def test_what_was_to_be_said_while_the_voice_loaded_is_not_lost(launch, ear):
    ear.is_ready.clear()
    player = launch(WIN, speech=True)
    player.press("s")
    assert (ear.heard, player.table.points) == ([], 6)
    ear.is_ready.set()
    ear.hears("You have 20")
    ear.hears("You win a point")


def test_every_dialog_notice_and_menu_is_spoken(launch, ear, folder):
    store_matches(folder, finished(1, hit_below=12))
    player = launch(seed=7, speech=True)
    for menu, label, key, words in [
        ("Learn", "Five rules and the chart", "Down", "Hard 17 against a 10: stand"),
        ("History", "Statistics", "Tab", "Drill it: Standing"),
        ("History", "Past matches", "t", "Result: Lost"),
        ("History", "Clear history…", "t", "go for good"),
        ("Game", "Play a seed…", "Tab", "Text box: 7"),
        ("Help", "Rules", "t", "Over 21 is a bust"),
        ("Help", "Keys", "t", "F2: Speech"),
        ("Help", "Luck and fairness", "t", "cannot cheat"),
    ]:
        player.choose(menu, label)
        if key == "t":
            ear.hears(words)  # once as it opens, and then again
        player.press(key)
        ear.hears(words)
        player.press("Escape")
        ear.hears("Closed")
    player.window.notify("The disk is full.")
    ear.hears("The disk is full.")
    if sys.platform == "linux":
        player.canvas.event_generate("<F10>")
        player.root.tk.eval("event generate [focus] <Down>")
        player.rest()
        ear.hears("Stand. S.")


@pytest.mark.parametrize(
    ("prism", "label"),
    [
        (None, "Speech (needs the prismatoid package)"),
        (SimpleNamespace(Context=lambda: int("no server")), "Speech (no voice was found)"),
    ],
    ids=["no extra", "no voice"],
)
def test_without_speech_the_menu_says_why_and_the_game_plays_on(launch, monkeypatch, prism, label):
    monkeypatch.setitem(sys.modules, "prism", prism)
    player = launch(WIN)
    player.press("F2", "s")
    player.wait_until(lambda: player.menus()["Options"].entrycget("Speech*", "label") == label)
    assert player.sees("You win a point.")


def test_speech_is_on_by_itself_for_a_screen_reader_until_it_is_turned_off(
    launch, ear, monkeypatch
):
    monkeypatch.setattr("blackjack_gui.view.window.has_screen_reader", lambda: True)
    player = launch(seed=7)
    ear.hears("You have 16")
    player.press("F2")
    assert launch().controller.options.speech is False


@pytest.fixture
def dispatcher(home):
    """A real Speech Dispatcher on a socket of its own, with no audio device. Gives its log."""
    if not (shutil.which("speech-dispatcher") and find_spec("prism")):
        skip_window_test("it needs Speech Dispatcher and the speech extra")
    (home / ".asoundrc").write_text("pcm.!default { type null }\n")
    (home / "speechd.conf").write_text(
        'AudioOutputMethod "alsa"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
    )
    socket = os.environ["SPEECHD_ADDRESS"].partition(":")[2]
    options = "-s", "-t", "0", "-l", "5", "-c", "unix_socket", "-S", socket, "-C", home, "-L", home
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["speech-dispatcher", *options, "-P", home / "pid"], **quiet) as server:
        try:
            wait_until(lambda: os.path.exists(socket))  # noqa: PTH110
            yield lambda: (home / "speech-dispatcher.log").read_text("utf-8", "replace")
        finally:
            server.terminate()


@pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is for Linux")
def test_a_real_speech_dispatcher_is_told_the_hand_in_the_games_language(screen, dispatcher):
    arguments = "--speak", "--language", "de", "--speed", "off", "--deck", WIN
    game = command(*arguments, when_open="controller.stand(); input(); window.quit()")
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(game, cwd=ROOT, **pipes) as process:
        try:
            wait_until(
                lambda: re.search(r"Queueing message \|.*20.*18.*6.*4", dispatcher()), pause=0.2
            )
        finally:
            _, errors = process.communicate(b"\n", 30)
    assert (process.returncode, errors) == (0, b"")
    assert re.search("(?i)SET SELF SYNTHESIS_VOICE.*German", dispatcher())
