import io
import os
import sys
import tempfile
from concurrent.futures import CancelledError
from types import SimpleNamespace

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import ExportError, Record, export_history

from ..helpers import finished
from .faults import edit, no_room, zero
from .history import contents, exported, names, seeds, store_matches, unwatched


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


def test_text_planted_in_the_save_cannot_become_a_formula(folder, save):
    store_matches(folder, finished(7))
    edit(save, "UPDATE hands SET played_at = '=1+1'")
    assert {row["time_utc"] for row in exported(folder)} == {""}


@pytest.mark.parametrize(("spoil", "cause"), [(zero, "damaged"), (os.remove, "missing")])
def test_the_backup_fills_in_with_a_warning_and_no_file_changes(spoil, cause, folder, save):
    store_matches(folder, finished(7))
    spoil(save)
    before = contents(folder)
    with pytest.warns(UserWarning, match=f"it is {cause}.\nWhat you played since the last backup"):
        assert export_history(folder, io.StringIO()) == len(finished(7).rounds)
    assert (contents(folder), names(folder)) == (before, set(before))


def test_a_damaged_save_with_no_backup_is_exported_only_from_the_window(
    folder, save, backup, earlier, tmp_path, launch
):
    store_matches(folder, finished(7), finished(8))
    backup.unlink()
    edit(save, "UPDATE hands SET moves = '=1+1' WHERE match_id = 2")
    with pytest.raises(ExportError, match=r"games\.sqlite3: a match in it breaks the rules"):
        export_history(folder, earlier)
    assert launch().export(tmp_path / "out.csv", unwatched) == len(finished(7).rounds)


@pytest.mark.slow
def test_an_export_that_finds_no_room_leaves_an_existing_file(folder, earlier):
    store_matches(folder, *map(finished, range(8)))
    with no_room(), pytest.raises(ExportError, match=r"Could not write .*history\.csv"):
        export_history(folder, earlier)


def test_play_is_saved_during_an_export_and_a_cancelled_one_leaves_nothing(folder, earlier, launch):
    def play_and_cancel(_share):
        history.save(Record(finished(8)))
        raise CancelledError

    store_matches(folder, finished(7))
    with pytest.raises(CancelledError):
        (history := launch()).export(earlier, play_and_cancel)
    assert seeds(launch()) == [7, 8]


def test_the_save_itself_is_never_written_over(folder, save, backup):
    store_matches(folder, finished(7))
    for file in (save, backup):
        with pytest.raises(ExportError, match="that file holds saved games"):
            export_history(folder, file)
    assert export_history(folder, save.with_name(f"{save.name}.csv")) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="a Windows file has no such mode")
def test_a_private_file_stays_private(folder, tmp_path):
    (file := tmp_path / "out.csv").touch(0o600)
    export_history(folder, file)
    assert (file.stat().st_mode & 0o777, file.read_text()[:4]) == (0o600, "seed")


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
    with pytest.raises(ExportError, match=r"out\.csv: you do not have permission"):
        export_history(folder, tmp_path / "out.csv")
