import sys
import threading
import wave
from array import array
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from blackjack_gui.controller import Controller
from blackjack_gui.model import parse_stacks
from blackjack_gui.resources import asset
from blackjack_gui.view.audio.sound import Speaker, open_device, sound_of
from blackjack_gui.view.commands import Id
from blackjack_gui.view.drawing import theme

from ..helpers import LOSE, WIN, wait_until
from ..process import run
from ..stage import Stage
from .colours import count

pytestmark = pytest.mark.slow


def samples(name):
    with wave.open(str(asset(f"sounds/{name}.wav"))) as file:
        assert file.getparams()[:3] == (1, 2, 44_100)
        return array("h", file.readframes(file.getnframes()))


def steps_of(deck):
    stage = Stage(Controller(None, parse_stacks(deck)))
    stage.make("S")
    return stage.steps


@pytest.mark.parametrize("name", [file.stem for file in sorted(asset("sounds").iterdir())])
def test_a_sound_is_short_and_quiet_with_no_clipping_or_clicks(name):
    sound = samples(name)
    peak = max(map(abs, sound))
    assert len(sound) < 44_100 * (2 if name in ("victory", "defeat") else 0.6)
    assert 0.05 < peak / 32_768 < 0.25
    assert (sound[0], sound[-1]) == (0, 0)
    assert max(map(abs, sound[:3] + sound[-40:])) < peak * 0.1
    assert max(abs(after - before) for before, after in pairwise(sound)) < peak * 0.6
    assert abs(sum(sound) / len(sound)) < peak * 0.01


def test_each_step_has_its_sound_and_skipped_steps_make_only_one():
    heard = [sound_of([step]) for step in steps_of(WIN)]
    assert list(filter(None, heard)) == ["deal"] * 4 + ["flip", "win", "chip"]
    assert sound_of(steps_of(LOSE)) == "lose"


@pytest.mark.parametrize(
    ("deck", "sounds"),
    [
        ("AS 10H KD QC", {"blackjack", "victory"}),
        ("10S 10H 9D 7C KS", {"bust", "defeat"}),
    ],
)
def test_each_moment_has_a_sound_of_its_own(deck, sounds):
    stage = Stage(Controller(None, parse_stacks(deck)))
    for _ in range(5):
        stage.controller.hit()
        stage.controller.deal()
    heard = {sound_of([step]) for step in stage.steps} - {None}
    assert heard - {"deal", "flip", "chip"} == {"sweep", *sounds}
    assert all(map(samples, heard))


def use_device(monkeypatch, open_it):
    driver = SimpleNamespace(PlaybackDevice=lambda **_: open_it())
    monkeypatch.setitem(sys.modules, "miniaudio", driver)


def test_the_loudspeaker_on_the_table_turns_sound_on_and_off(launch, monkeypatch):
    use_device(monkeypatch, MagicMock)
    player = launch(WIN)
    silent = player.pixels()
    player.click_at(*player.layout.sound.centre)
    assert (player.controller.options.sound, player.pixels() != silent) == (True, True)
    player.press("m")
    assert (player.controller.options.sound, player.pixels() == silent) == (False, True)


@pytest.mark.parametrize("fails_to", ["open", "play"])
def test_the_table_is_redrawn_when_the_device_turns_out_to_be_silent(launch, monkeypatch, fails_to):
    from blackjack_gui.view.commands import Id

    may_answer, drawn = threading.Event(), []

    def unplugged(*_stream):
        may_answer.wait()
        raise OSError

    device = MagicMock(start=unplugged, **{"__exit__.return_value": False})
    use_device(monkeypatch, unplugged if fails_to == "open" else lambda: device)
    monkeypatch.setattr("blackjack_gui.view.audio.sound._TOO_LATE", 60)
    player = launch(WIN, speed="off")
    problem, scene = player.window.commands[Id.SOUND].problem, player.window.table.scene
    frame = scene.frame
    monkeypatch.setattr(scene, "frame", lambda: drawn.append(problem()) or frame())
    player.is_patient = fails_to == "play"
    player.press("m")
    player.is_patient = False
    player.press("s")
    may_answer.set()
    wait_until(lambda: problem() == "no audio device")
    player.rest()
    assert drawn[-1] == "no audio device"


@pytest.mark.skipif(sys.platform != "linux", reason="only ALSA writes to standard error")
def test_a_loudspeaker_that_cannot_be_heard_looks_silent_and_says_why(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    player = launch(WIN)
    player.is_patient = False
    player.press("m")
    player.wait_until(player.window.commands[Id.SOUND].problem)
    player.wait(1)
    icon = player.pixels().crop([round(edge * player.layout.scale) for edge in player.layout.sound])
    assert (count(icon, theme.CORAL) > 50, count(icon, theme.PAPER)) == (True, 0)
    assert player.sees("needs the miniaudio package")


def test_standard_error_comes_back_after_sound_is_turned_off_and_on_during_a_sound():
    """The first speaker is still stopping when the second starts to open its device."""
    script = """
        import os, threading
        from unittest.mock import MagicMock
        from blackjack_gui.view.audio.sound import Speaker
        from tests.helpers import WIN, wait_until
        from tests.view.test_sound import steps_of
        playing, may_stop = threading.Event(), threading.Event()
        device = MagicMock(start=lambda _: playing.set(), stop=may_stop.wait)
        first = Speaker(lambda: device)
        wait_until(playing.is_set, meanwhile=lambda: first.play_for(steps_of(WIN)), pause=0.05)
        first.close()
        second = Speaker(lambda: (first._thread.join(), MagicMock())[-1])
        second._thread.join(0.1)
        may_stop.set()
        second.close()
        second._thread.join()
        os.write(2, b"seen ")
        print("twice", file=sys.stderr)
        sys.exit()
    """
    assert run(before=script).stderr == "seen twice\n"


def test_a_sound_reaches_the_null_device_which_then_stops(monkeypatch):
    pytest.importorskip("miniaudio")
    device, received = open_device("NULL"), bytearray()
    start = device.start

    def overheard(stream):
        frames = yield b""
        while True:
            received.extend(chunk := stream.send(frames))
            frames = yield chunk

    def start_and_listen(stream):
        next(tapped := overheard(stream))
        start(tapped)

    monkeypatch.setattr(device, "start", start_and_listen)
    speaker = Speaker(lambda: device)
    wait_until(lambda: not speaker.may_yet_open)
    speaker.play_for(steps_of(WIN))
    wait_until(lambda: received and not device.running)
    speaker.close()
    assert received.startswith(samples("win").tobytes()[:4000])


def test_a_device_that_hangs_holds_nothing_up():
    answer = threading.Event()

    def hang():
        answer.wait()
        raise OSError

    speaker = Speaker(hang)
    speaker.play_for(steps_of(WIN))
    speaker.close()
    wait_until(lambda: speaker.problem == "no audio device answers")
    answer.set()
    wait_until(lambda: speaker.problem == "no audio device")


@pytest.mark.parametrize(
    ("driver", "label"),
    [
        ("None", "Sound (needs the miniaudio package)"),
        ("fake(lambda **_: (os.write(2, b'ALSA lib'), 1 / 0))", "Sound (no audio device)"),
        ("fake(lambda **_: threading.Event().wait())", "Sound (no audio device answers)"),
    ],
    ids=["no extra", "no device", "a device that hangs"],
)
def test_without_sound_the_menu_says_why_and_the_game_plays_on(screen, driver, label):
    """The title goes to standard error, to show that only the device's noise is hidden."""
    if "ALSA" in driver and sys.platform != "linux":
        pytest.skip("only ALSA writes to standard error")
    before = f"""
        import os, threading, types
        fake = lambda device: types.SimpleNamespace(PlaybackDevice=device)
        sys.modules["miniaudio"] = {driver}
    """
    script = f"""
        menu = root.nametowidget(root.nametowidget(root["menu"]).entrycget("Options", "menu"))
        root.tk.call(menu["postcommand"])
        menu.invoke("Sound")
        controller.stand()
        def watch():
            root.tk.call(menu["postcommand"])
            if menu.entrycget("Sound*", "label") == "{label}":
                print(root.title(), file=__import__("sys").stderr)
                window.quit()
            else:
                root.after(10, watch)
        watch()
    """
    result = run("--deck", WIN, "--speed", "off", before=before, when_open=script)
    assert (result.returncode, result.stderr) == (0, "Blackjack: You 6, Dealer 4 (practice)\n")


def test_sound_and_the_odds_are_not_loaded_until_they_are_wanted(screen, tmp_path):
    script = """
        import sys
        from blackjack_gui.coach import odds
        print("miniaudio" in sys.modules, odds._lines.cache_info().currsize)
        window.quit()
    """
    assert run("--seed", 7, "--data-dir", tmp_path, when_open=script).stdout == "False 0\n"
