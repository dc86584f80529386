"""A damaged save is kept as it was found, and all that still reads comes back."""

import random

import pytest

from blackjack_gui.coach import review
from blackjack_gui.model import Match
from blackjack_gui.storage import Record

from ..helpers import finished
from .faults import PAGE, edit, no_room, other_save, pages_of, zero
from .history import (
    ANSWER,
    BOTH,
    answers,
    contents,
    exported,
    facts,
    hands_in,
    hands_in_file,
    hands_of,
    names,
    play,
    running,
    seeds,
    store_matches,
    told,
    unwatched,
)

MANY = [finished(seed) for seed in range(10)]  # enough to fill several pages
BROKEN_RULES = [
    "UPDATE hands SET moves = moves || 'S' WHERE match_id = 2",
    "UPDATE hands SET moves = 'X' WHERE match_id = 2",
    "UPDATE hands SET player_cards = 'AS KS' WHERE match_id = 2",
    "UPDATE hands SET player_cards = CAST(x'ff' AS TEXT) WHERE match_id = 2",
    "DELETE FROM hands WHERE match_id = 2 AND number = 1",
    "UPDATE OR REPLACE hands SET id = id - 1 WHERE match_id = 2 AND number = 2",
    "UPDATE matches SET seed = 'seven' WHERE id = 2",
    "UPDATE matches SET seed = 9 WHERE id = 2",
    "DELETE FROM matches WHERE id = 2",
]


@pytest.fixture(params=["short", "long"])
def either_length(request, monkeypatch):
    """A long history is not checked at the launch."""
    if request.param == "long":
        monkeypatch.setattr("blackjack_gui.storage.save_file._QUICK_TO_CHECK", 0)


def put_back(folder, files):
    for file in folder.iterdir():
        file.unlink()
    for name, data in files.items():
        (folder / name).write_bytes(data)


@pytest.mark.slow
def test_damage_anywhere_costs_no_match_option_or_answer(folder, save, either_length):
    store_matches(folder, *MANY[:6], Match(77))
    with running(folder) as history:
        history.save_options(felt="wine")
        history.save_answer(ANSWER)
    files, rows, whole = contents(folder), exported(folder), save.read_bytes()
    zeroed = [whole[:at] + bytes(PAGE) + whole[at + PAGE :] for at in range(0, len(whole), PAGE)]
    for spoiled in [*zeroed, *(whole[:end] for end in (0, 50, 2 * PAGE, -100)), b"garbage" * 999]:
        put_back(folder, files | {save.name: spoiled})
        with running(folder) as history:
            assert (history.options_at_launch.felt, history.resume().match.seed) == ("wine", 77)
            (notice,) = told(history)
            assert (answers(history), exported(folder)) == ([ANSWER], rows)
        assert str(aside := folder / "games-damaged-1.sqlite3") in notice
        assert (aside.read_bytes(), names(folder)) == (spoiled, {*BOTH, aside.name})


@pytest.mark.slow
def test_garbled_bytes_never_stop_the_game_or_destroy_a_hand(folder, save, either_length):
    store_matches(folder, *MANY[:4])
    with running(folder) as history:
        history.save_answer(ANSWER)
    files, hands, chance = contents(folder), set(hands_in(folder)), random.Random(1)
    in_use = [at for at, byte in enumerate(save.read_bytes()) if byte and at >= 100]
    for _ in range(12):
        spoiled = bytearray(files[save.name])
        for at in chance.sample(in_use, 3):
            spoiled[at] = chance.randrange(256)
        put_back(folder, files | {save.name: spoiled})
        with running(folder) as history:
            history.resume(), answers(history)
            play(history, Record(Match(77)), hands=1)
            history.maintain(unwatched)
            history.export(folder.with_name("history.csv"), unwatched)
            assert history.unsaved() == []
        assert hands <= set(hands_in(folder)).union(*map(hands_in_file, folder.glob("*kept*")))


@pytest.mark.slow
def test_what_was_played_since_the_backup_is_rescued_from_the_damaged_file(folder, save, launch):
    store_matches(folder, *MANY)
    played = play(history := launch(), Record(Match(77)), hands=3)
    zero(save, pages_of(save, "hands")[0], PAGE)
    assert ["since the last backup may be missing" in each for each in told(history)] == [True]
    assert hands_in(folder) == hands_of(*MANY, played.match)


@pytest.mark.parametrize("page", [0, 1, -1])
@pytest.mark.slow
def test_with_no_backup_a_lost_page_costs_only_the_matches_on_it(
    page, folder, save, backup, launch
):
    store_matches(folder, *MANY)
    backup.unlink()
    start = pages_of(save, "hands")[page]
    on_it = int.from_bytes(save.read_bytes()[start + 3 : start + 5])
    zero(save, start, PAGE)
    history = launch()
    assert ["no whole backup" in notice for notice in told(history)] == [True]
    found, longest = hands_in(folder), max(len(match.rounds) for match in MANY)
    assert found == [hand for hand in hands_of(*MANY) if hand in found]
    assert on_it <= len(hands_of(*MANY)) - len(found) < on_it + longest
    for match in history.progress().matches:
        assert match.counts == history.review(match.id).counts


@pytest.mark.slow
def test_with_no_backup_the_seeds_outlive_their_own_page(folder, save, backup, launch):
    store_matches(folder, *MANY[:3])
    backup.unlink()
    zero(save, *pages_of(save, "matches"), PAGE)
    assert (seeds(launch()), hands_in(folder)) == ([0, 1, 2], hands_of(*MANY[:3]))


@pytest.mark.slow
def test_a_match_that_lost_its_last_hands_in_both_files_is_counted_again(
    folder, save, backup, launch
):
    store_matches(folder, *MANY)
    for file in (save, backup):
        zero(file, pages_of(file, "hands")[-1], PAGE)
    history = launch()
    assert ["no whole backup" in notice for notice in told(history)] == [True]
    last = history.progress().matches[-1]
    assert last.counts == history.review(last.id).counts != review(MANY[last.seed]).counts


@pytest.mark.slow
def test_a_garbled_seed_does_not_stop_an_ending_before_a_long_history_is_counted(
    folder, save, launch
):
    store_matches(folder, *map(finished, range(60)))
    edit(save, "UPDATE matches SET tally = NULL; UPDATE matches SET seed = x'ff' WHERE id = 1")
    counted = [each.seed for each in launch().progress().matches]
    assert (counted[-1], 0 in counted) == (59, False)


@pytest.mark.parametrize("change", BROKEN_RULES)
@pytest.mark.slow
def test_rows_that_break_the_rules_are_mended_from_the_backup(change, folder, save, launch):
    store_matches(folder, *MANY[:3])
    edit(save, change)
    spoiled = save.read_bytes()
    assert ["was damaged" in notice for notice in told(launch())] == [True]
    assert hands_in(folder) == hands_of(*MANY[:3])
    assert (folder / "games-damaged-1.sqlite3").read_bytes() == spoiled


@pytest.mark.parametrize("change", BROKEN_RULES)
@pytest.mark.slow
def test_with_no_backup_rows_that_break_the_rules_cost_only_their_own_match(
    change, folder, save, backup, launch
):
    store_matches(folder, finished(6), finished(7))
    backup.unlink()
    edit(save, change)
    history = launch()
    assert (history.resume(), seeds(history)) == (None, [6])
    assert ["no whole backup" in notice for notice in told(history)] == [True]


@pytest.mark.parametrize(
    "change", ["DROP TABLE answers", "DROP TABLE settings", "ALTER TABLE hands DROP coached"]
)
@pytest.mark.slow
def test_a_missing_table_or_column_is_damage(change, folder, save, launch, either_length):
    store_matches(folder, finished(7))
    edit(save, change)
    play(history := launch(), Record(Match(8)))
    assert ["was damaged" in notice for notice in told(history)] == [True]
    assert hands_in(folder) == hands_of(finished(7), finished(8))


def test_wrong_sql_is_not_taken_for_damage_and_the_move_waits(folder, launch, monkeypatch):
    store_matches(folder, finished(7))
    history = launch()
    with monkeypatch.context() as patch:
        patch.setattr("blackjack_gui.storage.store._SET", "INSERT INTO setings VALUES (?, ?)")
        history.save(Record(finished(8)))
        assert "no such table" in history.trouble
    assert (history.unsaved(), told(history), seeds(history)) == ([], [], [7, 8])


@pytest.mark.slow
def test_a_damaged_copy_put_in_place_is_mended_and_what_it_replaced_is_kept(folder, save, launch):
    store_matches(folder, finished(7))
    save.write_bytes(other_save(folder, finished(20), finished(21)))
    zero(save, *pages_of(save, "answers"), PAGE)
    damaged, replaced = told(launch())
    assert ("games-damaged-1" in damaged, "games-kept-1" in replaced) == (True, True)
    assert hands_in(folder) == hands_of(finished(20), finished(21))
    assert hands_in_file(folder / "games-kept-1.sqlite3") == hands_of(finished(7))


def test_a_damaged_backup_is_set_aside_and_made_again(folder, save, backup, launch):
    store_matches(folder, finished(7))
    zero(backup)
    spoiled = backup.read_bytes()
    assert (told(launch()), hands_in_file(backup)) == ([], hands_of(finished(7)))
    assert (folder / "games-damaged-1.sqlite3").read_bytes() == spoiled


@pytest.mark.slow
def test_a_failing_disk_is_not_filled_with_damaged_files(folder, save, launch):
    store_matches(folder, finished(7))
    history = launch()
    for number in range(5):
        save.write_text(f"garbage {number}")
        history.save_answer(ANSWER)
    kept = [file.read_text() for file in sorted(folder.glob("*damaged*"))]
    assert kept == ["garbage 0", "garbage 1", "garbage 2"]
    assert ("it is damaged" in history.trouble, len(history.unsaved())) == (True, 1)


@pytest.mark.slow
def test_a_recovery_with_no_room_changes_nothing_and_is_tried_again(folder, save, launch):
    store_matches(folder, finished(7))
    zero(save)
    before = contents(folder)
    with no_room():
        played = play(history := launch(), Record(Match(9)), hands=3)
        assert (history.unsaved(), contents(folder)) == (["3 hands are not saved."], before)
    assert (history.unsaved(), seeds(history)) == ([], [7, 9])
    assert facts(history.resume().match) == facts(played.match)


@pytest.mark.slow
def test_two_windows_that_meet_the_same_damage_mend_it_once(folder, save, launch):
    store_matches(folder, *MANY[:3])
    edit(save, "UPDATE hands SET moves = 'X' WHERE match_id = 1; UPDATE matches SET tally = NULL")
    first, second = launch(), launch()
    first.count(lambda _share: second.count(unwatched))
    assert (len(told(first) + told(second)), hands_in(folder)) == (1, hands_of(*MANY[:3]))
