import os
import sqlite3
import sys
import tempfile
from types import SimpleNamespace

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import ExportError, export_history

from ..helpers import finished
from .history import exported, no_room, store_matches


@pytest.fixture
def earlier(tmp_path):
    file = tmp_path / "history.csv"
    file.write_text("earlier")
    yield file
    assert file.read_text() == "earlier"
    assert not list(tmp_path.glob("*.part"))


def test_each_finished_hand_is_a_row_and_the_hand_in_play_is_not(folder):
    match = Match(1)
    match.deal()
    match.deal()
    store_matches(folder, match)
    columns = ["seed", "hand", "player_cards", "dealer_cards", "moves", "outcome", "player_points"]
    assert [[row[name] for name in columns] for row in exported(folder)] == [
        ["1", "1", "3H 2D", "AH 10D", "", "lose", "4"],
        ["1", "2", "AC KD", "5S 8S 5H", "", "win", "5"],
    ]


def test_with_no_games_there_is_a_header_and_no_save_is_made(folder, tmp_path):
    assert export_history(folder, tmp_path / "out.csv") == 0
    assert (tmp_path / "out.csv").read_bytes().startswith(b"seed,hand,player_cards,")
    assert not folder.exists()


def test_text_planted_in_the_save_cannot_become_a_formula(folder, sql):
    store_matches(folder, finished(7))
    sql("UPDATE hands SET played_at = '=1+1'")
    assert {row["time_utc"] for row in exported(folder)} == {""}


def test_an_unreadable_save_is_named_and_leaves_an_existing_file(
    folder, spare, sql, earlier, open_store
):
    store_matches(folder, finished(7), finished(8))
    spare.unlink()
    sql("UPDATE hands SET moves = '=1+1' WHERE match_id = 2")
    with pytest.raises(ExportError, match=r"games\.sqlite3, which is damaged.*open Statistics"):
        export_history(folder, earlier)
    open_store().statistics()
    assert {row["seed"] for row in exported(folder)} == {"7"}


def test_a_full_disk_is_named_and_leaves_an_existing_file(folder, earlier, monkeypatch):
    store_matches(folder, finished(7))
    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(ExportError, match=r"history\.csv: No space left on device"):
        export_history(folder, earlier)


def test_the_save_itself_is_never_written_over(folder, save, spare):
    store_matches(folder, finished(7))
    for file in (save, spare):
        with pytest.raises(ExportError, match="that is the save file"):
            export_history(folder, file)
    assert export_history(folder, save.with_name(f"{save.name}.csv")) > 0


def test_a_windows_folder_that_refuses_new_files_ends_the_export(folder, tmp_path, monkeypatch):
    """Windows says that such a folder can be written, and `tempfile` then tries name after name."""
    tries = []

    def refuse(*_, **__):
        tries.append(1)
        assert len(tries) < 100, "it goes on trying"
        raise PermissionError(13, "Permission denied")

    store_matches(folder, finished(7))
    windows = SimpleNamespace(**vars(os) | {"name": "nt", "open": refuse})
    monkeypatch.setattr(tempfile, "_os", windows)
    real = type(tmp_path).open
    monkeypatch.setattr(
        type(tmp_path),
        "open",
        lambda path, *rest, **options: (refuse if path.parent == tmp_path else real)(
            path, *rest, **options
        ),
    )
    with pytest.raises(ExportError, match=r"out\.csv: Permission denied"):
        export_history(folder, tmp_path / "out.csv")


@pytest.mark.parametrize("is_supported", [True, False])
@pytest.mark.slow
def test_on_a_mac_the_save_its_backup_and_an_export_get_past_the_drives_memory(
    is_supported, folder, save, tmp_path, monkeypatch, open_store
):
    flushed, statements, connect = [], {}, sqlite3.connect

    def fcntl(descriptor, command):
        flushed.append((os.fstat(descriptor).st_ino, command))
        if not is_supported:
            raise OSError(45, "Operation not supported")

    def traced(file, **options):
        db = connect(file, **options)
        db.set_trace_callback(statements.setdefault(file, []).append)
        return db

    store_matches(folder, finished(7))
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC=51))
    monkeypatch.setattr(sqlite3, "connect", traced)
    (store := open_store()).tidy().result()
    export_history(folder, out := tmp_path / "out.csv")
    assert (flushed, store.notices) == ([(file.stat().st_ino, 51) for file in (save, out)], [])
    assert any("fullfsync = ON" in each for each in statements[folder / "games.part"])
