"""The process that holds the speech library: how many there are, and how one starts."""

from contextlib import closing

import pytest

from ..helpers import WIN, wait_until
from .test_speech import listen  # noqa: F401 (a fixture)
from .voices import Queues

pytestmark = pytest.mark.slow

# On Windows, a library that looks at standard input as it loads waits for as long as another
# thread is reading from it (numpy's issue 24290). This one gives up instead.
_WARY_LIBRARY = """
import threading, types
assert threading.active_count() == 1
BackendId = types.SimpleNamespace(VOICE_OVER="the id")
Context = lambda: types.SimpleNamespace(create_best=lambda: types.SimpleNamespace(name="SAPI"))
"""


def test_pressing_f2_thirty_times_leaves_room_for_only_one_voice(listen, monkeypatch):  # noqa: F811
    from blackjack_gui.view.audio import speech

    started, alive_at_each_start = [], []

    class Counted(speech.VoiceProcess):
        def __init__(self):
            super().__init__()
            started.append(self._process)
            alive_at_each_start.append(sum(each.poll() is None for each in started))

    monkeypatch.setattr(speech, "VoiceProcess", Counted)
    player, ear = listen(Queues, WIN, speed="off", speech_is_on=False)
    ear.is_ready.clear()  # a real voice takes seconds to connect
    for _ in range(31):
        player.press("F2")
    assert wait_until(lambda: max(alive_at_each_start, default=0)) == 1
    ear.is_ready.set()
    assert "Speech: off" not in ear.hears("Speech: on")[0]
    assert set(alive_at_each_start) == {1}


def test_speech_comes_back_after_its_process_has_gone(listen):  # noqa: F811
    player, ear = listen(Queues, WIN, speed="off")
    ear.hears("Hit or stand")
    player.press("F2")
    ear.hears("Speech: off")
    wait_until(lambda: not ear.callers, meanwhile=lambda: player.wait(1))
    player.press("F2")
    ear.hears("Speech: on")
    assert len(ear.callers) == 1


def test_the_library_is_loaded_before_anything_waits_on_standard_input(tmp_path, monkeypatch):
    from blackjack_gui.view.audio.voice_process import VoiceProcess

    (tmp_path / "prism.py").write_text(_WARY_LIBRARY)
    monkeypatch.syspath_prepend(tmp_path)
    with closing(VoiceProcess()) as voice:
        assert voice.is_speaking() is False
