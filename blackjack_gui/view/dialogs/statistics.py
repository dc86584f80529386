"""Statistics, in pictures first."""

import math
from collections.abc import Callable, Sequence

from ... import wording
from ...coach import hand_odds, match_chance
from ...model import STARTING_POINTS, Outcome
from ...storage import Leak, Statistics
from ..drawing.geometry import Box, Point
from ..drawing.graph import Chart
from ..drawing.scene import Scene
from ..drawing.theme import CORAL, GOLD, INK, MIST, OUTCOMES, PANEL, PAPER, SILVER, SKY
from . import messages
from .dialog import Opener

_WIDTH, _HEIGHT = 920, 496
_RECENT = 10
_MOST_PERIODS = 40


def show(opener: Opener, statistics: Statistics, on_past_matches: Callable[[], object]) -> None:
    if not any(statistics.hands):
        text = (
            "Finish a hand, and this window starts to show your results, your share of best moves "
            "and the situations that cost you most. The mark to aim for: perfect play wins "
            f"{match_chance(STARTING_POINTS):.0%} of matches."
        )
        messages.tell(opener, "No statistics yet", text)
        return
    dialog = opener("Statistics", (_WIDTH, _HEIGHT))
    scene = dialog.scene()
    with scene.frame():
        _matches(scene, _panel(scene, Box(0, 0, 300, 216), "Matches"), statistics)
        _streaks(scene, _panel(scene, Box(310, 0, 610, 216), "Streaks"), statistics)
        _hands(scene, _panel(scene, Box(620, 0, _WIDTH, 216), "Hands"), statistics)
        _best_moves(scene, _panel(scene, Box(0, 226, 500, _HEIGHT), "Best moves"), statistics)
        leaks = _panel(scene, Box(510, 226, _WIDTH, _HEIGHT), "What has cost you most")
        _leaks(scene, leaks, statistics.leaks()[:5])
    dialog.button("Past matches", dialog.closing(on_past_matches), left=True)
    dialog.open(focus=dialog.button("Close", dialog.close, PAPER))


def _panel(scene: Scene, box: Box, title: str) -> Box:
    """Returns the room inside."""
    scene.box(box, PANEL, 10)
    scene.text(Point(box.left + 16, box.top + 22), title, 15, GOLD, bold=True)
    return Box(box.left + 16, box.top + 40, box.right - 16, box.bottom - 12)


def _lead(scene: Scene, box: Box, text: str) -> None:
    scene.text(Point(box.left, box.top + 14), text, 22, bold=True, room=box.width)


def _compared(scene: Scene, box: Box, yours: Sequence[float], best: Sequence[float]) -> None:
    for row, (name, shares) in enumerate((("You", yours), ("Best play expects", best))):
        y = box.top + 48 + 66 * row
        scene.text(Point(box.left, y), name, 13, MIST, bold=True)
        scene.bar(Box(box.left, y + 11, box.right, y + 25), shares, list(OUTCOMES.values()))
        won, pushed, lost = shares
        scene.text(Point(box.left, y + 37), f"won {won:.0%}", 13, SILVER)
        if best[1]:
            middle = Point(box.left + box.width / 2, y + 37)
            scene.text(middle, f"pushed {pushed:.0%}", 13, SILVER, anchor="center")
        scene.text(Point(box.right, y + 37), f"lost {lost:.0%}", 13, SILVER, anchor="e")


def _matches(scene: Scene, box: Box, statistics: Statistics) -> None:
    played, won = len(statistics.results), statistics.results.count(Outcome.WIN)
    chance = match_chance(STARTING_POINTS)
    if played:
        _lead(scene, box, f"{won:,} won, {played - won:,} lost")
        _compared(scene, box, (won / played, 0, 1 - won / played), (chance, 0, 1 - chance))
    else:
        _lead(scene, box, "None finished yet")
        scene.text(Point(box.left, box.top + 50), "An unfinished match is no loss.", 13, SILVER)


def _streaks(scene: Scene, box: Box, statistics: Statistics) -> None:
    if not statistics.results:
        _lead(scene, box, "None yet")
        scene.text(Point(box.left, box.top + 50), "Finish a match to start one.", 13, SILVER)
        return
    outcome, length = statistics.streaks[-1]
    run = ("win", "wins") if outcome is Outcome.WIN else ("loss", "losses")
    _lead(scene, box, wording.count(length, *run) + (" in a row" if length > 1 else ""))
    scene.text(Point(box.left, box.top + 50), "Latest matches", 13, MIST, bold=True)
    for place, result in enumerate(statistics.results[-_RECENT:]):
        at = Point(box.left + 12 + 27 * place, box.top + 76)
        scene.box(Box.around(at, 24, 24), OUTCOMES[result], 12)
        scene.text(at, result.name[0], 12, INK, bold=True, anchor="center")
    for row, (name, kind) in enumerate((("winning", Outcome.WIN), ("losing", Outcome.LOSE))):
        y = box.top + 126 + 25 * row
        scene.text(Point(box.left, y), f"Longest {name} streak", 13, SILVER)
        longest = str(statistics.longest_streak(kind))
        scene.text(Point(box.right, y), longest, 15, bold=True, anchor="e")


def _hands(scene: Scene, box: Box, statistics: Statistics) -> None:
    played = sum(statistics.hands)
    _lead(scene, box, f"{played:,} played")
    _compared(scene, box, [count / played for count in statistics.hands], hand_odds())


def _best_moves(scene: Scene, box: Box, statistics: Statistics) -> None:
    caption = "Moves made with the coach showing do not count."
    if shares := statistics.best_move_shares(_MOST_PERIODS):
        moves = wording.count(statistics.unaided, "move")
        _lead(scene, box, f"{wording.share(statistics.best, statistics.unaided)} of {moves}")
        floor = min(0.8, math.floor(min(shares) * 5) / 5)
        area = Box(box.left - 16, box.top + 34, box.right + 14, box.bottom - 20)
        Chart(scene, area, shares, floor).draw()
        caption = f"First match to latest. {caption}"
    else:
        _lead(scene, box, "No moves of your own yet")
    scene.text(Point(box.left, box.bottom - 8), caption, 13, SILVER, room=box.width)


def _leaks(scene: Scene, box: Box, leaks: Sequence[Leak]) -> None:
    if not leaks:
        scene.text(Point(box.left, box.top + 14), "Nothing: no mistakes so far", 22, SKY, bold=True)
        return
    for row, leak in enumerate(leaks):
        y = box.top + 12 + 38 * row
        total = f"soft {leak.total}" if leak.is_soft else leak.total
        up = {1: "an ace", 8: "an 8"}.get(leak.up, f"a {leak.up}")
        situation = f"{wording.MOVING[leak.move]} on {total} against {up}"
        scene.text(Point(box.left, y), situation, 14, room=box.width - 150)
        times = {1: "once", 2: "twice"}.get(leak.times, f"{leak.times:,} times")
        paid = f"{times}, {wording.points(leak.cost)}"
        scene.text(Point(box.right, y), paid, 13, SILVER, anchor="e", room=146)
        length = max(2, box.width * leak.cost / (leaks[0].cost or 1))
        scene.box(Box(box.left, y + 12, box.left + length, y + 19), CORAL)
    caption = "In points of match chance, added up."
    scene.text(Point(box.left, box.bottom - 8), caption, 13, SILVER)
