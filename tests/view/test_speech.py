"""Playing by ear."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from blackjack_gui.coach import Cell

from ..coach.positions import chart
from ..conftest import skip_window_test
from ..dispatcher import dispatcher
from ..helpers import DEALER_DRAWS, ROOT, WIN, finished, wait_until
from ..process import command
from ..storage.history import store_matches
from .relay import DISASTERS, relay
from .voices import Breaks, Fails, Mac, Queues, Replaces, Slow, VoiceOver

pytestmark = pytest.mark.slow

EVERY_VOICE = Replaces, Queues, Fails, Slow, VoiceOver
RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
SCORE = r"Score: you (?P<yours>\d+), dealer (?P<dealers>\d+)"
QUIT_AT_A_LINE = "input(); window.quit()"
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.fixture
def listen(launch, monkeypatch, tmp_path):
    """Opens the game with this voice, and gives the player and the voice."""
    from blackjack_gui.view.audio import connection, speech

    def listen(kind, *arguments, speech_is_on=True, **options):
        ear = kind()
        running.enter_context(relay(ear, tmp_path / "library"))
        monkeypatch.syspath_prepend(tmp_path / "library")
        monkeypatch.setattr(speech, "has_screen_reader", lambda: kind is VoiceOver)
        if kind is VoiceOver:
            ear.__spec__ = find_spec("prism")
            monkeypatch.setitem(sys.modules, "prism", ear)
            monkeypatch.setattr(speech, "sys", SimpleNamespace(platform="darwin"))
            monkeypatch.setattr(connection, "monotonic", ear.now)
        for pause in ("_LOOK_AGAIN", "_FIRST_RETRY"):
            monkeypatch.setattr(speech, pause, 0.002)
        ear.player = launch(*arguments, **options, **({"speech": True} if speech_is_on else {}))
        running.callback(setattr, ear, "player", None)  # or another thread could free the window
        running.callback(ear.player.window.audio.close)
        return ear.player, ear

    with ExitStack() as running:
        yield listen


def speech_label(player):
    return player.menus()["Options"].entrycget("Speech*", "label")


def names(cards):
    return [f"{RANKS.get(card.rank, card.rank)} of {SUITS[card.suit]}" for card in cards if card]


def run(player, name):
    from blackjack_gui.view.commands import Id

    player.window.commands.run(player.window.commands[Id[name]])
    player.rest()


@pytest.mark.parametrize("voice", EVERY_VOICE)
def test_a_match_its_review_and_a_drill_can_be_played_from_what_is_heard(listen, voice):
    player, ear = listen(voice, seed=7, speed="fast")
    of_this_hand = ""
    while True:
        said = ear.hears(rf"You have (soft )?(?P<total>\d+)\. Hit or stand|{SCORE}")
        of_this_hand, table = of_this_hand + said[0], player.table
        assert [n for n in names(table.player + table.dealer) if n not in of_this_hand] == []
        if said["total"]:
            player.press("h" if int(said["total"]) < 13 else "s")
            continue
        assert (table.headline in of_this_hand, int(said["yours"])) == (True, table.points)
        if "0" in said.group("yours", "dealers"):
            break
        of_this_hand = ""
        player.press("d")
    player.press("r")
    ear.hears(r"Hand \d+.* of (spades|hearts|diamonds|clubs).*Escape goes back")
    player.press("Escape")
    run(player, "DRILL")
    question = r"You have (?P<soft>soft )?(?P<total>\d+) against an? (?P<up>\w+)\. Hit or stand"
    for _ in range(20):
        said = ear.hears(question)
        up = 1 if said["up"] == "ace" else int(said["up"])
        player.press(chart()[Cell(int(said["total"]), bool(said["soft"]), up)].lower())
        ear.hears("was right.*Press Enter")
        player.press("Return")
    ear.hears("20 of 20")
    assert voice is not Fails or ear.losses > 5


@pytest.mark.parametrize("voice", EVERY_VOICE)
def test_automatic_dealing_lets_the_result_be_heard(listen, voice):
    player, ear = listen(voice, DEALER_DRAWS, auto_deal=True)
    ear.hears("Hit or stand")
    player.press("s")
    assert player.table.hand == 2
    ear.hears(f"3 of clubs.*4 of spades.*5 of hearts.*6 of diamonds.*{SCORE}.*Hit or stand")


def test_the_result_stays_on_the_table_while_it_is_read_out(listen):
    player, ear = listen(Replaces, DEALER_DRAWS, speed="off", auto_deal=True)
    player.is_patient = False
    player.press("s")
    ear.is_given(SCORE)
    wait_until(player.window.audio.is_talking)
    player.wait(10)
    assert (player.table.hand, bool(ear.unfinished())) == (1, True)


def test_each_move_is_one_message_and_the_hole_card_waits_for_the_last_choice(listen):
    player, ear = listen(Queues, "2S 10H 3D 7C 9S")
    for key in "ht":
        ear.hears("Hit or stand")
        player.press(key)
    ear.hears("2 of spades.*9 of spades.*10 of hearts.*Hit or stand")
    assert "clubs" not in " ".join(ear.given)
    player.press("s")
    ear.hears(f"7 of clubs.*{SCORE}")
    assert len(ear.given) == 4


def test_skipping_the_dealers_turn_loses_none_of_its_cards(listen):
    player, ear = listen(Replaces, DEALER_DRAWS)
    player.is_patient = False
    player.press("s")
    while len(player.table.dealer) < 3:
        player.wait(0.1)
    player.press("Escape")
    ear.hears(f"3 of clubs.*4 of spades.*6 of diamonds.*{SCORE}")


@pytest.mark.parametrize("voice", [Replaces, Queues, Slow])
def test_a_move_cuts_off_all_that_is_old(listen, voice):
    player, ear = listen(voice, WIN, speed="off")
    ear.is_given("Hit or stand")
    wait_until(lambda: not player.window.audio._voice._waiting)  # it has noted the time
    player.window.notify("An old notice.")
    if voice is Slow:  # until the game has guessed wrong, and a second message is queued
        player.wait(len(ear.given[0]) / 5)
        ear.is_given("old notice")
    player.press("s")
    ear.is_given(SCORE)
    assert not re.search("Hit or stand|old notice", ear.hears(SCORE)[0])


def test_a_voice_that_loads_slowly_holds_nothing_up_and_then_says_what_is_new(listen):
    def loading():
        (ear := Queues()).is_ready.clear()
        return ear

    player, ear = listen(loading, WIN)
    player.press("s")
    assert (ear.given, player.table.points) == ([], 6)
    ear.is_ready.set()
    assert "Hit or stand" not in ear.hears(f"9 of clubs.*{SCORE}")[0]


@pytest.mark.parametrize("voice", [Replaces, Queues])
def test_quitting_silences_the_voice(listen, voice, monkeypatch):
    player, ear = listen(voice, WIN)
    player.press("F1")
    ear.is_given("17")
    monkeypatch.setattr("blackjack_gui.view.window.close", lambda _root: None)
    run(player, "QUIT")
    wait_until(lambda: not ear.unfinished())


@pytest.mark.parametrize("voice", [Replaces, Queues])
def test_f2_is_heard_to_turn_speech_on_and_off_even_over_a_page(listen, launch, voice):
    player, ear = listen(voice, seed=7, speech_is_on=False)
    player.press("F2")
    ear.hears("Speech: on")
    player.press("F1")
    ear.is_given("17")
    player.press("F2")
    ear.is_given("Speech: off")
    assert "17" not in ear.hears("Speech: off")[0]
    player.press("F2")
    player.window.audio.close()
    assert launch().controller.options.speech


@pytest.mark.parametrize("voice", [Replaces, Queues])
def test_every_page_dialog_notice_and_menu_is_heard(listen, folder, voice):
    store_matches(folder, finished(1, hit_below=12))
    player, ear = listen(voice, seed=7)
    for name, words in {
        "FIVE_RULES": "Stand on hard 17.*Escape goes back",
        "CHART": "Hit on .* against a .*you win",
        "STATISTICS": "0 won, 1 lost",
        "PAST_MATCHES": r"\d+",
        "CLEAR_HISTORY": ", button",
        "PLAY_SEED": "Text box: 7",
        "RULES": "21.*shuffle.*F2: Speech",
    }.items():
        run(player, name)
        player.rest()
        ear.hears(words)
        player.press("Escape")
        ear.hears("Closed|Back at the table")
    run(player, "RULES")
    ear.hears("21.*Escape goes back")
    player.press("t")
    ear.hears("21")
    player.press("Escape")
    player.window.notify("The disk is full.")
    ear.hears("The disk is full.")
    if sys.platform == "linux":
        player.canvas.event_generate("<F10>")
        player.root.tk.eval("event generate [focus] <Down>")
        player.rest()
        ear.hears("Stand. S.")


def test_a_file_name_that_is_not_valid_text_does_not_stop_the_voice(listen):
    player, ear = listen(Queues, WIN)
    player.window.audio.say("caf\udce9\0.csv")
    assert ear.hears("caf.*csv")[0].encode().count(b"\0") == 0


# As Speech Dispatcher lists espeak-ng's voices.
ESPEAK = (
    "af cmn cmn-LATN-PINYIN de en-029 en-GB en-US en-US-NYC es es-419 fr-BE fr-CH fr-FR pt pt-BR"
)


@pytest.mark.parametrize(
    ("system", "language", "tag"),
    [
        ("pt_BR.UTF-8", "", "pt-BR"),
        ("pt_PT", "", "pt"),
        ("fr_FR", "", "fr-FR"),
        ("fr_CH", "", "fr-CH"),
        ("en_US", "", "en-US"),
        ("en_AU", "", "en-GB"),
        ("es_MX", "", "es-419"),
        ("zh_CN", "", "cmn-LATN-PINYIN"),
        ("en_US", "es", "es"),
        ("C", "pt_BR", "pt-BR"),
    ],
)
def test_the_voice_is_the_nearest_to_the_players_region(listen, monkeypatch, system, language, tag):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", system)
    monkeypatch.setattr("blackjack_gui.language._can_show", lambda _name: True)
    monkeypatch.setattr(Queues, "tags", ESPEAK.split())
    _player, ear = listen(Queues, WIN, speed="off", language=language)
    ear.is_given("20")
    assert ear.tags[ear.voice] == tag


def test_the_players_own_voice_is_kept_for_its_language(listen, monkeypatch):
    monkeypatch.setattr(Replaces, "tags", ("en-US", "de-DE", "en-IN"))
    monkeypatch.setattr(Replaces, "voice", 2)
    player, ear = listen(Replaces, WIN, speed="off")
    for language, voice in (("en", 2), ("de", 1), ("en", 2)):
        player.window.set_options(language=language)
        player.window.notify(mark := f"mark{len(ear.given)}{language}")
        ear.hears(mark)
        assert ear.voice == voice


@pytest.mark.parametrize(("language", "name"), [("en", "Samantha (Enhanced)"), ("de", "Anna")])
def test_a_mac_speaks_in_an_ordinary_voice_and_not_in_its_first(
    listen, monkeypatch, language, name
):
    monkeypatch.setenv("LC_ALL", "en_US")
    _player, ear = listen(Mac, WIN, speed="off", language=language)
    ear.is_given("20")
    assert ear.names[ear.voice] == name


def test_without_the_extra_the_menu_says_so_and_the_game_plays_on(launch, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    player = launch(WIN, auto_deal=True)
    player.press("F2", "s")
    player.wait_until(lambda: speech_label(player) == "Speech (needs the prismatoid package)")
    assert (player.table.points, player.table.hand) == (6, 2)


@pytest.mark.parametrize("method", ["create_best", "speak", "stop"])
@pytest.mark.parametrize("disaster", DISASTERS)
def test_play_goes_on_and_the_voice_comes_back_whatever_the_library_does(listen, disaster, method):
    player, ear = listen(lambda: Breaks(disaster, method), WIN, speed="off")
    if method == "stop":
        ear.is_given("Hit or stand")
        ear.is_ready.clear()  # so that the next voice is not found at once
    player.press("s")
    player.wait_until(lambda: speech_label(player) == "Speech (no voice was found)")
    assert (player.table.points, ear.disasters > 0) == (6, True)
    ear.method = None
    ear.is_ready.set()
    ear.hears(f"9 of clubs.*{SCORE}")
    player.wait_until(lambda: speech_label(player) == "Speech" and len(ear.callers) == 1)


def test_a_voice_that_keeps_crashing_is_sought_ever_less_often(listen, monkeypatch):
    player, ear = listen(lambda: Breaks("crash", "speak"), WIN, speed="off", speech_is_on=False)
    pauses = []

    class Noted(threading.Event):
        def wait(self, seconds=None):
            pauses.append(seconds)
            return super().wait(seconds)

    stand_in = SimpleNamespace(**{**vars(threading), "Event": Noted})
    monkeypatch.setattr("blackjack_gui.view.audio.speech.threading", stand_in)
    player.press("F2")
    wait_until(lambda: ear.disasters > 3)
    assert [*filter(None, pauses)][:3] == [0.002, 0.004, 0.008]


def test_the_voices_process_lives_only_while_speech_is_on(listen):
    player, ear = listen(Queues, WIN, speed="off", speech_is_on=False)
    player.press("s")
    assert ear.callers == []
    player.press("F2")
    ear.hears("Speech: on")
    assert len(ear.callers) == 1
    player.press("F2")
    ear.hears("Speech: off")
    wait_until(lambda: not ear.callers, meanwhile=lambda: player.wait(1))


def test_quitting_just_after_speech_is_turned_off_silences_that_too(listen):
    player, ear = listen(Queues, WIN, speed="off")
    ear.hears("Hit or stand")
    player.is_patient = False
    player.press("F2")
    ear.is_given("Speech: off")
    player.window.put_away()
    wait_until(lambda: not ear.unfinished() and not ear.callers)


@pytest.mark.parametrize("ending", ["quit", "kill"])
@pytest.mark.parametrize("method", ["create_best", "speak"])
@pytest.mark.parametrize("disaster", ["hang", "freeze"])
def test_a_stuck_voice_neither_spoils_the_games_end_nor_outlives_it(
    screen, tmp_path, disaster, method, ending
):
    ear = Breaks(disaster, method)
    # Only Linux can end a deaf orphan at once. Elsewhere that is left to the orphan's own timer.
    is_deaf = disaster == "freeze" or method == "create_best"
    needs_timer = is_deaf and ending == "kill" and sys.platform != "linux"
    game = command("--speak", "--deck", WIN, "--speed", "off", when_open=QUIT_AT_A_LINE)
    path = os.pathsep.join(map(str, (tmp_path / "library", ROOT)))
    with (
        relay(ear, tmp_path / "library", skips_time=needs_timer),
        subprocess.Popen(game, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, **PIPES) as run,
    ):
        wait_until(lambda: ear.disasters)
        if ending == "kill":
            run.kill()
        _, errors = run.communicate(b"\n", 30)
        wait_until(lambda: not ear.callers)
    assert ending == "kill" or (run.returncode, errors) == (0, b"")


def test_a_hung_voice_ends_when_its_pipe_closes_as_it_must_on_any_system(tmp_path, monkeypatch):
    from blackjack_gui.view.audio.voice_process import VoiceProcess

    with relay(ear := Breaks("hang", "speak"), tmp_path, skips_time=False):
        monkeypatch.syspath_prepend(tmp_path)
        with closing(VoiceProcess()) as voice:
            voice._process.stdin.write(b'["speak", "Hello", "en"]\n')
            wait_until(lambda: ear.disasters)
            voice._process.stdin.close()
            assert voice._process.wait(60) == 0


def test_speech_is_on_by_itself_for_a_screen_reader_until_it_is_turned_off(
    listen, launch, monkeypatch
):
    monkeypatch.setattr("blackjack_gui.view.window.has_screen_reader", lambda: True)
    player, ear = listen(Queues, seed=7, speech_is_on=False)
    ear.hears("You have 16")
    player.press("F2")
    ear.hears("Speech: off")
    player.wait(60)
    assert launch().controller.options.speech is False


@pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is for Linux")
def test_a_real_speech_dispatcher_is_told_the_hand_even_after_a_restart(screen, home, monkeypatch):
    if not (shutil.which("speech-dispatcher") and find_spec("prism")):
        skip_window_test("it needs Speech Dispatcher and the speech extra")
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{(socket := home / 'voice')}")
    arguments = "--speak", "--language", "de", "--speed", "off", "--deck", WIN
    script = "input(); window.audio.hush(); controller.stand(); print(flush=True); input()"
    game = command(*arguments, when_open=f"{script}; window.quit()")

    def is_told(log, pattern):
        wait_until(lambda: re.search(rf"Queueing message \|.*{pattern}", log()), pause=0.2)
        assert re.search("(?i)SET SELF SYNTHESIS_VOICE.*German", log())

    with ExitStack() as running:
        with dispatcher(home, socket) as log:
            process = running.enter_context(subprocess.Popen(game, cwd=ROOT, bufsize=0, **PIPES))
            running.callback(process.kill)
            is_told(log, "10.*9.*20")
        process.stdin.write(b"\n")
        process.stdout.readline()  # the player has stood, with no server there
        with dispatcher(home, socket) as log:
            is_told(log, "20.*18.*6.*4")
            _, errors = process.communicate(b"\n", 30)
    assert (process.returncode, errors) == (0, b"")
