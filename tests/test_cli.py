import os
import runpy
import signal
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from unittest.mock import patch

import pytest

from blackjack_gui import __version__, language

from .helpers import ROOT, WIN, finished
from .process import command, run
from .storage.faults import edit, zero
from .storage.history import exported, store_matches

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

NO_TK = 'sys.modules["tkinter"] = sys.modules["_tkinter"] = None'


@pytest.mark.parametrize(("option", "said"), [("--version", __version__), ("--help", "--deck")])
@pytest.mark.slow
def test_version_and_help_need_no_display_and_no_tk(option, said):
    result = run(option, before=NO_TK, DISPLAY="")
    assert (result.returncode, said in result.stdout, result.stderr) == (0, True, "")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--seed", "1000000000"], "1000000000"),
        (["--seed", "-5"], "-5"),
        (["--deck", "10S 1X"], "1X"),
        (["--deck", "AS as"], "AS twice"),
        (["--speed", "warp"], "warp"),
        (["--export-history", "folder/"], "folder/"),
        (["--bet"], "--bet"),
    ],
)
@pytest.mark.slow
def test_a_bad_option_is_named_with_status_2(arguments, named):
    result = run(*arguments)
    assert (result.returncode, named in result.stderr) == (2, True)
    assert "Traceback" not in result.stderr


def test_no_tk_says_what_to_install():
    result = run(before=NO_TK)
    assert (result.returncode, "python3-tk" in result.stderr) == (1, True)
    assert "Traceback" not in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can lack a display")
@pytest.mark.slow
def test_no_display_says_what_to_do():
    pytest.importorskip("tkinter")
    result = run(DISPLAY="")
    assert (result.returncode, "set DISPLAY" in result.stderr) == (1, True)
    assert "Traceback" not in result.stderr


@pytest.mark.slow
def test_the_history_is_exported_with_no_display_and_no_tk(tmp_path):
    store_matches(tmp_path, finished(7))
    options = "--data-dir", tmp_path, "--export-history"
    printed = run(*options, "-", before=NO_TK, DISPLAY="").stdout
    assert run(*options, tmp_path / "out.csv").returncode == 0
    assert (tmp_path / "out.csv").read_text("utf-8") == printed
    assert len(printed.splitlines()) == 1 + len(finished(7).rounds)


@pytest.mark.slow
def test_a_failed_export_names_its_cause_with_status_1(tmp_path):
    result = run("--data-dir", tmp_path, "--export-history", tmp_path / "missing" / "out.csv")
    assert (result.returncode, "there is no such folder" in result.stderr) == (1, True)


@pytest.mark.slow
def test_a_killed_game_comes_back_and_practice_leaves_it_alone(screen, tmp_path):
    def table_after(script, *arguments):
        script += "; print(window.table.shown, flush=True); import os; os._exit(0)"
        return run("--data-dir", tmp_path, "--speed", "off", *arguments, when_open=script).stdout

    left = table_after("controller.stand()", "--seed", 7)
    saved = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert "points=6" in table_after("controller.stand()", "--deck", WIN)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == saved
    assert table_after("pass") == left
    assert "seed=7, hand=1, points=4" in left


@pytest.mark.slow
def test_a_python_without_ctypes_is_not_told_to_install_tk():
    pytest.importorskip("tkinter")
    result = run(before='sys.modules["ctypes"] = None')
    assert (result.returncode, "ctypes" in result.stderr, "Tkinter" in result.stderr) == (
        1,
        True,
        False,
    )


@pytest.mark.slow
def test_only_the_start_of_a_huge_bad_seed_is_echoed():
    result = run("--seed", "x" * 20_000)
    assert (result.returncode, len(result.stderr) < 1000) == (2, True)


@pytest.mark.slow
def test_an_export_from_a_missing_folder_names_it_and_leaves_the_file(tmp_path):
    (keep := tmp_path / "keep.csv").write_text("mine")
    result = run("--data-dir", tmp_path / "typo", "--export-history", keep)
    assert (result.returncode, "typo" in result.stderr, keep.read_text()) == (1, True, "mine")


@on_posix
@pytest.mark.slow
def test_an_export_to_a_reader_that_stops_early_is_silent(tmp_path):
    store_matches(tmp_path, finished(7))
    reader, writer = os.pipe()
    os.close(reader)
    export = command("--data-dir", tmp_path, "--export-history", "-")
    result = subprocess.run(export, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


@on_posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.slow
def test_a_log_out_closes_the_save_and_leaves_nothing_beside_it(screen, tmp_path, name):
    script = 'controller.stand(); print("ready", flush=True)'
    game = command("--data-dir", tmp_path, "--seed", 7, "--speed", "off", when_open=script)
    with subprocess.Popen(game, cwd=ROOT, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(getattr(signal, name))
        assert process.wait(30) == 0
    assert {file.suffix for file in tmp_path.iterdir()} == {".sqlite3"}
    assert len(exported(tmp_path)) == 1


@on_posix
@pytest.mark.slow
def test_a_log_out_after_playing_through_a_recovery_loses_no_hand(screen, tmp_path):
    store_matches(tmp_path, finished(6), finished(8))
    edit(tmp_path / "games.sqlite3", "UPDATE hands SET moves = 'X' WHERE match_id = 1")
    before = """
        import threading, time
        from blackjack_gui.storage import recovery
        rebuild, recovery.has_begun = recovery.rebuild, threading.Event()
        recovery.rebuild = lambda *a: (recovery.has_begun.set(), time.sleep(0.2), rebuild(*a))[-1]
    """
    script = """
        import os, signal
        from blackjack_gui.storage import recovery
        while not recovery.has_begun.is_set():
            root.update()
        for move in (controller.stand, controller.deal, controller.stand):
            move()
            root.update()
        os.kill(os.getpid(), signal.SIGTERM)
    """
    options = "--data-dir", tmp_path, "--seed", 7, "--speed", "off"
    assert run(*options, before=before, when_open=script).returncode == 0
    assert len(exported(tmp_path)) == len(finished(6).rounds) + len(finished(8).rounds) + 2
    assert (tmp_path / "games-damaged-1.sqlite3").exists()


@pytest.mark.slow
def test_an_export_from_a_damaged_save_warns_and_still_writes(tmp_path):
    store_matches(tmp_path, finished(7))
    zero(tmp_path / "games.sqlite3")
    result = run("--data-dir", tmp_path, "--export-history", "-")
    assert (result.returncode, len(result.stdout.splitlines())) == (0, 1 + len(finished(7).rounds))
    assert "may be missing" in result.stderr


@pytest.mark.slow
def test_the_game_can_open_on_a_drill_and_leaving_it_brings_back_the_match(screen, tmp_path):
    script = (
        "print(root.title()); controller.end_drill(); print(window.table.shown.seed); window.quit()"
    )
    result = run("--drill", "--seed", 7, "--speed", "off", "--data-dir", tmp_path, when_open=script)
    assert result.stdout.splitlines() == ["Blackjack: Drill", "7"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it ignores TZ")
@pytest.mark.parametrize("hours", [-12, 14])
@pytest.mark.parametrize("by_menu", [False, True])
def test_todays_match_is_that_of_the_players_own_date(screen, tmp_path, by_menu, hours):
    """At any hour, one of these two zones has another date than Greenwich."""
    script = "window.commands.run(window.commands[Id.TODAY]); " * by_menu
    script = f"from blackjack_gui.view.commands import Id; {script}print(controller.seed)"
    options = *["--today"] * (not by_menu), "--speed", "off", "--data-dir", tmp_path
    zone = timezone(timedelta(hours=hours))
    before = datetime.now(zone)
    result = run(*options, when_open=f"{script}; window.quit()", TZ=f"AAA{-hours:+}")
    assert result.stdout[:6] in (f"{before:%y%m%d}", f"{datetime.now(zone):%y%m%d}")


def test_a_bad_language_gets_the_list_of_good_ones():
    result = run("--language", "klingon")
    assert (result.returncode, "klingon" in result.stderr) == (2, True)
    assert "en, de, es, fr, pt_BR, ru, zh_CN" in result.stderr


@pytest.mark.slow
def test_a_language_and_speech_for_one_run_are_not_saved(screen, tmp_path):
    def opened(*arguments):
        script = "print(controller.options.language, controller.options.speech); window.quit()"
        before = 'sys.modules["prism"] = None'
        return run("--data-dir", tmp_path, *arguments, before=before, when_open=script).stdout

    assert (opened("--language", "pt-br", "--speak"), opened()) == ("pt_BR True\n", " False\n")


@pytest.mark.slow
def test_the_csv_is_the_same_in_every_language(tmp_path):
    store_matches(tmp_path, finished(7))
    options = "--data-dir", tmp_path, "--export-history", "-"
    in_russian = "from blackjack_gui import language; language.use('ru')"
    assert run(*options, before=in_russian).stdout == run(*options).stdout != ""


@pytest.mark.slow
def test_the_icons_errands_answer_in_the_chosen_language():
    language.use("de")
    answer = run("--remove-shortcut", "--language", "de").stdout
    assert answer.strip() == language._("There is no icon to remove.")


@pytest.mark.parametrize("options", [[], ["--deck", "10S 9H", "--speed", "off"]])
def test_the_launcher_gives_the_game_the_players_options_and_no_others(
    options, tmp_path, monkeypatch
):
    for name in ("TZ", "LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, os.environ.get(name, "C"))  # or its loss would not be seen
    monkeypatch.syspath_prepend(ROOT / "assets/start")
    sys.modules.pop("installed", None)  # an earlier test's has that test's variables
    launcher = runpy.run_path(str(ROOT / "assets/start/start.py"))
    installed = sys.modules.pop("installed")  # or a later test would get this one's folders
    installed.PYTHON_NOTE = tmp_path / "note"
    installed.PYTHON_NOTE.write_text("python", "utf-8")
    monkeypatch.setattr(sys, "argv", ["start.py", *options])
    with patch("subprocess.Popen", side_effect=OSError) as start, pytest.raises(OSError):
        launcher["play"]()
    assert start.call_args.args[0] == ["python", "-m", "blackjack_gui", *options]
    # Any other variable could change the game's day, its language or its save.
    changed = dict(start.call_args.kwargs["env"].items() ^ os.environ.items())
    assert [name for name in changed if not name.startswith(("PYTHON", "BLACKJACK_DUEL"))] == []
