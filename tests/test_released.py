"""A program written against a release keeps working."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from blackjack_gui import __version__, wording
from blackjack_gui.coach import advise, review
from blackjack_gui.controller import Controller
from blackjack_gui.model import Match, Move, parse_stacks
from blackjack_gui.options import Options
from blackjack_gui.storage import Record, Store, tally

from .helpers import DATA, LOSE, ROOT, cards, finished, hand
from .released import find, offered, shape
from .stage import Stage
from .storage.history import store_matches


@pytest.mark.parametrize("file", sorted(DATA.glob("api-*.txt")), ids=lambda file: file.stem)
@pytest.mark.slow
def test_every_released_name_keeps_its_signature(file):
    pytest.importorskip("tkinter")
    broken = []
    for path, *released in map(str.split, file.read_text("utf-8").splitlines()):
        try:
            now = shape(thing := find(path))
        except (ImportError, AttributeError):
            broken.append(path)
            continue
        is_kept = len(now) >= len(released) and all(
            new in (old, f"{old}=") for old, new in zip(released, now, strict=False)
        )
        added = now[len(released) :]
        if not (is_kept and (hasattr(thing, "__members__") or all(n[-1] == "=" for n in added))):
            broken.append(f"{path} {released} {now}")
    assert broken == []


def test_nothing_is_offered_by_accident():
    """To offer something on purpose, write this version's list again with `tests.released`."""
    listed = (DATA / f"api-{__version__.rpartition('.')[0]}.txt").read_text("utf-8").splitlines()
    assert [line.split()[0] for line in listed] == list(offered())


def test_narration_still_needs_no_tk():
    without_tk = "import sys; sys.modules['tkinter'] = None; import blackjack_gui.narration"
    assert subprocess.run([sys.executable, "-c", without_tk], cwd=ROOT).returncode == 0


def test_a_file_that_is_loaded_late_is_still_reached_through_its_package():
    script = "from blackjack_gui import coach, storage; storage.tally.parse; coach.syllabus.LENGTH"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_the_wording_that_the_game_has_dropped_still_answers():
    assert (wording.change(0.371, 0.374), wording.best_moves(999, 1000)) == ("37.1% → 37.4%", "99%")
    assert wording.match_chance(0.37) == "Your chance of winning the match: 37%"
    assert wording.summary(review(finished(7, hit_below=0)), [])[0] == "How you played"


def test_a_module_at_its_old_path_is_the_one_that_moved():
    pytest.importorskip("tkinter")
    from blackjack_gui.view import theme
    from blackjack_gui.view.drawing import theme as moved

    assert theme is moved


def test_a_duel_still_takes_a_store_or_none(tmp_path):
    from blackjack_gui.duel import Duel

    assert Duel(Record(Match(7)), None, Options).move(Move.STAND)[-1].table.points == 4
    with closing(Store(tmp_path)) as store:
        Duel(Record(Match(7)), store, Options).move(Move.STAND)
        assert store.statistics().hands == (0, 0, 1)


def test_a_program_can_read_a_match_and_a_controllers_options():
    match, controller = Match(7), Controller(speed="fast")
    assert (match.seed, match.stacks, match.points_before) == (7, (), [5])
    assert (str(match.rounds[0].player), match.round.moves) == ("6S 10D", ())
    assert controller.options.speed == "fast"


def test_why_gives_the_reason_for_a_move():
    held = hand("10S 3D")
    assert wording.why(held, advise(held, "6H")) == (
        "You would bust 39% of the time, and if you stand the dealer busts 42% of the time."
    )


def test_visible_total_tells_only_of_the_cards_that_show():
    assert wording.visible_total((*cards("KH"), None)) == "10 + ?"
    totals = [wording.visible_total(cards(each)) for each in ("AS 6D", "AS KD", "KS QS 5D")]
    assert totals == ["soft 17", "Blackjack", "bust 25"]


def test_fill_cache_counts_each_match_that_has_no_tally(tmp_path):
    store_matches(tmp_path, finished(7))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db:
        db.executescript("UPDATE matches SET tally = NULL")
        tally.fill_cache(db)
        ((cached,),) = db.execute("SELECT tally FROM matches")
    assert tally.parse(cached).hands == len(finished(7).rounds)


def test_next_match_starts_one_only_when_the_last_is_over():
    stage = Stage(Controller(None, parse_stacks(LOSE)), seed=1)
    for _ in range(5):
        stage.controller.next_match()
        stage.controller.deal()
        assert stage.make("S").seed == 1
    stage.controller.next_match()
    assert (stage.table.hand, stage.table.points) == (1, 5)
