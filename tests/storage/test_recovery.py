"""Damage, and the backup that mends it."""

import errno
import shutil
from contextlib import ExitStack, closing
from itertools import count
from pathlib import Path

import pytest

from blackjack_gui.model import Match
from blackjack_gui.storage import MatchInUseError, Record, Store, rescue
from blackjack_gui.storage import spare as spare_module

from ..helpers import finished, step, wait_until
from .history import (
    ANSWER,
    BOTH,
    contents,
    exported,
    facts,
    names,
    no_room,
    play,
    returns,
    settle,
    store_matches,
    zero_header,
)

PAGE = 4096


def zeroed(whole, page):
    return whole[: page * PAGE] + bytes(PAGE) + whole[(page + 1) * PAGE :]


def put_back(folder, files):
    shutil.rmtree(folder)
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)


@pytest.mark.parametrize("ending", ["close", "kill"])
@pytest.mark.slow
def test_damage_anywhere_costs_no_match_option_or_answer(ending, folder, save):
    with closing(Store(folder)) as store:
        for seed in range(6):
            store.save(Record(finished(seed)))
            if seed == 3:
                settle(store)
        store.save_options(felt="wine")
        store.save_answer(ANSWER)
        store.save(Record(Match(7)))
        left_by_a_kill = {name: (folder / name).read_bytes() for name in BOTH}
    files = left_by_a_kill if ending == "kill" else contents(folder)
    history, whole = exported(folder), files[save.name]
    cuts = [whole[: PAGE + 99], whole[:-1], whole + b"\0", whole[: len(whole) // 2], b""]
    for spoiled in cuts + [zeroed(whole, page) for page in range(len(whole) // PAGE)]:
        put_back(folder, {**files, save.name: spoiled})
        assert (exported(folder), save.read_bytes()) == (history, spoiled)
        with closing(Store(folder)) as store:
            assert len(store.statistics().results) == 6
            assert (store.options().felt, store.answers()) == ("wine", [ANSWER])
            assert facts(store.resume().match) == facts(Match(7))
        assert ["7 matches were recovered" in notice for notice in store.notices] == [True]
        assert names(folder) == {*BOTH, "games-damaged-1.sqlite3"}
        assert (folder / "games-damaged-1.sqlite3").read_bytes() == spoiled
        assert exported(folder) == history


def test_a_new_save_has_a_spare_from_its_first_move(folder, save, open_store):
    open_store().save(Record(finished(7)))
    save.write_bytes(b"")
    assert len(open_store().statistics().results) == 1


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE hands SET player_cards = 'AS KS' WHERE match_id = 1",
        "UPDATE hands SET moves = CAST(x'ff' AS TEXT) WHERE match_id = 1",
        "DELETE FROM hands WHERE match_id = 1 AND number = 2",
        "UPDATE matches SET seed = 70 WHERE id = 1",
        "DELETE FROM matches WHERE id = 1",
    ],
)
def test_damage_that_a_launch_does_not_read_is_found_and_never_reaches_the_spare(
    change, folder, sql, open_store
):
    store_matches(folder, finished(7), finished(8))
    history = exported(folder)
    sql(change)
    with closing(open_store()) as store:  # too short a run for any chores
        store.save(store.resume())
    assert not store.notices
    store = open_store()
    settle(store)
    assert ["2 matches were recovered" in notice for notice in store.notices] == [True]
    assert exported(folder) == history


def test_with_no_spare_a_bad_page_costs_only_the_matches_on_it(folder, save, spare, open_store):
    matches = [finished(seed) for seed in range(12)]
    store_matches(folder, *matches)
    spare.unlink()
    whole = save.read_bytes()
    spoiled = zeroed(whole, whole.index(as_stored(matches[5].round)) // PAGE)
    save.write_bytes(spoiled)
    spared = [m.seed for m in matches if all(as_stored(game) in spoiled for game in m.rounds)]
    assert [m.seed for m in open_store().statistics().matches if m.tally.outcome] == spared
    assert (spared[0], spared[-1], 5 in spared) == (0, 11, False)


def as_stored(game):
    return f"{game.player}{game.dealer}".encode()


def test_a_damaged_spare_is_replaced_and_a_torn_line_is_ignored(folder, save, spare, open_store):
    store_matches(folder, finished(7))
    spare.write_bytes(zeroed(spare.read_bytes(), 4))
    store = open_store()
    settle(store)
    store.save(Record(finished(8)))
    spare.write_bytes(spare.read_bytes()[:-40])  # as a power cut might leave it
    store.save(Record(finished(9)))
    assert not store.notices
    save.write_bytes(b"")
    assert [match.seed for match in store.statistics().matches] == [7, 9]


def test_a_move_made_while_the_spare_is_refreshed_is_in_the_new_spare(
    folder, save, open_store, pause
):
    store = open_store()
    store.save(Record(finished(7)))
    with pause("blackjack_gui.storage.spare.check") as reached:
        chores = store.tidy()
        reached()
        store.save(Record(finished(8)))
    chores.result()
    save.write_bytes(b"")
    assert len(store.statistics().results) == 2


def test_moves_wait_in_memory_during_a_long_recovery(folder, save, open_store, pause):
    store_matches(folder, finished(7))
    with closing(open_store()) as store:
        store.save_options(felt="wine")
    save.write_bytes(save.read_bytes()[:-1])
    store, match = open_store(), Match(8)
    with pause("blackjack_gui.storage.rescue.rebuild"):
        assert store.options().felt == "wine"
        assert store.resume(7) is None
        assert facts(store.match(1)) == facts(finished(7))
        record = Record(match)
        for _ in range(5):
            step(match)
            store.save(record)
        recovery = store.recovery
        assert (recovery.share < 1, store.notices) == (True, [])
    recovery.result()
    assert (recovery.share, store.recovery) == (1, None)
    settle(store)
    assert ["1 match was recovered" in notice for notice in store.notices] == [True]
    assert facts(store.match(2)) == facts(match)


def test_quitting_during_a_recovery_changes_nothing(folder, save, open_store, monkeypatch):
    def endless(*arguments):
        while True:
            arguments[-1](0)

    store_matches(folder, finished(7))
    save.write_bytes(save.read_bytes()[:-1])
    before = contents(folder)
    with monkeypatch.context() as patch, closing(open_store()) as store:
        patch.setattr(rescue, "rebuild", endless)
        store.options()
        assert store.recovery
    assert (contents(folder), store.recovery) == (before, None)
    assert len(open_store().statistics().results) == 1


def test_two_copies_that_meet_the_same_damage_recover_it_once(folder, save, open_store):
    store_matches(folder, finished(7))
    save.write_bytes(save.read_bytes()[:-1])
    stores = open_store(), open_store()
    jobs = [store.start_statistics() for store in stores]
    assert [len(job.result().results) for job in jobs] == [1, 1]
    assert len(stores[0].notices + stores[1].notices) == len(list(folder.glob("*damaged*"))) == 1


def test_a_recovery_with_no_room_says_so_once_and_leaves_the_file(
    folder, save, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    save.write_bytes(save.read_bytes()[:-1])
    before = contents(folder)
    monkeypatch.setattr(shutil, "copyfile", no_room)
    with closing(open_store()) as store:
        for seed in range(3):
            store.save(Record(Match(seed)))
            settle(store)
    assert ["No space left" in notice for notice in store.notices] == [True]
    assert contents(folder) == before


def test_clearing_the_history_clears_the_spare(folder, save, spare, open_store):
    store_matches(folder, finished(7))
    store = open_store()
    store.save_options(felt="wine")
    assert as_stored(finished(7).round) in spare.read_bytes()
    store.clear()
    assert as_stored(finished(7).round) not in spare.read_bytes()
    save.write_bytes(b"")
    assert (store.statistics().matches, store.options().felt) == ([], "wine")


def test_a_failed_recovery_is_tried_again_but_not_at_every_move(
    folder, save, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    zero_header(save)
    rebuilt, rebuild = [], rescue.rebuild
    monkeypatch.setattr(rescue, "rebuild", lambda *given: rebuilt.append(1) or rebuild(*given))
    store, first, second = open_store(), Record(finished(8)), Record(Match(9))

    def play_on(record, moves):
        for _ in range(moves):
            if not record.match.is_over:
                step(record.match)
            store.save(record)
            if recovery := store.recovery:
                recovery.wait()

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", no_room)
        play_on(first, moves=30)
    assert 1 < len(rebuilt) < 5
    assert ["No space left" in notice for notice in store.troubles] == [True]
    assert list(store.troubles) == store.notices
    play_on(second, moves=15)
    assert not store.troubles
    assert [facts(store.match(n)) for n in (2, 3)] == [facts(first.match), facts(second.match)]


@pytest.mark.parametrize("seed", [None, 7, 8])
@pytest.mark.parametrize("damage", ["header", "end, with no backup"])
@pytest.mark.slow
def test_the_match_left_or_asked_for_goes_on_during_a_long_recovery(
    seed, damage, folder, save, spare, open_store, pause
):
    store_matches(folder, *map(finished, range(5)))
    with closing(open_store()) as store:
        left = {each: Record(Match(each)) for each in (7, 8)}
        for record in left.values():
            play(store, record, hands=2)
    if damage == "header":
        zero_header(save)
    else:
        spare.unlink()
        save.write_bytes(save.read_bytes() + b"\0")
    store = open_store()
    with pause("blackjack_gui.storage.rescue.rebuild"):
        record = store.resume(seed)
        assert record
        assert facts(record.match) == facts(left[seed or 8].match)
        with pytest.raises(MatchInUseError, match="another window"):
            open_store().resume(seed)
        play(store, record, hands=2)
        assert store.recovery
    settle(store)
    assert [match.seed for match in store.statistics().matches] == [0, 1, 2, 3, 4, 7, 8]
    assert facts(store.match(record.id)) == facts(record.match)


def test_the_match_left_goes_on_when_there_is_no_room_to_recover(
    folder, save, open_store, monkeypatch
):
    store_matches(folder, finished(7), Match(8))
    zero_header(save)
    monkeypatch.setattr(shutil, "copyfile", no_room)
    settle(store := open_store())
    assert store.resume().match.seed == 8


@pytest.mark.parametrize("seed", [None, 8])
def test_a_recovery_that_ends_while_the_match_is_being_rescued_does_not_hide_it(
    seed, save, open_store, pause, monkeypatch
):
    store = open_store()
    store.save(Record(Match(8)))  # it is only in the backup's lines, which a recovery drops
    store.save(Record(Match(9)))
    zero_header(save)

    def overtaken(*arguments, changes=spare_module.changes):
        monkeypatch.setattr(spare_module, "changes", changes)
        paused.close()
        returns(recovery.result)
        return changes(*arguments)

    with ExitStack() as paused:
        paused.enter_context(pause("blackjack_gui.storage.rescue.rebuild"))
        store.options()
        recovery = store.recovery
        monkeypatch.setattr(spare_module, "changes", overtaken)
        assert store.resume(seed).match.seed == (seed or 9)


def hold_open(file, monkeypatch, refusals):
    """As on Windows, the file can be neither replaced nor deleted while `refusals` lasts."""

    def refusing(change):
        def change_unless_open(*files, **options):
            if files[-1] == file and next(refusals, None):
                raise PermissionError(errno.EACCES, "Access is denied")
            return change(*files, **options)

        return change_unless_open

    monkeypatch.setattr(Path, "replace", refusing(Path.replace))
    monkeypatch.setattr(Path, "unlink", refusing(Path.unlink))


def test_recovery_waits_for_a_reader_that_windows_will_not_replace_under(
    folder, save, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    history = exported(folder)
    zero_header(save)
    hold_open(save, monkeypatch, refusals := iter([1, 2, 3]))
    store = open_store()
    store.resume()
    settle(store)
    assert ["1 match was recovered" in notice for notice in store.notices] == [True]
    assert (list(refusals), exported(folder)) == ([], history)


@pytest.mark.parametrize("work", [Store.tidy, Store.start_clear])
def test_a_backup_that_is_open_for_a_moment_is_waited_for(
    work, folder, spare, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    store = open_store()
    store.save_options(felt="wine")
    hold_open(spare, monkeypatch, refusals := iter([1, 2, 3]))
    work(store).result()
    assert (list(refusals), store.notices) == ([], [])
    assert b"\nchanged " not in spare.read_bytes()  # so it is a new one


@pytest.mark.parametrize("is_damaged", [True, False])
@pytest.mark.slow
def test_cancelling_the_wait_for_an_open_file_leaves_nothing_behind(
    is_damaged, folder, save, spare, open_store, monkeypatch
):
    store_matches(folder, finished(7))
    if is_damaged:
        zero_header(save)
    before, store, tries = contents(folder), open_store(), []
    monkeypatch.setattr("blackjack_gui.storage.copying._LONGEST_READ", 3600)
    hold_open(save if is_damaged else spare, monkeypatch, (tries.append(n) or n for n in count(1)))
    maintenance = store.tidy()
    wait_until(lambda: tries)
    for job in filter(None, (maintenance, store.recovery)):
        returns(job.cancel)
    assert (contents(folder), store.notices) == (before, [])
